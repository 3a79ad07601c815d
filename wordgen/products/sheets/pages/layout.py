"""The choices that shape a worksheet, and the room that they leave on the paper."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from wordgen.products.grid_options import LARGE_PRINT, SMALLEST_TYPE
from wordgen.products.grids import MOST_LETTER_SHARE, cells_in
from wordgen.products.runfile import Run
from wordgen.products.sheets.levels import easiest
from wordgen.products.sheets.spec import SheetLayout
from wordgen.products.sheets.style import PLAIN, SheetStyle
from wordgen.products.word_pictures import Files
from wordgen.render.colours import WHITE, Colour
from wordgen.render.units import MM, PAPERS, Paper
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Changes
from wordgen.wordsearch.puzzle import Puzzle

EASY_TYPE = 9  # points; the user is told of anything smaller
_NARROWEST = 70 * MM


@dataclass(frozen=True, eq=False)
class Sheet:
    """A layout worked out. `width` and `height` are of one puzzle's part of the page."""

    layout: SheetLayout  # with its style's values
    paper: Paper  # turned on its side for two to a page
    columns: int
    rows: int
    margin: float
    width: float
    height: float
    smallest: float
    numbered: bool
    levels: frozenset[str]  # the difficulties in the run
    files: Files
    is_tight: bool = False

    @cached_property
    def tight(self) -> "Sheet":
        """For a puzzle that fits no other way: no ornament, and the least room to write in."""
        return replace(self, is_tight=True)

    @property
    def style(self) -> SheetStyle:
        return self.layout.style or PLAIN

    @cached_property
    def body(self) -> float:
        """The size of ordinary text."""
        usual = min(16, round(2.6 + min(self.width, self.height) / 52))
        return max(usual, 8 if self.is_tight else EASY_TYPE, self.smallest)

    @cached_property
    def ground(self) -> Colour:
        return Colour.parse(self.style.tint) if self.style.tint else WHITE

    @property
    def is_large(self) -> bool:
        return self.smallest > SMALLEST_TYPE

    @property
    def least_pitch(self) -> float:
        return self.smallest / MOST_LETTER_SHARE

    @property
    def line_art(self) -> bool:
        return self.layout.pictures == "line" or self.style.black_only

    def supports(self, puzzle: Puzzle) -> tuple[str, ...]:
        """Those that this puzzle has: only the run's easiest level has any."""
        given = self.layout.supports
        return given if given and puzzle.difficulty == easiest(self.levels) else ()

    @property
    def more_room(self) -> list[Changes]:
        return _more_room(self.layout)

    def most_cells(self, message: str) -> tuple[int, int]:
        """The largest grid that can be printed, leaving room for the heading and the message."""
        body = self.tight.body
        blanks = 6.5 + 2.1 * math.ceil(1.7 * body * len(message) / self.width) if message else 0
        room = self.width - 2, self.height - (12 + blanks) * body
        cols, rows = (cells_in(side, self.least_pitch) for side in room)
        return min(max(cols, 2), limits.GRID_SIDE), min(max(rows, 2), limits.GRID_SIDE)


def _more_room(layout: SheetLayout) -> list[Changes]:
    """Changes that give each puzzle more of a page, the mildest first."""
    changes: list[Changes] = [{"per_page": count} for count in (2, 1) if count < layout.per_page]
    papers = ("letter", "tabloid") if layout.paper.is_american else ("a4", "a3")
    changes += ({"paper": name} for name in papers if PAPERS[name].width > layout.paper.width)
    changes += [{"large_print": False}] * layout.large_print
    return changes + [{"style": "plain"}] * (layout.style not in (None, PLAIN))


def sheet_of(run: Run[SheetLayout]) -> Sheet:
    levels = {puzzle.difficulty for puzzle in run.puzzles}
    return plan_sheet(run.layout, len(run.puzzles), levels, run.files)


def plan_sheet(layout: SheetLayout, count: int, levels: set[str], files: Files) -> Sheet:
    paper, layout = layout.paper, layout.styled()
    if layout.per_page == 2:
        paper = Paper(paper.name, paper.height, paper.width)
    columns, rows = min(layout.per_page, 2), max(layout.per_page // 2, 1)
    smallest = max((layout.style or PLAIN).least_size, LARGE_PRINT * layout.large_print)
    # In large print, A4 then just holds a phrase of 25 letters.
    margin = min((14 if smallest >= LARGE_PRINT else 15) * MM, 0.075 * paper.width / columns)
    width, height = paper.width / columns - 2 * margin, paper.height / rows - 2 * margin
    if min(width, height) < max(_NARROWEST, 12 * smallest):
        raise WordgenError(
            "paper-too-small",
            "{paper} paper is too small for {per_page} to a page at {points:g} pt or more.",
            field="paper",
            remedies=_more_room(layout),
            paper=paper.name,
            per_page=layout.per_page,
            points=smallest,
        )
    room = columns, rows, margin, width, height
    return Sheet(layout, paper, *room, smallest, count > 1, frozenset(levels), files)
