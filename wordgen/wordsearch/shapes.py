"""The bundled shapes of grids: their cells at any size, and their edges."""

import cmath
import math
from collections.abc import Callable
from functools import cache, lru_cache, partial

from wordgen.wordsearch.field import Mask

Point = tuple[float, float]
Inside = Callable[[float, float], bool]  # x and y run from -1 to 1 across the grid, y downwards
_STRIDE = 0.04  # between the points of an edge
_SHARPEST = 2.6  # radians; the most that an edge turns back into a notch


def _polygon(*half: tuple[float, float]) -> Inside:
    """A symmetrical shape from its right half's corners, top to bottom."""
    corners = [*half, *((-x, y) for x, y in reversed(half))]

    def inside(x: float, y: float) -> bool:
        crossings = 0
        for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1], strict=True):
            crossings += (ay > y) != (by > y) and abs(x) < ax + (y - ay) * (bx - ax) / (by - ay)
        return crossings % 2 == 1

    return inside


def _heart(x: float, y: float) -> bool:
    lobes = math.hypot(abs(x) - 0.48, y + 0.45) <= 0.55
    # The straight sides meet the lobes at a tangent.
    return lobes or (y > -0.3 and abs(x) <= min(0.9, (1.02 - y) * 0.81))


def _discs(*half: tuple[float, float, float]) -> Inside:
    """Overlapping discs, each as its x, y and radius, and their mirror images."""
    return lambda x, y: any(math.hypot(abs(x) - cx, y - cy) <= radius for cx, cy, radius in half)


def _cat(x: float, y: float) -> bool:
    return math.hypot(x, (y - 0.22) / 0.78) <= 1 or _EARS(x, y)


_EARS = _polygon((0, -0.4), (0.25, -0.52), (0.86, -1.05), (0.93, 0.1))
_BUILT_IN: dict[str, Inside] = {
    "rectangle": lambda x, y: True,
    "circle": lambda x, y: x * x + y * y <= 1,
    "heart": _heart,
    "star": _polygon(
        (0.04, -1.05), (0.32, -0.36), (1.12, -0.3), (0.5, 0.26), (0.72, 1.08), (0, 0.62)
    ),
    "diamond": lambda x, y: abs(x) + abs(y) <= 1.03,
    "triangle": lambda x, y: abs(x) <= (y + 1.08) / 2,
    "hexagon": lambda x, y: abs(x) + abs(y) / 2 <= 1.03,
    "cross": lambda x, y: min(abs(x), abs(y)) <= 0.42,
    "ring": lambda x, y: 0.14 <= x * x + y * y <= 1,
    "egg": lambda x, y: (x / (0.86 + 0.16 * y)) ** 2 + y * y <= 1,
    "house": _polygon((0.03, -1.03), (1.1, 0), (0.76, 0), (0.76, 1)),
    "tree": _polygon(
        (0.04, -1.03), (0.6, -0.36), (0.34, -0.36), (0.86, 0.2), (0.56, 0.2), (1.08, 0.74),
        (0.22, 0.74), (0.22, 1),
    ),
    "bear": _discs((0, 0.13, 0.87), (0.66, -0.66, 0.34)),
    "cat": _cat,
    "flower": _discs((0, 0, 0.7), (0, -0.58, 0.42), (0, 0.58, 0.42), (0.56, -0.3, 0.43),
                     (0.56, 0.3, 0.43)),
    "mushroom": lambda x, y: math.hypot(x, (y - 0.25) / 1.25) <= 1 if y <= 0.25 else abs(x) <= 0.45,
    "shield": lambda x, y: abs(x) <= 0.94 * (1 - max(y, 0) ** 2.4) and y >= 0.2 * abs(x) - 1,
}  # fmt: skip
SHAPE_NAMES = tuple(_BUILT_IN)


@cache
def built_in(name: str, cols: int, rows: int) -> Mask:
    # A circle is drawn in a little, which rounds its flat sides and leaves room for a round frame.
    inset = 0.6 if name == "circle" and min(cols, rows) > 4 else 0
    return _cells_inside(_BUILT_IN[name], cols, rows, inset)


@cache
def card_disc(cells: int) -> Mask:
    """A card's round field. Stored templates depend on exactly these cells."""
    return _cells_inside(_BUILT_IN["circle"], cells, cells, 0)


@lru_cache(maxsize=64)
def edge_of(mask: Mask) -> list[Point] | None:
    """The true edge of the bundled shape that a mask is, in cells from its top left corner.

    None for any other mask, and for the shapes that need no such edge or have no single one.
    """
    cols, rows = len(mask[0]), len(mask)
    for name in SHAPE_NAMES:
        if name not in ("rectangle", "circle", "ring") and built_in(name, cols, rows) == mask:
            return [((x + 1) * cols / 2, (y + 1) * rows / 2) for x, y in _edge(name)]
    return None


@cache
def _edge(name: str) -> list[Point]:
    """Found by walking round it in short steps, each turned until it lands on the edge."""

    def inside(at: complex) -> bool:
        return 0 <= at.real <= 1 and abs(at.imag) <= 1 and _BUILT_IN[name](at.real, at.imag)

    start = next(top for step in range(400) if inside(top := complex(0, step / 200 - 1)))
    points, heading = [start], _SHARPEST - math.pi / 2  # so the first step tries straight up first
    while (
        len(points) < 3 or points[-1].real > _STRIDE / 20
    ):  # down the right half; the left is its mirror
        ahead = partial(_step, points[-1])
        outer = inner = heading - _SHARPEST
        while not inside(ahead(inner)) and inner < heading + math.pi:
            outer, inner = inner, inner + 0.1
        for _ in range(8):
            middle = (outer + inner) / 2
            outer, inner = (outer, middle) if inside(ahead(middle)) else (middle, inner)
        points.append(ahead(heading := inner))
    half = [(point.real, point.imag) for point in points]
    return [*half, *((-x, y) for x, y in reversed(half))]


def _step(start: complex, angle: float) -> complex:
    return start + cmath.rect(_STRIDE, angle)


def _cells_inside(inside: Inside, cols: int, rows: int, inset: float) -> Mask:
    width, height = cols - inset, rows - inset
    return tuple(
        "".join(
            "#" if inside((2 * col + 1 - cols) / width, (2 * row + 1 - rows) / height) else "."
            for col in range(cols)
        )
        for row in range(rows)
    )
