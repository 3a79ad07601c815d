"""The shapes that a grid can take: built in, or the user's own from text or a picture."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.pictures import on_white, open_picture
from wordgen.support.sources import Source, too_large
from wordgen.wordsearch.field import Mask
from wordgen.wordsearch.shapes import built_in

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
