"""The paints of a user's SVG file: flat colours, and gradients as narrow bands of flat colour."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import svgelements as svg

from wordgen.render.colours import Colour
from wordgen.render.geometry import arc
from wordgen.render.shapes import Contour, Path, Style

_BANDS = 96
_INKS = re.compile(r"(?:device-cmyk\(|icc-color\([^,()]*,)([^()]*)\)")


class Stop(NamedTuple):
    offset: float
    rgb: tuple[float, ...]
    opacity: float


def share(text: str) -> float:
    """A number, or a percentage as a part of 1."""
    return float(text.strip("% px")) / (100 if "%" in text else 1)


def flat_colour(text: str) -> tuple[Colour | None, float]:
    """A colour and its opacity. Inks may follow the screen colour, as Inkscape writes them."""
    stated = _INKS.search(text)
    inks = tuple(map(share, re.findall(r"[\d.]+%?", stated[1]))) if stated else ()
    screen = svg.Color(_INKS.sub("", text).strip() or "black")
    if screen.value is None:
        return None, 0
    rgb = screen.red / 255, screen.green / 255, screen.blue / 255
    exact = len(inks) == 4 and max(inks) <= 1
    return Colour(rgb, inks) if exact else Colour.from_rgb(rgb), screen.opacity


class Gradient(NamedTuple):
    radial: bool
    keys: dict[str, str]  # its element's attributes
    stops: Sequence[Stop]

    def at(self, offset: float) -> Stop:
        if offset <= self.stops[0].offset:
            return self.stops[0]
        for start, end in pairwise(self.stops):
            if offset < end.offset:
                way = (offset - start.offset) / (end.offset - start.offset)
                ends = zip((*start.rgb, start.opacity), (*end.rgb, end.opacity), strict=True)
                *rgb, opacity = (one + way * (other - one) for one, other in ends)
                return Stop(offset, tuple(rgb), opacity)
        return self.stops[-1]

    def bands(self, node: Any, matrix: Any, view: tuple[float, float]) -> Iterator[Path]:
        """Paths that cover a shape, to be clipped to it. Each lies partly on the one before."""
        left, top, right, bottom = node.bbox(transformed=False)
        space = svg.Matrix(self.keys.get("gradientTransform", ""))
        if self.keys.get("gradientUnits") != "userSpaceOnUse":
            space, view = space * svg.Matrix(right - left, 0, 0, bottom - top, left, top), (1, 1)

        def length(key: str, default: str) -> float:
            text = self.keys.get(key, default)
            return share(text) * (view["y" in key] if "%" in text else 1)

        # In the space made here, the gradient runs from 0 to 1: along x, or out from the origin.
        if self.radial:
            x, y, dx, dy = length("cx", "50%"), length("cy", "50%"), length("r", "50%"), 0.0
        else:
            x, y = length("x1", "0"), length("y1", "0")
            dx, dy = length("x2", "100%") - x, length("y2", "0") - y
        space = svg.Matrix(dx, dy, -dy, dx, x, y) * space
        if not space.determinant:
            return
        corners = [
            (~space).point_in_matrix_space((x, y)) for x in (left, right) for y in (top, bottom)
        ]
        xs, ys = [corner.x for corner in corners], [corner.y for corner in corners]
        far = max(map(math.hypot, xs, ys)) if self.radial else max(xs)
        offsets = [
            far,
            *(
                n / _BANDS
                for n in range(_BANDS, 0, -1)
                if min(xs) * (not self.radial) < n / _BANDS < far
            ),
        ]
        for rgb, (end, *_) in groupby(offsets, lambda end: self.at(end - 0.5 / _BANDS).rgb):
            outline: Contour = arc(end, 0, 360)
            if not self.radial:
                outline = [(min(xs), min(ys)), (end, min(ys)), (end, max(ys)), (min(xs), max(ys))]
            steps = [
                moved(zip(step[::2], step[1::2], strict=True), space * matrix) for step in outline
            ]
            yield Path([steps], Style(Colour.from_rgb(rgb)))


def moved(points: Any, matrix: Any) -> tuple[float, ...]:
    """Points as a step of a contour."""
    step = tuple(float(n) for point in points for n in matrix.point_in_matrix_space(point))
    if not all(abs(n) < 1e7 for n in step):
        raise ValueError("a point is out of range")
    return step
