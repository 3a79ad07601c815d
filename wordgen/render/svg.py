"""A page as an SVG picture in true millimetres, with its text as text and its fonts inside."""

import base64
from collections.abc import Iterable, Iterator, Sequence

from wordgen.render import geometry
from wordgen.render.cells import letters_as_text
from wordgen.render.outlines import outline
from wordgen.render.shapes import (
    Capsules,
    Contour,
    Group,
    Image,
    Letters,
    Line,
    Page,
    Path,
    Shape,
    Style,
    Text,
)
from wordgen.render.svg_text import SvgText, escaped
from wordgen.render.units import MM
from wordgen.support.pictures import for_screen


def write_svg(page: Page, title: str, transparent: bool = False, outlined: bool = False) -> bytes:
    """The file's bytes. The page is white, unless it is `transparent`.

    Drawing programs pass over the fonts inside an SVG; for them, letters can be `outlined`.
    """
    drawing = _Drawing(page.lang, outlined)
    body = list(drawing.elements(page.shapes))
    head = [f"<title>{escaped(title)}</title>", f"<style>{drawing.texts.style()}</style>"]
    paper = "" if transparent else '<rect width="100%" height="100%" fill="#fff"/>'
    return document(page.width, page.height, 1, [*head, paper, *body])


def document(width: float, height: float, unit: float, elements: Iterable[str]) -> bytes:
    """An SVG file whose coordinates count in `unit` points."""
    root = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width / MM:.3f}mm" '
        f'height="{height / MM:.3f}mm" viewBox="0 0 {width / unit:.3f} {height / unit:.3f}" '
        'stroke-linecap="round" stroke-linejoin="round" fill-rule="evenodd">'
    )
    return "\n".join(
        ['<?xml version="1.0" encoding="UTF-8"?>', root, *elements, "</svg>\n"]
    ).encode()


def path_data(contours: Sequence[Contour], closed: bool = True) -> str:
    return "".join(
        "".join(
            ("M" if index == 0 else "L" if len(step) == 2 else "C")
            + " ".join(f"{value:.3f}" for value in step)
            for index, step in enumerate(contour)
        )
        + ("Z" if closed else "")
        for contour in contours
    )


class _Drawing:
    def __init__(self, lang: str, outlined: bool) -> None:
        self.lang, self.outlined = lang, outlined
        self.texts = SvgText(lang)

    def elements(self, shapes: Iterable[Shape]) -> Iterator[str]:
        for shape in shapes:
            if isinstance(shape, Text):
                if self.outlined:
                    yield from self.elements([outline(shape, self.lang)])
                else:
                    yield self.texts.line(shape)
            elif isinstance(shape, Letters):
                yield from self.elements(letters_as_text(shape, self.lang))
            elif isinstance(shape, Group):
                yield from self.group(shape)
            elif isinstance(shape, Image):
                kind, picture = for_screen(shape.data)
                box = _box(shape.x, shape.y, shape.width, shape.height)
                data = base64.b64encode(picture).decode()
                link = f"data:{kind};base64,{data}"
                yield f'<image {box} preserveAspectRatio="none" href="{link}"/>'
            elif isinstance(shape, Capsules):
                for x, y, dx, dy in shape.spans:
                    data = path_data([geometry.capsule(dx, dy, shape.radius)])
                    move = f'transform="translate({x:.3f} {y:.3f})"'
                    yield f'<path {move} d="{data}" {_paint(shape.style)}/>'
            elif isinstance(shape, Line):
                yield f'<path d="{path_data([shape.points], False)}" {_paint(shape.style)}/>'
            else:
                yield f'<path d="{path_data(geometry.contours(shape))}" {_paint(shape.style)}/>'

    def group(self, group: Group) -> Iterator[str]:
        move = f"translate({group.x:.3f} {group.y:.3f}) rotate({group.angle:.4f})"
        clip = ""
        if group.clip:
            if isinstance(group.clip, Path):
                rule = "nonzero" if group.clip.style.nonzero else "evenodd"
                edge = f'<path d="{path_data(group.clip.contours)}" clip-rule="{rule}"/>'
            else:
                edge = f"<rect {_box(*group.clip)}/>"
            name = self.texts.identifier(edge)
            yield f'<clipPath id="{name}">{edge}</clipPath>'
            clip = f' clip-path="url(#{name})"'
        yield f'<g transform="{move} scale({group.scale:g})"{clip}>'
        yield from self.elements(group.shapes)
        yield "</g>"


def _box(x: float, y: float, width: float, height: float) -> str:
    return f'x="{x:.3f}" y="{y:.3f}" width="{width:.3f}" height="{height:.3f}"'


def _paint(style: Style) -> str:
    paint = f'fill="{style.fill.hex if style.fill else "none"}"'
    if style.stroke:
        paint += f' stroke="{style.stroke.hex}" stroke-width="{style.width:.2f}"'
    if style.dash:
        paint += f' stroke-dasharray="{" ".join(f"{length:.2f}" for length in style.dash)}"'
    if style.cap != "round":
        paint += f' stroke-linecap="{style.cap}" stroke-linejoin="miter" stroke-miterlimit="10"'
    return paint + (' fill-rule="nonzero"' if style.nonzero else "")
