"""The choices that shape a book, and the room and type sizes that follow from them."""

from typing import NamedTuple

from wordgen.products.book.printers import KDP, PRINTERS, TRIMS, Printer, Trim
from wordgen.products.book.spec import BookLayout
from wordgen.products.grid_options import LARGE_PRINT, SMALLEST_TYPE
from wordgen.products.grids import MOST_LETTER_SHARE
from wordgen.render.colours import WHITE, Colour
from wordgen.render.flow.typesetter import Typesetter
from wordgen.render.look import Look
from wordgen.render.units import INCH
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Changes
from wordgen.support.wording import tidy
from wordgen.words.language import get_language

_DRIFT = INCH / 16  # by which a page may be cut out of true


class Design(NamedTuple):
    """A layout worked out. Pages are drawn in a box of `width` by `height`, above the footer."""

    layout: BookLayout
    look: Look  # in black ink
    lang: str  # of the fixed text
    inside: float = 0  # the margin at the binding

    @property
    def trim(self) -> Trim:
        return self.layout.trim

    @property
    def printer(self) -> Printer:
        return PRINTERS[self.layout.printer]

    @property
    def most_pages(self) -> int:
        return self.printer.most_pages(self.trim, self.layout.cream)

    @property
    def text(self) -> dict[str, str]:
        return self.look.phrases(self.lang, "book")

    @property
    def rtl(self) -> bool:
        """Whether it is read from the right, and so is bound there."""
        return get_language(self.lang).rtl

    @property
    def title(self) -> str:
        return tidy(self.layout.title) or self.text["title"]

    @property
    def ink(self) -> Colour:
        return self.look.text_on(WHITE)

    @property
    def letter_font(self) -> str:
        return self.look.fonts.lowercase if self.layout.lowercase else self.look.fonts.letters

    @property
    def word_font(self) -> str:
        return self.look.fonts.lowercase if self.layout.lowercase else self.look.fonts.words

    @property
    def body(self) -> float:
        """The size of ordinary text."""
        if self.layout.large_print:
            return self.smallest + 2 * self.trim.is_large
        measure = min(self.trim.width, 0.8 * self.trim.height)
        return round(measure / 95 + 6.5) + 2 * self.layout.children

    @property
    def small(self) -> float:
        """The size of footers and labels."""
        return max(self.smallest, self.body - 2)

    @property
    def smallest(self) -> float:
        return LARGE_PRINT if self.layout.large_print else SMALLEST_TYPE

    @property
    def least_pitch(self) -> float:
        return self.smallest / MOST_LETTER_SHARE

    @property
    def outside(self) -> float:
        """Also the margin at the top and the bottom."""
        return self._margin(KDP.margin * INCH, self.printer.margin * INCH)

    @property
    def width(self) -> float:
        return self.trim.width - self.inside - self.outside

    @property
    def footer(self) -> float:
        return self.small + 14

    @property
    def height(self) -> float:
        return self.trim.height - 2 * self.outside - self.footer

    @property
    def more_room(self) -> list[Changes]:
        """Changes that leave more room for a grid, the mildest first."""
        fewer = [
            {"answers_per_page": n} for n in (4, 2, 1) if n < (self.layout.answers_per_page or 4)
        ]
        larger = [
            {"trim": name}
            for name, trim in TRIMS.items()
            if trim.width >= self.trim.width and trim.height > self.trim.height
        ]
        return [*larger, *fewer]

    def typesetter(self, size: float = 0) -> Typesetter:
        return Typesetter(self.look, self.width, size or self.body, self.smallest)

    def with_pages(self, pages: int) -> "Design":
        return self._replace(inside=self._margin(KDP.gutter(pages), self.printer.gutter(pages)))

    def _margin(self, at_kdp: float, least: float) -> float:
        """KDP's least and room to write, as nobody can in the fold; more if the printer asks."""
        return max(at_kdp + (0.35 if self.trim.is_large else 0.2) * INCH, least + _DRIFT)


def design_book(layout: BookLayout, lang: str) -> Design:
    """For puzzles in `lang`. It has the gutter of a thin book until `with_pages` says otherwise."""
    if layout.large_print and (layout.answers_per_page or 1) > 2:
        raise WordgenError(
            "answers-too-small",
            "{answers} answers do not fit every page in large print.",
            field="answers_per_page",
            remedies=[{"answers_per_page": 2}, {"answers_per_page": 1}],
            answers=layout.answers_per_page,
        )
    _check_trim(layout.trim, PRINTERS[layout.printer])
    return Design(layout, layout.look().one_ink(), layout.page_lang or lang).with_pages(0)


def _check_trim(trim: Trim, printer: Printer) -> None:
    if printer.takes(trim):
        return
    nearest = min(
        TRIMS.values(), key=lambda one: abs(one.width - trim.width) + abs(one.height - trim.height)
    )
    raise WordgenError(
        "trim-out-of-range",
        "{printer} prints pages {widths[0]} to {widths[1]} in wide and {heights[0]} to "
        "{heights[1]} in high, and {trim} is not one.",
        field="trim",
        remedies=[
            {"trim": f"{trim.name}mm" if trim.width > 90 * INCH else nearest.name},
            *({"printer": name} for name, other in PRINTERS.items() if other.takes(trim)),
        ],
        printer=printer.name,
        widths=printer.widths,
        heights=printer.heights,
        trim=trim.label,
    )
