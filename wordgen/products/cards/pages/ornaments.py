"""A game's pictures as a card shows them, and the small shapes that go between them."""

from functools import lru_cache

from wordgen.render.colours import WHITE, Colour
from wordgen.render.drawings import drawing
from wordgen.render.geometry import polar
from wordgen.render.recolour import recoloured
from wordgen.render.shapes import Group, Path, Point, Reused, Style

_SIDE = 32  # of the square in which a picture is kept, centred on the origin
_EDGE = 1.5  # of white round a sticker, in the same units
_FAINT = 0.2  # how strong a picture may be behind letters


def sticker(name: str, at: Point, size: float, tilt: float = 0, profile: bytes = b"") -> Group:
    """In colour with a white edge, so that it shows on any ground."""
    return Group(_sticker(name, profile), *at, tilt, size / _SIDE, keeps_orientation=True)


def line_drawing(name: str, at: Point, size: float, tilt: float = 0) -> Group:
    return Group([drawing(name, -size / 2, -size / 2, size, line_art=True)], *at, tilt)


def watermark(name: str, at: Point, size: float, tilt: float = 0, profile: bytes = b"") -> Group:
    """Pale enough to search through."""
    return Group(_watermark(name, profile), *at, tilt, size / _SIDE, keeps_orientation=True)


def sparkle(at: Point, radius: float, colour: Colour) -> Path:
    """A star of four points."""
    steps: list[tuple[float, ...]] = [polar(radius, 0, *at)]
    for angle in range(0, 360, 90):
        first, second = (polar(0.3 * radius, angle + turn, *at) for turn in (20, 70))
        steps.append((*first, *second, *polar(radius, angle + 90, *at)))
    return Path([steps], Style(colour))


def _centred(name: str) -> Group:
    return drawing(name, -_SIDE / 2, -_SIDE / 2, _SIDE)


@lru_cache(maxsize=1024)
def _sticker(name: str, profile: bytes) -> Reused:
    picture = _centred(name)
    contours = [c for path in picture.shapes if isinstance(path, Path) for c in path.contours]
    edge = Path(contours, Style(WHITE, WHITE, 2 * _EDGE / picture.scale, nonzero=True))
    layers = Group([edge, *picture.shapes], picture.x, picture.y, scale=picture.scale)
    return Reused(recoloured([layers], lambda colour: colour.separated(profile)))


@lru_cache(maxsize=256)
def _watermark(name: str, profile: bytes) -> Reused:
    def faint(colour: Colour) -> Colour:
        # Pale colours can be stronger than dark ones, which would compete with the letters.
        return colour.separated(profile).tint(_FAINT + 0.3 * colour.luminance)

    return Reused(recoloured([_centred(name)], faint))
