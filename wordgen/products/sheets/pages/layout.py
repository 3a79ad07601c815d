"""The choices that shape a worksheet, and the room that they leave on the paper."""

import math
from typing import NamedTuple

from wordgen.products.grids import MOST_LETTER_SHARE, cells_in
from wordgen.products.sheets.spec import SheetLayout
from wordgen.render.units import MM, PAPERS, Paper
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Changes

LARGE_PRINT = 16
SMALLEST_TYPE = 7
_NARROWEST = 70 * MM


class Sheet(NamedTuple):
    """A layout worked out. `width` and `height` are of one puzzle's part of the page."""

    layout: SheetLayout
    paper: Paper  # turned on its side for two to a page
    columns: int
    rows: int
    margin: float
    width: float
    height: float
    body: float  # the size of ordinary text
    smallest: float
    title_font: str
    letter_font: str
    word_font: str
    numbered: bool

    @property
    def least_pitch(self) -> float:
        return self.smallest / MOST_LETTER_SHARE

    @property
    def more_room(self) -> list[Changes]:
        return _more_room(self.layout)

    def most_cells(self, message: str) -> tuple[int, int]:
        """The largest grid that can be printed, leaving room for the heading and the message."""
        blanks = (
            6.5 + 2.1 * math.ceil(1.7 * self.body * len(message) / self.width) if message else 0
        )
        room = self.width - 2, self.height - (12 + blanks) * self.body
        cols, rows = (cells_in(side, self.least_pitch) for side in room)
        return min(max(cols, 2), limits.GRID_SIDE), min(max(rows, 2), limits.GRID_SIDE)


def _more_room(layout: SheetLayout) -> list[Changes]:
    """Changes that give each puzzle more of a page, the mildest first."""
    fewer: list[Changes] = [{"per_page": count} for count in (2, 1) if count < layout.per_page]
    papers = ("letter", "tabloid") if layout.paper.is_american else ("a4", "a3")
    larger = [{"paper": name} for name in papers if PAPERS[name].width > layout.paper.width]
    return [*fewer, *larger, *[{"large_print": False}] * layout.large_print]


def plan_sheet(layout: SheetLayout, count: int) -> Sheet:
    paper = layout.paper
    if layout.per_page == 2:
        paper = Paper(paper.name, paper.height, paper.width)
    columns, rows = min(layout.per_page, 2), max(layout.per_page // 2, 1)
    # In large print, A4 then just holds a phrase of 25 letters.
    margin = min((14 if layout.large_print else 15) * MM, 0.075 * paper.width / columns)
    width, height = paper.width / columns - 2 * margin, paper.height / rows - 2 * margin
    if min(width, height) < _NARROWEST:
        raise WordgenError(
            "paper-too-small",
            "{paper} paper is too small for {per_page} to a page.",
            field="paper",
            remedies=_more_room(layout),
            paper=paper.name,
            per_page=layout.per_page,
        )
    body = (
        LARGE_PRINT if layout.large_print else min(16, max(8, round(2.6 + min(width, height) / 52)))
    )
    smallest = LARGE_PRINT if layout.large_print else SMALLEST_TYPE
    fonts = ("heavy", "school", "school") if layout.lowercase else ("heavy", "bold", "bold")
    if layout.font:
        fonts = (layout.font,) * 3
    return Sheet(
        layout, paper, columns, rows, margin, width, height, body, smallest, *fonts, count > 1
    )
