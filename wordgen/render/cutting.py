"""Files for a laser or die cutter: SVG and DXF in millimetres, a layer for each operation."""

import cmath
import io
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordgen.render import geometry, svg
from wordgen.render.cells import letters_as_text
from wordgen.render.outlines import outline
from wordgen.render.shapes import (
    Capsules,
    Circle,
    Group,
    Image,
    Letters,
    Line,
    Point,
    Shape,
    Text,
)
from wordgen.render.units import MM

# Name: colour in SVG, colour number in DXF. Cutting comes last, while parts are still held.
_LAYERS = {"engrave": ("#000000", 7), "score": ("#0000ff", 5), "cut": ("#ff0000", 1)}
_HAIRLINE = 0.02  # mm. A laser's driver engraves, and does not cut, a line wider than 0.025.


class Cutting(NamedTuple):
    """A sheet of parts. The shapes' styles play no part."""

    width: float
    height: float
    outlines: Sequence[Shape]  # cut, keeping what is inside
    holes: Sequence[Shape] = ()  # cut, keeping what is outside
    score: Sequence[Shape] = ()
    engrave: Sequence[Shape] = ()


class _Trace(NamedTuple):
    """Polygons or open lines that belong together, or (with `radius`) a circle about one point."""

    lines: list[list[Point]]
    closed: bool = True
    radius: float = 0


def cutting_svg(cutting: Cutting, kerf: float = 0) -> bytes:
    """`kerf` is the width that the beam burns away; cuts move half of it into the waste."""
    elements = []
    for layer, traces in _layers(cutting, kerf).items():
        colour = _LAYERS[layer][0]
        stroke = f'fill="none" stroke="{colour}" stroke-width="{_HAIRLINE}"'
        paint = f'fill="{colour}"' if layer == "engrave" else stroke
        elements.append(f'<g id="{layer}" {paint}>')
        for trace in traces:
            if trace.radius:
                x, y = trace.lines[0][0]
                elements.append(f'<circle cx="{x:.3f}" cy="{y:.3f}" r="{trace.radius:.3f}"/>')
            else:
                unfilled = "" if trace.closed else " " + stroke
                elements.append(f'<path d="{svg.path_data(trace.lines, trace.closed)}"{unfilled}/>')
        elements.append("</g>")
    return svg.document(cutting.width, cutting.height, MM, elements)


def cutting_dxf(cutting: Cutting, kerf: float = 0) -> bytes:
    import ezdxf
    from ezdxf.filemanagement import new

    # Without this the file holds the time and random identifiers.
    ezdxf.options.write_fixed_meta_data_for_testing = True  # type: ignore[attr-defined]
    document = new("R2000", units=4)  # millimetres
    space, top = document.modelspace(), cutting.height / MM
    for layer, traces in _layers(cutting, kerf).items():
        document.layers.add(layer.upper(), color=_LAYERS[layer][1], lineweight=0)
        attributes = {"layer": layer.upper(), "lineweight": 0}
        for trace in traces:
            for line in trace.lines:
                points = [(round(x, 4), round(top - y, 4)) for x, y in line]
                if trace.radius:
                    space.add_circle(points[0], round(trace.radius, 4), dxfattribs=attributes)
                else:
                    space.add_lwpolyline(points, close=trace.closed, dxfattribs=attributes)
    # ezdxf lists these from a set, whose order changes with the hash seed.
    for kind in sorted(document.entitydb.dxf_types_in_use()):
        document.classes.add_class(kind)
    document.write(text := io.StringIO())
    return document.encode(text.getvalue())


def _layers(cutting: Cutting, kerf: float) -> dict[str, list[_Trace]]:
    shift = kerf / 2 / MM
    holes = [_grow(trace, -shift) for trace in _traces(cutting.holes)]
    return {
        "engrave": list(_traces(cutting.engrave)),
        "score": list(_traces(cutting.score)),
        "cut": holes + [_grow(trace, shift) for trace in _traces(cutting.outlines)],
    }


def _traces(
    shapes: Iterable[Shape], origin: complex = 0, turn: complex = 1 / MM
) -> Iterator[_Trace]:
    """Shapes in millimetres on the sheet. A point z of a shape lands at `origin + z * turn`."""

    def placed(points: Iterable[Point]) -> list[Point]:
        return [(z.real, z.imag) for z in (origin + complex(*point) * turn for point in points)]

    for shape in shapes:
        if isinstance(shape, Group):
            inner = turn * cmath.rect(shape.scale, math.radians(shape.angle))
            yield from _traces(shape.shapes, origin + complex(shape.x, shape.y) * turn, inner)
        elif isinstance(shape, Letters):
            yield from _traces(letters_as_text(shape), origin, turn)
        elif isinstance(shape, Text):
            yield from _traces([outline(shape)], origin, turn)
        elif isinstance(shape, Circle):
            yield _Trace([placed([(shape.x, shape.y)])], radius=shape.radius * abs(turn))
        elif isinstance(shape, Line):
            yield _Trace([placed(shape.points)], closed=False)
        elif isinstance(shape, Capsules | Image):
            raise TypeError(f"a cutter cannot draw {type(shape).__name__}")
        else:
            yield _Trace([placed(geometry.flatten(c)) for c in geometry.contours(shape)])


def _grow(trace: _Trace, distance: float) -> _Trace:
    if trace.radius:
        return trace._replace(radius=trace.radius + distance)
    if not distance or not trace.closed:
        return trace
    return trace._replace(lines=[geometry.grown(line, distance) for line in trace.lines])
