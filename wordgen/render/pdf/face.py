"""A TrueType font: its measurements, and its subsets for embedding."""

import io
import re
import zlib

from reportlab.pdfbase.ttfonts import TTFontFace

from wordgen.support.errors import WordgenError


class Face:
    """Lengths are fractions of the type size."""

    def __init__(self, source: str, data: bytes) -> None:
        try:
            self.font = TTFontFace(io.BytesIO(data))
        except Exception as error:  # the parser lets its own slips through on a damaged file
            raise WordgenError(
                f"{source}: not a font that can be embedded ({error}). Use a TrueType (.ttf) file."
            ) from None
        self.source, self.data = source, data
        self.font.filename = str(source)
        self.name = re.sub(r"[^A-Za-z0-9-]", "", self.font.name.decode("latin-1")) or "Font"
        self.tag = f"F{zlib.crc32(data):08X}"  # the same in every process
        self.widths: dict[str, float] = {
            chr(code): self.font.getCharWidth(code) / 1000
            for code, glyph in self.font.charToGlyph.items()
            if glyph and 32 <= code <= 0xFFFF
        }
        self.characters = frozenset(self.widths)
        self.weight = "bold" if re.search("Bold|Black", self.name) else "normal"
        self.cap_height: float = min(self.font.capHeight / 1000, 0.75) or 0.7

    def width(self, text: str) -> float:
        return sum(map(self.widths.__getitem__, text))


def slot(character: str) -> tuple[int, int]:
    """The subset that holds a character, and its byte there.

    ReportLab numbers characters as it meets them. A fixed rule lets pages be encoded in any
    process and any order, and still give the same file.
    """
    code = ord(character)
    return (0, code) if code < 128 else (code >> 7, 128 + (code & 127))
