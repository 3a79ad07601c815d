"""The rest of the box: what it takes to play a deck without the retail game."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from wordgen.products.cards.deck import open_deck
from wordgen.products.cards.make import make_deck
from wordgen.products.job import Job
from wordgen.products.kit.pages.leaflet import leaflet_pages
from wordgen.products.kit.pages.plan import Kit
from wordgen.products.kit.pages.sheets import cuttings, part_pages
from wordgen.products.runfile import Run
from wordgen.render.cutting import cutting_dxf, cutting_svg
from wordgen.render.pdf.document import write_pdf
from wordgen.render.phrases import is_translated
from wordgen.render.units import MM
from wordgen.support.errors import WordgenError
from wordgen.support.output import File
from wordgen.words.options import ReadOptions

_NARROWEST_PAPER = 139 * MM  # half a Letter sheet; on less, the rules are too small to read


def open_kit(run: Run, job: Job, solid_markers: bool = False) -> Kit:
    """The kit for a run of cards, which needs its template and layout but no games."""
    deck, language = open_deck(replace(run, puzzles=[])), job.language()
    if min(deck.paper.width, deck.paper.height) < _NARROWEST_PAPER:
        raise WordgenError(f"{deck.paper.name} paper is too small for a kit. Use A5 or larger.")
    lang = language.code if is_translated(language.code, "kit") else "en"
    if lang != language.code:
        job.notes.append(f"the kit's text has no {language.name} version, so is in English.")
    # The picture shows a game of its own, so as to give away no answer of the deck.
    sample = replace(run, puzzles=[])
    with suppress(WordgenError):  # no theme suits this template: the picture's card stays blank
        make_deck(sample, [], 1, "easy", Job(reading=ReadOptions(lang)))
    picture = next(iter(sample.puzzles), None)
    return Kit(deck.template, deck.paper, lang, deck.brand, solid_markers, picture)


def kit_files(kit: Kit, kerf: float = 0) -> Iterator[File]:
    whole, singles = cuttings(kit)
    yield ".pdf", write_pdf([*leaflet_pages(kit), *part_pages(kit)], f"{kit.title}: kit")
    yield ".svg", cutting_svg(whole, kerf)
    yield ".dxf", cutting_dxf(whole, kerf)
    for name, cutting in singles.items():
        yield f"-parts/{name}.svg", cutting_svg(cutting, kerf)
        yield f"-parts/{name}.dxf", cutting_dxf(cutting, kerf)
