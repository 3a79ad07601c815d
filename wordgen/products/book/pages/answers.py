"""The answers at the back, several to a page."""

from collections.abc import Sequence

from wordgen.products.book.pages import parts
from wordgen.products.book.pages.design import Design
from wordgen.products.book.pages.parts import Block
from wordgen.products.grids import FRAME_PADDING, framed, shown_rows
from wordgen.render.fonts import text_width
from wordgen.render.shapes import Group, Shape, Text
from wordgen.render.text import paragraph
from wordgen.render.units import MM
from wordgen.support.wording import tidy
from wordgen.wordsearch.puzzle import Puzzle

_ARRANGEMENTS = {6: (2, 3), 4: (2, 2), 2: (1, 2), 1: (1, 1)}  # columns, rows
_GAP = 12
_WIDEST_CELL = 14 * MM


def choices(design: Design) -> tuple[int, ...]:
    """The numbers of answers that a page may have, most first."""
    if design.layout.answers_per_page:
        return (design.layout.answers_per_page,)
    return (2, 1) if design.layout.large_print else (6, 4)


def answers_per_page(design: Design, puzzles: Sequence[Puzzle]) -> int:
    """One number for the whole book: the larger, if every answer stays easy to read."""
    most, fewest = choices(design)[0], choices(design)[-1]
    roomy = design.least_pitch * (1.12 if design.layout.large_print else 1.2)
    return most if all(_pitch(design, puzzle, most) >= roomy for puzzle in puzzles) else fewest


def grid_room(design: Design, puzzle: Puzzle, per_page: int) -> tuple[float, float]:
    width, height = _cell(design, per_page)
    return width - 1, height - _caption_height(design) - _word_list(design, puzzle, width).height


def fits(design: Design, puzzle: Puzzle, per_page: int) -> bool:
    return _pitch(design, puzzle, per_page) >= design.least_pitch - 1e-6


def answer_page(
    design: Design, puzzles: Sequence[Puzzle], per_page: int, number: int, page: int
) -> list[Shape]:
    """`number` and `page` are those of the first of `puzzles`."""
    head = parts.page_heading(design, design.text["answers"])
    shapes = list(head.shapes)
    width, height = _cell(design, per_page)
    # Answers that cannot be as tall as their cells share out the height that is left.
    spare = min(
        grid_room(design, puzzle, per_page)[1]
        - framed(len(puzzle.grid)) * _pitch(design, puzzle, per_page)
        for puzzle in puzzles
    )
    top = head.height + min(spare / 3, 2 * _GAP)
    for place, puzzle in enumerate(puzzles):
        row, col = divmod(place, _ARRANGEMENTS[per_page][0])
        answer = _answer(design, puzzle, per_page, number + place, page + place)
        shapes.append(Group(answer, col * (width + _GAP), top + row * (height + _GAP - spare / 4)))
    return shapes


def _cell(design: Design, per_page: int) -> tuple[float, float]:
    columns, rows = _ARRANGEMENTS[per_page]
    height = design.height - parts.page_heading(design, design.text["answers"]).height
    return (design.width + _GAP) / columns - _GAP, (height + _GAP) / rows - _GAP


def _pitch(design: Design, puzzle: Puzzle, per_page: int) -> float:
    width, height = grid_room(design, puzzle, per_page)
    across, down = framed(len(puzzle.grid[0])), framed(len(puzzle.grid))
    return min(width / across, height / down, _WIDEST_CELL)


def _caption_size(design: Design) -> float:
    return max(design.smallest, design.small - 1)


def _caption_height(design: Design) -> float:
    return 1.2 * _caption_size(design) + 2


def _word_list(design: Design, puzzle: Puzzle, width: float) -> Block:
    """The words, where the puzzle's own page does not give them."""
    if design.layout.bank == "words":
        return Block([], 0)
    words = [word.text for word in puzzle.words]
    if design.layout.bank == "clues":
        words = [f"{number}. {word}" for number, word in enumerate(words, 1)]
    return Block(*paragraph(0, 2, width, ", ".join(words), design.smallest, design.text_font))


def _answer(design: Design, puzzle: Puzzle, per_page: int, number: int, page: int) -> list[Shape]:
    rows, pitch = shown_rows(puzzle, design.layout.lowercase), _pitch(design, puzzle, per_page)
    width, top = _cell(design, per_page)[0], _caption_height(design)
    x, y = (width - len(rows[0]) * pitch) / 2, top + FRAME_PADDING * pitch
    return [
        *_caption(design, puzzle, number, page, width, framed(len(rows[0])) * pitch),
        *parts.solved(design, puzzle, rows, x, y, pitch, design.word_font),
        Group(_word_list(design, puzzle, width).shapes, 0, top + framed(len(rows)) * pitch),
    ]


def _caption(
    design: Design, puzzle: Puzzle, number: int, page: int, width: float, grid_width: float
) -> list[Shape]:
    """The number and the page, over the grid's corners; the title too where there is room."""
    size, title = _caption_size(design), tidy(puzzle.title)
    label = design.text["puzzle"].format(number=number)
    back = design.text["on_page"].format(page=page)
    title_at = text_width(label, size, "heavy") + 0.5 * size
    needed = title_at + text_width(back, size) + size
    left, y = max(0, (width - max(grid_width, needed)) / 2), 0.85 * size
    shapes: list[Shape] = [Text(left, y, label, size, "heavy")]
    if needed + text_width(title, size, design.text_font) <= grid_width:
        shapes.append(Text(left + title_at, y, title, size, design.text_font))
    return [*shapes, Text(width - left, y, back, size, align="right")]
