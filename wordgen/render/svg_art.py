"""Reading a user's SVG file as plain shapes. Nothing outside the file is ever opened."""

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
from wordgen.render.svg_paint import Gradient, Stop, flat_colour, moved, share
from wordgen.support.errors import WordgenError

_SIDE = 1000  # a drawing's longer side, so that writers' rounding never shows
_MOST_BYTES, _MOST_ELEMENTS, _MOST_GRADIENTS = 4 * 2**20, 20_000, 200
_NOT_DRAWN = {"text": "text", "image": "embedded pictures", "pattern": "patterns"}
_DEFINITIONS = ("mask", "marker", "filter", "symbol", "linearGradient", "radialGradient")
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
            raise _too_complex()
        reader = _Reader(ElementTree.fromstring(data))
        shapes = list(reader.shapes(reader.document, 1))
    except RecursionError:
        raise _too_complex() from None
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
        self._count(root, [0])
        _prepare(root)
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

    def shapes(self, node: Any, opacity: float) -> Iterator[Shape]:
        own = node.values.get("attributes", {})
        if node.values.get("tag") == "text" or isinstance(node, svg.Text | svg.Image):
            if isinstance(node, svg.Image) or (node.text or "").strip():
                raise _not_drawn("image" if isinstance(node, svg.Image) else "text")
            return
        opacity *= share(own.get("opacity", "1"))
        if isinstance(node, svg.Shape):
            shapes = list(self._painted(node, opacity))
        else:
            children = node if isinstance(node, list) else ()
            shapes = [shape for child in children for shape in self.shapes(child, opacity)]
        for key, feature in (("filter", "filters"), ("mask", "masks"), ("marker-end", "markers")):
            if _LINK.match(own.get(key, "")):
                self.approximated.add(feature)
        for key in ("clip-path", "mask"):
            if shapes and (link := _LINK.match(own.get(key, ""))):
                shapes = [Group(shapes, clip=self._clip(link[1], node))]
        yield from shapes

    def _painted(self, node: Any, opacity: float) -> Iterator[Shape]:
        values = node.values
        if values.get("visibility") in ("hidden", "collapse"):
            return
        fill, stroke = (self._paint(values, key, opacity) for key in ("fill", "stroke"))
        matrix = node.transform * self.matrix
        parts = _subpaths(node, matrix)
        if fill and parts:
            outline, nonzero = [steps for steps, _ in parts], values.get("fill-rule") != "evenodd"
            if isinstance(fill, Colour):
                yield Path(outline, Style(fill, nonzero=nonzero))
            else:
                view = self.document.viewbox or self.document
                bands = list(fill.bands(node, matrix, (view.width, view.height)))
                yield Group(bands, clip=Path(outline, Style(nonzero=nonzero)))
        if isinstance(stroke, Colour) and node.stroke_width:
            scale = math.sqrt(abs(matrix.determinant))
            dashes = re.findall(r"[\d.]+", values.get("stroke-dasharray", ""))
            dash = tuple(scale * float(n) for n in dashes) if any(map(float, dashes)) else ()
            for steps, closed in parts:
                ends = values.get("stroke-linejoin" if closed and not dash else "stroke-linecap")
                cap: Any = ends if ends in ("round", "square") else "butt"
                style = Style(None, stroke, scale * node.stroke_width, dash, cap)
                yield Path([steps], style) if closed else Line(flatten(steps, 0.2), style)

    def _paint(self, values: dict[str, Any], key: str, opacity: float) -> Colour | Gradient | None:
        """What is see-through is thinned as if it lay on white."""
        opacity *= share(values.get(f"{key}-opacity", "1"))
        colour: Colour | None
        if link := _LINK.match(values.get(key, "none")):
            if link[1] not in self.by_id or not (gradient := self._gradient(link[1])).stops:
                return None
            middle = gradient.at(0.5)
            opaque = opacity * min(stop.opacity for stop in gradient.stops) > 0.98
            if opaque and key == "fill" and self.gradients < _MOST_GRADIENTS:
                self.gradients += 1
                if gradient.keys.get("spreadMethod", "pad") != "pad":
                    self.approximated.add("gradients")
                return gradient
            self.approximated.add("gradients")
            colour, own = Colour.from_rgb(middle.rgb), middle.opacity
        else:
            colour, own = flat_colour(values.get(key, "none"))
        if not colour or (opacity := opacity * own) < 0.02:
            return None
        if opacity > 0.98:
            return colour
        self.approximated.add("transparency")
        return colour.tint(opacity)

    def _gradient(self, name: str) -> Gradient:
        element = self.by_id[name]
        if _tag(element) == "pattern":
            raise _not_drawn("pattern")
        stops = []
        for stop in (child for child in element if _tag(child) == "stop"):
            keys = stop.attrib | dict(re.findall(r"([\w-]+)\s*:\s*([^;]+)", stop.get("style", "")))
            colour, opacity = flat_colour(keys.get("stop-color", "black"))
            opacity *= share(keys.get("stop-opacity", "1"))
            stops.append(Stop(share(keys.get("offset", "0")), (colour or WHITE).rgb, opacity))
        base = self._gradient(_target(element)) if _target(element) else Gradient(False, {}, [])
        radial = _tag(element) == "radialGradient"
        return Gradient(radial, base.keys | element.attrib, stops or base.stops)

    def _clip(self, name: str, node: Any) -> Path | None:
        """A clipping path's outlines, or a mask's, in the coordinates of what it applies to."""
        if (element := self.by_id.get(name)) is None:
            return None
        wrapper = Element("svg")
        ElementTree.SubElement(wrapper, "g", transform=element.get("transform", "")).extend(element)
        used = [self.by_id.get(_target(child)) for child in element.iter() if _target(child)]
        ElementTree.SubElement(wrapper, "defs").extend(one for one in used if one is not None)
        parsed = svg.SVG.parse(io.BytesIO(ElementTree.tostring(wrapper)), reify=False)
        outer = svg.Matrix(node.values.get("transform", "")) * self.matrix
        found = [one for one in parsed.elements() if isinstance(one, svg.Shape)]
        contours = [steps for one in found for steps, _ in _subpaths(one, one.transform * outer)]
        rule = "clip-rule" if _tag(element) == "clipPath" else "fill-rule"
        holes = any(one.values.get(rule) == "evenodd" for one in found)
        if rule == "fill-rule":  # in a mask, black cuts a hole
            holes |= any(one.fill == "black" for one in found[1:])
        return Path(contours, Style(nonzero=not holes)) if contours else None

    def _count(self, element: Element, count: list[int]) -> None:
        """Copies of copies can make a small file draw for hours."""
        count[0] += 1 + len(element.get("d", "")) // 400
        if count[0] > _MOST_ELEMENTS:
            raise _too_complex()
        for child in element:
            self._count(child, count)
        if _tag(element) == "use":
            if (used := self.by_id.get(_target(element))) is None:
                raise WordgenError(
                    "svg-link",
                    "it uses a drawing from outside the file. Save it with everything embedded.",
                )
            self._count(used, count)


def _prepare(root: Element) -> None:
    """Arrange the file as svgelements needs it: styles first, and what is not drawn in `defs`."""
    styles = [element for element in root.iter() if _tag(element) == "style"]
    hidden = Element("defs")
    for parent in list(root.iter()):
        for child in list(parent):
            if _tag(child) == "text":
                child.text = "".join(child.itertext())
            if _tag(child) in ("style", "foreignObject", "metadata", *_DEFINITIONS):
                parent.remove(child)
                hidden.extend([child] * (_tag(child) in _DEFINITIONS))
    symbols = {one.get("id"): one for one in hidden if _tag(one) == "symbol"}
    for use in root.iter():
        if _tag(use) == "use" and (symbol := symbols.get(_target(use))) is not None:
            size = use.get("width"), use.get("height")
            if symbol.get("viewBox") and all(size):
                box = svg.Viewbox(symbol.get("viewBox"))
                fitted = box.transform(svg.Viewbox(0, 0, *(svg.Length(n).value(96) for n in size)))
                origin = f"translate({use.attrib.pop('x', 0)} {use.attrib.pop('y', 0)})"
                use.set("transform", f"{use.get('transform', '')} {origin} {fitted}")
    for symbol in symbols.values():
        symbol.tag = "g"
    root[:0] = [*styles, hidden]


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


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _target(element: Element) -> str:
    return (element.get("href") or element.get(svg.XLINK_HREF) or "").removeprefix("#")


def _not_drawn(tag: str) -> WordgenError:
    return WordgenError(
        "svg-unsupported",
        "it has {feature}, which wordgen cannot draw from SVG. Turn everything into outlines in "
        "your drawing program, or save it as PNG.",
        feature=_NOT_DRAWN[tag],
    )


def _too_complex() -> WordgenError:
    return WordgenError("svg-too-complex", "it has too many parts to draw. Save it as PNG.")
