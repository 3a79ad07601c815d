"""The options of the kit."""

from collections.abc import Iterator
from typing import Any

from wordgen.products.cards.spec import CardLook, DeckLayout
from wordgen.products.options import Cut
from wordgen.products.runfile import Run, decode_run
from wordgen.render.barcode import ean_digits
from wordgen.render.press import CONDITIONS
from wordgen.render.units import MM, Distance
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.kinds import Choice, File, Flag, Kind, Parsed, Text, Whole
from wordgen.support.messages import Message
from wordgen.support.sources import Folder
from wordgen.support.spec import Spec, no_effect, option

MOST_GAMES = 400  # in one box


class _DeckFile(Kind[Run[DeckLayout] | None]):
    control, metavar, files = "file", "RUN.json", True

    def parse(self, value: Any, folder: Folder) -> Run[DeckLayout]:
        source = File(limits.RUN_FILE_BYTES).parse(value, folder)
        if not isinstance((run := decode_run(source)).layout, DeckLayout):
            raise WordgenError(
                "not-a-deck",
                "a kit goes with cards, not {kind}. Give a cards.json.",
                source=source.name,
                kind=run.kind,
            )
        return run


class Boxed(Spec, group="For a factory"):
    press: bool = option(
        Flag(), False, "A boxed game's parts, dies and box. The other options here imply it."
    )
    games: int = option(
        Whole(1, MOST_GAMES), 20, "Games in the box.", otherwise="the deck's, or 20", under="press"
    )
    barcode: str = option(
        Parsed("EAN", ean_digits),
        "",
        "The product's 13-digit number, for the box.",
        otherwise="its place is left clear",
        under="press",
    )
    bleed: float = option(Distance(0, 10 * MM), 3 * MM, "Colour beyond each cut.", under="press")
    condition: str = option(
        Choice(*CONDITIONS), "fogra39", "The print condition that the PDFs name.", under="press"
    )


class KitSpec(CardLook, Boxed, Cut, group="Card"):
    deck: Run[DeckLayout] | None = option(
        _DeckFile(), None, "The cards that it is to match.", stored=False
    )
    classroom: bool = option(
        Flag(), False, "A game of paper alone, for scissors and coloured pencils.", group="Page"
    )
    lang: str | None = option(Text("CODE"), None, "Language of the rules.", group="Page")
    age: int = option(Whole(3, 18), 8, "The youngest age that it is meant for.", group="Page")
    solid_markers: bool = option(
        Flag(), False, "Cut no hole in the markers: for see-through material.", group="Cutting"
    )

    def matched(self) -> "KitSpec":
        """With the deck's look, paper, language and size wherever none was given."""
        if not self.deck:
            return self
        layout, puzzles = self.deck.layout, self.deck.puzzles
        lang = layout.page_lang or puzzles[0].lang
        own = KitSpec(**vars(CardLook.of(layout)), lang=lang, games=len(puzzles))
        return own.with_values(**vars(self))

    def ignored(self) -> Iterator[Message]:
        yield from super().ignored()
        if self.classroom:
            # A build file hands on the deck's `markers`, which had their effect there.
            inherited = self.deck and self.deck.layout.card_style().template.markers == self.markers
            for name in ("kerf", "solid_markers", "markers", "age"):
                if name in vars(self) and not (name == "markers" and inherited):
                    yield no_effect(name, "on a paper game")
        elif self.press and self.solid_markers:
            yield no_effect("solid_markers", "for a factory, whose markers have no hole")
