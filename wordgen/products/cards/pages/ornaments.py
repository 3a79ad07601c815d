"""A game's pictures as a card shows them, and the small shapes that go between them."""

import math
from functools import lru_cache

from wordgen.render.colours import WHITE, Colour
from wordgen.render.drawings import drawing
from wordgen.render.geometry import polar
from wordgen.render.recolour import recoloured
from wordgen.render.shapes import Group, Path, Point, Reused, Style

_RADIUS = 20  # of the circle about the origin that a kept picture fills


def sticker(name: str, at: Point, radius: float, tilt: float = 0, profile: bytes = b"") -> Group:
    """Filling a circle, in colour with a white edge so that it shows on any ground."""
    return Group(_sticker(name, profile), *at, tilt, radius / _RADIUS, keeps_orientation=True)


def line_drawing(name: str, at: Point, size: float, tilt: float = 0) -> Group:
    return Group([drawing(name, -size / 2, -size / 2, size, line_art=True)], *at, tilt)


def watermark(name: str, radius: float, profile: bytes = b"") -> Group:
    """Filling a circle about the origin, and pale enough to search through."""
    return Group(_watermark(name, profile), scale=radius / _RADIUS)


def sparkle(at: Point, radius: float, colour: Colour) -> Group:
    """A star of four points."""
    return Group(_sparkle(colour), *at, scale=radius / _RADIUS)


@lru_cache(maxsize=256)
def _sparkle(colour: Colour) -> Reused:
    steps: list[tuple[float, ...]] = [polar(_RADIUS, 0)]
    for angle in range(0, 360, 90):
        first, second = (polar(0.3 * _RADIUS, angle + turn) for turn in (20, 70))
        steps.append((*first, *second, *polar(_RADIUS, angle + 90)))
    return Reused([Path([steps], Style(colour))])


def _edged(name: str, edge: float) -> Group:
    """The picture and a white `edge` round it, centred in the circle of _RADIUS."""
    paths = [path for path in drawing(name, 0, 0, 1).shapes if isinstance(path, Path)]
    contours = [contour for path in paths for contour in path.contours]
    points = [step[-2:] for contour in contours for step in contour]
    x, y = ((min(values) + max(values)) / 2 for values in zip(*points, strict=True))
    # A curve may bulge past its ends, and a round picture looks larger than a pointed one.
    reach = max(
        max(math.dist(at, (x, y)), 1.15 * abs(at[0] - x), 1.15 * abs(at[1] - y)) for at in points
    )
    scale = (_RADIUS - edge) / reach
    white = Path(contours, Style(WHITE, WHITE, 2 * edge / scale, nonzero=True))
    return Group([white, *paths], -x * scale, -y * scale, scale=scale)


@lru_cache(maxsize=1024)
def _sticker(name: str, profile: bytes) -> Reused:
    return Reused(recoloured([_edged(name, 1.6)], lambda colour: colour.separated(profile)))


@lru_cache(maxsize=256)
def _watermark(name: str, profile: bytes) -> Reused:
    picture = _edged(name, 0.9)
    # A large dark area would compete with the letters, so a dark picture is made paler.
    largest = max((path for path in picture.shapes[1:] if isinstance(path, Path)), key=_extent)
    strength = 0.2 if (largest.style.fill or WHITE).luminance < 0.13 else 0.3
    return Reused(recoloured([picture], lambda colour: colour.separated(profile).tint(strength)))


def _extent(path: Path) -> float:
    xs, ys = zip(*(step[-2:] for contour in path.contours for step in contour), strict=True)
    return float((max(xs) - min(xs)) * (max(ys) - min(ys)))
