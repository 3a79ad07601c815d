"""Binding pages, their fonts and their pictures into one PDF file."""

import hashlib
import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc

from wordgen import __version__
from wordgen.render.fonts import load_face
from wordgen.render.pdf.content import EncodedPage, encode_page
from wordgen.render.pdf.face import Face, slot
from wordgen.render.shapes import Box, Page
from wordgen.support.pictures import samples

# A real date would make two runs with one seed differ.
_DATE = "D:20000101000000Z"


class PrintCondition(NamedTuple):
    """What a PDF/X file says that it is meant to be printed on."""

    identifier: str  # its name in the ICC's characterisation registry
    description: str


def write_pdf(
    pages: Iterable[Page | EncodedPage],
    title: str,
    *,
    author: str = "",
    duplex: bool = False,
    press: PrintCondition | None = None,
) -> bytes:
    """The file's bytes. With `press` it follows PDF/X-1a:2001; encode its pages for press too."""
    document = pdfdoc.PDFDocument(compression=1, invariant=1, pdfVersion=(1, 3 if press else 7))
    resources, tree = pdfdoc.PDFDictionary(), pdfdoc.PDFDictionary({"Type": "/Pages"})
    links = b"/Parent %b /Resources %b" % (_link(document, tree), _link(document, resources))
    kids = []
    characters: dict[str, set[str]] = {}
    spots: dict[str, tuple[float, ...]] = {}
    images: dict[str, bytes] = {}
    for page in pages:
        if isinstance(page, Page):
            page = encode_page(page, press is not None)
        for path, used in page.characters.items():
            characters.setdefault(path, set()).update(used)
        spots |= page.spots
        images |= page.images
        document.updateSignature(page.content)
        content = _link(document, _Stream(page.content))
        entry = b"<</Type/Page %b %b /Contents %b>>" % (links, _boxes(page, bool(press)), content)
        kids.append(_link(document, _Object(entry)))
    tree["Kids"], tree["Count"] = pdfdoc.PDFArray(kids), len(kids)

    fonts: dict[str, Any] = {}
    for face in sorted(map(load_face, characters), key=lambda face: face.tag):
        fonts |= _embed_font(document, face, characters[face.source])
    resources["Font"] = pdfdoc.PDFDictionary(fonts)
    if images:
        resources["XObject"] = pdfdoc.PDFDictionary(
            {name: _image(data, bool(press)) for name, data in images.items()}
        )
    catalog: dict[str, Any] = {"Type": "/Catalog", "Pages": tree}
    info = {"Title": title, "Creator": f"wordgen {__version__}", "Producer": "ReportLab"}
    info |= {"CreationDate": _DATE, "ModDate": _DATE} | ({"Author": author} if author else {})
    if press:
        resources["ExtGState"] = "<</Overprint <</Type/ExtGState /OP true /op true /OPM 1>> >>"
        resources["ColorSpace"] = pdfdoc.PDFDictionary({n: _spot(n, spots[n]) for n in spots})
        catalog["OutputIntents"] = pdfdoc.PDFArray([_output_intent(press)])
        info |= {"GTS_PDFXVersion": "PDF/X-1:2001", "GTS_PDFXConformance": "PDF/X-1a:2001"}
    else:
        sides = "/Duplex/DuplexFlipLongEdge" if duplex else ""
        catalog["ViewerPreferences"] = f"<</PrintScaling/None{sides}>>"
    catalog["Pages"] = document.Reference(tree)
    # ReportLab's own catalogue and information objects cannot hold PDF/X's keys.
    document.Catalog = pdfdoc.PDFDictionary(catalog)
    document.info = pdfdoc.PDFDictionary(_strings(info) | {"Trapped": "/False"})
    return bytes(document.format())


class _Object(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object that is already in PDF syntax: far quicker, for one written once a page."""

    def __init__(self, body: bytes) -> None:
        self.body = body

    def format(self, document: Any) -> bytes:
        return self.body


class _Stream(_Object):
    __RefOnly__ = 1

    def __init__(self, compressed: bytes, keys: str = "") -> None:
        self.body, self.keys = compressed, keys.encode()

    def format(self, document: Any) -> bytes:
        head = b"<<%b/Filter/FlateDecode/Length %d>>" % (self.keys, len(self.body))
        return b"%b\nstream\n%b\nendstream" % (head, self.body)


def _link(document: Any, target: Any) -> bytes:
    return bytes(document.Reference(target).format(document))


def _strings(values: dict[str, str]) -> dict[str, Any]:
    return {key: pdfdoc.PDFString(value) for key, value in values.items()}


def _boxes(page: EncodedPage, press: bool) -> bytes:
    whole: Box = (0, 0, page.width, page.height)
    boxes = {"MediaBox": whole, "TrimBox": page.trim, "BleedBox": page.bleed}
    if press:
        boxes = {name: box or whole for name, box in boxes.items()}
    parts = []
    for name, box in boxes.items():
        if box:
            x, y, width, height = box
            top = page.height - y
            parts.append(f"/{name}[{x:.3f} {top - height:.3f} {x + width:.3f} {top:.3f}]")
    return "".join(parts).encode()


def _embed_font(document: Any, face: Face, characters: set[str]) -> dict[str, Any]:
    subsets: dict[int, dict[int, int]] = {}
    for character in sorted(characters):
        subset, byte = slot(character)
        subsets.setdefault(subset, {})[byte] = ord(character)
    fonts = {}
    for subset, codes in subsets.items():
        # Subsets of different glyphs need different prefixes, or merging PDFs mixes them up.
        digest = hashlib.sha256(f"{face.tag}{codes}".encode()).digest()
        name = "".join(chr(65 + byte % 26) for byte in digest[:6]) + "+" + face.name
        table = [codes.get(byte, 0) for byte in range(max(codes) + 1)]
        first = min(codes)
        widths = " ".join(f"{face.font.getCharWidth(code):g}" for code in table[first:])
        font = {
            "Type": "/Font",
            "Subtype": "/TrueType",
            "BaseFont": "/" + name,
            "FirstChar": first,
            "LastChar": max(codes),
            "Widths": f"[{widths}]",
            "ToUnicode": _Stream(zlib.compress(_unicode_map(codes).encode())),
            "FontDescriptor": face.font.addSubsetObjects(document, name, table),
        }
        fonts[f"{face.tag}.{subset}"] = document.Reference(pdfdoc.PDFDictionary(font))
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


def _image(data: bytes, press: bool) -> _Stream:
    width, height, pixels = samples(data, press)
    space = "DeviceCMYK" if press else "DeviceRGB"
    keys = f"/Type/XObject/Subtype/Image/Width {width}/Height {height}/ColorSpace/{space}"
    return _Stream(zlib.compress(pixels), keys + "/BitsPerComponent 8")


def _spot(name: str, cmyk: tuple[float, ...]) -> str:
    tint = f"/FunctionType 2/Domain[0 1]/N 1/C0[0 0 0 0]/C1[{' '.join(map(str, cmyk))}]"
    return f"[/Separation/{name}/DeviceCMYK<<{tint}>>]"


def _output_intent(condition: PrintCondition) -> Any:
    names = {
        "OutputConditionIdentifier": condition.identifier,
        "OutputCondition": condition.description,
        "Info": condition.description,
        "RegistryName": "http://www.color.org",
    }
    return pdfdoc.PDFDictionary({"Type": "/OutputIntent", "S": "/GTS_PDFX"} | _strings(names))
