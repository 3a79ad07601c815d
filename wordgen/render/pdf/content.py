"""A page's shapes as compressed PDF drawing operators, ready to be bound into any document."""

import itertools
import math
import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from wordgen.render import geometry
from wordgen.render.colours import BLACK, KNOCKOUT, Colour
from wordgen.render.fonts import face_for
from wordgen.render.pdf.face import Face, slot
from wordgen.render.shapes import (
    Box,
    Capsules,
    Contour,
    Group,
    Image,
    Letters,
    Line,
    Page,
    Rect,
    Shape,
    Stock,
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
    spots: dict[str, tuple[float, ...]]
    images: dict[str, bytes]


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
        self.spots: dict[str, tuple[float, ...]] = {}
        self.images: dict[str, bytes] = {}

    def draw(self, shapes: Iterable[Shape], top: float) -> None:
        add = self.operators.append
        for shape in shapes:
            if isinstance(shape, Text):
                if shape.text:
                    add(self.text(shape, top))
            elif isinstance(shape, Letters):
                add(self.letters(shape, top))
            elif isinstance(shape, Group):
                self.group(shape, top)
            elif isinstance(shape, Image):
                name = f"I{zlib.crc32(shape.data):08X}"
                self.images[name] = shape.data
                size = f"{shape.width:.2f} 0 0 {shape.height:.2f}"
                add(f"q {size} {shape.x:.2f} {top - shape.y - shape.height:.2f} cm /{name} Do Q")
            else:
                for colour in (shape.style.fill, shape.style.stroke):
                    if colour and colour.spot and self.press:
                        self.spots[colour.spot] = colour.cmyk
                state, paint = _style(shape.style, self.press)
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
        if group.clip:
            x, y, width, height = group.clip
            self.operators.append(f"{x:.2f} {-y - height:.2f} {width:.2f} {height:.2f} re W n")
        if group.says:
            self.operators.append(
                f"/Span<</ActualText<FEFF{group.says.encode('utf-16-be').hex()}>>>BDC"
            )
        if isinstance(group.shapes, Stock):
            self.copy(_stock_pen(group.shapes, self.press))
        else:
            self.draw(group.shapes, 0)
        self.operators.append("EMC Q" if group.says else "Q")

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
        return f"q {_text_ink(shape.colour, self.press)} BT {at} {shown} ET Q"

    def letters(self, grid: Letters, top: float) -> str:
        """One TJ array a row, made by one look-up a letter: ten times as fast as a call each."""
        letters = "".join(grid.rows)
        face = face_for(grid.font, letters)
        self.texts.setdefault(face, []).append(letters)
        home = slot(letters.lstrip()[:1] or " ")[0]
        cells = _cells(face, home, round(grid.size, 2), grid.pitch)
        at = f"{grid.x:.2f} {top - first_baseline(grid, letters):.2f} Td {grid.pitch:.4f} TL"
        shown = "".join(map(cells.__getitem__, "\n".join(grid.rows)))
        ink = _text_ink(grid.colour, self.press)
        return f"q {ink} BT {at} {cells.select(home)}[{shown}]TJ ET Q"


@lru_cache(maxsize=32)
def _stock_pen(shapes: Stock, press: bool) -> _Pen:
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


def _ink(colour: Colour, press: bool) -> str:
    """The operators that set a fill colour; in capitals, most set a stroke colour."""
    if press:
        return " ".join(f"{ink:.3f}" for ink in colour.cmyk) + " k"
    if len(set(colour.rgb)) == 1:  # grey, so that a colour printer uses black ink alone
        return f"{colour.rgb[0]:.3f} g"
    return " ".join(f"{value:.3f}" for value in colour.rgb) + " rg"


@lru_cache(maxsize=256)
def _text_ink(colour: Colour, press: bool) -> str:
    overprint = press and colour.cmyk == BLACK.cmyk and colour is not KNOCKOUT
    return _ink(colour, press) + (" /Overprint gs" if overprint else "")


@lru_cache(maxsize=256)
def _style(style: Style, press: bool) -> tuple[str, str]:
    """The operators that set up a style, and the one that paints in it."""
    state = []
    if fill := style.fill:
        spot = press and fill.spot
        state.append(f"/Overprint gs /{spot} cs 1 scn" if spot else _ink(fill, press))
    if stroke := style.stroke:
        spot = press and stroke.spot
        state.append(f"/Overprint gs /{spot} CS 1 SCN" if spot else _ink(stroke, press).upper())
        state.append(f"{style.width:.2f} w")
    if style.dash:
        state.append(f"[{' '.join(f'{length:.2f}' for length in style.dash)}] 0 d")
    return " ".join(state), ("B*" if stroke else "f*") if fill else "S" if stroke else "n"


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
