"""A puzzle's own page: its number and level, its title, the grid and the word list."""

from functools import lru_cache

from wordgen.products.book.pages import parts
from wordgen.products.book.pages.design import Design
from wordgen.products.book.pages.parts import Block
from wordgen.products.grids import FRAME_PADDING, LETTER_SHARE, cells_in, frame, framed, shown_rows
from wordgen.products.sheets.pages.bank import Bank, bank_items
from wordgen.render.shapes import Group, Letters, Rect, Shape, Text
from wordgen.render.text import paragraph, size_to_fit
from wordgen.render.units import MM
from wordgen.support.wording import tidy
from wordgen.wordsearch.draw import LEVELS
from wordgen.wordsearch.puzzle import Puzzle, Word

_GAP = 12  # above and below the grid
_WIDEST_CELL = 16 * MM
_SMALLEST_WORDS = 9  # the list and the grid are read for minutes on end; an answer is not
_FRAME = 1.5


def grid_room(design: Design, puzzle: Puzzle) -> tuple[float, float]:
    """The most that a grid can have of the page, with this title and word list."""
    bank = _bank(design, puzzle, _bank_sizes(design)[-1])
    return design.width - _FRAME, _height_left(design, _head(design, puzzle, 1), bank)


@lru_cache(maxsize=64)
def rows_that_fill(design: Design, cols: int, words: int) -> int:
    """How many rows a grid as wide as the page can have, above a typical list of words."""
    typical = Puzzle("", design.lang, [], [Word("keyboard", "KEYBOARD", 0, 0, "E")] * words)
    plain = design._replace(layout=design.layout.with_values(bank="words"), word_font="bold")
    room = _height_left(design, _head(design, typical, 1), _bank(plain, typical, design.body))
    return cells_in(room, (design.width - _FRAME) / framed(cols))


def least_pitch(design: Design) -> float:
    return max(design.least_pitch, _SMALLEST_WORDS / LETTER_SHARE)


def puzzle_page(design: Design, puzzle: Puzzle, number: int) -> list[Shape] | None:
    """None if it does not fit."""
    head, rows = _head(design, puzzle, number), shown_rows(puzzle, design.layout.lowercase)
    across, down = framed(len(rows[0])), framed(len(rows))
    widest = min((design.width - _FRAME) / across, _WIDEST_CELL)
    for size in _bank_sizes(design):
        bank = _bank(design, puzzle, size)
        room = _height_left(design, head, bank)
        pitch = min(widest, room / down)
        # The list gives up a point or two for a grid of full width, and more for a readable one.
        enough = widest if size > design.small else max(1.6 * size, least_pitch(design))
        if pitch >= min(widest, enough):
            break
    if pitch < least_pitch(design) - 1e-6:
        return None
    spare = room - down * pitch
    x, top = (design.width - len(rows[0]) * pitch) / 2, head.height + _GAP + min(spare / 3, _GAP)
    y = top + FRAME_PADDING * pitch
    letter = max(LETTER_SHARE * pitch * (1.12 if design.layout.lowercase else 1), design.smallest)
    return [
        *head.shapes,
        *frame(rows, x, y, pitch, _FRAME),
        Letters(x, y, pitch, rows, letter, design.word_font),
        Group(bank.shapes, 0, top + down * pitch + _GAP + min(spare / 3, _GAP)),
    ]


def _height_left(design: Design, head: Block, bank: Block) -> float:
    return design.height - head.height - bank.height - 2 * _GAP


def _bank_sizes(design: Design) -> range:
    return range(round(design.body) + 1, round(max(design.smallest, _SMALLEST_WORDS)) - 1, -1)


def _head(design: Design, puzzle: Puzzle, number: int) -> Block:
    text, width, small = design.text, design.width, design.small
    shapes, _ = parts.pill(text["puzzle"].format(number=number), small)
    if puzzle.difficulty in LEVELS:
        x = width - parts.stars_width(small)
        label = text[puzzle.difficulty]
        shapes.append(Text(x - 0.4 * small, 1.15 * small, label, small, "bold", align="right"))
        shapes += parts.stars(puzzle.difficulty, x, 0.82 * small, small)
    step = min(design.body + 1, width / 28)
    arrows_at = width - len(set(puzzle.directions)) * parts.ARROW_STEP * step
    title, room, full = tidy(puzzle.title) or text["title"], arrows_at - small, design.body + 10
    size = max(
        size_to_fit(title, room - 0.1, full, design.title_font), 0.65 * full, design.smallest
    )
    top = 1.6 * small + 3 + full - size
    lines, _ = paragraph(0, top, room, title, size, design.title_font)
    shapes += [*lines, *parts.arrows(puzzle.directions, arrows_at, lines[0].y - step / 2, step)]
    return Block(shapes, lines[-1].y + 1)


def _bank(design: Design, puzzle: Puzzle, size: float) -> Block:
    layout, pad = design.layout, min(0.8 * size, 10)
    items = bank_items(puzzle, layout.bank, layout.lowercase)
    if not items:
        label = design.text["to_find"].format(count=len(puzzle.words))
        lines, height = paragraph(0, 0, design.width, label, size, "bold", align="centre")
        return Block(lines, height)
    room = design.width - 2 * pad
    bank = Bank.of(items, room, size, design.word_font)
    if bank.columns > 4 and len(items) % bank.columns and not len(items) % 4:
        bank = bank._replace(columns=4, step=room / 4)  # a full last column looks better
    height = bank.height + 2 * pad - 0.3 * size
    panel = Rect(0, 0, design.width, height, parts.PANEL, 8)
    return Block([panel, *bank.draw((design.width - bank.width) / 2, pad)], height)
