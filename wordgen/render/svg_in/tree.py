"""Checking an SVG file's elements, and arranging them as svgelements needs."""

from typing import Any
from xml.etree.ElementTree import Element

import svgelements as svg

from wordgen.support.errors import WordgenError

_MOST_ELEMENTS = 20_000
_DEFINITIONS = ("mask", "marker", "filter", "symbol", "linearGradient", "radialGradient")


def prepare(root: Element) -> None:
    """Put styles first, and what is not drawn in `defs`. A symbol becomes a group."""
    _count(root, {element.get("id"): element for element in root.iter()}, [0])
    styles = [element for element in root.iter() if tag(element) == "style"]
    hidden = Element("defs")
    for parent in list(root.iter()):
        for child in list(parent):
            if tag(child) == "text":
                child.text = "".join(child.itertext())
            if tag(child) in ("style", "foreignObject", "metadata", *_DEFINITIONS):
                parent.remove(child)
                hidden.extend([child] * (tag(child) in _DEFINITIONS))
    symbols = {one.get("id"): one for one in hidden if tag(one) == "symbol"}
    for use in root.iter():
        if tag(use) == "use" and (symbol := symbols.get(target(use))) is not None:
            size = use.get("width"), use.get("height")
            if symbol.get("viewBox") and all(size):
                box = svg.Viewbox(symbol.get("viewBox"))
                fitted = box.transform(svg.Viewbox(0, 0, *(svg.Length(n).value(96) for n in size)))
                origin = f"translate({use.attrib.pop('x', 0)} {use.attrib.pop('y', 0)})"
                use.set("transform", f"{use.get('transform', '')} {origin} {fitted}")
    for symbol in symbols.values():
        symbol.tag = "g"
    root[:0] = [*styles, hidden]


def _count(element: Element, by_id: dict[Any, Element], count: list[int]) -> None:
    """Copies of copies can make a small file draw for hours."""
    count[0] += 1 + len(element.get("d", "")) // 400
    if count[0] > _MOST_ELEMENTS:
        raise too_complex()
    for child in element:
        _count(child, by_id, count)
    if tag(element) == "use":
        if (used := by_id.get(target(element))) is None:
            raise WordgenError(
                "svg-link",
                "it uses a drawing from outside the file. Save it with everything embedded.",
            )
        _count(used, by_id, count)


def tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def target(element: Element) -> str:
    return (element.get("href") or element.get(svg.XLINK_HREF) or "").removeprefix("#")


def too_complex() -> WordgenError:
    return WordgenError("svg-too-complex", "it has too many parts to draw. Save it as PNG.")
