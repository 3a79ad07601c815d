"""A puzzle's own page: its number, level, title and picture; the grid; the words and a fact."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from wordgen.products.bank import TextStyle, set_bank
from wordgen.products.bank_items import bank_items
from wordgen.products.book.pages import parts
from wordgen.products.book.pages.design import Design
from wordgen.products.book.pages.pictures import pictures_of
from wordgen.products.grids import (
    LETTER_SHARE,
    Rows,
    cells_in,
    framed,
    letter_scale,
    outlined,
    shown_rows,
)
from wordgen.products.word_pictures import Files, Picture, word_pictures
from wordgen.render.flow.blocks import Figure, Paragraph
from wordgen.render.fonts import text_width
from wordgen.render.shapes import Group, Letters, Rect, Shape, Style, Text
from wordgen.render.text import paragraph, size_to_fit
from wordgen.render.units import MM
from wordgen.support.wording import tidy
from wordgen.wordsearch.draw import LEVELS
from wordgen.wordsearch.puzzle import Puzzle, Word

_GAP = 12  # above and below the grid
_WIDEST_CELL = 16 * MM
_SMALLEST_WORDS = 9  # the list and the grid are read for minutes on end; an answer is not
_FRAME = 1.5
_BESIDE = 0.4  # of the width, for words that stand beside the grid
_SMALLEST_PICTURE = 24


def grid_room(design: Design, puzzle: Puzzle) -> tuple[float, float]:
    """The most that a grid can have of the page, with this title and these words."""
    names = filter(None, (puzzle.picture, *(word.picture for word in puzzle.words)))
    files = {name: b"unread" for name in names if "." in name}  # their room is all that matters
    side = 0 if puzzle.theme else picture_side(design, pictures_of(design, puzzle, files))
    head = _any_head(design, puzzle.title, puzzle.directions, side)
    return _room(design, puzzle, head, _bank_sizes(design)[-1], files)


@lru_cache(maxsize=64)
def _any_head(design: Design, title: str, directions: tuple[str, ...], side: float) -> Figure:
    return _head(design, Puzzle(title, "", [], [], directions), 1, side)


@lru_cache(maxsize=64)
def rows_that_fill(design: Design, cols: int, words: int) -> int:
    """How many rows a grid as wide as it may be can have, with a typical list of words."""
    typical = Puzzle("", "en", [], [Word("keyboard", "KEYBOARD", 0, 0, "E")] * words)
    plain = design._replace(layout=design.layout.with_values(bank="words"))
    width, height = _room(plain, typical, _head(design, typical, 1, 0), design.body, {})
    return cells_in(height, width / framed(cols))


def least_pitch(design: Design) -> float:
    return max(design.least_pitch, _SMALLEST_WORDS / LETTER_SHARE)


def picture_side(design: Design, pictures: Sequence[Picture]) -> float:
    """Of the first picture, which stands beside the title; 0 if the page is too narrow for it."""
    if not pictures:
        return 0
    usual = 1.6 * design.small + design.body + 12
    room = (design.width - 11 * design.small) / 1.2
    # A user's own has more detail than a drawing.
    return min(room, usual * (1.6 if pictures[0].data else 1)) if room > _SMALLEST_PICTURE else 0


def puzzle_page(design: Design, puzzle: Puzzle, number: int, files: Files) -> list[Shape] | None:
    """None if it does not fit. `files` are the run's."""
    pictures, rows = pictures_of(design, puzzle, files), shown_rows(puzzle, design.layout.lowercase)
    head = _head(design, puzzle, number, side := picture_side(design, pictures))
    across, down = framed(len(rows[0])), framed(len(rows))
    least = least_pitch(design)
    for size in _bank_sizes(design):
        width, height = _room(design, puzzle, head, size, files)
        widest = min(width / across, _WIDEST_CELL)
        pitch, beside = min(widest, height / down), width < design.width - _FRAME
        # The list gives up a point or two for a grid of full width, and more for a readable one.
        generous = size > design.small and not (design.layout.children or beside)
        if pitch >= max(least, min(widest, widest if generous else 1.6 * size)):
            break
    if pitch < least - 1e-6:
        # A theme's picture is only an ornament, and gives way to the grid.
        plain = replace(puzzle, picture="", theme="")
        return puzzle_page(design, plain, number, files) if puzzle.theme and side else None
    width, gap = width + _FRAME, _GAP + min((height - down * pitch) / 3, 2 * _GAP)
    line = _FRAME * (1.6 if design.layout.children else 1)
    grid, x, y, cell = outlined(puzzle, pitch, least, line, design.look)
    letter = LETTER_SHARE * cell * letter_scale(rows) * (1.12 if design.layout.lowercase else 1)
    grid.append(
        Letters(x, y, cell, rows, max(letter, design.smallest), design.letter_font, design.ink)
    )
    top, left = head.height + gap, width + _GAP if beside else 0
    foot = _foot(design, puzzle, size, files, design.width - left)
    foot_top = min(top, design.height - foot.height) if beside else top + down * pitch + gap
    return [
        *head.shapes,
        *([pictures[0].draw(0, 0, side, line_art=True)] if side else ()),
        Group(grid, (width - across * pitch) / 2, top, keeps_orientation=True),
        Group(list(_in_corners(rows, pictures[1:], cell, width, down * pitch)), 0, top),
        Group(foot.shapes, left, foot_top),
    ]


def _room(
    design: Design, puzzle: Puzzle, head: Figure, size: float, files: Files
) -> tuple[float, float]:
    """What is left for the grid. On a page that is wider than high, the words go beside it."""
    height = design.height - head.height - _GAP
    if design.trim.width > design.trim.height:
        column = _BESIDE * design.width
        if _foot(design, puzzle, size, files, column, drawn=False).height <= height:
            return design.width - column - _GAP - _FRAME, height
    foot = _foot(design, puzzle, size, files, design.width, drawn=False)
    return design.width - _FRAME, height - foot.height - _GAP


def _bank_sizes(design: Design) -> range:
    largest = round(design.body) + 1 + 3 * design.layout.children
    return range(largest, round(max(design.smallest, _SMALLEST_WORDS)) - 1, -1)


def _head(design: Design, puzzle: Puzzle, number: int, side: float) -> Figure:
    """Beside the room for a picture of this `side`."""
    text, fonts, small = design.text, design.look.fonts, design.small
    pill = parts.pill(design, text["puzzle"].format(number=number), small)
    width, shapes = design.width - 1.2 * side, list(pill.shapes)
    if puzzle.difficulty in LEVELS:
        x, label = width - parts.stars_width(small), text[puzzle.difficulty]
        shapes += parts.stars(design, puzzle.difficulty, x, 0.82 * small, small)
        if (pill.width or 0) + text_width(label, small, fonts.bold) + small < x:
            x -= 0.4 * small
            shapes.append(Text(x, 1.15 * small, label, small, fonts.bold, design.ink, "right"))
    step = min(design.body + 1, design.width / 28)
    arrows_at = width - len(set(puzzle.directions)) * parts.ARROW_STEP * step
    title, room, full = tidy(puzzle.title) or text["title"], arrows_at - small, design.body + 10
    size = max(size_to_fit(title, room - 0.1, full, fonts.title), 0.65 * full, design.smallest)
    top = 1.6 * small + 3 + full - size
    lines, _ = paragraph(0, top, room, title, size, fonts.title, design.ink)
    shapes += lines
    shapes += parts.arrows(design, puzzle.directions, arrows_at, lines[0].y - step / 2, step)
    height = lines[-1].y + 1
    return Figure([Group(shapes, 1.2 * side, max(0, side - height) / 2)], max(height, side))


def _foot(
    design: Design, puzzle: Puzzle, size: float, files: Files, width: float, drawn: bool = True
) -> Figure:
    """The words and the fact. Unless `drawn`, only the height is right."""
    layout, look, pad = design.layout, design.look, min(0.8 * size, 10)
    pictures = word_pictures(puzzle, files, layout.bank, layout.word_pictures)
    setter, blocks = design.typesetter(size).within(width), []
    if items := bank_items(puzzle, layout.bank, layout.lowercase, pictures):
        style = TextStyle(look, design.word_font, look.colours.panel, line_art=True)
        bank = set_bank(items, width - 2 * pad, size, style)
        height = bank.height + 2 * pad - 0.35 * size
        panel = Rect(0, 0, width, height, Style(style.ground), 8 + 8 * layout.children)
        words = bank.draw((width - bank.width) / 2, pad - 0.175 * size) if drawn else []
        blocks.append(Figure([panel, *words], height))
    else:
        label = design.text["to_find"].format(count=len(puzzle.words))
        blocks.append(setter.figure([Paragraph(label, font=look.fonts.bold, align="centre")]))
    if not (puzzle.fact and layout.has("facts")):
        return blocks[0]
    fact = parts.centred_text(tidy(puzzle.fact), min(size, design.body), look.fonts.italic, pad)
    return setter.figure([*blocks, fact])


def _in_corners(
    rows: Rows, pictures: Sequence[Picture], pitch: float, width: float, height: float
) -> Iterator[Shape]:
    """Pictures in the corners that a grid leaves of the box in which it is centred."""
    left, top = (width - len(rows[0]) * pitch) / 2, (height - len(rows) * pitch) / 2
    # A mirrored page moves the pictures and not the grid, so both sides' cells count.
    cells = [
        (left + min(c, len(row) - 1 - c) * pitch, top + r * pitch)
        for r, row in enumerate(rows if pictures else ())
        for c, cell in enumerate(row)
        if cell != " "
    ]
    corners = (False, False), (True, True), (True, False), (False, True)
    for picture, (right, low) in zip(pictures, corners, strict=False):
        free = min(max(x, height - y - pitch if low else y) for x, y in cells)
        if (side := min(free - 0.9 * pitch, width / 6)) >= _SMALLEST_PICTURE:
            yield picture.draw((width - side) * right, (height - side) * low, side, line_art=True)
