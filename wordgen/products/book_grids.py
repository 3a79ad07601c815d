"""How large a book's grids are, and how many words they take."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgen.errors import WordgenError
from wordgen.printing.book import answers
from wordgen.printing.book.design import Design
from wordgen.printing.book.pages import describe, most_cells
from wordgen.words.entries import Entry, WordList
from wordgen.wordsearch import sizing
from wordgen.wordsearch.draw import LEVELS
from wordgen.wordsearch.field import Mask, cell_count, longest_line
from wordgen.wordsearch.masks import Outline
from wordgen.wordsearch.puzzle import Puzzle, Word
from wordgen.wordsearch.sizing import Size

_DENSITY = 0.6  # the words' letters for each cell
_EASE = 1.12  # chosen grids stay this far above the smallest cells allowed
_FEWEST_WORDS = 8  # that a given size must leave room to list
# A grid's side and its words, from easy to hard, by (large trim, large print).
_USUAL = {
    (False, False): ((11, 12), (13, 16), (15, 20)),
    (True, False): ((13, 16), (15, 20), (17, 24)),
    (False, True): ((10, 9), (12, 12), (13, 15)),
    (True, True): ((12, 12), (14, 16), (15, 20)),
}


class Usual(NamedTuple):
    side: int
    words: int


def usual(design: Design, level: str) -> Usual:
    return Usual(
        *_USUAL[design.trim.is_large, design.layout.large_print][list(LEVELS).index(level)]
    )


def blank_puzzle(word_list: WordList, entries: Sequence[Entry]) -> Puzzle:
    """No grid yet, but enough to measure the rest of its page."""
    words = [Word(entry.text, entry.answer, 0, 0, "E", entry.clue) for entry in entries]
    return Puzzle(word_list.title, word_list.lang, [], words)


class Grids(NamedTuple):
    design: Design
    outline: Outline
    size: Size | None  # if the user gave one

    def check_size(self, pools: Sequence[tuple[WordList, list[Entry], int | None]]) -> None:
        """Refuse a given size that some page has no room for, naming one that all have."""
        if not self.size:
            return
        cols, rows = self.size
        for word_list, pool, pick in pools:
            entries = self._longest(pool, _FEWEST_WORDS if pick is None else pick or len(pool))
            most = self._room(word_list, entries)
            if pick == 0:
                self._chosen(word_list, sizing.Needs.of(entries, ("E", "S")), most)
            cols, rows = min(cols, most[0]), min(rows, most[1])
        if (cols, rows) != self.size:
            fitting = f"{cols}x{rows}"
            fewer = ", or fewer --answers-per-page" * (answers.choices(self.design)[-1] > 2)
            raise WordgenError(
                f"a {self.size[0]}x{self.size[1]} grid does not fit {describe(self.design)}, in type "
                f"of {self.design.smallest} pt or more. Use --size {fitting}, or a larger --trim{fewer}."
            )

    def short_enough(
        self, word_list: WordList, pool: list[Entry], level: str, directions: tuple[str, ...]
    ) -> list[Entry]:
        size = self.size or self._room(word_list, self._longest(pool, _FEWEST_WORDS))
        line = longest_line(self.outline.at(*size), directions)
        if short := [entry for entry in pool if len(entry.answer) <= line]:
            return short
        raise WordgenError(
            f"{word_list.source}: none of its words fits a {size[0]}x{size[1]} grid. "
            "Use a larger --size or --trim."
        )

    def word_count(self, word_list: WordList, pool: list[Entry], level: str) -> int:
        """As many as is usual for the level, and more in a grid that is larger than usual."""
        cells = cell_count(self.outline.at(*self._size(word_list, level)))
        scale = max(1, cells / usual(self.design, "hard").side ** 2) ** 0.5
        return self.with_room(
            word_list, pool, round(usual(self.design, level).words * scale), level, cells
        )

    def with_room(
        self, word_list: WordList, pool: list[Entry], count: int, level: str, cells: int = 0
    ) -> int:
        """`count`, or as many fewer as the grid and the list beneath it have room for."""
        size = self._size(word_list, level)
        cells = cells or cell_count(self.outline.at(*(self.size or self._size(word_list, "hard"))))
        letters = sum(len(entry.answer) for entry in pool) / len(pool)
        count = max(1, min(count, len(pool), round(_DENSITY * cells / letters)))
        rows = size[1] if self.size else min(size[1], usual(self.design, "easy").side)
        while (
            count > 1
            and most_cells(self.design, blank_puzzle(word_list, self._longest(pool, count)))[1]
            < rows
        ):
            count -= 1
        return count

    def masks(
        self, word_list: WordList, entries: list[Entry], level: str, directions: tuple[str, ...]
    ) -> tuple[Mask, ...]:
        """The grids to try, in order."""
        needs, most = sizing.Needs.of(entries, directions), self._room(word_list, entries)
        if self.size:
            try:
                return (sizing.given_mask(needs, self.outline, self.size),)
            except WordgenError as error:
                raise WordgenError(
                    f"{word_list.source}: {error} The page has room for {most[0]}x{most[1]}."
                ) from None
        chosen = self._chosen(word_list, needs, most)
        first = self.outline.at(*self._size(word_list, level, entries))
        if not needs.met_by(first, _DENSITY + 0.15):
            return chosen
        return first, *(mask for mask in chosen if cell_count(mask) > cell_count(first))

    def _size(self, word_list: WordList, level: str, entries: Sequence[Entry] = ()) -> Size:
        """The level's usual size, as far as the page has easy room for it."""
        if self.size:
            return self.size
        cols, rows = (
            max(2, n) for n in most_cells(self.design, blank_puzzle(word_list, entries), _EASE)
        )
        side = usual(self.design, level).side
        if cell_count(self.outline.at(5, 5)) == 25:
            rows = min(rows, side)
            return min(cols, side * side // rows), rows
        aspect = self.outline.aspect
        side = min(side + 4, cols, int(rows / aspect))  # a shape needs cells to show
        return max(side, 2), max(2, min(rows, round(side * aspect)))

    def _room(self, word_list: WordList, entries: Sequence[Entry]) -> Size:
        most = most_cells(self.design, blank_puzzle(word_list, entries))
        if min(most) < 4:
            raise WordgenError(
                f"{word_list.source}: its title and {len(entries)} words leave no room for a grid at "
                f"{describe(self.design)}. Use fewer words (--pick), or a larger --trim."
            )
        return most

    def _chosen(self, word_list: WordList, needs: sizing.Needs, most: Size) -> tuple[Mask, ...]:
        try:
            return sizing.chosen_masks(needs, self.outline, most)
        except WordgenError as error:
            message = str(error).replace("larger page", "larger --trim")
            raise WordgenError(f"{word_list.source}: {message}") from None

    def _longest(self, pool: list[Entry], count: int) -> list[Entry]:
        """The draw that takes the most room on the page."""
        if count >= len(pool):
            return pool
        clues = self.design.layout.bank == "clues"
        return sorted(pool, key=lambda entry: -len((clues and entry.clue) or entry.text))[:count]
