"""How large a book's grids are, and how many words they take."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from wordgen.products.book.pages import answers
from wordgen.products.book.pages.design import Design
from wordgen.products.book.pages.puzzles import rows_that_fill
from wordgen.products.book.pages.room import Room, describe, room_for
from wordgen.products.grids import cells_in
from wordgen.render.fonts import text_width
from wordgen.support import limits
from wordgen.support.errors import WordgenError, about
from wordgen.support.messages import Remedy
from wordgen.words.entries import Entry, Picture, WordList
from wordgen.wordsearch import sizing
from wordgen.wordsearch.draw import LEVELS
from wordgen.wordsearch.field import Mask, cell_count, longest_line
from wordgen.wordsearch.masks import Outline
from wordgen.wordsearch.puzzle import Puzzle, Word
from wordgen.wordsearch.sizing import Size

_DENSITY = 0.6  # the words' letters for each cell
_FULL = 0.72  # as dense as a grid gets before a larger one is taken
_LEAST_SIDE = 4
_CHILDRENS_EASE = 1.65
_EASE = 1.12  # chosen grids stay this far above the smallest cells allowed
_FEWEST_PAIRED_ROWS = 10  # a large-print grid gives up rows, down to these, to share an answer page
_FEWEST_WORDS = 8  # that a given size must leave room to list
# A grid's side and its words, from easy to hard, by (large trim, large print).
_USUAL = {
    (False, False): ((11, 12), (13, 16), (15, 20)),
    (True, False): ((13, 16), (15, 20), (17, 24)),
    (False, True): ((10, 9), (12, 12), (13, 15)),
    (True, True): ((12, 12), (14, 16), (15, 20)),
}
_FOR_CHILDREN = {False: ((8, 6), (9, 8), (10, 9)), True: ((9, 8), (11, 10), (12, 12))}  # by trim
_LONGEST_FOR_CHILDREN = 8  # letters, in a theme's word


class Pool(NamedTuple):
    word_list: WordList
    entries: list[Entry]
    pick: int | None  # words for each puzzle: 0 for all, None for what suits its grid


def blank_puzzle(word_list: WordList, entries: Sequence[Entry]) -> Puzzle:
    """No grid yet, but enough to measure the rest of its page."""
    words = [Word.of(entry, 0, 0, "E") for entry in entries]
    picture = word_list.picture if isinstance(word_list.picture, str) else word_list.picture.name
    fact = word_list.fact or _fact_of_a_word(entries)
    return Puzzle(
        word_list.title,
        word_list.lang,
        [],
        words,
        theme=word_list.theme,
        fact=fact,
        picture=picture,
    )


def _fact_of_a_word(entries: Sequence[Entry]) -> str:
    for entry in entries:
        if entry.fact:
            named = (entry.hidden or entry.text).casefold() in entry.fact.casefold()
            return entry.fact if named else f"{entry.text}: {entry.fact}"
    return ""


class Grids(NamedTuple):
    design: Design
    outline: Outline
    size: Size | None  # if the user gave one

    def check_size(self, pools: Sequence[Pool]) -> None:
        """Refuse a given size that some page has no room for, naming one that all have."""
        if not self.size:
            return
        cols, rows = self.size
        for word_list, entries, pick in pools:
            count = _FEWEST_WORDS if pick is None else pick or len(entries)
            most = self._room(word_list, self._longest(entries, count))
            if pick == 0:  # a list that no grid on this page holds is the real trouble
                self._chosen(word_list, sizing.Needs.of(entries, ("E", "S")), most)
            cols, rows = min(cols, most[0]), min(rows, most[1])
        if (cols, rows) != self.size:
            fitting = (min(cols, rows),) * 2 if self.size[0] == self.size[1] else (cols, rows)
            raise WordgenError(
                "grid-too-large",
                "a {cols}x{rows} grid does not fit {page}, in type of {points} pt or more.",
                field="size",
                remedies=[{"size": sizing.size_text(fitting)}, *self.design.more_room],
                cols=self.size[0],
                rows=self.size[1],
                page=describe(self.design),
                points=self.design.smallest,
            )

    def short_enough(
        self, word_list: WordList, entries: list[Entry], directions: tuple[str, ...]
    ) -> list[Entry]:
        size = self.size or self._room(word_list, self._longest(entries, _FEWEST_WORDS))
        line = longest_line(self.outline.at(*size), directions)
        if self.design.layout.children and word_list.theme:
            line = min(line, _LONGEST_FOR_CHILDREN)
        if short := [entry for entry in entries if entry.length <= line]:
            return short
        raise WordgenError(
            "words-too-long",
            "none of its words fits a {cols}x{rows} grid.",
            source=word_list.source,
            remedies=[{"size": None}, *self.design.more_room],
            cols=size[0],
            rows=size[1],
        )

    def word_count(self, word_list: WordList, entries: list[Entry], level: str) -> int:
        """As many as is usual for the level, and more in a grid that is larger than usual."""
        cells = cell_count(self.outline.at(*self._size(word_list, level)))
        scale = max(1, cells / self._usual("hard")[0] ** 2) ** 0.5 if self.size else 1
        count = min(round(self._usual(level)[1] * scale), _holds(cells, entries, _DENSITY))
        return self.at_most(count, word_list, entries)

    def at_most(self, count: int, word_list: WordList, entries: list[Entry]) -> int:
        """`count`, or as many fewer as the page can both list and hide."""
        candidates = self._longest(entries, count)
        for fewer in range(len(candidates), 1, -1):
            longest = self._longest(candidates, fewer)
            most = self._measured(word_list, longest).cells()
            cols, rows = self.size or most
            if min(most) >= _LEAST_SIDE and rows <= most[1]:
                mask = self.outline.at(cols, rows)
                reach = longest_line(mask, ("E", "S")) >= max(e.length for e in longest)
                if (reach or self.size) and fewer <= _holds(cell_count(mask), entries, _FULL):
                    return fewer
        return 1

    def listable(self, word_list: WordList, drawn: list[Entry]) -> list[Entry]:
        """Phrases wrap, so a draw can be taller than that of the longest words: it loses some."""
        while self.size and len(drawn) > 1 and self._room(word_list, drawn)[1] < self.size[1]:
            drawn = drawn[:-1]
        return drawn

    def masks(
        self, word_list: WordList, entries: list[Entry], level: str, directions: tuple[str, ...]
    ) -> tuple[Mask, ...]:
        """The grids to try, in order."""
        needs = sizing.Needs.of(entries, directions)
        if self.size:
            with about(word_list.source):
                return (sizing.given_mask(needs, self.outline, self.size),)
        chosen = self._chosen(word_list, needs, self._room(word_list, entries))
        first = self.outline.at(*self._size(word_list, level, entries))
        if not needs.met_by(first, _FULL):
            return chosen
        return first, *(mask for mask in chosen if cell_count(mask) > cell_count(first))

    def _usual(self, level: str) -> tuple[int, int]:
        layout, large = self.design.layout, self.design.trim.is_large
        few = layout.children or layout.bank == "pictures"
        usual = _FOR_CHILDREN[large] if few else _USUAL[large, layout.large_print]
        return usual[list(LEVELS).index(level)]

    def _size(self, word_list: WordList, level: str, entries: Sequence[Entry] = ()) -> Size:
        """About the level's usual number of cells, in the proportions that fill the page."""
        if self.size:
            return self.size
        small_hands = self.design.layout.children and not self.design.layout.large_print
        most = self._measured(word_list, entries).cells(_CHILDRENS_EASE if small_hands else _EASE)
        most_cols, most_rows = max(most[0], 2), max(most[1], 2)
        if self.design.layout.large_print and self.design.layout.answers_per_page != 1:
            blank = blank_puzzle(word_list, entries)
            room = answers.grid_room(self.design, blank, 2, headed=False)[1]
            if (paired := cells_in(room, self.design.least_pitch)) >= _FEWEST_PAIRED_ROWS:
                most_rows = min(most_rows, paired)
        side, words = self._usual(level)
        if not self.outline.is_plain:
            aspect = self.outline.aspect
            cols = max(
                2, min(side + 4 - self.design.layout.children, most_cols, int(most_rows / aspect))
            )  # to show the shape
            return cols, max(2, min(most_rows, round(cols * aspect)))
        for cols in range(min(side - 1, most_cols), most_cols + 1):
            rows = min(rows_that_fill(self.design, cols, words), cols + 1, most_rows)
            if cols * rows >= 0.91 * side**2:
                break
        return cols, rows

    def _measured(self, word_list: WordList, entries: Sequence[Entry]) -> Room:
        details = (
            word_list.title,
            word_list.lang,
            word_list.theme,
            word_list.fact,
            word_list.picture,
        )
        return _room_for(self.design, details, tuple(entries))

    def _room(self, word_list: WordList, entries: Sequence[Entry]) -> Size:
        most = self._measured(word_list, entries).cells()
        if min(most) < _LEAST_SIDE:
            raise WordgenError(
                "bank-too-large",
                "its title and {words:word} leave no room for a grid at {page}.",
                source=word_list.source,
                remedies=[{"pick": max(1, len(entries) // 2)}, *self.design.more_room],
                words=len(entries),
                page=describe(self.design),
            )
        return most

    def _chosen(self, word_list: WordList, needs: sizing.Needs, most: Size) -> tuple[Mask, ...]:
        try:
            return sizing.chosen_masks(needs, self.outline, most)
        except WordgenError as error:
            message = error.message.about(word_list.source)
            remedies = [*message.remedies, *map(Remedy, self.design.more_room)]
            raise WordgenError(message.offering(remedies)) from None

    def _longest(self, entries: list[Entry], count: int) -> list[Entry]:
        """The draw that takes the most room on the page."""
        if count >= len(entries):
            return entries
        bank, font = self.design.layout.bank, self.design.word_font

        def width(entry: Entry) -> float:
            if bank in ("words", "pictures"):
                return _width(entry.text, font)
            if bank == "both":
                return _width(entry.text + (entry.clue or ""), font)
            return _width(entry.clue, font) if bank == "clues" and entry.clue else entry.length / 2

        return nlargest(count, entries, width)


@lru_cache(maxsize=2048)
def _room_for(
    design: Design, details: tuple[str, str, str, str, Picture], entries: tuple[Entry, ...]
) -> Room:
    title, lang, theme, fact, picture = details
    return room_for(
        design,
        blank_puzzle(WordList(title, [], lang, theme=theme, fact=fact, picture=picture), entries),
    )


@lru_cache(maxsize=limits.LIST_ENTRIES)
def _width(text: str, font: str) -> float:
    return text_width(text, 1, font)


def _holds(cells: int, entries: Sequence[Entry], density: float) -> int:
    """How many words of the usual length fill that many cells."""
    return max(1, round(density * cells * len(entries) / sum(e.length for e in entries)))
