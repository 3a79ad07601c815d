"""A factory's files for the game: artwork, dies, rules, a specification, and their record."""

from collections.abc import Iterator, Sequence

from wordgen.homewords.tilefile import tile_set_yaml
from wordgen.products.homewords.kit_spec import KitSpec
from wordgen.products.homewords.pages.kit import Kit
from wordgen.products.homewords.pages.press import SAFE_ZONE, press_parts, specification_page
from wordgen.products.job import Job
from wordgen.products.product import Pages
from wordgen.products.record import PRESS_FOLDER, Record, encode_record, revision_of
from wordgen.render.cutting import Cutting, cutting_dxf, cutting_svg
from wordgen.render.marks import spot_inks
from wordgen.render.part_page import PartPage, die_lines
from wordgen.render.pdf.document import PrintCondition, write_pdf
from wordgen.render.press import CONDITIONS
from wordgen.render.shapes import Group, Page, Shape
from wordgen.render.units import millimetres
from wordgen.support.output import File
from wordgen.support.sources import Source

DIE, RULES, SPECIFICATION = "-die", "rules", "specification"
_ON_THE_PAGE = ("extended", "paper", "space", "brand", "font", "logo", "bleed", "condition")
_KEPT = (*_ON_THE_PAGE, "kerf")  # all that changes a file, and so the revision


def record_of(kit: Kit, spec: KitSpec, words: Sequence[str]) -> Record:
    """It keeps the tile set that was printed, and no dictionary. `words` are any in the leaflet."""
    tiles = Source("tiles.yaml", tile_set_yaml(kit.tile_set, "As printed.").encode())
    kept = {name: getattr(spec, name) for name in _KEPT}
    settled = KitSpec(**kept, press=True, tiles=tiles, page_lang=kit.edition.lang)
    return Record("homewords kit", settled, revision_of(settled, words))


def review(kit: Kit, spec: KitSpec, job: Job) -> None:
    """Say what a factory might query."""
    if spec.bleed < SAFE_ZONE - 1e-6:
        text = "factories ask for 3 mm of bleed, and {@bleed} is {bleed}."
        job.warn("little-bleed", text, field="bleed", bleed=millimetres(spec.bleed))
    if logo := kit.edition.look.logo_for(kit.edition.look.colours.panel):
        job.notes += logo.press_notes()


def press_documents(
    kit: Kit, spec: KitSpec, leaflet: Sequence[Page], revision: str
) -> dict[str, Pages]:
    """Each PDF by its name, which also ends its title."""
    look, parts = kit.edition.look, press_parts(kit, spec.bleed)
    stamp = look.phrases("en", "press")["revision"].format(revision=revision)

    def page(sheet: PartPage, shapes: Sequence[Shape], name: str) -> Page:
        return sheet.page(
            shapes, f"HomeWords · {name} · {stamp}", look.fonts.bold, kit.edition.lang
        )

    documents = {part.name: [page(part.sheet, part.art, part.name)] for part in parts}
    documents[RULES] = [
        page(
            PartPage(one.width, one.height, spec.bleed),
            [Group(one.shapes, -one.width / 2, -one.height / 2)],
            f"{RULES} {number}/{len(leaflet)}",
        )
        for number, one in enumerate(leaflet, 1)
    ]
    inks = spot_inks(shape for pages in documents.values() for one in pages for shape in one.shapes)
    for part in parts:
        documents[part.name + DIE] = [page(part.sheet, die_lines(part.cuts), part.name + DIE)]
    documents[SPECIFICATION] = [
        specification_page(
            kit,
            parts,
            len(leaflet),
            condition=CONDITIONS[spec.condition][0],
            bleed=millimetres(spec.bleed),
            spots=", ".join(i.spot for i in inks)
            or look.phrases("en", "homewords-factory")["none"],
            revision=stamp,
        )
    ]
    return {
        name: Pages(f"HomeWords: {name}", len(pages), pages.__getitem__)
        for name, pages in documents.items()
    }


def press_files(kit: Kit, spec: KitSpec, leaflet: Sequence[Page], record: Record) -> Iterator[File]:
    condition = PrintCondition(*CONDITIONS[spec.condition])
    for name, pages in press_documents(kit, spec, leaflet, record.revision).items():
        drawn, lang = map(pages.draw, range(pages.length)), kit.edition.lang
        yield (
            f"{PRESS_FOLDER}/{name}.pdf",
            write_pdf(drawn, pages.title, lang=lang, press=condition),
        )
    for part in press_parts(kit, spec.bleed):
        _, _, width, height = part.sheet.boxes[0]
        cutting = Cutting(width, height, [Group(part.cuts, width / 2, height / 2)])
        yield f"{PRESS_FOLDER}/{part.name}{DIE}.svg", cutting_svg(cutting, spec.kerf)
        yield f"{PRESS_FOLDER}/{part.name}{DIE}.dxf", cutting_dxf(cutting, spec.kerf)
    yield ".json", encode_record(record)
