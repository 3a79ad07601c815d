"""A book as a product: from its spec to its files."""

from collections.abc import Iterator, Sequence
from functools import partial

from wordgen.products.book.make import book_requests
from wordgen.products.book.pages.design import design_book
from wordgen.products.book.pages.front import logo_size
from wordgen.products.book.pages.plan import Book, draw_page, plan_book
from wordgen.products.book.spec import BookLayout, BookSpec
from wordgen.products.book.trims import FEWEST_PAGES
from wordgen.products.job import Job
from wordgen.products.pools import no_clues
from wordgen.products.product import Pages, Summary
from wordgen.products.puzzles import PuzzleProduct
from wordgen.products.runfile import Run
from wordgen.products.supply import Supply
from wordgen.products.work import encode_pages, make_puzzles
from wordgen.render.pdf.document import write_pdf
from wordgen.render.units import INCH
from wordgen.support.output import File
from wordgen.support.wording import counted, tidy
from wordgen.wordsearch.puzzle import Puzzle

_LEAST_DPI = 300


class Paperback(PuzzleProduct[BookSpec, BookLayout]):
    """Make the interior of a paperback, for print on demand."""

    spec, layout, stem = BookSpec, BookLayout, "book"
    examples = (
        "",
        '--count 100 --trim 8.5x11 --large-print --title "Quiet Evenings"',
        "--words lists/ --trim a5 --lang de",
    )

    def make(self, spec: BookSpec, job: Job) -> Run[BookLayout]:
        supply = Supply.of(spec, job)
        puzzles = make_puzzles(book_requests(spec, supply), job)
        return self.new_run(BookLayout.of(spec), puzzles, supply)

    def settled(self, layout: BookLayout, puzzles: list[Puzzle]) -> BookLayout:
        if layout.bank == "clues" and not any(w.clue for one in puzzles for w in one.words):
            raise no_clues()
        return layout

    def pages(self, run: Run[BookLayout]) -> Sequence[Pages]:
        return [_interior(open_book(run))]

    def printed(self, run: Run[BookLayout], job: Job) -> Iterator[File]:
        book = open_book(run)
        design = book.design
        if book.pages < FEWEST_PAGES:
            job.warn(
                "too-few-pages",
                "the book has {pages} pages, and Amazon KDP binds no fewer than {least}. "
                "Raise {@count}.",
                field="count",
                pages=book.pages,
                least=FEWEST_PAGES,
            )
        if design.logo and (dpi := round(logo_size(design.logo)[2])) < _LEAST_DPI:
            text = "the logo prints at {dpi} dpi, and printers ask for {least}. Use a larger one."
            job.warn("low-resolution", text, field="logo", dpi=dpi, least=_LEAST_DPI)
        pages, author = encode_pages(_interior(book), job), tidy(run.layout.author)
        yield ".pdf", write_pdf(pages, design.title, author=author, duplex=True, lang=design.lang)

    def summary(self, run: Run[BookLayout]) -> Summary:
        book = open_book(run)
        advice = (
            f"Upload the PDF as the interior: {book.design.trim.label}, no bleed, black ink. "
            f"Its inside margin is {book.design.inside / INCH:g} in. "
            f"Size the cover for {book.pages} pages."
        )
        made = f"{counted(len(run.puzzles), 'puzzle')} on {book.pages} pages, all checked:"
        return Summary([made], [advice], run.seed)


def open_book(run: Run[BookLayout]) -> Book:
    return plan_book(design_book(run.layout, run.puzzles[0].lang), run.puzzles)


def _interior(book: Book) -> Pages:
    return Pages(book.design.title, book.pages, partial(draw_page, book))


PRODUCT = Paperback()
