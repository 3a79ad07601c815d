"""A book as a product: from its spec to its files."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from wordgen.products.assets import asset_files
from wordgen.products.book.chapters import check_starts
from wordgen.products.book.cover.page import cover_page
from wordgen.products.book.cover.wrap import wrap_of
from wordgen.products.book.make import plan_puzzles
from wordgen.products.book.pages.plan import Book, draw_page, open_book
from wordgen.products.book.review import review
from wordgen.products.book.spec import BookLayout, BookSpec
from wordgen.products.job import Job
from wordgen.products.pools import no_clues
from wordgen.products.product import Pages, Summary
from wordgen.products.puzzles import PuzzleProduct
from wordgen.products.runfile import MADE_BY, Run
from wordgen.products.supply import Supply
from wordgen.products.word_pictures import no_pictures, word_pictures
from wordgen.products.work import encode_pages, make_puzzles
from wordgen.render.pdf.document import PrintCondition, write_pdf
from wordgen.render.press import CONDITIONS
from wordgen.render.units import INCH
from wordgen.support.output import File
from wordgen.support.wording import counted, tidy
from wordgen.wordsearch.puzzle import Puzzle

if TYPE_CHECKING:
    from wordgen.products.editor import Editor

_CONDITION = PrintCondition(*CONDITIONS["swop"])


class Paperback(PuzzleProduct[BookSpec, BookLayout]):
    """Make a paperback and its cover, for print on demand."""

    spec, layout, stem = BookSpec, BookLayout, "book"
    examples = (
        "--cover",
        '--count 100 --trim 8.5x11 --large-print --title "Quiet Evenings" --cover',
        "--children --trim 8.5x8.5 --count 40 --cover --printer lulu",
        "--words lists/ --chapters files --front-matter welcome.md",
    )

    def make(self, spec: BookSpec, job: Job) -> Run[BookLayout]:
        supply = Supply.of(spec, job)
        plan = plan_puzzles(spec, supply)
        puzzles, layout = make_puzzles(plan.requests, job), BookLayout.of(spec)
        if plan.chapters:
            layout = layout.with_values(chapters=plan.chapters)
        run = self.new_run(layout, puzzles, supply)
        run.files = plan.files
        book = open_book(run)  # so that a refusal comes before any file does
        if layout.cover:
            wrap_of(book)
        return run

    def settled(self, layout: BookLayout, puzzles: list[Puzzle]) -> BookLayout:
        words = [word for puzzle in puzzles for word in puzzle.words]
        if layout.bank in ("clues", "both") and not any(word.clue for word in words):
            raise no_clues()
        named = (word_pictures(puzzle, {}, "pictures", None) for puzzle in puzzles)
        if layout.bank == "pictures" and not (any(word.picture for word in words) or any(named)):
            raise no_pictures()
        check_starts(layout.chapters, len(puzzles))
        return layout

    def editor(self) -> "type[Editor]":
        from wordgen.products.book.redraw import BookEditor

        return BookEditor

    def pages(self, run: Run[BookLayout]) -> Sequence[Pages]:
        book = open_book(run)
        cover = Pages(f"{book.design.title}: cover", 1, lambda _: cover_page(book))
        return [_interior(book), cover] if run.layout.cover else [_interior(book)]

    def printed(self, run: Run[BookLayout], job: Job) -> Iterator[File]:
        book, layout = open_book(run), run.layout
        design, printer = book.design, book.design.printer
        write = partial(write_pdf, author=tidy(layout.author), lang=design.lang)
        cover = cover_page(book) if layout.cover else None  # first, as it is quick to refuse
        review(book, job)
        if run.made_by != MADE_BY:
            job.note(
                "other-release",
                "it was made by {release}, whose pages may have been fewer or more than these "
                "{pages}. Check that its cover still fits.",
                release=run.made_by,
                pages=book.pages,
            )
        pages = encode_pages(_interior(book), job, printer.pdfx_interior)
        press = _CONDITION if printer.pdfx_interior else None
        yield ".pdf", write(pages, design.title, duplex=True, press=press, right_to_left=design.rtl)
        if cover:
            press = _CONDITION if printer.cmyk_cover else None
            yield "-cover.pdf", write([cover], f"{design.title}: cover", press=press)
        if layout.assets:
            yield from asset_files(run, job, layout.look(), layout.lowercase)

    def summary(self, run: Run[BookLayout]) -> Summary:
        book = open_book(run)
        design, paper = book.design, "cream" if run.layout.cream else "white"
        interior = (
            f"For {design.printer.name}: {design.trim.label}, no bleed, black ink on {paper} paper"
            f"{', bound on the right' * design.rtl}. "
            f"The inside margin is {design.inside / INCH:g} in."
        )
        cover = f"Size the cover for {book.pages} pages."
        if run.layout.cover:
            wrap = wrap_of(book)
            cover = (
                f"The cover is {wrap.width / INCH:.3f} x {wrap.height / INCH:.3f} in with its "
                f"bleed, and its spine {wrap.spine / INCH:.3f} in."
            )
        made = f"{counted(len(run.puzzles), 'puzzle')} on {book.pages} pages, all checked:"
        return Summary([made], [interior, cover], run.seed)


def _interior(book: Book) -> Pages:
    return Pages(book.design.title, book.pages, partial(draw_page, book))


PRODUCT = Paperback()
