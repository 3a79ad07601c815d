"""Refusing a face whose text a slightly misplaced die would cut."""

import cmath
import math
from collections.abc import Iterable, Iterator

from wordgen.errors import WordgenError
from wordgen.printing.cards.template import Template
from wordgen.printing.fonts import text_width
from wordgen.printing.geometry import flatten
from wordgen.printing.outlines import letters_as_text, outline
from wordgen.printing.shapes import Group, Image, Letters, Shape, Text
from wordgen.printing.text import left_edge
from wordgen.printing.units import MM, millimetres

_SLACK = 0.05 * MM


def clearance(template: Template, point: complex) -> float:
    """From a point of the card, taken from its centre, to the nearest cut; below 0 if cut away."""
    holes = (abs(point - complex(*hole.centre)) - hole.diameter / 2 for hole in template.holes)
    return min([template.radius - abs(point), *holes])


def check_safe_zone(face: Iterable[Shape], template: Template, zone: float, game: int) -> None:
    gap, name, point = min(
        ((clearance(template, z), name, z) for name, z in _near_cuts(face, template, zone, 0, 1)),
        key=lambda near: near[0],
        default=(zone, "", 0j),
    )
    if gap < zone - _SLACK:
        at_edge = math.isclose(gap, template.radius - abs(point))
        cut, remedy = "a pin hole", "move the template's `holes`"
        if at_edge:
            cut, remedy = "the card's edge", "lower the template's `rim.outer_radius`"
        fits = max(0, math.floor(gap / MM * 10) / 10)
        raise WordgenError(
            f"game {game}: {name} is {fits:g} mm from {cut}, inside the safe zone of "
            f"{millimetres(zone)}. Use --safe-zone {fits:g}mm if the printer agrees, or {remedy}."
        )


def _near_cuts(
    shapes: Iterable[Shape], template: Template, zone: float, origin: complex, turn: complex
) -> Iterator[tuple[str, complex]]:
    """The outlines of the text that might be in the zone. A point z is at `origin + z * turn`."""
    for shape in shapes:
        if isinstance(shape, Group):
            inner = turn * cmath.rect(shape.scale, math.radians(shape.angle))
            at = origin + complex(shape.x, shape.y) * turn
            yield from _near_cuts(shape.shapes, template, zone, at, inner)
        elif isinstance(shape, Letters):
            yield from _near_cuts(letters_as_text(shape), template, zone, origin, turn)
        elif isinstance(shape, Image):
            for x in (shape.x, shape.x + shape.width):
                for y in (shape.y, shape.y + shape.height):
                    yield "the logo", origin + complex(x, y) * turn
        elif isinstance(shape, Text):
            half = text_width(shape.text, shape.size, shape.font, shape.tracking) / 2
            middle = origin + complex(left_edge(shape) + half, shape.y - 0.35 * shape.size) * turn
            if clearance(template, middle) < zone + math.hypot(half, shape.size) * abs(turn):
                for contour in outline(shape).contours:
                    for point in flatten(contour, 0.1):
                        yield f"'{shape.text}'", origin + complex(*point) * turn
