"""PDF's graphics state: where marks land, and in what ink and type."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordgen.preflight.fonts import PdfFont
from wordgen.preflight.printed import Area, Ink


class Frame(NamedTuple):
    """A matrix, as where it takes the origin and one step along each axis."""

    origin: complex = 0
    x: complex = 1
    y: complex = 1j

    def at(self, x: float, y: float) -> complex:
        return self.origin + x * self.x + y * self.y

    def times(self, matrix: Sequence[float]) -> "Frame":
        a, b, c, d, e, f = map(float, matrix)
        return Frame(self.at(e, f), a * self.x + b * self.y, c * self.x + d * self.y)

    def moved(self, x: float, y: float) -> "Frame":
        return Frame(self.at(x, y), self.x, self.y)


@dataclass
class State:
    """The settings that `q` saves and `Q` restores."""

    frame: Frame
    fill: Ink
    stroke: Ink
    clips: tuple[Area, ...] = ()
    font: PdfFont | None = None
    size: float = 0
    spacing: float = 0
    word_spacing: float = 0
    stretch: float = 100
    leading: float = 0
    rise: float = 0
    mode: float = 0
