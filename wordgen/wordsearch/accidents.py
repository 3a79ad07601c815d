"""The placer's own look-out for words that appear where nobody put them."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from wordgen.wordsearch.board import UNPLACED, Board, each_bit

# Each branch is a letter, whether a word ends there, and what may follow.
Trie = tuple[tuple[str, bool, "Trie"], ...]
_SHORT = 3


class Blocked(NamedTuple):
    short: Trie
    every: Trie


@lru_cache(maxsize=8)
def prepare(blocklist: frozenset[str]) -> Blocked:
    words = sorted(blocklist)
    return Blocked(_branches(word for word in words if len(word) <= _SHORT), _branches(words))


def _branches(words: Iterable[str]) -> Trie:
    tails: dict[str, list[str]] = {}
    for word in words:
        tails.setdefault(word[0], []).append(word[1:])
    return tuple(
        [(letter, not rest[0], _branches(filter(None, rest))) for letter, rest in tails.items()]
    )


def accidents(
    board: Board, blocked: Blocked, thorough: bool, letters: dict[str, int] | None = None
) -> list[list[int]]:
    """The cells of each blocked or listed word that can be read outside any one listed word.

    Short words make most accidents and a twentieth of the work, so unless `thorough` only they
    are looked for. `letters` stands in for the board's own, to take filler into account.
    """
    letters = letters or board.letters
    readings: list[tuple[int, int]] = []  # the bits where readings end, and their length
    _follow(blocked.every if thorough else blocked.short, letters, -1, 1, readings)
    for index in range(len(board.words)) if thorough else board.short_words:
        word, start = board.words[index], board.starts[index]
        if start != UNPLACED:
            here = letters[word[0]]
            for letter in word[1:]:
                here = (here << 1) & letters[letter]
            if here := here ^ (1 << (start + len(word) - 1)):
                readings.append((here, len(word)))
    found = []
    for ends_at, length in readings:
        for end in each_bit(ends_at):
            cells = board.field.cell_at[end - length + 1 : end + 1]
            common = -1
            for cell in cells:
                common &= board.owners[cell]
            if not common:
                found.append(cells)
    return found


def _follow(
    trie: Trie, letters: dict[str, int], reached: int, length: int, readings: list[tuple[int, int]]
) -> None:
    for letter, ends, onward in trie:
        if here := reached & letters[letter]:
            if ends:
                readings.append((here, length))
            if onward:
                _follow(onward, letters, here << 1, length + 1, readings)


def undo(board: Board, found: list[list[int]], rng: Random) -> list[int]:
    """Lift a word out of each accident, and return the words lifted."""
    lifted = []
    for cells in found:
        if all(board.owners[cell] for cell in cells):  # not yet undone by an earlier lift
            lifted.append(next(each_bit(board.owners[rng.choice(cells)])))
            board.lift(lifted[-1])
    return lifted


def undo_all(board: Board, blocked: Blocked, thorough: bool, rng: Random) -> list[int]:
    """Lift words until there is no accident, and return them."""
    lifted: list[int] = []
    while more := undo(board, accidents(board, blocked, thorough), rng):
        lifted += more
    return lifted
