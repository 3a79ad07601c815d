"""The order of a book's pages, their numbers, and their place between mirrored margins."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgen.products.book.pages import answers, front
from wordgen.products.book.pages import puzzles as puzzle_pages
from wordgen.products.book.pages.contents import contents_pages
from wordgen.products.book.pages.design import Design
from wordgen.products.book.pages.guide import guide_pages
from wordgen.products.book.trims import GUTTERS
from wordgen.products.grids import cells_in
from wordgen.render.fonts import text_width
from wordgen.render.shapes import Align, Group, Page, Shape, Text
from wordgen.support.errors import WordgenError
from wordgen.wordsearch.puzzle import Puzzle

_UNNUMBERED = 2  # the title page and its back


class Book(NamedTuple):
    """Pages count from 1, and odd ones are on the right."""

    design: Design
    puzzles: Sequence[Puzzle]
    front: list[list[Shape]]
    answers_per_page: int

    @property
    def first_answer_page(self) -> int:
        return self.puzzle_page(len(self.puzzles))

    @property
    def pages(self) -> int:
        last = self.answer_page(len(self.puzzles) - 1)
        return last + last % 2

    def puzzle_page(self, index: int) -> int:
        return len(self.front) + 1 + index

    def answer_page(self, index: int) -> int:
        return self.first_answer_page + index // self.answers_per_page


def plan_book(design: Design, puzzles: Sequence[Puzzle]) -> Book:
    """A wider gutter can add pages, so each is tried in turn until the pages suit it."""
    for most in GUTTERS:
        if len(puzzles) < most or most == max(GUTTERS):
            book = _paginate(design.with_pages(most), puzzles)
            if book.pages <= most:
                break
    if book.pages > design.trim.most_pages:
        raise too_long(design, len(puzzles), len(book.front), book.answers_per_page)
    return book


def too_long(design: Design, count: int, front_pages: int, per_page: int) -> WordgenError:
    most = design.trim.most_pages
    fitting = max(1, (most - front_pages) * per_page // (per_page + 1))
    return WordgenError(
        "too-many-pages",
        "{count:puzzle} and their answers take more than {most} pages, the most that Amazon KDP "
        "binds at {trim}. Make several volumes.",
        field="count",
        remedies=[{"count": fitting}],
        count=count,
        most=most,
        trim=design.trim.label,
    )


def most_cells(design: Design, puzzle: Puzzle, ease: float = 1) -> tuple[int, int]:
    """The largest grid that has room with this title and these words, and again as an answer.

    `ease` asks for cells that many times as wide as the narrowest allowed.
    """
    own = puzzle_pages.grid_room(design, puzzle)
    answer = answers.grid_room(design, puzzle, answers.choices(design)[-1])
    pitches = ease * puzzle_pages.least_pitch(design), ease * design.least_pitch
    cols, rows = (min(map(cells_in, rooms, pitches)) for rooms in zip(own, answer, strict=True))
    return cols, rows


def _paginate(design: Design, puzzles: Sequence[Puzzle]) -> Book:
    pages = [front.title_page(design, puzzles), front.imprint_page(design)]
    pages += guide_pages(design, puzzles)
    before = len(pages) + len(contents_pages(design, puzzles, 0, 0))
    first = before + before % 2 + 1  # the puzzles start on the right
    pages += contents_pages(design, puzzles, first, first + len(puzzles))
    if before % 2:
        pages.append(front.notes_page(design))
    return Book(design, puzzles, pages, answers.answers_per_page(design, puzzles))


def draw_page(book: Book, index: int) -> Page:
    design, number = book.design, index + 1
    shapes, note = _content(book, number)
    if number > _UNNUMBERED:
        shapes = [*shapes, *_footer(design, number, note)]
    left = design.inside if number % 2 else design.outside
    return Page(design.trim.width, design.trim.height, [Group(shapes, left, design.outside)])


def _content(book: Book, number: int) -> tuple[list[Shape], str]:
    """A page's shapes, and what its footer says."""
    design = book.design
    if number <= len(book.front):
        return book.front[number - 1], ""
    if number < book.first_answer_page:
        index = number - book.puzzle_page(0)
        puzzle = book.puzzles[index]
        shapes = puzzle_pages.puzzle_page(design, puzzle, index + 1)
        if shapes is None or not answers.fits(design, puzzle, book.answers_per_page):
            raise _no_room(design, puzzle, index + 1)
        return shapes, design.text["answer_on"].format(page=book.answer_page(index))
    each = book.answers_per_page
    first = (number - book.first_answer_page) * each
    if shown := book.puzzles[first : first + each]:
        return answers.answer_page(design, shown, each, first + 1, book.puzzle_page(first)), ""
    return front.notes_page(design), ""


def _footer(design: Design, number: int, note: str) -> list[Shape]:
    """The page number at the outer edge, and the note or else the book's title at the inner."""
    size, y = design.small, design.height + design.footer - 0.25 * design.small
    sides: list[tuple[float, Align]] = [(0, "left"), (design.width, "right")]
    outer, inner = sides[number % 2], sides[1 - number % 2]
    font = "regular" if note else design.text_font
    if not note and text_width(design.title, size, font) < design.width - 3 * size:
        note = design.title
    return [
        Text(inner[0], y, note, size, font, align=inner[1]),
        Text(outer[0], y, str(number), size, "heavy", align=outer[1]),
    ]


def _no_room(design: Design, puzzle: Puzzle, number: int) -> WordgenError:
    cols, rows = most_cells(design, puzzle)
    room = f"there is room for {cols}x{rows}" if min(cols, rows) > 1 else "its words fill the page"
    return WordgenError(
        "grid-too-large",
        "puzzle {number} has a {cols}x{rows} grid, and at {page} {room}.",
        remedies=design.more_room,
        number=number,
        cols=len(puzzle.grid[0]),
        rows=len(puzzle.grid),
        page=describe(design),
        room=room,
    )


def describe(design: Design) -> str:
    """What limits a grid's size, for a message."""
    each = answers.choices(design)[-1]
    large = " (large print)" if design.layout.large_print else ""
    return f"{design.trim.label}{large}{f' with {each} answers a page' if each > 1 else ''}"
