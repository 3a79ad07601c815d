"""A playable copy of the game, as a product."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordgen.homewords.review.check_tiles import require_playable
from wordgen.products.homewords.inputs import Inputs, Unseeded
from wordgen.products.homewords.outputs import pdf_file
from wordgen.products.homewords.pages.kit import (
    LARGEST_SPACE,
    SMALLEST_SPACE,
    Kit,
    board_pages,
    cutting,
    tile_pages,
)
from wordgen.products.homewords.pages.rulesheet import rules_page
from wordgen.products.job import Job
from wordgen.products.options import Cut, OnPaper
from wordgen.products.product import Pages, Product, Summary
from wordgen.render.branded import Font
from wordgen.render.cutting import Cutting, cutting_dxf, cutting_svg
from wordgen.render.shapes import Page
from wordgen.render.units import MM, Distance, millimetres
from wordgen.support.messages import Message
from wordgen.support.output import File
from wordgen.support.spec import option


class KitSpec(Inputs, OnPaper, Cut, Unseeded, group="Page"):
    space: float = option(
        Distance(SMALLEST_SPACE, LARGEST_SPACE),
        27 * MM,
        "Width of a space on the board, which sets every size.",
    )
    font: str = option(Font(), "", "A font for letters that the built-in ones lack.", group="Look")


class Parts(NamedTuple):
    spec: KitSpec
    kit: Kit
    rules: Page
    board: list[Page]
    tiles: list[Page]
    cutting: Cutting


class GameKit(Product[KitSpec, Parts]):
    """Print the rules, board and tiles, with files for a laser cutter.

    Writes homewords-kit.pdf, .svg and .dxf. You supply a die.
    """

    spec, stem = KitSpec, "homewords-kit"
    examples = ("--paper a3", "--tiles output/homewords-tiles.yaml --kerf 0.15mm")

    def make(self, spec: KitSpec, job: Job) -> Parts:
        # The dictionary gives only the rules' example word, so a set in any language needs none.
        lexicon = spec.read(job)
        job.notes += lexicon.dictionary.notes if spec.dictionary else []
        require_playable(lexicon, spec.tiles_name, need_words=bool(spec.dictionary))
        kit = Kit(lexicon.tile_set, spec.space, spec.font or "heavy")
        example = lexicon.example_word() if lexicon.dictionary.lang == kit.tile_set.lang else ""
        if not example:
            job.note(
                "no-example", "the rules' last diagram has no word. Give {@dictionary} for one."
            )
        rules = rules_page(kit, spec.paper, lexicon.spelled.get(example, ()), spec.extended)
        board, tiles = board_pages(kit, spec.paper), tile_pages(kit, spec.paper)
        return Parts(spec, kit, rules, board, tiles, cutting(kit))

    def pages(self, run: Parts) -> Sequence[Pages]:
        pages = [run.rules, *run.board, *run.tiles]
        return [Pages("HomeWords", len(pages), pages.__getitem__)]

    def files(self, run: Parts, job: Job) -> Iterator[File]:
        yield ".pdf", pdf_file(self.pages(run))
        yield ".svg", cutting_svg(run.cutting, run.spec.kerf)
        yield ".dxf", cutting_dxf(run.cutting, run.spec.kerf)

    def summary(self, run: Parts) -> Summary:
        made = Message(
            "",
            "Rules, a board of {size} on {board:sheet}, and tiles on {tiles:sheet}. "
            "The cutter needs {width} by {height}.",
            size=" by ".join(map(millimetres, run.kit.board_size)),
            board=len(run.board),
            tiles=len(run.tiles),
            width=millimetres(run.cutting.width),
            height=millimetres(run.cutting.height),
        )
        return Summary([made])


PRODUCT = GameKit()
