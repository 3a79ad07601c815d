"""The placer's own look-out for words that appear where nobody put them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from wordgen.words.blocklist import Blocklists
from wordgen.words.language import Language
from wordgen.wordsearch.board import UNPLACED, Board, each_bit
from wordgen.wordsearch.sieve import Sieve, both_ways

# Each branch is a letter, whether a word ends there, the branches that follow, and the rest of
# each longer word. Most branches are never reached, so they are grown from those on demand.
Trie = list[tuple[str, bool, "Trie", list[Sequence[str]]]]
_SHORT = 3


class Blocked(NamedTuple):
    short: Trie  # the offensive words of up to three cells
    every: Trie  # all the offensive words
    for_filler: Sieve  # and the unfit ones too


@lru_cache(maxsize=8)
def prepare(blocklists: Blocklists, language: Language) -> Blocked:
    offensive, unfit = ([language.cells(word) for word in sorted(words)] for words in blocklists)
    spellings = [(way, True) for word in offensive for way in both_ways(word)]
    spellings += [(way, False) for word in unfit for way in both_ways(word)]
    short = (word for word in offensive if len(word) <= _SHORT)
    return Blocked(_branches(short), _branches(offensive), Sieve(spellings))


def _branches(words: Iterable[Sequence[str]]) -> Trie:
    tails: dict[str, list[Sequence[str]]] = {}
    for word in words:
        tails.setdefault(word[0], []).append(word[1:])
    return [(letter, not all(rest), [], list(filter(None, rest))) for letter, rest in tails.items()]


def accidents(
    board: Board, blocked: Blocked, thorough: bool, letters: dict[str, int] | None = None
) -> list[list[int]]:
    """The cells of each offensive or listed word that can be read outside any one listed word.

    Short words make most accidents and a twentieth of the work, so unless `thorough` only they
    are looked for. `letters` stands in for the board's own, to take a message into account.
    """
    letters = letters or board.letters
    readings: list[tuple[int, int]] = []  # the bits where readings end, and their length
    _follow(blocked.every if thorough else blocked.short, letters, -1, 1, readings)
    listed = range(len(board.words)) if thorough else board.short_words
    return _outside_words(board, readings + _elsewhere(board, letters, listed))


def second_readings(board: Board, letters: dict[str, int]) -> list[list[int]]:
    """The same for the listed words alone."""
    return _outside_words(board, _elsewhere(board, letters, range(len(board.words))))


def _elsewhere(
    board: Board, letters: dict[str, int], listed: Iterable[int]
) -> list[tuple[int, int]]:
    readings = []
    for index in listed:
        word, start = board.words[index], board.starts[index]
        if start != UNPLACED:
            here = letters[word[0]]
            for letter in word[1:]:
                here = (here << 1) & letters[letter]
            if here := here ^ (1 << (start + len(word) - 1)):
                readings.append((here, len(word)))
    return readings


def _outside_words(board: Board, readings: list[tuple[int, int]]) -> list[list[int]]:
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
    for letter, ends, onward, tails in trie:
        if here := reached & letters[letter]:
            if ends:
                readings.append((here, length))
            if tails:
                if not onward:
                    onward[:] = _branches(tails)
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
