"""The shapes that a grid can take: built in, or the user's own from text or a picture."""

import math
import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.pictures import on_white, open_picture
from wordgen.support.sources import Source, too_large
from wordgen.wordsearch.field import Mask

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
_BLANKS = " .0-_·"


class Outline(NamedTuple):
    """A shape at any size."""

    at: Callable[[int, int], Mask]  # given columns and rows
    aspect: float = 1  # height for a width of 1
    size: tuple[int, int] | None = None  # its own, if it was drawn cell by cell

    @property
    def is_plain(self) -> bool:
        return "." not in "".join(self.at(5, 5))


def _polygon(*half: tuple[float, float]) -> Callable[[float, float], bool]:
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
    return lobes or (y > -0.3 and abs(x) <= min(0.92, (1.02 - y) * 0.86))


# x and y run from -1 to 1 across the grid, y downwards.
_BUILT_IN: dict[str, Callable[[float, float], bool]] = {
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


def _cells_inside(
    inside: Callable[[float, float], bool], cols: int, rows: int, inset: float
) -> Mask:
    width, height = cols - inset, rows - inset
    return tuple(
        "".join(
            "#" if inside((2 * col + 1 - cols) / width, (2 * row + 1 - rows) / height) else "."
            for col in range(cols)
        )
        for row in range(rows)
    )


def find_outline(shape: str | Source) -> Outline:
    """A built-in shape by name, or one drawn in a text or picture file."""
    if isinstance(shape, str):
        return Outline(partial(built_in, "rectangle" if shape == "square" else shape))
    if shape.suffix in _PICTURES:
        return _from_picture(shape)
    from wordgen.support.decoding import decode

    if len(shape.data) > limits.YAML_BYTES:
        raise too_large(shape.name, limits.YAML_BYTES)
    mask = parse_mask(decode(shape).splitlines(), shape.name)
    cols, rows = len(mask[0]), len(mask)
    return Outline(partial(_resize, mask), rows / cols, (cols, rows))


def parse_mask(lines: Sequence[str], source: str) -> Mask:
    """A drawing in which a space, dot, dash or 0 is outside, and any other mark is a cell."""
    rows = [re.sub(f"[^{re.escape(_BLANKS)}]", "#", line.expandtabs().rstrip()) for line in lines]
    marked = [index for index, row in enumerate(rows) if "#" in row]
    if not marked:
        raise WordgenError(
            "empty-shape",
            "the shape has no cells. Draw them with #, and gaps with dots.",
            source=source,
        )
    left = min(rows[index].index("#") for index in marked)
    right = max(rows[index].rindex("#") for index in marked) + 1
    if max(right - left, marked[-1] - marked[0] + 1) > limits.GRID_SIDE:
        raise WordgenError(
            "shape-too-large",
            "the shape is over {most} cells a side. Redraw it.",
            source=source,
            most=limits.GRID_SIDE,
        )
    kept = rows[marked[0] : marked[-1] + 1]
    return tuple(re.sub("[^#]", ".", row.ljust(right)[left:right]) for row in kept)


def _resize(mask: Mask, cols: int, rows: int) -> Mask:
    return tuple(
        "".join(
            mask[int((row + 0.5) * len(mask) / rows)][int((col + 0.5) * len(mask[0]) / cols)]
            for col in range(cols)
        )
        for row in range(rows)
    )


def _from_picture(source: Source) -> Outline:
    """What is opaque, in a cut-out; otherwise what is darker than the white around it."""
    picture = open_picture(source.data, source.name)
    picture.thumbnail((600, 600))
    ink = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    if ink.histogram()[0] < 0.02 * ink.width * ink.height:
        ink = on_white(picture).convert("L").point(lambda light: 255 * (light < 230))
    if not (box := ink.getbbox()):
        raise WordgenError(
            "empty-shape",
            "the picture is blank. Use a solid dark shape on white.",
            field="shape",
            source=source.name,
        )
    ink = ink.crop(box)
    return Outline(partial(_sample, ink.size, ink.tobytes()), ink.height / ink.width)


def _sample(size: tuple[int, int], ink: bytes, cols: int, rows: int) -> Mask:
    from PIL import Image

    shares = Image.frombytes("L", size, ink).resize((cols, rows), Image.Resampling.BOX).tobytes()
    marks = "".join("#" if share > 110 else "." for share in shares)
    return tuple(marks[start : start + cols] for start in range(0, len(marks), cols))
