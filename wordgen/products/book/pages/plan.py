"""The order of a book's pages, their numbers, and their place between mirrored margins."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgen.products.book.chapters import Section, sections
from wordgen.products.book.pages import answers, contents, front, pictures
from wordgen.products.book.pages import puzzles as puzzle_pages
from wordgen.products.book.pages.answers import AnswerPage
from wordgen.products.book.pages.design import Design, design_book
from wordgen.products.book.pages.guide import guide_pages
from wordgen.products.book.pages.room import describe, room_for
from wordgen.products.book.printers import KDP
from wordgen.products.book.spec import BookLayout
from wordgen.products.runfile import Run
from wordgen.products.word_pictures import word_pictures
from wordgen.render.fonts import text_width
from wordgen.render.mirror import mirrored
from wordgen.render.shapes import Align, Group, Page, Shape, Text
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Message
from wordgen.wordsearch.puzzle import Puzzle


class Drawn(NamedTuple):
    """A page that was drawn in order to count the pages."""

    shapes: Sequence[Shape]
    numbered: bool = True


_BLANK = Drawn([], numbered=False)
# What a page holds. A number is a puzzle's, from 0; a section is a chapter's opening.
Content = Drawn | Section | int | AnswerPage


class Book(NamedTuple):
    """Pages count from 1. Odd ones are on the right, unless the book is read from there."""

    design: Design
    run: Run[BookLayout]
    contents: list[Content]  # of each page
    puzzle_pages: list[int]  # of each puzzle
    answer_pages: list[int]

    @property
    def pages(self) -> int:
        return len(self.contents)


def open_book(run: Run[BookLayout]) -> Book:
    """A wider gutter can add pages, so each is tried in turn until the pages suit it."""
    design = design_book(run.layout, run.puzzles[0].lang)
    steps = sorted({*KDP.gutters, *design.printer.gutters})
    for most in steps:
        if len(run.puzzles) < most or most == steps[-1]:
            book = _paginate(design.with_pages(most), run)
            if book.pages <= most:
                break
    if book.pages > design.most_pages:
        varying = sum(not isinstance(content, Drawn) for content in book.contents)
        raise too_long(design, len(run.puzzles), book.pages - varying, varying)
    return book


def too_long(design: Design, count: int, fixed: int, varying: float) -> WordgenError:
    """`varying` pages grow with the count of puzzles, and `fixed` ones do not."""
    fitting = int((design.most_pages - fixed) * count / varying)
    return WordgenError(
        "too-many-pages",
        "{count:puzzle} and the other pages come to more than {most} pages, the most that "
        "{printer} binds at {trim}. Make several volumes.",
        field="count",
        remedies=[{"count": max(1, min(fitting, count - 1))}],
        count=count,
        most=design.most_pages,
        printer=design.printer.name,
        trim=design.trim.label,
    )


def uses_bundled_pictures(design: Design, run: Run[BookLayout]) -> bool:
    layout = design.layout
    for puzzle in run.puzzles:
        beside_words = word_pictures(puzzle, run.files, layout.bank, layout.word_pictures)
        shown = [*pictures.pictures_of(design, puzzle, run.files), *beside_words]
        if any(picture and not picture.data for picture in shown):
            return True
    return layout.cover and bool(pictures.for_cover(design, run))


def _paginate(design: Design, run: Run[BookLayout]) -> Book:
    layout, puzzles = design.layout, run.puzzles
    parts = sections(layout.chapters, puzzles, design.text)
    body: list[Content] = []
    for section in parts:
        body += [section] * contents.has_opening(design, section)
        body += section.puzzles
    ending = []  # titles for the contents, each with its place in the body
    if layout.has("answers"):
        ending.append((design.text["answers"], len(body)))
        body += answers.answer_pages(design, puzzles)
    for document in layout.back_matter:
        ending.append((front.title_of(document), len(body)))
        body += map(Drawn, front.own_pages(design, document))
    places = [place for place, content in enumerate(body) if isinstance(content, int)]

    def listed(first: int) -> list[Content]:
        """The contents, if the body starts on page `first`."""
        numbers = [first + place for place in places]
        titled = [(title, first + place) for title, place in ending if title]
        return list(
            map(Drawn, contents.contents_pages(design, puzzles, parts, numbers, titled, run.files))
        )

    pages = _opening_pages(design, run)
    before = len(pages) + (len(listed(0)) if layout.has("contents") else 0)
    notes = Drawn(front.notes_page(design)) if layout.has("notes") else _BLANK
    gap = before % 2 if layout.has("notes") else 0  # so that the puzzles start on an odd page
    first = before + gap + 1
    pages += (listed(first) if layout.has("contents") else []) + [notes] * gap + body
    last = [_BLANK] * design.printer.ends_blank
    pages += [notes] * ((len(pages) + len(last)) % 2) + last
    answer_pages = [
        number
        for number, content in enumerate(pages, 1)
        for _ in (content.puzzles if isinstance(content, AnswerPage) else ())
    ]
    return Book(design, run, pages, [first + place for place in places], answer_pages)


def _opening_pages(design: Design, run: Run[BookLayout]) -> list[Content]:
    """With no title page, the first of the publisher's own pages takes its place."""
    layout = design.layout
    own = [page for one in layout.front_matter for page in front.own_pages(design, one)]
    first = [front.title_page(design, run)] if layout.has("title") else own[:1]
    pages: list[Content] = [Drawn(page, numbered=False) for page in first]
    if layout.has("copyright") or layout.has("owner"):
        imprint = front.imprint_page(design, uses_bundled_pictures(design, run))
        pages.append(Drawn(imprint, numbered=False))
    pages += map(Drawn, own if layout.has("title") else own[1:])
    pages += map(Drawn, guide_pages(design, run) if layout.has("how-to-play") else ())
    return pages


def draw_page(book: Book, index: int) -> Page:
    design, number, content = book.design, index + 1, book.contents[index]
    shapes, note = _drawn(book, content)
    if not isinstance(content, Drawn) or content.numbered:
        shapes = [*shapes, *_footer(design, number, note or design.title)]
    shapes = [Group(shapes, design.inside if number % 2 else design.outside, design.outside)]
    if design.rtl:
        shapes = mirrored(shapes, design.trim.width)
    return Page(design.trim.width, design.trim.height, shapes, lang=book.run.puzzles[0].lang)


def _drawn(book: Book, content: Content) -> tuple[Sequence[Shape], str]:
    """A page's shapes, and what its footer says if not the book's title."""
    design, puzzles, files = book.design, book.run.puzzles, book.run.files
    if isinstance(content, Drawn):
        return content.shapes, ""
    if isinstance(content, Section):
        return contents.chapter_page(design, puzzles, content, book.puzzle_pages, files), ""
    if isinstance(content, AnswerPage):
        for index in content.puzzles:
            if not answers.fits(design, puzzles[index], content, design.least_pitch):
                raise _no_room(design, puzzles[index], index + 1)
        shapes = answers.draw_answers(design, puzzles, content, book.puzzle_pages)
        return shapes, design.text["answers"]
    page = puzzle_pages.puzzle_page(design, puzzles[content], content + 1, files)
    if page is None:
        raise _no_room(design, puzzles[content], content + 1)
    if not book.answer_pages:
        return page, ""
    return page, design.text["answer_on"].format(page=book.answer_pages[content])


def _footer(design: Design, number: int, note: str) -> list[Shape]:
    """The page number at the outer edge, and the note at the inner if there is room."""
    size, fonts, ink = design.small, design.look.fonts, design.ink
    y = design.height + design.footer - 0.3 * size
    sides: list[tuple[float, Align]] = [(0, "left"), (design.width, "right")]
    outer, inner = sides[number % 2], sides[1 - number % 2]
    if text_width(note, size, fonts.body) > design.width - 2.5 * size:
        note = ""
    return [
        Text(inner[0], y, note, size, fonts.body, ink, inner[1]),
        Text(outer[0], y, str(number), size, fonts.heading, ink, outer[1]),
    ]


def _no_room(design: Design, puzzle: Puzzle, number: int) -> WordgenError:
    cols, rows = room_for(design, puzzle).cells()
    room = Message("", "there is room for {cols}x{rows}", cols=cols, rows=rows)
    plainer = {"pictures": "none"}, {"leave_out": ",".join([*design.layout.leave_out, "facts"])}
    return WordgenError(
        "grid-too-large",
        "puzzle {number} has a {cols}x{rows} grid, and at {page} {room}.",
        remedies=[*design.more_room, *plainer],
        number=number,
        cols=len(puzzle.grid[0]),
        rows=len(puzzle.grid),
        page=describe(design),
        room=room if min(cols, rows) > 1 else Message("", "its words fill the page"),
    )
