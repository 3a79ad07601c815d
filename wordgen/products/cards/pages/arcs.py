"""Keeping track of which parts of a card's title band are free. Angles are degrees from the top."""

import math
from itertools import pairwise
from typing import NamedTuple

from wordgen.products.cards.template import Template
from wordgen.render.geometry import polar
from wordgen.render.units import MM

_HOLE_CLEARANCE = 3.5 * MM  # a little more than a press's safe zone
_GAP = 1.5 * MM  # between neighbours
_WIDEST = 70  # each way from its middle; any more text would curl round the card
_LETTER_REACH = 0.5  # of the pitch


class Place(NamedTuple):
    angle: float
    step: float  # to the next
    is_last: bool  # in its stretch of band


class Arcs:
    def __init__(self, template: Template) -> None:
        self.template = template
        radius, reach = template.title.radius, _HOLE_CLEARANCE + template.title.size / 2
        # For each thing: its middle, half its width, and how far text keeps from it.
        self.taken: list[tuple[float, float, float]] = [
            (
                math.degrees(math.atan2(hole.centre[0], -hole.centre[1])) % 360,
                self._degrees(hole.diameter / 2),
                self._degrees(_HOLE_CLEARANCE),
            )
            for hole in template.holes
            if abs(abs(hole.radius) - radius) < hole.diameter / 2 + reach
        ]

    def take(self, angle: float, half: float) -> None:
        self.taken.append((angle % 360, half + self._degrees(_GAP), self._degrees(_GAP)))

    def room(self, angle: float) -> float:
        """How far the band is free each way from `angle`."""
        apart = (abs((at - angle + 180) % 360 - 180) - half - gap for at, half, gap in self.taken)
        return min(_WIDEST, min(apart, default=_WIDEST))

    def roomiest(self, home: float, half: float) -> tuple[float, float]:
        """The place near `home` that gives most of the `half` width wanted, and how much."""
        places = (home + turn for turn in sorted(range(-50, 51, 2), key=abs))
        if self.room(home) < half:
            home = max(places, key=lambda place: round(min(half, self.room(place)) / 3))
        return home, min(half, self.room(home))

    def nearest(self, home: float, half: float) -> float | None:
        """The free place of that half width that is nearest to `home`, if there is one."""
        places = (home + turn for turn in sorted(range(-180, 180), key=abs))
        return next((place for place in places if self.room(place) >= half), None)

    def spread(self, spacing: float) -> list[Place]:
        """Places about `spacing` points apart in every free stretch, clockwise from the top."""
        taken = sorted(self.taken)
        places = []
        for (at, half, _), (until, before, _) in pairwise([*taken, taken[0]]):
            start, length = at + half, ((until - at) % 360 or 360) - half - before
            count = max(0, int(length / self._degrees(spacing) + 0.42))
            for number in range(count):
                step = length / count
                places.append(Place(start + (number + 0.5) * step, step, number == count - 1))
        return places

    def clear_of_cells(self, angle: float, outer: float) -> float:
        """The radius of the largest disc at `angle` between the letters and the circle `outer`."""
        across, down = polar(1, angle)
        reach = _LETTER_REACH * self.template.field.pitch
        return min(
            (outer**2 - 2 * outer * along + x * x + y * y - reach**2)
            / (2 * (outer - along + reach))
            for x, y in self.template.outer_cells
            for along in [x * across + y * down]
        )

    def _degrees(self, length: float) -> float:
        return math.degrees(length / self.template.title.radius)
