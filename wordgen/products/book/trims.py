"""Trim sizes, and what Amazon KDP asks of a paperback in black ink on white paper."""

import re
from typing import NamedTuple

from wordgen.render.units import INCH, MM

FEWEST_PAGES = 24
OUTSIDE_MARGIN = 0.25 * INCH
# The least inside margin, by the most pages that it serves.
GUTTERS = {
    150: 0.375 * INCH,
    300: 0.5 * INCH,
    500: 0.625 * INCH,
    700: 0.75 * INCH,
    828: 0.875 * INCH,
}


class Trim(NamedTuple):
    name: str
    width: float
    height: float
    most_pages: int = max(GUTTERS)

    @property
    def is_large(self) -> bool:
        return self.width >= 8 * INCH

    @property
    def label(self) -> str:
        return self.name if self.name.startswith("A") else f"{self.name} in"


TRIMS = {
    trim.name.lower(): trim
    for trim in (
        Trim("6x9", 6 * INCH, 9 * INCH),
        Trim("7x10", 7 * INCH, 10 * INCH),
        Trim("8x10", 8 * INCH, 10 * INCH),
        Trim("8.5x11", 8.5 * INCH, 11 * INCH, 590),
        Trim("A4", 210 * MM, 297 * MM, 780),
        Trim("A5", 148 * MM, 210 * MM),
    )
}


def find_trim(text: str) -> Trim:
    """From "6x9", or as people write it: 6 x 9 in, 8,5×11, letter."""
    key = re.sub(r'\s|"|in$', "", text.strip().lower()).replace("×", "x").replace(",", ".")
    if trim := TRIMS.get("8.5x11" if key == "letter" else key):
        return trim
    raise ValueError(f"there is no such trim; give one of {', '.join(TRIMS)}")


def gutter_for(pages: int) -> float:
    return next((width for most, width in GUTTERS.items() if pages <= most), max(GUTTERS.values()))
