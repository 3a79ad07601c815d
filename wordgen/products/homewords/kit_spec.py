"""The options of the HomeWords kit."""

from collections.abc import Iterator

from wordgen.homewords.tiles import DIE, TILE_COUNT
from wordgen.products.homewords.edition_options import ForPlayers
from wordgen.products.homewords.inputs import Inputs, Unseeded
from wordgen.products.homewords.pages.kit import (
    LARGEST_SPACE,
    SMALLEST_SPACE,
)
from wordgen.products.options import Cut
from wordgen.render.press import CONDITIONS
from wordgen.render.units import MM, Distance
from wordgen.support.kinds import Choice, File, Flag, Whole
from wordgen.support.messages import Message
from wordgen.support.sources import Source
from wordgen.support.spec import no_effect, option

_PRESS = "For a factory"


class KitSpec(Inputs, ForPlayers, Cut, Unseeded, group="Page"):
    space: float = option(
        Distance(SMALLEST_SPACE, LARGEST_SPACE),
        27 * MM,
        "Width of a space on the board, which sets every size.",
    )
    spelling_list: Source | None = option(
        File(), None, "Make a small game in which only these words win.", group="For a class"
    )
    tile_count: int | None = option(
        Whole(len(DIE), TILE_COUNT),
        None,
        "Tiles for each player.",
        otherwise="12 to 18, as the list needs",
        needs="spelling_list",
        group="For a class",
    )

    press: bool = option(
        Flag(), False, "Artwork and dies for a factory. The options here imply it.", group=_PRESS
    )
    bleed: float = option(
        Distance(0, 10 * MM), 3 * MM, "Colour beyond each cut.", under="press", group=_PRESS
    )
    condition: str = option(
        Choice(*CONDITIONS),
        "fogra39",
        "The print condition that the PDFs name.",
        under="press",
        group=_PRESS,
    )

    def ignored(self) -> Iterator[Message]:
        yield from super().ignored()
        if self.spelling_list and self.dictionary:
            yield no_effect("dictionary", "with a spelling list, whose words alone count")
