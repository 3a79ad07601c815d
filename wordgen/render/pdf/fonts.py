"""Embedding the used part of a font, with the map that makes its text searchable."""

import hashlib

from wordgen.render.pdf.face import Face, slot
from wordgen.render.pdf.objects import Objects


def embed_font(objects: Objects, face: Face, characters: set[str]) -> str:
    subsets: dict[int, dict[int, int]] = {}
    for character in sorted(characters):
        subset, byte = slot(character)
        subsets.setdefault(subset, {})[byte] = ord(character)
    fonts = ""
    for subset, codes in subsets.items():
        digest = hashlib.sha256(f"{face.tag}{codes}".encode()).digest()
        name = "".join(chr(65 + byte % 26) for byte in digest[:6]) + "+" + face.name
        table = [codes.get(byte, 0) for byte in range(max(codes) + 1)]
        first, font = min(codes), face.font
        widths = " ".join(f"{font.getCharWidth(code):g}" for code in table[first:])
        data = font.makeSubset(table)
        file = objects.stream(data, f"/Length1 {len(data)}")
        descriptor = objects.add(
            f"<</Type/FontDescriptor/FontName/{name}/Flags 4/Ascent {font.ascent}"
            f"/Descent {font.descent}/CapHeight {font.capHeight}/ItalicAngle 0/StemV 80"
            f"/FontBBox[{' '.join(map(str, font.bbox))}]/FontFile2 {file}>>"
        )
        fonts += f"/{face.tag}.{subset} " + objects.add(
            f"<</Type/Font/Subtype/TrueType/BaseFont/{name}/FirstChar {first}"
            f"/LastChar {max(codes)}/Widths[{widths}]/FontDescriptor {descriptor}"
            f"/ToUnicode {objects.stream(_unicode_map(codes).encode())}>>"
        )
    return fonts


def _unicode_map(codes: dict[int, int]) -> str:
    """What lets a reader copy and search the text. PDF allows 100 entries a block."""
    pairs = [f"<{byte:02X}> <{code:04X}>\n" for byte, code in codes.items()]
    blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
    return (
        "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
        "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
        "1 begincodespacerange\n<00> <FF>\nendcodespacerange\n"
        + "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
        + "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend"
    )
