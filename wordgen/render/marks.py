"""Printers' marks. Lines are in registration colour, so that they appear on every plate."""

from collections.abc import Iterable, Iterator, Sequence

from wordgen.render.colours import REGISTRATION, Colour
from wordgen.render.geometry import target
from wordgen.render.shapes import Box, Group, Line, Point, Rect, Shape, Style
from wordgen.render.text import centred, size_to_fit
from wordgen.render.units import MM
from wordgen.support.separation import appearance

MARK_LENGTH = 5 * MM
SLUG_SIZE = 7
_HAIRLINE = Style(None, REGISTRATION, 0.25)
_SOLIDS = (1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)
_MIXTURES = (0, 1, 1, 0), (1, 0, 1, 0), (1, 1, 0, 0), (0.5, 0.4, 0.4, 0)  # red, green, blue, grey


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


def slug(text: str, at: Point, length: float, font: str, angle: float = 0) -> Group:
    """A line for the printer, centred on `at` and no longer than `length`."""
    size = size_to_fit(text, length, SLUG_SIZE, font)
    return Group([centred(0, 0, text, size, font)], *at, angle)


def colour_bar(at: Point, length: float, spots: Sequence[Colour] = (), angle: float = 0) -> Group:
    """Patches for measuring each ink, solid and at half strength, centred on `at`.

    It is MARK_LENGTH high. The patches repeat along `length`, or narrow to fit it once.
    """
    solids = [Colour(appearance(inks), inks) for inks in _SOLIDS] + list(spots)
    mixtures = [Colour(appearance(inks), inks) for inks in _MIXTURES]
    colours = [*solids, *mixtures, *(solid.tint(0.5) for solid in solids)]
    colours *= max(1, int(length / MARK_LENGTH / len(colours)))
    width = min(MARK_LENGTH, length / len(colours))
    patches = [
        Rect(
            (place - len(colours) / 2) * width, -MARK_LENGTH / 2, width, MARK_LENGTH, Style(colour)
        )
        for place, colour in enumerate(colours)
    ]
    return Group(patches, *at, angle)


def spot_inks(shapes: Iterable[Shape]) -> list[Colour]:
    """Each named ink that the shapes print in, at full strength; not a mark's or a die line's."""
    found: dict[str, Colour] = {}
    for colour in _colours(shapes):
        if colour and colour.spot and not colour.overprint and colour.spot not in found:
            found[colour.spot] = Colour(appearance(colour.solid), colour.solid, colour.spot)
    return [found[name] for name in sorted(found)]


def _colours(shapes: Iterable[Shape]) -> Iterator[Colour | None]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _colours(shape.shapes)
        elif style := getattr(shape, "style", None):
            yield from (style.fill, style.stroke)
        else:
            yield getattr(shape, "colour", None)
