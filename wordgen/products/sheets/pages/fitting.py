"""Sharing a worksheet's room between its grid and its word bank."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordgen.products.bank import Bank, TextStyle, set_bank, split_bank
from wordgen.products.grids import LETTER_SHARE, MOST_LETTER_SHARE, cells_in, framed, letter_scale
from wordgen.products.sheets.content import Content, content_of
from wordgen.products.sheets.pages.head import heading, sheet_head
from wordgen.products.sheets.pages.layout import EASY_TYPE, Sheet
from wordgen.products.sheets.pages.message import message_blanks
from wordgen.render.shapes import Shape
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.wordsearch.puzzle import Puzzle

_SHORT_LIST = 16
# In sizes of the body text.
_WIDEST_CELL = 4.6
_AMPLE_CELL = 2.7
_COMFORTABLE_CELL = 1.75
_CRAMPED_CELL = 1.1


class Fit(NamedTuple):
    """A worksheet with all its sizes settled."""

    sheet: Sheet  # the one asked for, or its tight form
    content: Content
    head: list[Shape]
    blanks: list[Shape]  # for the message, from y = 0
    top: float  # of the room between those two
    bottom: float
    bank: Bank
    pitch: float
    overleaf: Sequence[list[Shape]] = ()  # pages, if the bank has no room under the grid

    @property
    def letter_size(self) -> float:
        sheet, pitch = self.sheet, self.pitch
        size = min(LETTER_SHARE * pitch * (1.12 if sheet.layout.lowercase else 1), 2.6 * sheet.body)
        size *= letter_scale(self.content.rows)
        return max(size, min(EASY_TYPE, MOST_LETTER_SHARE * pitch), sheet.smallest)

    @property
    def least_type(self) -> float:
        return min(self.sheet.body, self.letter_size, self.bank.size if self.bank.items else 99)


def bank_padding(sheet: Sheet, bank: Bank) -> tuple[float, float]:
    """The gap between the grid and the bank's panel, and the panel's own padding."""
    return (1.2 * bank.size, 0) if sheet.is_tight else (sheet.body, 0.6 * sheet.body)


def room_for(sheet: Sheet, bank: Bank) -> float:
    gap, padding = bank_padding(sheet, bank)
    return gap + bank.height + 2 * padding if bank.items else 0


def grid_room(sheet: Sheet, puzzle: Puzzle, index: int) -> tuple[int, int]:
    """For a puzzle with no grid yet: the most columns and rows that share its page."""
    sheet = sheet if sheet.style.least_size > EASY_TYPE else sheet.tight
    content = content_of(sheet, puzzle, index)
    *_, top, bottom = _surround(sheet, content)
    bank = _bank(sheet, content, _bank_sizes(sheet)[-1])
    rows = cells_in(bottom - top - room_for(sheet, bank), sheet.least_pitch)
    return sheet.most_cells("")[0], min(rows, limits.GRID_SIDE)


def fit_sheet(sheet: Sheet, puzzle: Puzzle, index: int) -> Fit:
    """The best arrangement that there is room for."""
    content = content_of(sheet, puzzle, index)
    for fit, least in _arrangements(sheet, content):
        if fit.pitch >= max(sheet.least_pitch, min(least, _widest(sheet, content))) - 1e-6:
            return fit
    raise WordgenError(
        "sheet-too-full",
        "'{title}': the {cols}x{rows} grid with its text does not fit {per_page} to a page of "
        "{paper} at {points:g} pt or more.",
        remedies=[*sheet.more_room, {"size": None}, {"pick": len(puzzle.words) // 2}],
        title=content.title[:40],
        cols=len(content.rows[0]),
        rows=len(content.rows),
        per_page=sheet.layout.per_page,
        paper=sheet.paper.name,
        points=sheet.smallest,
    )


def _arrangements(sheet: Sheet, content: Content) -> Iterator[tuple[Fit, float]]:
    """From the best to the barest, each with the least pitch at which it is worth having."""
    if sheet.layout.per_page > 1 or not content.items:
        yield _together(sheet, content), 1.1 * EASY_TYPE / MOST_LETTER_SHARE
        yield _together(sheet.tight, content), 0
        return
    cramped = _CRAMPED_CELL * sheet.body
    yield _together(sheet, content), cramped
    yield _together(sheet.tight, content), cramped
    for form in sheet, sheet.tight:
        alone = _together(form, content._replace(items=()))
        yield alone._replace(overleaf=_overleaf(sheet, content)), 0


def _together(sheet: Sheet, content: Content) -> Fit:
    head, blanks, top, bottom = _surround(sheet, content)
    body, down, widest = sheet.body, framed(len(content.rows)), _widest(sheet, content)
    # A short list takes larger type, where the grid can spare the room.
    larger = [round(1.3 * body)] if len(content.items) <= _SHORT_LIST else []
    for size in *larger, *_bank_sizes(sheet):
        bank = _bank(sheet, content, size)
        pitch = min(widest, (bottom - top - room_for(sheet, bank)) / down)
        enough = (_AMPLE_CELL if size in larger else _COMFORTABLE_CELL) * body
        if size <= EASY_TYPE:
            enough = size / MOST_LETTER_SHARE
        if pitch >= min(widest, max(enough, sheet.least_pitch)):
            break
    return Fit(sheet, content, head, blanks, top, bottom, bank, pitch)


def _widest(sheet: Sheet, content: Content) -> float:
    return min((sheet.width - 2) / framed(len(content.rows[0])), _WIDEST_CELL * sheet.body)


def _surround(sheet: Sheet, content: Content) -> tuple[list[Shape], list[Shape], float, float]:
    head, top = sheet_head(sheet, content)
    blanks, height = message_blanks(sheet, content) if content.puzzle.message else ([], 0)
    return head, blanks, top + sheet.body, sheet.height - height


def _bank_sizes(sheet: Sheet) -> list[float]:
    least = max(round(0.75 * sheet.body), sheet.smallest if sheet.is_tight else EASY_TYPE)
    sizes = range(round(sheet.body) + 1, round(least) - 1, -1)
    return [*(size for size in sizes if size > sheet.smallest), max(least, sheet.smallest)]


def _bank(sheet: Sheet, content: Content, size: float) -> Bank:
    look, style = content.look, sheet.style
    font = look.fonts.body if sheet.layout.bank == "clues" else look.fonts.words
    ground = sheet.ground if sheet.is_tight else look.colours.panel
    lines = style.answer_lines and (not sheet.is_tight or sheet.layout.bank == "pictures")
    setting = TextStyle(look, font, ground, sheet.line_art, lines, style.wide_spacing)
    return set_bank(content.items, sheet.width - 2 * sheet.body, size, setting)


def _overleaf(sheet: Sheet, content: Content) -> list[list[Shape]]:
    body, again = sheet.body, f"{content.title} ({content.text['continued']})"
    title = " · ".join(filter(None, (again, content.puzzle.name)))
    shapes, top = heading(sheet, content.look, title, content.label, sheet.width, 1.4 * body, body)
    room, bank = sheet.height - top - body, _bank(sheet, content, body)
    parts = split_bank(bank._replace(style=bank.style._replace(ground=sheet.ground)), room)
    for part in parts:
        if part.height > room:
            raise WordgenError(
                "clue-too-long",
                "the clue '{start}...' is longer than a page. Shorten it.",
                start=part.items[0].text[:40],
            )
    return [[*shapes, *part.draw(0, top + body)] for part in parts]
