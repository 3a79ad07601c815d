"""A PDF's font: which text each code claims to be, and what it really draws."""

import io
import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from fontTools.ttLib import TTFont
from msgspec.structs import replace

from wordgen.render.face import Face
from wordgen.render.pdf.truetype import Ring, rings
from wordgen.render.shaping import JOINERS

_HEX = r"<([0-9A-Fa-f]+)>\s*"
_BOX = (0j, 0.6 + 0j, 0.6 + 0.7j, 0.7j)  # stands in for a letter whose outline cannot be had
_ROUNDING = 0.003  # of an em


class Letter(NamedTuple):
    """What one code shows: a character, or a cluster of them. Lengths are in ems."""

    text: str
    advance: float
    outline: tuple[complex, ...]  # points on its edge
    problem: str = ""
    usual_form: bool = True  # drawn as the text is when it stands alone, so far as is known


class PdfFont:
    """`original` gives the face of a name, if the run may have been set in it."""

    def __init__(self, font: Any, original: Callable[[str], Face | None]) -> None:
        self.name = str(font.get("/BaseFont", "/unnamed"))[1:].split("+")[-1]
        self.code_bytes = 2 if font.get("/Subtype") == "/Type0" else 1
        self.texts = _unicode_map(font["/ToUnicode"].get_data()) if "/ToUnicode" in font else {}
        if self.code_bytes == 2:
            font = font["/DescendantFonts"][0].get_object()
        widths = font["/Widths"] if "/Widths" in font else []  # noqa: SIM401 (get does not resolve)
        self.widths = dict(enumerate(map(float, widths), int(font.get("/FirstChar", 0))))
        self.original = original(self.name)
        self.letters: dict[int, Letter] = {}
        self.program: Any = None
        self.problem = ""
        descriptor = font["/FontDescriptor"] if "/FontDescriptor" in font else {}  # noqa: SIM401
        if not {"/FontFile", "/FontFile2", "/FontFile3"} & descriptor.keys():
            self.problem = f"{self.name} is not embedded"
        elif "/FontFile2" in descriptor and self.code_bytes == 1:
            try:
                self.program = TTFont(io.BytesIO(descriptor["/FontFile2"].get_data()))
                self.glyph_names = self.program["cmap"].tables[0].cmap
            except Exception:  # the parser has no one error for a damaged font
                self.program, self.problem = None, f"the embedded {self.name} is damaged"

    def read(self, data: bytes) -> list[Letter]:
        """The letters that a string in a page shows."""
        letters = []
        for at in range(0, len(data), self.code_bytes):
            code = int.from_bytes(data[at : at + self.code_bytes])
            if code not in self.letters:
                self.letters[code] = self._letter(code)
            letters.append(self.letters[code])
        return letters

    def _letter(self, code: int) -> Letter:
        text, advance = self.texts.get(code, chr(code)), self.widths.get(code, 600) / 1000
        if not self.program or not text.strip():
            return Letter(text, advance, _BOX, self.problem)
        name = self.glyph_names.get(code) or self.glyph_names.get(0xF000 + code) or ".notdef"
        try:
            drawn = _rings(self.program, name) if name != ".notdef" else []
            outline = _edge(drawn, self.program["head"].unitsPerEm)
        except Exception:
            return Letter(text, advance, _BOX, f"the embedded {self.name} is damaged")
        if not outline and name != ".notdef" and _may_share_ink(text):
            return Letter(text, advance, (advance / 2 + 0j,), usual_form=False)
        if not outline:
            return Letter(text, advance, _BOX, f"the embedded {self.name} has no '{text}'")
        face = self.original
        if not face or _is_usual_form(face, text, advance, len(drawn), outline):
            return Letter(text, advance, outline)
        # In a line, a letter may be joined to its neighbours, and a bracket turned round.
        if face.has_rules or unicodedata.mirrored(text[0]):
            return Letter(text, advance, outline, usual_form=False)
        return Letter(text, advance, outline, f"{self.name} draws another letter for '{text}'")


def _may_share_ink(text: str) -> bool:
    """In right-to-left text, the first character of a cluster has the ink of them all."""
    return text in JOINERS or unicodedata.bidirectional(text[0]) in ("R", "AL", "NSM")


def _rings(program: Any, name: str) -> list[Ring]:
    table = program["glyf"]
    points, ends, flags = table[name].getCoordinates(table)
    return [
        [(complex(*points[index]), bool(flags[index] & 1)) for index in range(first, last + 1)]
        for first, last in zip([0, *(end + 1 for end in ends)], ends, strict=False)
        if last > first
    ]


def _edge(outline: Sequence[Ring], em: int) -> tuple[complex, ...]:
    """Points on a glyph's edge, in ems."""
    edge = []
    for ring in outline:
        for index, (point, on_curve) in enumerate(ring):
            if not on_curve:  # take the middle of the curve that it steers
                sides = (ring[index - 1], ring[(index + 1) % len(ring)])
                point = point / 2 + sum(z if on else (z + point) / 2 for z, on in sides) / 4
            edge.append(point / em)
    return tuple(edge)


def _is_usual_form(
    face: Face, text: str, advance: float, contours: int, edge: Sequence[complex]
) -> bool:
    cluster = face.alone(text)
    if advance < cluster.width - _ROUNDING:  # shrunk to fit a cell
        cluster = replace(cluster, scale=advance / cluster.width)
    usual = [ring for ring in rings(face, cluster) if len(ring) > 1]
    points = _edge(usual, face.em)
    return len(usual) == contours and all(
        any(abs(point - other) < _ROUNDING for other in points) for point in set(edge) - set(points)
    )


def _unicode_map(data: bytes) -> dict[int, str]:
    text, codes = data.decode("latin-1"), {}
    for block in re.findall(r"beginbfchar(.*?)endbfchar", text, re.DOTALL):
        for code, letters in re.findall(2 * _HEX, block):
            codes[int(code, 16)] = bytes.fromhex(letters).decode("utf-16-be", "replace")
    for block in re.findall(r"beginbfrange(.*?)endbfrange", text, re.DOTALL):
        for low, high, first in re.findall(3 * _HEX, block):
            for step, code in enumerate(range(int(low, 16), min(int(high, 16), 0xFFFF) + 1)):
                codes[code] = chr(int(first[:4], 16) + step)
    return codes
