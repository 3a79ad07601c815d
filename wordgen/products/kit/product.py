"""The rest of the box: what it takes to play a deck without the retail game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordgen.products.job import Job
from wordgen.products.kit.make import make_kit
from wordgen.products.kit.pages.classroom import classroom_pages
from wordgen.products.kit.pages.leaflet import assembly_page, rules_page
from wordgen.products.kit.pages.plan import Kit
from wordgen.products.kit.pages.sheets import cuttings, part_pages
from wordgen.products.kit.spec import Boxed, KitSpec
from wordgen.products.product import Pages, Product, Summary
from wordgen.render.cutting import cutting_dxf, cutting_svg
from wordgen.render.pdf.document import write_pdf
from wordgen.render.units import millimetres
from wordgen.support.output import File
from wordgen.support.wording import counted


class KitRun(NamedTuple):
    kit: Kit
    spec: KitSpec


class GameKit(Product[KitSpec, KitRun]):
    """Make the rest of the box: base, ring, markers and rules.

    Writes kit.pdf to print, and SVG and DXF files for a cutter; or a paper game for a class; or a
    factory's files. Give the template that the cards were made with, or their run file.
    """

    spec, stem, argument = KitSpec, "kit", "deck"
    examples = (
        "--template junior --lang fr --kerf 0.15mm",
        "output/cards.json --classroom",
        "output/cards.json --press --barcode 4006381333931",
    )
    # A product line's press settings are for its cards, whose sheets and copies a kit lacks.
    not_inherited = tuple(Boxed.options)

    def make(self, spec: KitSpec, job: Job) -> KitRun:
        spec = spec.matched()
        kit = make_kit(spec, job)
        if spec.press:
            from wordgen.products.kit.press.review import review

            review(kit, spec, job)
        return KitRun(kit, spec)

    def pages(self, run: KitRun) -> Sequence[Pages]:
        kit, spec = run
        if spec.press:
            from wordgen.products.kit.press.files import press_documents

            return list(press_documents(kit, spec).values())
        title = f"{kit.title}: kit"
        if spec.classroom:
            drawers = classroom_pages(kit)
            return [Pages(title, len(drawers), lambda index: drawers[index]())]
        pages = [rules_page(kit), assembly_page(kit), *part_pages(kit)]
        return [Pages(title, len(pages), pages.__getitem__)]

    def files(self, run: KitRun, job: Job) -> Iterator[File]:
        kit, spec = run
        if spec.press:
            from wordgen.products.kit.press.files import press_files

            yield from press_files(kit, spec, job)
            return
        (pages,) = self.pages(run)
        drawn = job.progress(map(pages.draw, range(pages.length)), pages.length, "Drawing pages")
        yield ".pdf", write_pdf(drawn, pages.title, lang=kit.lang)
        if spec.classroom:
            return
        whole, singles = cuttings(kit)
        for name, cutting in [("", whole), *((f"-parts/{n}", c) for n, c in singles.items())]:
            yield f"{name}.svg", cutting_svg(cutting, spec.kerf)
            yield f"{name}.dxf", cutting_dxf(cutting, spec.kerf)

    def summary(self, run: KitRun) -> Summary:
        kit, spec = run
        if spec.press:
            from wordgen.products.kit.press.files import press_summary

            return press_summary(kit, spec)
        if spec.classroom:
            made = f"Rules, a paper ring and {counted(len(kit.games), 'card')}"
            then = "Each group needs the rules, the ring and a card."
        else:
            made = f"Rules, tray, base, ring and 4 x {counted(kit.template.markers, 'marker')}"
            then = "Page 2 shows how to build it."
        made += f", for cards of {millimetres(kit.template.diameter)}:"
        advice = f"Print the PDF on {kit.paper.name} at 100% (not 'fit to page'), one-sided. {then}"
        return Summary([made], [advice], languages=[kit.lang])


PRODUCT = GameKit()
