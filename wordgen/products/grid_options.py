"""The options that worksheets and books share."""

from collections.abc import Iterator

from wordgen.render.branded import Branded
from wordgen.support import limits
from wordgen.support.kinds import Choice, Flag, NameOrFile, Parsed, Whole
from wordgen.support.messages import Message
from wordgen.support.resources import TEMPLATES
from wordgen.support.sources import Source
from wordgen.support.spec import Spec, no_effect, option
from wordgen.words.language import get_language
from wordgen.wordsearch.shapes import SHAPE_NAMES
from wordgen.wordsearch.sizing import Size, parse_directions, parse_size, size_text

LARGE_PRINT = 16  # points
SMALLEST_TYPE = 7

_TRANSLATED = sorted(path.stem for path in (TEMPLATES / "text" / "puzzles").iterdir())
_LANGUAGE = Parsed("CODE", lambda text: get_language(text).code, choices=_TRANSLATED)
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
        Choice("words", "clues", "both", "pictures", "initials", "none"),
        "words",
        "What the list under the grid shows. both: each word with its clue.",
    )
    pictures: str | None = option(
        Choice("none", "line", "colour"),
        None,
        "A picture for each word that has one, in colour or as line art.",
        otherwise="those that the list gives",
    )
    lowercase: bool = option(Flag(), False, "Small letters, in a font for early readers.")
    large_print: bool = option(Flag(), False, "Nothing under 16 pt.")
    page_lang: str | None = option(
        _LANGUAGE, None, "The language of the instructions.", otherwise="the list's"
    )

    @property
    def wants_pictures(self) -> bool:
        """Whether words are to get pictures by their names."""
        return self.bank == "pictures" or (
            self.bank != "none" and self.pictures in ("colour", "line")
        )

    def ignored(self) -> Iterator[Message]:
        yield from super().ignored()
        if (self.bank, self.pictures) in (("pictures", "none"), ("none", "colour")):
            yield no_effect("pictures", Message("", "with {@bank} {bank}", bank=self.bank))
