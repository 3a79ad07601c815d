"""Flattening a drawing's see-through parts, since pages have no transparency."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from wordgen.render.colours import Colour
from wordgen.render.recolour import colours_in, recoloured
from wordgen.render.shapes import Box, Group, Line, Path, Shape

# Counted in shapes drawn again, since each see-through part can double their number.
_MOST_WORK = 5000


class Layer(NamedTuple):
    shape: Path | Line | Group
    bounds: Box
    opacity: float = 1
    clips: tuple[Path, ...] = ()


def flattened(layers: Iterable[Layer]) -> list[Shape]:
    """Within a see-through fill, what lies under it is drawn again in the mixed colours.

    Where nothing does, it is thinned as if it lay on white.
    """
    done: list[tuple[Shape, Box]] = []
    work = 0.0
    for layer in layers:
        shape: Shape = layer.shape
        if layer.opacity < 1:
            if work > _MOST_WORK and layer.opacity < 0.5:
                continue  # unmixed, it would hide more than it shows
            (thinned,) = recoloured([shape], partial(Colour.tint, strength=layer.opacity))
            if work <= _MOST_WORK and isinstance(shape, Path) and shape.style.fill:
                under = [one for one, bounds in done if _overlap(bounds, layer.bounds)]
                work += len(done) / 100 + sum(1 for _ in colours_in(under))
                mix = partial(_mixed, over=shape.style.fill, opacity=layer.opacity)
                thinned = Group([thinned, *recoloured(under, mix)], clip=shape)
            shape = thinned
        for clip in layer.clips:
            shape = Group([shape], clip=clip)
        done.append((shape, layer.bounds))
    return [shape for shape, _ in done]


def _mixed(under: Colour, over: Colour, opacity: float) -> Colour:
    pairs = zip(under.rgb, over.rgb, strict=True)
    return Colour.from_rgb(tuple(low + (high - low) * opacity for low, high in pairs))


def _overlap(one: Box, other: Box) -> bool:
    return all(
        one[axis] <= other[axis] + other[axis + 2] and other[axis] <= one[axis] + one[axis + 2]
        for axis in (0, 1)
    )
