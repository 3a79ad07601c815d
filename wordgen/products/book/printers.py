"""Trim sizes, and what each print-on-demand service asks of a paperback in black ink.

Figures are in inches, as the printers give them; the methods return points.
docs/books.md says where they come from.
"""

import re
from typing import NamedTuple

from wordgen.render.units import INCH, MM

BLEED = 0.125 * INCH  # of a cover, at every printer
BARCODE = 2 * INCH, 1.2 * INCH  # KDP's box, which holds IngramSpark's too
_SLACK = 0.01  # in; A4 is quoted as 8.27x11.69


class Trim(NamedTuple):
    name: str  # as `find_trim` reads it
    width: float
    height: float

    @property
    def is_large(self) -> bool:
        return self.width * self.height >= 72 * INCH**2

    @property
    def label(self) -> str:
        if self.name.startswith("a"):
            return self.name.upper()
        return self.name.replace("mm", " mm") if "mm" in self.name else f"{self.name} in"

    def matches(self, other: "Trim") -> bool:
        return max(abs(self.width - other.width), abs(self.height - other.height)) < _SLACK * INCH


_NAMED = {"a4": (210 * MM, 297 * MM), "a5": (148 * MM, 210 * MM)}
_NUMBER = r"(\d{1,4}(?:\.\d{1,4})?)"


def find_trim(text: str) -> Trim:
    """From "6x9", or as people write it: 6 x 9 in, 8,5×11, 170x240mm, letter, A5."""
    key = re.sub(r'\s|["″”]|in(ch(es)?)?', "", text.lower()).replace("×", "x").replace(",", ".")
    if key in _NAMED:
        return Trim(key, *_NAMED[key])
    key = "8.5x11" if key == "letter" else key
    if not (match := re.fullmatch(f"{_NUMBER}(?:mm|cm)?x{_NUMBER}(mm|cm)?", key)):
        raise ValueError("give width x height, as in 6x9 (inches) or 170x240mm; or a4 or a5")
    scale, unit = {"mm": (1, "mm"), "cm": (10, "mm"), None: (1, "")}[match[3]]
    width, height = float(match[1]) * scale, float(match[2]) * scale
    points = MM if unit else INCH
    return Trim(f"{width:g}x{height:g}{unit}", width * points, height * points)


def _trims(names: str) -> tuple[Trim, ...]:
    return tuple(map(find_trim, names.split()))


# Those to suggest, from the smallest.
TRIMS = {one.name: one for one in _trims("5x8 5.5x8.5 a5 6x9 7x10 8.5x8.5 8x10 8.5x11 a4")}


class Printer(NamedTuple):
    name: str
    widths: tuple[float, float]  # the least and the most
    heights: tuple[float, float]
    fewest_pages: int
    page_limits: dict[float, tuple[int, int]]  # on white and cream, by the widest trim they serve
    margin: float  # the least at the top, bottom and outer edge
    gutters: dict[int, float]  # the least inside margin, by the most pages that it serves
    page_thickness: tuple[float, float] | None  # white and cream; None if only a template says
    spine_extra: float
    spine_text_from: int  # pages
    spine_margins: tuple[float, float]  # beside text on a spine under 0.35 in, and on a wider one
    cover_margin: float  # between text and the trim
    cmyk_cover: bool
    pdfx_interior: bool = False
    ends_blank: bool = False  # it prints its own mark on the last page
    only_trims: tuple[Trim, ...] = ()  # if it has a list, and takes no custom size

    def takes(self, trim: Trim) -> bool:
        sides = (trim.width, self.widths), (trim.height, self.heights)
        return all(low - _SLACK <= side / INCH <= high + _SLACK for side, (low, high) in sides)

    def most_pages(self, trim: Trim, cream: bool) -> int:
        widest = min(width for width in self.page_limits if trim.width / INCH <= width + _SLACK)
        return self.page_limits[widest][cream]

    def gutter(self, pages: int) -> float:
        serving = (width for most, width in self.gutters.items() if pages <= most)
        return INCH * next(serving, max(self.gutters.values()))

    def spine(self, pages: int, cream: bool) -> float | None:
        if not self.page_thickness:
            return None
        return INCH * (pages * self.page_thickness[cream] + self.spine_extra)

    def spine_text_room(self, pages: int, spine: float) -> float:
        """How much of the spine's width text may take; 0 if it must be blank."""
        margin = INCH * self.spine_margins[spine >= 0.35 * INCH]
        return max(0, spine - 2 * margin) if pages >= self.spine_text_from else 0


KDP = Printer(
    name="Amazon KDP",
    widths=(4, 8.5),
    heights=(6, 11.69),
    fewest_pages=24,
    page_limits={8: (828, 776), 8.25: (800, 750), 8.27: (780, 730), 8.5: (590, 550)},
    margin=0.25,
    gutters={150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875},
    page_thickness=(0.002252, 0.0025),
    spine_extra=0,
    spine_text_from=79,
    spine_margins=(0.0625, 0.0625),
    cover_margin=0.125,
    cmyk_cover=True,
)
INGRAM = Printer(
    name="IngramSpark",
    widths=(4, 8.5),
    heights=(6, 11.69),
    fewest_pages=18,
    page_limits={8.5: (1200, 1200)},
    margin=0.5,
    gutters={1200: 0.5},
    page_thickness=None,
    spine_extra=0,
    spine_text_from=48,
    spine_margins=(0.03125, 0.0625),
    cover_margin=0.25,
    cmyk_cover=True,
    pdfx_interior=True,
    ends_blank=True,
)
LULU = Printer(
    name="Lulu",
    widths=(4.25, 11.69),
    heights=(6.875, 11.69),
    fewest_pages=32,
    page_limits={11.69: (800, 800)},
    margin=0.5,
    gutters={60: 0.5, 150: 0.625, 400: 1, 600: 1.125, 800: 1.25},
    page_thickness=(1 / 444, 1 / 444),
    spine_extra=0.06,
    spine_text_from=81,
    spine_margins=(0.125, 0.125),
    cover_margin=0.5,
    cmyk_cover=False,
    only_trims=_trims(
        "4.25x6.875 5x8 5.5x8.5 a5 6x9 6.14x9.21 6.625x10.25 7x10 7.44x9.68 7.5x7.5 8.5x8.5 "
        "8.5x11 a4 9x7 11x8.5 297x210mm"
    ),
)
PRINTERS = {"kdp": KDP, "ingram": INGRAM, "lulu": LULU}
