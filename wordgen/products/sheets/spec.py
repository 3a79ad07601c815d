"""The options of worksheets."""

from typing import Self

from wordgen.products.assets import Assets
from wordgen.products.grid_options import BankLayout, GridOptions
from wordgen.products.options import COUNT, OnPaper, Pictures, TypedWords
from wordgen.products.play.spec import PlayableSheets
from wordgen.products.sheets.levels import Levels
from wordgen.products.sheets.style import PLAIN, SUPPORTS, SheetStyle, StyleFile
from wordgen.products.supply import WordOptions
from wordgen.support.kinds import Choice, File, Flag, Many, Text
from wordgen.support.sources import Source
from wordgen.support.spec import option
from wordgen.wordsearch.draw import LEVELS


class SheetLayout(BankLayout, OnPaper, Pictures, Assets, PlayableSheets, group="Page"):
    style: SheetStyle | None = option(
        StyleFile(),
        None,
        "plain, infant, dyslexia, care-home, photocopier, or your own style file.",
        otherwise="plain",
    )
    per_page: int = option(Choice(1, 2, 4), 1, "Puzzles to a page. A lone one is repeated.")
    instruction: str = option(Text(), "", "Your own instruction, in place of the usual one.")
    objective: str = option(Text(), "", "The lesson's objective, above the instruction.")
    supports: tuple[str, ...] = option(
        Many(Choice("none", *SUPPORTS), commas=True),
        (),
        "Help at the easiest level: no shared letters, one word done, first letters shaded.",
        otherwise="all three, in a set of levels",
    )
    docx: bool = option(
        Flag(), False, "Also write a Word file that you can edit.", stored=False, group="Output"
    )

    def styled(self) -> Self:
        """With the style's values for the options that it shares, where those were not given."""
        style = self.style or PLAIN
        shared = (name for name in style.__struct_fields__ if name in self.options)
        unset = (name for name in shared if getattr(style, name) and not getattr(self, name))
        return self.with_values(**{name: getattr(style, name) for name in unset})


class SheetsSpec(WordOptions, GridOptions, SheetLayout, group="Puzzle"):
    word: tuple[str, ...] = option(TypedWords(), (), "Words to hide.", group="Words")
    count: int | None = option(
        COUNT, None, "Different sheets, at each level.", otherwise="one a list, or a name"
    )
    names: Source | None = option(
        File(),
        None,
        "Pupils' names, one for each sheet. A Level or Group column sets their levels.",
    )
    title: str | None = option(Text(), None, "The heading.", otherwise="the list's own")
    difficulty: str | None = option(
        Choice(*LEVELS),
        None,
        "easy: along and down. medium: diagonals too. hard: all 8, with decoys.",
        otherwise="all 8, no decoys",
    )
    levels: tuple[tuple[str, str], ...] = option(
        Levels(),
        (),
        "The same list at each level: easy,medium,hard. For named groups: red=easy,blue=hard.",
    )
    message: str = option(Text(), "", "A secret message for the leftover letters.")

    @property
    def other_files(self) -> list[Source]:
        return super().other_files + ([self.names] if self.names else [])
