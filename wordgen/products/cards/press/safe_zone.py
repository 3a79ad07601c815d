"""Refusing a face whose text a slightly misplaced die would cut."""

import cmath
import math
from collections.abc import Iterable, Iterator

from wordgen.products.cards.deck import Deck
from wordgen.products.cards.template import Template
from wordgen.render.cells import letters_as_text
from wordgen.render.fonts import text_width
from wordgen.render.geometry import flatten
from wordgen.render.outlines import outline
from wordgen.render.shapes import Group, Image, Letters, Reused, Shape, Text
from wordgen.render.text import left_edge
from wordgen.render.units import MM, millimetres
from wordgen.support.errors import WordgenError

_SLACK = 0.05 * MM


class Cuts:
    """A card's outline and holes. Points are taken from the card's centre."""

    def __init__(self, template: Template) -> None:
        self.radius = template.radius
        self.holes = [(complex(*hole.centre), hole.diameter / 2) for hole in template.holes]

    def clearance(self, point: complex) -> float:
        """The distance to the nearest cut; below 0 if the point is cut away."""
        return min([self.radius - abs(point)] + [abs(point - at) - r for at, r in self.holes])


def check_safe_zone(deck: Deck, index: int, zone: float) -> None:
    if _nearest(deck, index, zone)[0] >= zone - _SLACK:
        return
    # The worst of the whole deck is named, so that the zone which is offered suits every card.
    gap, game, name, at_edge = min(_nearest(deck, n, zone) for n in range(len(deck.puzzles)))
    fits = max(0, math.floor(gap / MM * 10) / 10)
    raise WordgenError(
        "outside-safe-zone",
        "game {game}: {name} is {fits:g} mm from the card's edge, inside the safe zone of "
        "{zone}. You can lower the template's `rim.outer_radius`, or ask the printer whether a "
        "smaller zone will do."
        if at_edge
        else "game {game}: {name} is {fits:g} mm from a pin hole, inside the safe zone of {zone}. "
        "You can move the template's `holes`, or ask the printer whether a smaller zone will do.",
        field="safe_zone",
        remedies=[{"safe_zone": f"{fits:g}mm"}],
        game=game,
        name=name,
        fits=fits,
        zone=millimetres(zone),
    )


def _nearest(deck: Deck, index: int, zone: float) -> tuple[float, int, str, bool]:
    """The least gap to a cut, the game's number, what is there, and whether the cut is the edge."""
    cuts = Cuts(deck.template)
    near = _near_cuts(deck.face(index, 0), cuts, zone, 0, 1)
    name, point = min(near, key=lambda pair: cuts.clearance(pair[1]), default=("", 0j))
    gap = cuts.clearance(point) if name else zone
    return gap, index + 1, name, math.isclose(gap, cuts.radius - abs(point))


def _near_cuts(
    shapes: Iterable[Shape], cuts: Cuts, zone: float, origin: complex, turn: complex
) -> Iterator[tuple[str, complex]]:
    """The outlines of the text that might be in the zone. A point z is at `origin + z * turn`."""
    for shape in shapes:
        if isinstance(shape, Group):
            inner = turn * cmath.rect(shape.scale, math.radians(shape.angle))
            at = origin + complex(shape.x, shape.y) * turn
            if isinstance(shape.clip, tuple):  # a drawn logo, whose box is its clip
                yield from _near_cuts([Image(*shape.clip, b"")], cuts, zone, at, inner)
            elif not shape.clip and not isinstance(shape.shapes, Reused):  # not a picture or art
                yield from _near_cuts(shape.shapes, cuts, zone, at, inner)
        elif isinstance(shape, Letters):
            yield from _near_cuts(letters_as_text(shape), cuts, zone, origin, turn)
        elif isinstance(shape, Image):
            for x in (shape.x, shape.x + shape.width):
                for y in (shape.y, shape.y + shape.height):
                    yield "the logo", origin + complex(x, y) * turn
        elif isinstance(shape, Text) and shape.text:
            half = text_width(shape.text, shape.size, shape.font, shape.tracking) / 2
            middle = origin + complex(left_edge(shape) + half, shape.y - 0.35 * shape.size) * turn
            if shape.bend or cuts.clearance(middle) < zone + math.hypot(half, shape.size) * abs(
                turn
            ):
                for contour in outline(shape).contours:
                    for point in flatten(contour, 0.1):
                        yield f"'{shape.text}'", origin + complex(*point) * turn
