"""The options of the kit."""

from typing import Any

from wordgen.products.cards.spec import CardLook, DeckLayout
from wordgen.products.options import Cut
from wordgen.products.runfile import Run, decode_run
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.kinds import File, Flag, Kind, Text
from wordgen.support.sources import Folder
from wordgen.support.spec import option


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


class KitSpec(CardLook, Cut, group="Card"):
    deck: Run[DeckLayout] | None = option(_DeckFile(), None, "The cards that it is to match.")
    lang: str | None = option(Text("CODE"), None, "Language of the rules.", group="Page")
    solid_markers: bool = option(
        Flag(), False, "Cut no hole in the markers: for see-through material.", group="Cutting"
    )

    def matched(self) -> "KitSpec":
        """With the deck's look, paper and language wherever none was given."""
        if not self.deck:
            return self
        own = KitSpec(**vars(CardLook.of(self.deck.layout)), lang=self.deck.puzzles[0].lang)
        return own.with_values(**vars(self))
