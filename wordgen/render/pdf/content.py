"""A page's shapes as compressed PDF drawing operators, ready to be bound into any document."""

import itertools
import math
import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from wordgen.render import geometry
from wordgen.render.fonts import face_for
from wordgen.render.pdf.face import Face, slot
from wordgen.render.pdf.images import image_name
from wordgen.render.pdf.inks import Spots, painting, spots_in, text_ink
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
from wordgen.render.text import first_baseline, left_edge


class EncodedPage(Struct):
    width: float
    height: float
    trim: Box | None
    bleed: Box | None
    content: bytes
    characters: dict[str, str]  # by face
    spots: Spots
    images: dict[str, Image]


def encode_page(page: Page, press: bool = False) -> EncodedPage:
    """With `press`, colours are inks and black text overprints."""
    pen = _Pen(press)
    pen.operators.append("1 J 1 j")  # round ends and corners
    pen.draw(page.shapes, page.height)
    content = zlib.compress("\n".join(pen.operators).encode("latin-1"), 1)
    characters = {face.source: "".join(set("".join(texts))) for face, texts in pen.texts.items()}
    return EncodedPage(
        page.width, page.height, page.trim, page.bleed, content, characters, pen.spots, pen.images
    )


class _Pen:
    """PDF's y grows upwards, so each y is written as `top - y`."""

    def __init__(self, press: bool) -> None:
        self.press = press
        self.operators: list[str] = []
        self.texts: dict[Face, list[str]] = {}
        self.spots: Spots = {}
        self.images: dict[str, Image] = {}

    def draw(self, shapes: Iterable[Shape], top: float) -> None:
        add = self.operators.append
        for shape in shapes:
            if self.press and isinstance(shape, Text | Letters):
                self.spots |= spots_in(True, shape.colour)
            if isinstance(shape, Text):
                if shape.text:
                    add(self.text(shape, top))
            elif isinstance(shape, Letters):
                add(self.letters(shape, top))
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
        if group.text:
            self.operators.append(
                f"/Span<</ActualText<FEFF{group.text.encode('utf-16-be').hex()}>>>BDC"
            )
        if isinstance(group.shapes, Reused):
            self.copy(_reused_pen(group.shapes, self.press))
        else:
            self.draw(group.shapes, 0)
        self.operators.append("EMC Q" if group.text else "Q")

    def copy(self, other: "_Pen") -> None:
        self.operators += other.operators
        for face, texts in other.texts.items():
            self.texts.setdefault(face, []).extend(texts)
        self.spots |= other.spots
        self.images |= other.images

    def text(self, shape: Text, top: float) -> str:
        text = shape.text
        face = face_for(shape.font, text)
        self.texts.setdefault(face, []).append(text)
        if text.isascii():
            shown = f"/{face.tag}.0 {shape.size:.2f} Tf({_escape(text)})Tj"
        else:
            shown = " ".join(
                f"/{face.tag}.{subset} {shape.size:.2f} Tf<{bytes(b for _, b in run).hex()}>Tj"
                for subset, run in itertools.groupby(map(slot, text), lambda pair: pair[0])
            )
        if shape.tracking:
            shown = f"{shape.tracking:.2f} Tc {shown} 0 Tc"
        at = f"{left_edge(shape):.2f} {top - shape.y:.2f} Td"
        return f"q {text_ink(shape.colour, self.press)} BT {at} {shown} ET Q"

    def letters(self, grid: Letters, top: float) -> str:
        """One TJ array a row, made by one look-up a letter: ten times as fast as a call each."""
        letters = "".join(map("".join, grid.rows))
        face = face_for(grid.font, letters)
        self.texts.setdefault(face, []).append(letters)
        home = slot(letters.lstrip()[:1] or " ")[0]
        cells = _cells(face, home, round(grid.size, 2), grid.pitch)
        at = f"{grid.x:.2f} {top - first_baseline(grid, letters):.2f} Td {grid.pitch:.4f} TL"
        shown = "".join(map(cells.__getitem__, "\n".join(map("".join, grid.rows))))
        ink = text_ink(grid.colour, self.press)
        return f"q {ink} BT {at} {cells.select(home)}[{shown}]TJ ET Q"


@lru_cache(maxsize=32)
def _reused_pen(shapes: Reused, press: bool) -> _Pen:
    pen = _Pen(press)
    pen.draw(shapes, 0)
    return pen


class _Cells(dict[str, str]):
    """For each character, the piece of a TJ array that centres it in one cell."""

    def __init__(self, face: Face, home: int, size: float, pitch: float) -> None:
        self.face, self.home, self.size = face, home, size
        self.pitch = pitch / size * 1000
        self.update({"\n": "]TJ T*[", " ": f"{-self.pitch:.1f} "})

    def select(self, subset: int) -> str:
        return f"/{self.face.tag}.{subset} {self.size} Tf"

    def __missing__(self, character: str) -> str:
        subset, byte = slot(character)
        spare = self.pitch - self.face.widths[character] * 1000
        before = round(spare / 2)
        piece = f"{-before}({_escape(chr(byte))}){before - spare:.1f} "
        if subset != self.home:
            piece = f"]TJ{self.select(subset)}[{piece}]TJ{self.select(self.home)}["
        self[character] = piece
        return piece


_cells = lru_cache(maxsize=256)(_Cells)


def _escape(text: str) -> str:
    return text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)")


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
