"""The options that worksheets and books share."""

from wordgen.render.branded import Branded
from wordgen.support import limits
from wordgen.support.kinds import Choice, Flag, NameOrFile, Parsed, Whole
from wordgen.support.sources import Source
from wordgen.support.spec import Spec, option
from wordgen.wordsearch.masks import SHAPE_NAMES
from wordgen.wordsearch.sizing import Size, parse_directions, parse_size, size_text

_SIZE = Parsed("15|17x15", parse_size, size_text)
_DIRECTIONS = Parsed("all|E,S,SE", parse_directions, ",".join)


class GridOptions(Spec, group="Puzzle"):
    pick: int | None = option(
        Whole(1, limits.LIST_ENTRIES), None, "Draw this many words for each puzzle.", group="Words"
    )
    size: Size | None = option(
        _SIZE,
        None,
        "Columns x rows.",
        otherwise="what suits the words and the page",
    )
    shape: str | Source = option(
        NameOrFile((*SHAPE_NAMES, "square")),
        "rectangle",
        f"{', '.join(SHAPE_NAMES)}, or a text or picture file.",
    )
    directions: tuple[str, ...] | None = option(
        _DIRECTIONS,
        None,
        "Compass points.",
        otherwise="by difficulty",
    )


class BankLayout(Branded, group="Page"):
    bank: str = option(
        Choice("words", "clues", "initials", "none"), "words", "What the list under the grid shows."
    )
    lowercase: bool = option(Flag(), False, "Small letters, in a font for early readers.")
    large_print: bool = option(Flag(), False, "Nothing under 16 pt.")
