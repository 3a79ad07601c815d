"""Changing the colours of a drawing that is made of paths, lines and groups."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from wordgen.render.colours import Colour
from wordgen.render.shapes import Group, Line, Path, Shape


def recoloured(shapes: Sequence[Shape], change: Callable[[Colour], Colour]) -> list[Shape]:
    changed = cache(change)

    def one(shape: Shape) -> Shape:
        if isinstance(shape, Group):
            return replace(shape, shapes=[one(inner) for inner in shape.shapes])
        assert isinstance(shape, Path | Line)
        fill, stroke = (c and changed(c) for c in (shape.style.fill, shape.style.stroke))
        return replace(shape, style=replace(shape.style, fill=fill, stroke=stroke))

    return [one(shape) for shape in shapes]


def colours_in(shapes: Sequence[Shape]) -> Iterator[Colour]:
    """Each colour, once for every use."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from colours_in(shape.shapes)
        elif isinstance(shape, Path | Line):
            yield from filter(None, (shape.style.fill, shape.style.stroke))
