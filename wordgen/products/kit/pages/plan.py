"""The kit's measurements, all worked out from the card's template.

The card lies on a round base, which turns on a tray between four guides. The ring rests on the
guides, so it stays still and nothing pierces the middle of the card.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wordgen.products.cards.style import CardStyle
from wordgen.products.cards.template import Template
from wordgen.render.colours import Colour
from wordgen.render.geometry import Steps, arc, polar, sector
from wordgen.render.look import Look
from wordgen.render.shapes import Point
from wordgen.render.units import MM, Paper
from wordgen.wordsearch.puzzle import Puzzle

CORNERS = (45, 135, 225, 315)  # where the guides stand
PEG = 8 * MM
PLAY = 0.4 * MM  # by which a hole is wider than what goes in it
_GRIP = 10 * MM  # of the base, outside the card
_GUIDE_DEPTH = 15 * MM
_PIN_CLEARANCE = 1 * MM


class Kit(NamedTuple):
    """Positions are measured from the middle, with the window at the top."""

    style: CardStyle
    paper: Paper
    lang: str = "en"
    solid_markers: bool = False
    age: int = 8
    games: Sequence[Puzzle] = ()  # those that the pictures show, or a classroom kit prints

    @property
    def template(self) -> Template:
        return self.style.template

    @property
    def look(self) -> Look:
        return self.style.look

    @property
    def text(self) -> dict[str, str]:
        return self.look.phrases(self.lang, "kit")

    @property
    def card_text(self) -> dict[str, str]:
        return self.look.phrases(self.lang, "cards")

    @property
    def title(self) -> str:
        return self.style.title or self.card_text["wordsearch"]

    def accent(self, strength: float = 1) -> Colour:
        """The brand's accent, else the template's first; bare paper if the template saves ink."""
        own = self.template.colours.accents
        from_look = "colours.accent" in self.look.chosen or not own
        colour = self.look.colours.accent if from_look else own[0]
        return colour.tint(strength * self.style.in_colour)

    def stop(self, slot: int) -> float:
        """How far the base is turned when a slot is in the window."""
        return -self.template.slot_angle(slot)

    @property
    def base_radius(self) -> float:
        return self.template.radius + _GRIP

    @property
    def guide_radii(self) -> tuple[float, float]:
        return self.base_radius + PLAY, self.base_radius + _GUIDE_DEPTH

    @property
    def guide(self) -> Steps:
        """One guide, as it would stand at the top."""
        half = max(12, self._degrees(11 * MM))
        return sector(*self.guide_radii, -half, half)

    @property
    def peg_radius(self) -> float:
        return sum(self.guide_radii) / 2

    @property
    def pegs(self) -> list[Point]:
        return [polar(self.peg_radius, angle) for angle in CORNERS]

    @property
    def tray_side(self) -> float:
        furthest = polar(self.guide_radii[1], 45 + max(12, self._degrees(11 * MM)))[0]
        return 2 * (max(self.base_radius, furthest) + 4 * MM)

    @property
    def pins_under_ring(self) -> bool:
        """Such pins must be low, and the ring a layer higher."""
        return self._pin_reach > self.ring_inner + 1e-6

    @property
    def pin_layers(self) -> int:
        return 1 if self.pins_under_ring else 2

    @property
    def guide_layers(self) -> int:
        return 3 if self.pins_under_ring else 2

    @property
    def ring_inner(self) -> float:
        return self.template.open_radius

    @property
    def ring_outer(self) -> float:
        return self.template.radius + 1 * MM

    @property
    def tab_radius(self) -> float:
        """The ring is wider round the window, where it would otherwise tear."""
        return self.base_radius + 3 * MM

    @property
    def window_outer(self) -> float:
        words = self.template.rim.outer_radius
        return max(words + 0.5 * MM, min(words + 2 * MM, self.template.radius - 1 * MM))

    @property
    def window(self) -> Steps:
        half = self.template.slot_width / 2
        return sector(self.template.rim.inner_radius, self.window_outer, -half, half)

    @property
    def ring_openings(self) -> list[Steps]:
        """The middle and the window; one outline where there is no room for a bar between."""
        if self.ring_inner < self.template.rim.inner_radius:
            return [arc(self.ring_inner, 0, 360), self.window]
        return [self.keyhole]

    @property
    def keyhole(self) -> Steps:
        """The middle with the window open to it."""
        half = self.template.slot_width / 2
        return arc(self.window_outer, -half, half) + arc(self.ring_inner, half, 360 - half)

    @property
    def ring_outline(self) -> Steps:
        return self.ring_with_ears(self._degrees(8 * MM), self.guide_radii[1])

    def ring_with_ears(self, ear: float, reach: float) -> Steps:
        """A circle with a tab at the window, and at each corner an ear `ear` degrees either way."""
        tab = self.template.slot_width / 2 + self._degrees(9 * MM)
        bumps = [(angle - ear, angle + ear, reach) for angle in CORNERS]
        bumps += [(0, tab, self.tab_radius), (360 - tab, 360, self.tab_radius)]
        steps: Steps = []
        for start, end in pairwise(sorted({edge for bump in bumps for edge in bump[:2]})):
            over = [radius for low, high, radius in bumps if low <= start and end <= high]
            steps += arc(max(over, default=self.ring_outer), start, end)
        return steps

    @property
    def marker_side(self) -> float:
        return 0.94 * self.template.field.pitch

    @property
    def marker_hole(self) -> float:
        """Shows the letter, which a crossing word still needs. Punches come in whole sizes."""
        pitch = self.template.field.pitch
        return round(0.66 * pitch / MM) * MM if pitch >= 8 * MM else 0.66 * pitch

    @property
    def _pin_reach(self) -> float:
        holes = self.template.holes
        return max((abs(h.radius) + h.diameter / 2 + _PIN_CLEARANCE for h in holes), default=0)

    def _degrees(self, length: float) -> float:
        return math.degrees(length / self.peg_radius)
