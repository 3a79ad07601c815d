"""A PDF's fonts: the code of each cluster, and the embedded subsets that the codes select from.

Pages are encoded in any process and any order, and must still give the same file. So Western
European letters have fixed codes, and a page lists any other cluster in full, between two NULs.
Those are given codes when the pages are bound, in the order in which they come.
"""

import hashlib
import zlib
from collections.abc import Mapping, Sequence

from msgspec import json

from wordgen.render.face import Cluster, Face
from wordgen.render.families import load_face
from wordgen.render.pdf.objects import Objects
from wordgen.render.pdf.truetype import font_file

Shown = Sequence[Cluster | float]  # a number moves left, in thousandths of the type size
FIXED_CODES = {
    character: code
    for code in range(32, 256)
    for character in bytes([code]).decode("cp1252", "ignore")
    if code != 127
}
_IN_A_STRING = {code: "\\" * (chr(code) in "\\()") + chr(code) for code in range(32, 256)}
FIXED_STRING = {ord(character): _IN_A_STRING[code] for character, code in FIXED_CODES.items()}
_FIRST_FREE, _FREE_CODES = 33, 223  # in each further subset; 32 is a space in them all
_READER = json.Decoder(tuple[float, list[Cluster | float]])


def awaiting_codes(size: float, shown: Shown) -> str:
    """What stands in a page for the operators that show these clusters."""
    return f"\0{json.encode((float(size), shown)).decode('latin-1')}\0"


class Fonts:
    """Collects what a file's pages use of each face."""

    def __init__(self) -> None:
        self.faces: dict[str, Face] = {}  # by tag
        self.fixed: dict[str, set[str]] = {}
        self.slots: dict[Cluster, tuple[int, int]] = {}  # each one's subset and code
        self.counts: dict[str, int] = {}

    def add(self, characters: Mapping[str, str]) -> None:
        """Note a page's faces, and its characters with fixed codes in each."""
        for source, used in characters.items():
            face = load_face(source)
            self.faces[face.tag] = face
            self.fixed.setdefault(face.tag, set()).update(used)

    def coded(self, content: bytes) -> bytes:
        """A page's compressed operators, with codes for the clusters that await them."""
        parts = zlib.decompress(content).split(b"\0")
        parts[1::2] = [self._operators(*_READER.decode(part)) for part in parts[1::2]]
        return zlib.compress(b"".join(parts), 1)

    def _operators(self, size: float, shown: Shown) -> bytes:
        operators, array, current = "", "", ("", -1)
        for item in shown:
            if not isinstance(item, Cluster):
                array += f"{item:g} "
                continue
            subset, code = self.slots.get(item) or self._new_slot(item)
            if (item.face, subset) != current and (code != 32 or item.face != current[0]):
                if current[0]:
                    operators, array = f"{operators}[{array}]TJ", ""
                operators += f"/{item.face}.{subset} {size:.2f} Tf"
                current = item.face, subset
            joins = array.endswith(")")
            array = f"{array[:-1] if joins else array + '('}{_IN_A_STRING[code]})"
        return f"{operators}[{array}]TJ".encode("latin-1") if current[0] else b""

    def _new_slot(self, cluster: Cluster) -> tuple[int, int]:
        tag, text = cluster.face, cluster.text
        if text in FIXED_CODES and cluster == self.faces[tag].alone(text):
            self.fixed[tag].add(text)
            slot = 0, FIXED_CODES[text]
        else:
            subset, place = divmod(self.counts.get(tag, 0), _FREE_CODES)
            self.counts[tag] = self.counts.get(tag, 0) + 1
            slot = subset + 1, _FIRST_FREE + place
        self.slots[cluster] = slot
        return slot

    def embed(self, objects: Objects) -> str:
        """Add the subsets to the file, and return the entries that name them."""
        subsets: dict[tuple[str, int], dict[int, Cluster]] = {}
        for cluster, (subset, code) in self.slots.items():
            space = {32: self.faces[cluster.face].alone(" ")}
            subsets.setdefault((cluster.face, subset), space)[code] = cluster
        for tag, used in self.fixed.items():
            for character in used:
                cluster = self.faces[tag].alone(character)
                subsets.setdefault((tag, 0), {})[FIXED_CODES[character]] = cluster
        return "".join(
            f"/{tag}.{subset} {_font(objects, self.faces[tag], dict(sorted(clusters.items())))}"
            for (tag, subset), clusters in sorted(subsets.items())
        )


def _font(objects: Objects, face: Face, clusters: dict[int, Cluster]) -> str:
    data, box = font_file(face, clusters)
    # Subsets of different glyphs need different prefixes, or merging PDFs mixes them up.
    prefix = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
    name, first, last = f"{prefix}+{face.name}", min(clusters), max(clusters)
    left, bottom, right, top = (round(1000 * side / face.em) for side in box)
    file = objects.stream(data, f"/Length1 {len(data)}")
    descriptor = objects.add(
        f"<</Type/FontDescriptor/FontName/{name}/Flags 4/FontBBox[{left} {bottom} {right} {top}]"
        f"/Ascent {max(top, 750)}/Descent {min(bottom, -250)}"
        f"/CapHeight {1000 * face.cap_height:.0f}/ItalicAngle 0/StemV 80/FontFile2 {file}>>"
    )
    widths = " ".join(
        f"{1000 * clusters[code].width:g}" if code in clusters else "0"
        for code in range(first, last + 1)
    )
    return objects.add(
        f"<</Type/Font/Subtype/TrueType/BaseFont/{name}/FirstChar {first}/LastChar {last}"
        f"/Widths[{widths}]/FontDescriptor {descriptor}"
        f"/ToUnicode {objects.stream(_unicode_map(clusters).encode())}>>"
    )


def _unicode_map(clusters: Mapping[int, Cluster]) -> str:
    """What lets a reader copy and search the text. PDF allows 100 entries a block."""
    pairs = [
        f"<{code:02X}> <{cluster.text.encode('utf-16-be').hex().upper()}>\n"
        for code, cluster in clusters.items()
    ]
    blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
    return (
        "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
        "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
        "1 begincodespacerange\n<00> <FF>\nendcodespacerange\n"
        + "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
        + "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend"
    )
