"""What a publisher should know about a book before sending it to the printer."""

from collections.abc import Iterator

from wordgen.products.book.cover import front as cover_front
from wordgen.products.book.cover.page import art_box, cover_look, spine_size
from wordgen.products.book.cover.wrap import wrap_of
from wordgen.products.book.pages import front
from wordgen.products.book.pages.pictures import pictures_of
from wordgen.products.book.pages.plan import Book, uses_bundled_pictures
from wordgen.products.book.pages.puzzles import picture_side
from wordgen.products.book.printers import KDP
from wordgen.products.job import Job
from wordgen.products.word_pictures import picture_warnings
from wordgen.render.units import INCH
from wordgen.support.messages import Message
from wordgen.support.spec import no_effect


def review(book: Book, job: Job) -> None:
    found = [*_of_the_binding(book), *_of_the_pictures(book)]
    if book.design.layout.cover:
        found += _of_the_cover(book, job)
    job.warnings += {str(message): message for message in found}.values()


def _of_the_binding(book: Book) -> Iterator[Message]:
    printer, trim = book.design.printer, book.design.trim
    if book.pages < printer.fewest_pages:
        yield Message(
            "too-few-pages",
            "the book has {pages} pages, and {printer} binds no fewer than {least}. "
            "Raise {@count}.",
            field="count",
            pages=book.pages,
            printer=printer.name,
            least=printer.fewest_pages,
        )
    if printer.only_trims and not any(map(trim.matches, printer.only_trims)):
        yield Message(
            "trim-not-listed",
            "{printer} may not offer {trim}. The sizes known for {@trim} are {trims}.",
            field="trim",
            printer=printer.name,
            trim=trim.label,
            trims=[one.name for one in printer.only_trims],
        )


def _of_the_pictures(book: Book) -> Iterator[Message]:
    design, layout, run = book.design, book.design.layout, book.run
    if (logo := design.look.logo_for()) and layout.has("title"):
        yield from logo.warnings(*front.LOGO_BOX)
    for document in layout.front_matter + layout.back_matter:
        for art in document.pictures.values():
            yield from art.warnings(design.width, 0.6 * design.width)
    for puzzle in run.puzzles:
        if (shown := pictures_of(design, puzzle, run.files)) and shown[0].data:
            side = picture_side(design, shown)
            yield from shown[0].artwork.warnings(side, side) if side else ()
    if not layout.children or layout.pictures or layout.bank == "pictures":
        side = (4.2 if layout.bank == "pictures" else 2.3) * design.body
        yield from picture_warnings(run.puzzles, run.files, layout.bank, layout.pictures, side)
    if not layout.has("copyright") and uses_bundled_pictures(design, run):
        yield Message(
            "credit-needed",
            "there is no copyright page, so print this on a page of your own: {credit}",
            field="leave_out",
            credit=design.text["picture_credit"],
        )
    if not layout.has("facts") and not any(puzzle.fact for puzzle in run.puzzles):
        yield no_effect("leave_out", "on facts, as no puzzle has one")


def _of_the_cover(book: Book, job: Job) -> Iterator[Message]:
    wrap, look, cream = wrap_of(book), cover_look(book), book.design.layout.cream
    if art := look.art.cover:
        yield from art.warnings(*art_box(book, wrap)[2:], fill=True)
    if logo := look.logo_for(look.colours.primary):
        yield from logo.warnings(*cover_front.LOGO_BOX)
    for picture in filter(None, (art, logo) if wrap.printer.cmyk_cover else ()):
        job.notes += picture.press_notes() if picture.source.suffix != ".svg" else ()
    if not spine_size(book, wrap, look):
        job.note(
            "spine-blank",
            "the spine is blank: at {width:.3f} in it has no room for the title. {printer} allows "
            "text from {least} pages, with a margin on each side.",
            width=wrap.spine / INCH,
            printer=wrap.printer.name,
            least=wrap.printer.spine_text_from,
        )
    usual = wrap.printer.spine(wrap.pages, cream) or KDP.spine(wrap.pages, cream) or 0
    if not 0.7 * usual < wrap.spine < 1.5 * usual:
        yield Message(
            "odd-spine",
            "a spine of {width:.3f} in is far from the {usual:.3f} in that is usual for {pages} "
            "pages. Check {@spine}, and its unit.",
            field="spine",
            width=wrap.spine / INCH,
            usual=usual / INCH,
            pages=wrap.pages,
        )
