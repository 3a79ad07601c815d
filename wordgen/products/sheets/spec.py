"""The options of worksheets."""

from wordgen.products.grid_options import BankLayout, GridOptions
from wordgen.products.options import COUNT, OnPaper, Pictures, TypedWords
from wordgen.products.supply import WordOptions
from wordgen.support.kinds import Choice, File, Text
from wordgen.support.sources import Source
from wordgen.support.spec import option
from wordgen.wordsearch.draw import LEVELS


class SheetLayout(BankLayout, OnPaper, Pictures, group="Page"):
    per_page: int = option(Choice(1, 2, 4), 1, "Puzzles to a page.")


class SheetsSpec(WordOptions, GridOptions, SheetLayout, group="Puzzle"):
    word: tuple[str, ...] = option(TypedWords(), (), "Words to hide.", group="Words")
    count: int | None = option(COUNT, None, "Different sheets.", otherwise="one a list, or a name")
    names: Source | None = option(File(), None, "Pupils' names, one for each sheet.")
    title: str | None = option(Text(), None, "The heading.", otherwise="the list's own")
    difficulty: str | None = option(
        Choice(*LEVELS),
        None,
        "easy: right and down. medium: diagonals too. hard: all 8, with decoys.",
        otherwise="all 8, no decoys",
    )
    message: str = option(Text(), "", "A secret message for the leftover letters.")

    @property
    def reads_files(self) -> bool:
        return bool(self.words or self.names)
