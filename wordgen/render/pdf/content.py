"""A page's shapes as compressed PDF drawing operators, ready to be bound into any document."""

import math
import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from wordgen.render import geometry
from wordgen.render.pdf.forms import Form, as_form, shared
from wordgen.render.pdf.images import image_name
from wordgen.render.pdf.inks import Spots, painting, spots_in, text_ink
from wordgen.render.pdf.text import PdfText
from wordgen.render.shapes import (
    Box,
    Capsules,
    Contour,
    Group,
    Image,
    Letters,
    Line,
    Page,
    Path,
    Rect,
    Reused,
    Shape,
    Style,
    Text,
)


class EncodedPage(Struct):
    """A page's operators, and what the file must supply for them."""

    width: float
    height: float
    trim: Box | None
    bleed: Box | None
    content: bytes
    characters: dict[str, str]  # each face's source, and what it shows with fixed codes
    awaits_codes: bool  # see pdf/fonts.py
    spots: Spots
    images: dict[str, Image]
    forms: tuple[Form, ...] = ()

    def __post_init__(self) -> None:
        self.forms = tuple(map(shared, self.forms))


def encode_page(page: Page, press: bool = False, lang: str = "") -> EncodedPage:
    """With `press`, colours are inks and black text overprints. `lang` is for a page with none."""
    pen = _Pen(press, page.lang or lang)
    pen.operators.append("1 J 1 j")  # round ends and corners
    pen.draw(page.shapes, page.height)
    content = "\n".join(pen.operators).encode("latin-1")
    characters = {
        face.source: "".join(set("".join(texts))) for face, texts in pen.texts.used.items()
    }
    return EncodedPage(
        page.width,
        page.height,
        page.trim,
        page.bleed,
        zlib.compress(content, 1),
        characters,
        b"\0" in content,
        pen.spots,
        pen.images,
        tuple(pen.forms.values()),
    )


class _Pen:
    """PDF's y grows upwards, so each y is written as `top - y`."""

    def __init__(self, press: bool, lang: str) -> None:
        self.press, self.lang = press, lang
        self.operators: list[str] = []
        self.texts = PdfText(press, lang)
        self.spots: Spots = {}
        self.images: dict[str, Image] = {}
        self.forms: dict[str, Form] = {}

    def draw(self, shapes: Iterable[Shape], top: float) -> None:
        add, set_line, set_grid = self.operators.append, self.texts.line, self.texts.grid
        for shape in shapes:
            if isinstance(shape, Text | Letters):
                if self.press:
                    self.spots |= spots_in(True, shape.colour)
                if isinstance(shape, Letters):
                    add(f"q {text_ink(shape.colour, self.press)} {set_grid(shape, top)} Q")
                elif shape.text:
                    add(f"q {text_ink(shape.colour, self.press)} {set_line(shape, top)} Q")
            elif isinstance(shape, Group):
                self.group(shape, top)
            elif isinstance(shape, Image):
                name = image_name(shape)
                self.images[name] = shape
                size = f"{shape.width:.2f} 0 0 {shape.height:.2f}"
                add(f"q {size} {shape.x:.2f} {top - shape.y - shape.height:.2f} cm /{name} Do Q")
            else:
                if self.press:
                    self.spots |= spots_in(True, shape.style.fill, shape.style.stroke)
                state, paint = painting(shape.style, self.press)
                if isinstance(shape, Capsules):
                    add(f"q {state}")
                    for x, y, dx, dy in shape.spans:
                        outline = _capsule(dx, dy, shape.radius)
                        add(f"q 1 0 0 1 {x:.2f} {top - y:.2f} cm {outline} {paint} Q")
                    add("Q")
                elif isinstance(shape, Line):
                    add(f"q {state} {_steps(shape.points, top)} S Q")
                elif isinstance(shape, Rect):
                    outline = _rectangle(shape.width, shape.height, shape.radius)
                    origin = f"1 0 0 1 {shape.x:.2f} {top - shape.y:.2f} cm"
                    add(f"q {state} {origin} {outline} {paint} Q")
                else:
                    add(f"q {state} {_closed(geometry.contours(shape), top)} {paint} Q")

    def group(self, group: Group, top: float) -> None:
        cos = group.scale * math.cos(math.radians(group.angle))
        sin = group.scale * math.sin(math.radians(group.angle))
        matrix = f"{cos:.6f} {-sin:.6f} {sin:.6f} {cos:.6f} {group.x:.3f} {top - group.y:.3f}"
        self.operators.append(f"q {matrix} cm")
        if isinstance(group.clip, Path):
            rule = "W" if group.clip.style.nonzero else "W*"
            self.operators.append(f"{_closed(group.clip.contours, 0)} {rule} n")
        elif group.clip:
            x, y, width, height = group.clip
            self.operators.append(f"{x:.2f} {-y - height:.2f} {width:.2f} {height:.2f} re W n")
        if isinstance(group.shapes, Reused):
            self.copy(_reused_pen(group.shapes, self.press, self.lang))
        else:
            self.draw(group.shapes, 0)
        self.operators.append("Q")

    def copy(self, other: "_Pen") -> None:
        self.operators += other.operators
        for face, texts in other.texts.used.items():
            self.texts.used.setdefault(face, []).extend(texts)
        self.spots |= other.spots
        self.images |= other.images
        self.forms |= other.forms


@lru_cache(maxsize=1024)
def _reused_pen(shapes: Reused, press: bool, lang: str) -> _Pen:
    pen = _Pen(press, lang)
    pen.draw(shapes, 0)
    if not pen.forms and (form := as_form(shapes, pen.operators)):
        pen.operators, pen.forms = [f"/{form.name} Do"], {form.name: form}
    return pen


def _steps(steps: Contour, top: float) -> str:
    parts = [f"{steps[0][0]:.2f} {top - steps[0][1]:.2f} m"]
    for step in steps[1:]:
        if len(step) == 2:
            parts.append(f"{step[0]:.2f} {top - step[1]:.2f} l")
        else:
            a, b, c, d, x, y = step
            parts.append(f"{a:.2f} {top - b:.2f} {c:.2f} {top - d:.2f} {x:.2f} {top - y:.2f} c")
    return " ".join(parts)


def _closed(contours: Sequence[Contour], top: float) -> str:
    return " ".join(_steps(contour, top) + " h" for contour in contours)


@lru_cache(maxsize=4096)
def _capsule(dx: float, dy: float, radius: float) -> str:
    return _closed([geometry.capsule(dx, dy, radius)], 0)


@lru_cache(maxsize=256)
def _rectangle(width: float, height: float, radius: float) -> str:
    return _closed(geometry.contours(Rect(0, 0, width, height, Style(), radius)), 0)
