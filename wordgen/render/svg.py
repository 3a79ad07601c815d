"""A page as an SVG picture in true millimetres, with its text as text and its fonts inside."""

import base64
import io
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from wordgen.render import geometry
from wordgen.render.fonts import face_for
from wordgen.render.outlines import letters_as_text
from wordgen.render.pdf.face import Face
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
from wordgen.render.units import MM


def write_svg(page: Page, title: str, transparent: bool = False) -> bytes:
    """The file's bytes. The page is white, unless it is `transparent`."""
    drawing = _Drawing()
    body = list(drawing.elements(page.shapes))
    fonts = "".join(_font_face(face, used) for face, used in drawing.characters.items())
    head = [f"<title>{escape(title)}</title>", f"<style>{fonts}</style>"]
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
    def __init__(self) -> None:
        self.characters: dict[Face, set[str]] = {}
        self.clips = 0

    def elements(self, shapes: Iterable[Shape]) -> Iterator[str]:
        for shape in shapes:
            if isinstance(shape, Text):
                yield self.text(shape)
            elif isinstance(shape, Letters):
                yield from map(self.text, letters_as_text(shape))
            elif isinstance(shape, Group):
                yield from self.group(shape)
            elif isinstance(shape, Image):
                kind = "jpeg" if shape.data.startswith(b"\xff\xd8") else "png"
                box = _box(shape.x, shape.y, shape.width, shape.height)
                data = base64.b64encode(shape.data).decode()
                link = f"data:image/{kind};base64,{data}"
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
            self.clips += 1
            if isinstance(group.clip, Path):
                rule = "nonzero" if group.clip.style.nonzero else "evenodd"
                edge = f'<path d="{path_data(group.clip.contours)}" clip-rule="{rule}"/>'
            else:
                edge = f"<rect {_box(*group.clip)}/>"
            yield f'<clipPath id="clip{self.clips}">{edge}</clipPath>'
            clip = f' clip-path="url(#clip{self.clips})"'
        yield f'<g transform="{move} scale({group.scale:g})"{clip}>'
        yield from self.elements(group.shapes)
        yield "</g>"

    def text(self, shape: Text) -> str:
        face = face_for(shape.font, shape.text)
        self.characters.setdefault(face, set()).update(shape.text)
        anchor = {"left": "start", "centre": "middle", "right": "end"}[shape.align]
        spacing = f' letter-spacing="{shape.tracking:.2f}"' if shape.tracking else ""
        return (
            f'<text x="{shape.x:.2f}" y="{shape.y:.2f}" font-size="{shape.size:.2f}" '
            f'font-family="{face.name}, sans-serif" font-weight="{face.weight}" '
            f'fill="{shape.colour.hex}" '
            f'text-anchor="{anchor}"{spacing} xml:space="preserve">{escape(shape.text)}</text>'
        )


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


def _font_face(face: Face, characters: set[str]) -> str:
    import logging

    from fontTools import subset
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    subsetter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
    subsetter.populate(text="".join(characters))
    with TTFont(io.BytesIO(face.data), recalcTimestamp=False) as font:
        subsetter.subset(font)
        font.save(buffer := io.BytesIO())
    data = base64.b64encode(buffer.getvalue()).decode()
    names = f'font-family:"{face.name}";font-weight:{face.weight}'
    return f"@font-face{{{names};src:url(data:font/ttf;base64,{data})}}"
