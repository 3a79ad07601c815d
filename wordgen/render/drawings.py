"""A bundled picture as plain shapes, in colour or as black line art."""

import json
from functools import cache
from typing import TYPE_CHECKING

from wordgen.render.colours import BLACK, WHITE, Colour
from wordgen.render.shapes import Contour, Group, Path, Reused, Style
from wordgen.support.errors import WordgenError
from wordgen.support.resources import TEMPLATES

if TYPE_CHECKING:
    from zipfile import ZipFile

DRAWINGS = TEMPLATES / "pictures" / "drawings.zip"
SIDE = 1024  # of the square that a stored drawing fills
_UNIT = 1 / 32  # in points; it keeps a group's scale near 1, where writers' rounding does no harm
_PLAIN_INKS = {"000000": BLACK, "ffffff": WHITE}


def drawing(name: str, x: float, y: float, size: float, *, line_art: bool = False) -> Group:
    """The picture `name`, in a square of side `size` whose top left corner is (x, y)."""
    paths = _paths(name, "line" if line_art else "colour")
    return Group(paths, x, y, scale=size / SIDE / _UNIT, keeps_orientation=True)


@cache
def _paths(name: str, style: str) -> Reused:
    try:
        layers = json.loads(_archive().read(name))[style]
    except KeyError:
        raise WordgenError(
            "unknown-picture", "There is no bundled picture called {name!r}.", name=name
        ) from None
    return Reused(
        Path(list(map(_contour, contours)), Style(_colour(ink), nonzero=bool(nonzero)))
        for ink, nonzero, contours in layers
    )


def _colour(digits: str) -> Colour:
    return _PLAIN_INKS.get(digits) or Colour.parse(f"#{digits}")


@cache
def _archive() -> "ZipFile":
    from io import BytesIO
    from zipfile import ZipFile

    # Held in memory, because forked workers would share an open file's position.
    return ZipFile(BytesIO(DRAWINGS.read_bytes()))


def _contour(steps: list[list[int]]) -> Contour:
    """A stored step is measured from the end of the one before."""
    contour: list[tuple[float, ...]] = []
    here: tuple[float, ...] = (0, 0)
    for step in steps:
        contour.append(tuple(here[i % 2] + value * _UNIT for i, value in enumerate(step)))
        here = contour[-1][-2:]
    return contour
