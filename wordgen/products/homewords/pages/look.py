"""What the kit and the word list share: colours, and one canvas for every paper."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgen.render.colours import WHITE, Colour, grey
from wordgen.render.shapes import Group, Line, Page, Shape, Style, Text
from wordgen.render.text import size_to_fit
from wordgen.render.units import Paper

NAVY = Colour.parse("#173A5E")
GOLD = Colour.parse("#F6BE45")
CREAM = Colour.parse("#FDF7E8")
TEAL = Colour.parse("#17766B")
RED = Colour.parse("#B3261E")
INK = grey(0.88)
MUTED = grey(0.62)
HAIRLINE = grey(0.2)


class Side(NamedTuple):
    """One side is light and the other dark, so that they differ without colour."""

    name: str
    colour: Colour
    lettering: Colour


SIDES = Side("Gold", GOLD, NAVY), Side("Navy", NAVY, WHITE)

MARGIN = 48.0
WIDTH = 499.0  # between the margins
_LEAST_HEIGHT = 770.0  # US Letter, scaled to the width of A4


class Canvas:
    """Pages are laid out as wide as A4, then scaled to the paper. The origin is at the margin."""

    def __init__(self, paper: Paper) -> None:
        self.paper = paper
        self.scale = min(paper.width / (WIDTH + 2 * MARGIN), paper.height / _LEAST_HEIGHT)
        self.height = paper.height / self.scale - 2 * MARGIN

    def page(self, shapes: Sequence[Shape]) -> Page:
        left = (self.paper.width - WIDTH * self.scale) / 2
        group = Group(shapes, left, MARGIN * self.scale, scale=self.scale)
        return Page(self.paper.width, self.paper.height, [group])

    def numbered(self, pages: Sequence[Sequence[Shape]], caption: str) -> list[Page]:
        """Pages with a running foot."""
        y, size = self.height + 20, size_to_fit(caption, WIDTH - 80, 7.5)
        foot: list[Shape] = [rule(0, y - 11, WIDTH), Text(0, y, caption, size, colour=MUTED)]
        counts = (f"Page {number} of {len(pages)}" for number in range(1, len(pages) + 1))
        return [
            self.page([*shapes, *foot, Text(WIDTH, y, count, 7.5, colour=MUTED, align="right")])
            for shapes, count in zip(pages, counts, strict=True)
        ]


def rule(x: float, y: float, width: float, colour: Colour = HAIRLINE, weight: float = 0.5) -> Line:
    return Line([(x, y), (x + width, y)], Style(None, colour, weight))
