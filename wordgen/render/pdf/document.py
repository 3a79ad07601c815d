"""Binding pages, their fonts and their pictures into one PDF file."""

from collections.abc import Iterable
from typing import NamedTuple

from wordgen import __version__
from wordgen.render.pdf.content import EncodedPage, encode_page
from wordgen.render.pdf.fonts import Fonts
from wordgen.render.pdf.forms import Form, embed_form
from wordgen.render.pdf.images import embed_image
from wordgen.render.pdf.inks import Spots, ink_resources
from wordgen.render.pdf.objects import Objects, string
from wordgen.render.shapes import Box, Image, Page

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
    lang: str = "",
    duplex: bool = False,
    right_to_left: bool = False,
    press: PrintCondition | None = None,
) -> bytes:
    """The file's bytes. With `press` it follows PDF/X-1a:2001; encode its pages for press too.

    `lang` is the text's language code. `duplex` asks the printer for both sides, turned like the
    pages of a book: on the long edge, or on the short edge if the pages are wider than high.
    `right_to_left` is for a book that is bound on the right.
    """
    objects = Objects()
    tree, resources = objects.add(), objects.add()
    kids, wide = [], False
    fonts = Fonts()
    spots: Spots = {}
    images: dict[str, Image] = {}
    forms: dict[Form, None] = {}
    for page in pages:
        if isinstance(page, Page):
            page = encode_page(page, press is not None, lang)
        fonts.add(page.characters)
        wide = page.width > page.height
        spots |= page.spots
        images |= page.images
        forms |= dict.fromkeys(page.forms)
        operators = fonts.coded(page.content) if page.awaits_codes else page.content
        content = objects.encoded_stream(operators, "/Filter/FlateDecode")
        links = f"/Parent {tree}/Resources {resources}/Contents {content}"
        kids.append(objects.add(f"<</Type/Page{_boxes(page, bool(press))}{links}>>"))
    objects.replace(tree, f"<</Type/Pages/Kids[{' '.join(kids)}]/Count {len(kids)}>>")

    inks = ink_resources(spots, bool(press))
    named = f"/Font<<{fonts.embed(objects)}>>{inks}"
    placed = [f"/{name} {embed_image(objects, images[name], bool(press))}" for name in images]
    placed += (f"/{form.name} {embed_form(objects, form, inks)}" for form in forms)
    if placed:
        named += f"/XObject<<{''.join(placed)}>>"
    objects.replace(resources, f"<<{named}>>")

    catalog = f"/Type/Catalog/Pages {tree}"
    program = f"wordgen {__version__}"
    info = {"Title": title, "Creator": program, "Producer": program}
    info |= {"CreationDate": _DATE, "ModDate": _DATE} | ({"Author": author} if author else {})
    if lang and not press:  # /Lang came with PDF 1.4
        catalog += f"/Lang{string(lang)}"
    if press:
        catalog += f"/OutputIntents[{_output_intent(press)}]"
        info |= {"GTS_PDFXVersion": "PDF/X-1:2001", "GTS_PDFXConformance": "PDF/X-1a:2001"}
    else:
        sides = f"/Duplex/DuplexFlip{'Short' if wide else 'Long'}Edge"
        wishes = sides * duplex + "/Direction/R2L" * right_to_left
        catalog += f"/ViewerPreferences<</PrintScaling/None{wishes}>>"
    about = objects.add(f"<<{_strings(info)}/Trapped/False>>")
    return objects.file("1.3" if press else "1.7", objects.add(f"<<{catalog}>>"), about)


def _strings(values: dict[str, str]) -> str:
    return "".join(f"/{key}{string(value)}" for key, value in values.items())


def _boxes(page: EncodedPage, press: bool) -> str:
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
    return "".join(parts)


def _output_intent(condition: PrintCondition) -> str:
    names = {
        "OutputConditionIdentifier": condition.identifier,
        "OutputCondition": condition.description,
        "Info": condition.description,
        "RegistryName": "http://www.color.org",
    }
    return f"<</Type/OutputIntent/S/GTS_PDFX{_strings(names)}>>"
