"""The size of a cover, and where its parts are."""

from typing import NamedTuple

from wordgen.products.book.pages.plan import Book
from wordgen.products.book.printers import BARCODE, BLEED, Printer, Trim
from wordgen.render.shapes import Box
from wordgen.render.units import INCH
from wordgen.support.errors import WordgenError

_BARCODE_MARGIN = 0.25 * INCH  # from the spine and the trim


class Wrap(NamedTuple):
    """As it lies flat, with the back on the left. A right-to-left book's is mirrored afterwards."""

    trim: Trim
    printer: Printer
    pages: int
    spine: float

    @property
    def width(self) -> float:
        return 2 * (self.trim.width + BLEED) + self.spine

    @property
    def height(self) -> float:
        return self.trim.height + 2 * BLEED

    @property
    def back(self) -> Box:
        return BLEED, BLEED, self.trim.width, self.trim.height

    @property
    def front(self) -> Box:
        return BLEED + self.trim.width + self.spine, BLEED, self.trim.width, self.trim.height

    @property
    def barcode(self) -> Box:
        (width, height), margin = BARCODE, max(_BARCODE_MARGIN, self.printer.cover_margin * INCH)
        x, y = BLEED + self.trim.width - margin, BLEED + self.trim.height - margin
        return x - width, y - height, width, height

    @property
    def spine_text_room(self) -> float:
        return self.printer.spine_text_room(self.pages, self.spine)


def wrap_of(book: Book) -> Wrap:
    design, layout = book.design, book.design.layout
    if not (spine := layout.spine or design.printer.spine(book.pages, layout.cream)):
        raise WordgenError(
            "no-spine",
            "{printer} gives the width of a spine only on its cover template. Get the one for "
            "{pages} pages at {trim}, and give its width as {@spine}. The interior can be made "
            "first, and the cover later from its run file.",
            field="spine",
            remedies=[{"cover": None}],
            printer=design.printer.name,
            pages=book.pages,
            trim=design.trim.label,
        )
    return Wrap(design.trim, design.printer, book.pages, spine)
