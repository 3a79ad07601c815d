"""A PDF's font: which letter each code claims to be, and what it really draws."""

import io
import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from fontTools.ttLib import TTFont

from wordgen.render.outlines import parsed_font
from wordgen.render.pdf.face import Face

_HEX = r"<([0-9A-Fa-f]+)>\s*"
_BOX = (0j, 0.6 + 0j, 0.6 + 0.7j, 0.7j)  # stands in for a letter whose outline cannot be had


class Letter(NamedTuple):
    text: str
    advance: float
    outline: tuple[complex, ...]
    problem: str


class PdfFont:
    """`originals` are the fonts that the run was set in, by name."""

    def __init__(self, font: Any, originals: Mapping[str, Face]) -> None:
        self.name = str(font.get("/BaseFont", "/unnamed"))[1:].split("+")[-1]
        self.code_bytes = 2 if font.get("/Subtype") == "/Type0" else 1
        self.texts = _unicode_map(font["/ToUnicode"].get_data()) if "/ToUnicode" in font else {}
        if self.code_bytes == 2:
            font = font["/DescendantFonts"][0].get_object()
        widths = font["/Widths"] if "/Widths" in font else []  # noqa: SIM401 (get does not resolve)
        self.widths = dict(enumerate(map(float, widths), int(font.get("/FirstChar", 0))))
        self.original = originals.get(self.name)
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
        name = self.glyph_names.get(code) or self.glyph_names.get(0xF000 + code)
        try:
            outline = _outline(self.program, name) if name and name != ".notdef" else ()
        except Exception:
            return Letter(text, advance, _BOX, f"the embedded {self.name} is damaged")
        if not outline:
            return Letter(text, advance, _BOX, f"the embedded {self.name} has no '{text}'")
        if self.original and set(outline) != set(_original_outline(self.original, text)):
            return Letter(text, advance, outline, f"{self.name} draws another letter for '{text}'")
        return Letter(text, advance, outline, "")


def _outline(program: Any, name: str) -> tuple[complex, ...]:
    """Points on the glyph's edge, in ems."""
    table, em = program["glyf"], program["head"].unitsPerEm
    points, ends, flags = table[name].getCoordinates(table)
    edge = []
    for first, last in zip([0, *(end + 1 for end in ends)], ends, strict=False):
        ring = [(complex(*points[i]) / em, flags[i] & 1) for i in range(first, last + 1)]
        for index, (point, on_curve) in enumerate(ring):
            if not on_curve:  # take the middle of the curve that it steers
                sides = (ring[index - 1], ring[(index + 1) % len(ring)])
                point = point / 2 + sum(z if on else (z + point) / 2 for z, on in sides) / 4
            edge.append(point)
    return tuple(edge)


@cache
def _original_outline(face: Face, text: str) -> tuple[complex, ...]:
    name = parsed_font(face).getBestCmap().get(ord(text[0]))
    return _outline(parsed_font(face), name) if name else ()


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
