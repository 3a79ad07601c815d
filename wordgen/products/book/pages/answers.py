"""The answers at the back, as many to a page as stay easy to read."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from wordgen.products.book.pages import parts
from wordgen.products.book.pages.design import Design
from wordgen.products.grids import framed, shown_rows
from wordgen.render.flow.blocks import Figure, Paragraph
from wordgen.render.fonts import text_width
from wordgen.render.shapes import Group, Shape, Text
from wordgen.render.units import INCH, MM
from wordgen.support.wording import tidy
from wordgen.wordsearch.puzzle import Puzzle

_ARRANGEMENTS = {6: (2, 3), 4: (2, 2), 2: (1, 2), 1: (1, 1)}  # columns and rows, on an upright page
_GAP = 12
_WIDEST_CELL = 14 * MM


class AnswerPage(NamedTuple):
    puzzles: range  # from 0
    places: int  # that the page is divided into


def fewest_per_page(design: Design) -> int:
    """The number of answers to a page that every grid is sized to allow."""
    usual = 1 if design.layout.large_print else 4 if design.trim.width > 5.2 * INCH else 2
    return design.layout.answers_per_page or usual


def grid_room(
    design: Design, puzzle: Puzzle, places: int, headed: bool = True
) -> tuple[float, float]:
    """The width and height that its grid may take. Only the first page is `headed`."""
    width, height = _place(design, places, headed)
    return width - 1, height - _caption_height(design) - _word_list(design, puzzle, width).height


def answer_pages(design: Design, puzzles: Sequence[Puzzle]) -> Iterator[AnswerPage]:
    """Each page takes as many as it can, so that one large grid does not thin out all the pages."""
    given, first = design.layout.answers_per_page, 0
    ease = 1.6 if design.layout.children else 1.2
    roomy = design.least_pitch * (1 if design.layout.large_print else ease)
    while first < len(puzzles):
        for places in [given] if given else _ARRANGEMENTS:
            page = AnswerPage(range(first, min(first + places, len(puzzles))), places)
            least = roomy if places > fewest_per_page(design) else design.least_pitch
            if all(fits(design, puzzles[index], page, least) for index in page.puzzles):
                break
        yield page
        first = page.puzzles.stop


def fits(design: Design, puzzle: Puzzle, page: AnswerPage, pitch: float) -> bool:
    return _pitch(design, puzzle, page) >= pitch - 1e-6


def draw_answers(
    design: Design, puzzles: Sequence[Puzzle], page: AnswerPage, puzzle_pages: Sequence[int]
) -> list[Shape]:
    """`puzzles` and `puzzle_pages` are those of the whole book."""
    headed = not page.puzzles.start
    head = _heading(design) if headed else Figure([], 0)
    width, height = _place(design, page.places, headed)
    answers = [
        _answer(design, puzzles[index], page, index + 1, puzzle_pages[index])
        for index in page.puzzles
    ]
    # Answers that cannot be as tall as their places share out the height that is left.
    spare = height - max(answer.height for answer in answers)
    shapes, top = list(head.shapes), head.height + min(spare / 3, 2 * _GAP)
    for place, answer in enumerate(answers):
        row, col = divmod(place, _arrangement(design, page.places)[0])
        y = top + row * (height + _GAP - spare / 4)
        shapes.append(Group(answer.shapes, col * (width + _GAP), y))
    return shapes


@lru_cache(maxsize=16)
def _heading(design: Design) -> Figure:
    head = parts.page_heading(design, design.text["answers"])
    return replace(head, height=head.height + 0.6 * design.small)


def _arrangement(design: Design, places: int) -> tuple[int, int]:
    columns, rows = _ARRANGEMENTS[places]
    return (rows, columns) if design.width > design.height else (columns, rows)


def _place(design: Design, places: int, headed: bool) -> tuple[float, float]:
    columns, rows = _arrangement(design, places)
    height = design.height - (_heading(design).height if headed else 0)
    return (design.width + _GAP) / columns - _GAP, (height + _GAP) / rows - _GAP


def _pitch(design: Design, puzzle: Puzzle, page: AnswerPage) -> float:
    width, height = grid_room(design, puzzle, page.places, not page.puzzles.start)
    across, down = framed(len(puzzle.grid[0])), framed(len(puzzle.grid))
    return min(width / across, height / down, _WIDEST_CELL)


def _caption_size(design: Design) -> float:
    return max(design.smallest, design.small - 1 - 2 * design.layout.children)


def _caption_height(design: Design) -> float:
    return 1.2 * _caption_size(design) + 2


def _word_list(design: Design, puzzle: Puzzle, width: float) -> Figure:
    """The words, where the puzzle's own page does not give them."""
    if design.layout.bank in ("words", "both"):
        return Figure([], 0)
    words = [word.text for word in puzzle.words]
    if design.layout.bank == "clues":
        words = [f"{number}.\u00a0{word}" for number, word in enumerate(words, 1)]
    listed = design.typesetter(design.smallest).within(width).figure([Paragraph(", ".join(words))])
    return Figure([Group(listed.shapes, 0, 2)], listed.height + 2)


def _answer(design: Design, puzzle: Puzzle, page: AnswerPage, number: int, source: int) -> Figure:
    """`source` is the page of the puzzle itself."""
    rows, pitch = shown_rows(puzzle, design.layout.lowercase), _pitch(design, puzzle, page)
    width, top = _place(design, page.places, False)[0], _caption_height(design)
    across, bottom = framed(len(rows[0])) * pitch, top + framed(len(rows)) * pitch
    words = _word_list(design, puzzle, width)
    shapes = [
        *_caption(design, puzzle, number, source, width, across),
        Group([parts.solved(design, puzzle, rows, pitch)], (width - across) / 2, top),
        Group(words.shapes, 0, bottom),
    ]
    return Figure(shapes, bottom + words.height)


def _caption(
    design: Design, puzzle: Puzzle, number: int, page: int, width: float, grid_width: float
) -> list[Shape]:
    """The number and the page, over the grid's corners; the title too where there is room."""
    size, title, fonts = _caption_size(design), tidy(puzzle.title), design.look.fonts
    label = design.text["puzzle"].format(number=number)
    back = design.text["on_page"].format(page=page)
    title_at = text_width(label, size, fonts.heading) + 0.5 * size
    if (needed := title_at + text_width(back, size, fonts.body) + size) > width:
        back, needed = "", title_at
    left, y = max(0, (width - max(grid_width, needed)) / 2), 0.85 * size
    shapes: list[Shape] = [Text(left, y, label, size, fonts.heading, design.ink)]
    if needed + text_width(title, size, fonts.body) <= grid_width:
        shapes.append(Text(left + title_at, y, title, size, fonts.body, design.ink))
    return [*shapes, Text(width - left, y, back, size, fonts.body, design.ink, "right")]
