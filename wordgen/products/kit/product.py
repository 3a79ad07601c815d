"""The rest of the box: what it takes to play a deck without the retail game."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from wordgen.products.cards.checks import checked_template
from wordgen.products.cards.deck import brand_of
from wordgen.products.cards.make import make_games
from wordgen.products.job import Job
from wordgen.products.kit.pages.leaflet import leaflet_pages
from wordgen.products.kit.pages.plan import Kit
from wordgen.products.kit.pages.sheets import cuttings, part_pages
from wordgen.products.kit.spec import KitSpec
from wordgen.products.product import Pages, Product, Summary
from wordgen.products.supply import Supply
from wordgen.render.cutting import cutting_dxf, cutting_svg
from wordgen.render.pdf.document import write_pdf
from wordgen.render.phrases import is_translated
from wordgen.render.units import MM, millimetres
from wordgen.support.errors import WordgenError
from wordgen.support.output import File
from wordgen.support.wording import counted
from wordgen.words.language import get_language
from wordgen.words.options import ReadOptions

_NARROWEST_PAPER = 139 * MM  # half a Letter sheet; on less, the rules are too small to read


class KitRun(NamedTuple):
    kit: Kit
    kerf: float


class Box(Product[KitSpec, KitRun]):
    """Make the rest of the box: base, ring, markers and rules.

    Writes kit.pdf to print, and SVG and DXF files for a cutter. Give the template that the cards
    were made with, or their run file.
    """

    spec, stem, argument = KitSpec, "kit", "deck"
    examples = ("", "--template junior --lang fr --kerf 0.15mm", "output/cards.json")

    def make(self, spec: KitSpec, job: Job) -> KitRun:
        spec = spec.matched()
        template, paper = checked_template(spec.own_template()), spec.paper
        if min(paper.width, paper.height) < _NARROWEST_PAPER:
            raise WordgenError(
                "paper-too-small",
                "{paper} paper is too small for a kit.",
                field="paper",
                remedies=[{"paper": "a5"}, {"paper": "a4"}],
                paper=paper.name,
            )
        language = get_language(spec.lang or "en")
        lang = language.code if is_translated(language.code, "kit") else "en"
        if lang != language.code:
            text = "the kit's text has no {language} version, so is in English."
            job.note("untranslated", text, field="lang", language=language.name)
        # The picture shows a game of its own, so as to give away no answer of the deck.
        sample = None
        with suppress(WordgenError):  # no theme suits this template: the picture's card stays blank
            supply = Supply(Job(), reading=ReadOptions(lang=lang))
            (sample,) = make_games(spec.card_style(), [], 1, "easy", supply)
        kit = Kit(template, paper, lang, brand_of(spec), spec.solid_markers, sample)
        return KitRun(kit, spec.kerf)

    def pages(self, run: KitRun) -> Sequence[Pages]:
        pages = [*leaflet_pages(run.kit), *part_pages(run.kit)]
        return [Pages(f"{run.kit.title}: kit", len(pages), pages.__getitem__)]

    def files(self, run: KitRun, job: Job) -> Iterator[File]:
        (pages,), (whole, singles) = self.pages(run), cuttings(run.kit)
        drawn = map(pages.draw, range(pages.length))
        yield ".pdf", write_pdf(drawn, pages.title, lang=run.kit.lang)
        for name, cutting in [("", whole), *((f"-parts/{n}", c) for n, c in singles.items())]:
            yield f"{name}.svg", cutting_svg(cutting, run.kerf)
            yield f"{name}.dxf", cutting_dxf(cutting, run.kerf)

    def summary(self, run: KitRun) -> Summary:
        template = run.kit.template
        made = (
            f"Rules, tray, base, ring and 4 x {counted(template.markers, 'marker')}, for cards of "
            f"{millimetres(template.diameter)}:"
        )
        advice = (
            f"Print the PDF on {run.kit.paper.name} at 100% (not 'fit to page'), one-sided. "
            "Page 2 shows how to build it."
        )
        return Summary([made], [advice], languages=[run.kit.lang])


PRODUCT = Box()
