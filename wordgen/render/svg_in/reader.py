"""Walking an SVG file, as svgelements parses it, for its outlines."""

import io
import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import svgelements as svg

from wordgen.render.colours import WHITE, Colour
from wordgen.render.geometry import Steps, flatten
from wordgen.render.shapes import Group, Line, Path, Shape, Style
from wordgen.render.svg_in.layers import Layer, flattened
from wordgen.render.svg_in.paints import Gradient, Stop, flat_colour, moved, share
from wordgen.render.svg_in.tree import prepare, tag, target, too_complex
from wordgen.support.errors import WordgenError

_SIDE = 1000  # a drawing's longer side, so that writers' rounding never shows
_MOST_BYTES, _MOST_GRADIENTS = 4 * 2**20, 200
_LINK = re.compile(r"url\(\s*['\"]?#([^'\")]+)")


class Drawing(NamedTuple):
    shapes: list[Shape]
    width: float
    height: float
    approximated: list[str]  # features that plain shapes can only come near


def read_svg(data: bytes) -> Drawing:
    """Refuses a file of which something would be missing, such as text that is not outlines."""
    try:
        if len(data) > _MOST_BYTES:
            raise too_complex()
        reader = _Reader(ElementTree.fromstring(data.lstrip()))
        shapes = flattened(reader.layers(reader.document, 1))
    except RecursionError:
        raise too_complex() from None
    except (SyntaxError, ValueError, TypeError, LookupError, ArithmeticError, AttributeError):
        raise WordgenError(
            "bad-picture", "not an SVG file that opens. Save it again as plain SVG, or as PNG."
        ) from None
    if not shapes:
        raise WordgenError("blank-picture", "it is blank. Check that it is the right file.")
    return Drawing(shapes, reader.width, reader.height, sorted(reader.approximated))


class _Reader:
    def __init__(self, root: Element) -> None:
        self.approximated: set[str] = set()
        self.gradients = 0
        self.by_id = {element.get("id"): element for element in root.iter()}
        prepare(root)
        self.document = svg.SVG.parse(io.BytesIO(ElementTree.tostring(root)), reify=False)
        size = self.document.width, self.document.height
        left = top = 0.0
        if self.document.viewbox is None and not (root.get("width") and root.get("height")):
            left, top, right, bottom = self.document.bbox(with_stroke=True)
            size = right - left, bottom - top
        if not min(size) > 0:
            raise ValueError
        scale = _SIDE / max(size)
        self.width, self.height = scale * size[0], scale * size[1]
        self.matrix = svg.Matrix(scale, 0, 0, scale, -scale * left, -scale * top)

    def layers(self, node: Any, opacity: float) -> Iterator[Layer]:
        own = node.values.get("attributes", {})
        if isinstance(node, svg.Image):
            raise _not_drawn("embedded pictures")
        if isinstance(node, svg.Text) and (node.text or "").strip():
            raise _not_drawn("text")
        opacity *= share(own.get("opacity", "1"))
        if isinstance(node, svg.Shape):
            layers = list(self._painted(node, opacity))
        else:
            children = node if isinstance(node, list) else ()
            layers = [layer for child in children for layer in self.layers(child, opacity)]
        for key, feature in (("filter", "filters"), ("mask", "masks"), ("marker-end", "markers")):
            if _LINK.match(own.get(key, "")):
                self.approximated.add(feature)
        links = filter(None, (_LINK.match(own.get(key, "")) for key in ("clip-path", "mask")))
        clips = tuple(filter(None, (self._clip(link[1], node) for link in links)))
        yield from (layer._replace(clips=layer.clips + clips) for layer in layers)

    def _painted(self, node: Any, opacity: float) -> Iterator[Layer]:
        values, matrix = node.values, node.transform * self.matrix
        parts = _subpaths(node, matrix)
        if not parts or values.get("visibility") in ("hidden", "collapse"):
            return
        outline, nonzero = [steps for steps, _ in parts], values.get("fill-rule") != "evenodd"
        scale = math.sqrt(abs(matrix.determinant))
        width = scale * (node.stroke_width or 0)
        numbers = [number for steps in outline for step in steps for number in step]
        left, top = min(numbers[::2]) - width, min(numbers[1::2]) - width
        bounds = left, top, max(numbers[::2]) + width - left, max(numbers[1::2]) + width - top
        fill, cover = self._paint(values, "fill", opacity)
        if isinstance(fill, Colour):
            yield Layer(Path(outline, Style(fill, nonzero=nonzero)), bounds, cover)
        elif fill:
            view = self.document.viewbox or self.document
            bands = Group(list(fill.bands(node, matrix, (view.width, view.height))))
            yield Layer(bands, bounds, clips=(Path(outline, Style(nonzero=nonzero)),))
        stroke, cover = self._paint(values, "stroke", opacity)
        if isinstance(stroke, Colour) and width:
            dashes = re.findall(r"[\d.]+", values.get("stroke-dasharray", ""))
            dash = tuple(scale * float(n) for n in dashes) if any(map(float, dashes)) else ()
            for steps, closed in parts:
                ends = values.get("stroke-linejoin" if closed and not dash else "stroke-linecap")
                cap: Any = ends if ends in ("round", "square") else "butt"
                style = Style(None, stroke, width, dash, cap)
                line = Path([steps], style) if closed else Line(flatten(steps, 0.2), style)
                yield Layer(line, bounds, cover)

    def _paint(
        self, values: dict[str, Any], key: str, opacity: float
    ) -> tuple[Colour | Gradient | None, float]:
        """The fill or stroke, and its opacity. A see-through gradient gives its middle colour."""
        opacity *= share(values.get(f"{key}-opacity", "1"))
        if not (link := _LINK.match(values.get(key, "none"))):
            colour, own = flat_colour(values.get(key, "none"))
        elif link[1] in self.by_id and (gradient := self._gradient(link[1])).stops:
            self.gradients += 1
            if (
                opacity * min(stop.opacity for stop in gradient.stops) > 0.98
                and (key, gradient.keys.get("spreadMethod", "pad")) == ("fill", "pad")
                and self.gradients <= _MOST_GRADIENTS
            ):
                return gradient, 1
            self.approximated.add("gradients")
            colour, own = Colour.from_rgb(gradient.at(0.5).rgb), gradient.at(0.5).opacity
        else:
            return None, 0
        if (opacity := opacity * own) < 0.02:
            return None, 0
        if opacity > 0.98:
            return colour, 1
        self.approximated.add("transparency")
        return colour, opacity

    def _gradient(self, name: str) -> Gradient:
        element = self.by_id[name]
        if tag(element) == "pattern":
            raise _not_drawn("patterns")
        stops = []
        for stop in (child for child in element if tag(child) == "stop"):
            keys = stop.attrib | dict(re.findall(r"([\w-]+)\s*:\s*([^;]+)", stop.get("style", "")))
            colour, opacity = flat_colour(keys.get("stop-color", "black"))
            opacity *= share(keys.get("stop-opacity", "1"))
            stops.append(Stop(share(keys.get("offset", "0")), (colour or WHITE).rgb, opacity))
        base = self._gradient(target(element)) if target(element) else Gradient(False, {}, [])
        radial = tag(element) == "radialGradient"
        return Gradient(radial, base.keys | element.attrib, stops or base.stops)

    def _clip(self, name: str, node: Any) -> Path | None:
        """A clipping path's outlines, or a mask's, in the coordinates of what it applies to."""
        if (element := self.by_id.get(name)) is None:
            return None
        wrapper = Element("svg")
        ElementTree.SubElement(wrapper, "g", transform=element.get("transform", "")).extend(element)
        used = [self.by_id.get(target(child)) for child in element.iter() if target(child)]
        ElementTree.SubElement(wrapper, "defs").extend(one for one in used if one is not None)
        parsed = svg.SVG.parse(io.BytesIO(ElementTree.tostring(wrapper)), reify=False)
        outer = svg.Matrix(node.values.get("transform", "")) * self.matrix
        found = [one for one in parsed.elements() if isinstance(one, svg.Shape)]
        contours = [steps for one in found for steps, _ in _subpaths(one, one.transform * outer)]
        rule = "clip-rule" if tag(element) == "clipPath" else "fill-rule"
        holes = any(one.values.get(rule) == "evenodd" for one in found)
        if rule == "fill-rule":  # in a mask, black cuts a hole
            holes |= any(one.fill == "black" for one in found[1:])
        return Path(contours, Style(nonzero=not holes)) if contours else None


def _subpaths(node: Any, matrix: Any) -> list[tuple[Steps, bool]]:
    """Each run of a shape's outline, and whether it is closed."""
    path = svg.Path(*node.segments(transformed=False))
    path.approximate_arcs_with_cubics(0.1)
    parts: list[tuple[Steps, bool]] = []
    for segment in path:
        if isinstance(segment, svg.Close):
            parts[-1] = parts[-1][0], True
            continue
        points = [segment.end]
        if isinstance(segment, svg.CubicBezier):
            points = [segment.control1, segment.control2, segment.end]
        elif isinstance(segment, svg.QuadraticBezier):
            ends = segment.start, segment.end
            points = [*(end + (segment.control - end) * (2 / 3) for end in ends), segment.end]
        if isinstance(segment, svg.Move):
            parts.append(([], False))
        elif parts[-1][1]:  # drawing goes on from where a closed run began
            parts.append(([parts[-1][0][0]], False))
        parts[-1][0].append(moved(points, matrix))
    return [part for part in parts if len(part[0]) > 1]


def _not_drawn(feature: str) -> WordgenError:
    return WordgenError(
        "svg-unsupported",
        "it has {feature}, which wordgen cannot draw from SVG. Turn everything into outlines in "
        "your drawing program, or save it as PNG.",
        feature=feature,
    )
