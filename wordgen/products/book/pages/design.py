"""The choices that shape a book, and the room and type sizes that follow from them."""

from typing import NamedTuple

from wordgen.products.book.spec import BookLayout
from wordgen.products.book.trims import OUTSIDE_MARGIN, TRIMS, Trim, gutter_for
from wordgen.products.grids import MOST_LETTER_SHARE
from wordgen.products.sheets.pages.layout import LARGE_PRINT, SMALLEST_TYPE
from wordgen.render.phrases import phrases
from wordgen.render.units import INCH
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Changes
from wordgen.support.wording import tidy


class Design(NamedTuple):
    """A layout worked out. Pages are drawn in a box of `width` by `height`, above the footer."""

    layout: BookLayout
    trim: Trim
    lang: str
    gutter: float
    logo: bytes
    title_font: str
    word_font: str
    text_font: str

    @property
    def text(self) -> dict[str, str]:
        return phrases(self.lang, "book")

    @property
    def title(self) -> str:
        return tidy(self.layout.title) or self.text["title"]

    @property
    def body(self) -> float:
        """The size of ordinary text."""
        if self.layout.large_print:
            return LARGE_PRINT + 2 * self.trim.is_large
        return round(self.trim.width / 95 + 6.5)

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
    def clearance(self) -> float:
        """Added to each of the printer's least margins: nobody can write in the fold."""
        return (0.35 if self.trim.is_large else 0.2) * INCH

    @property
    def inside(self) -> float:
        return self.gutter + self.clearance

    @property
    def outside(self) -> float:
        """Also the margin at the top and the bottom."""
        return OUTSIDE_MARGIN + self.clearance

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
        larger = sorted(
            (t for t in TRIMS.values() if t.width > self.trim.width), key=lambda t: t.width
        )
        return [*({"trim": trim.name.lower()} for trim in larger), *fewer]

    def with_pages(self, pages: int) -> "Design":
        return self._replace(gutter=gutter_for(pages))


def design_book(layout: BookLayout, lang: str) -> Design:
    """With the gutter of a thin book, until `with_pages` says otherwise."""
    if layout.large_print and (layout.answers_per_page or 1) > 2:
        raise WordgenError(
            "answers-too-small",
            "{answers} answers do not fit a page in large print.",
            field="answers_per_page",
            remedies=[{"answers_per_page": 2}, {"answers_per_page": 1}],
            answers=layout.answers_per_page,
        )
    fonts = ("heavy", "school" if layout.lowercase else "bold", "regular")
    if layout.font:
        fonts = (layout.font,) * 3
    logo = layout.logo.source.data if layout.logo else b""
    return Design(layout, layout.trim, lang, gutter_for(0), logo, *fonts)
