"""Printers' marks. They are in registration colour, so that they appear on every plate."""

from collections.abc import Iterable

from wordgen.render.colours import REGISTRATION
from wordgen.render.geometry import target
from wordgen.render.shapes import Box, Line, Point, Shape, Style
from wordgen.render.units import MM

MARK_LENGTH = 5 * MM
SLUG_SIZE = 7
_HAIRLINE = Style(None, REGISTRATION, 0.25)


def crop_marks(
    xs: Iterable[float], ys: Iterable[float], clear: Box, length: float = MARK_LENGTH
) -> list[Shape]:
    """A pair of marks for each trim line, pointing away from the box that they keep `clear`."""
    left, top, width, height = clear
    right, bottom = left + width, top + height
    ends = [((x, y), (x, y + way * length)) for x in xs for y, way in ((top, -1), (bottom, 1))]
    ends += [((x, y), (x + way * length, y)) for y in ys for x, way in ((left, -1), (right, 1))]
    return [Line(pair, _HAIRLINE) for pair in ends]


def registration_mark(at: Point) -> list[Shape]:
    return target(at, MARK_LENGTH / 2, _HAIRLINE)
