"""The placer's own look-out for words that appear where nobody put them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from wordgen.words.blocklist import Blocklists
from wordgen.words.language import Language
from wordgen.wordsearch.board import UNPLACED, Board, each_bit

# Each branch is a letter, the kind of word that ends there (or 0), the branches that follow, and
# the words that those are made from. Most branches are never reached, so they are made on demand.
_Listed = tuple[Sequence[str], int]
Trie = list[tuple[str, int, "Trie", list[_Listed]]]
_OFFENSIVE, _UNFIT = 1, 2
_SHORT = 3


class Blocked(NamedTuple):
    short: Trie  # offensive words of up to three cells
    every: Trie  # all the offensive words
    for_filler: Trie  # and the unfit ones too


@lru_cache(maxsize=8)
def prepare(blocklists: Blocklists, language: Language) -> Blocked:
    def listed(answers: frozenset[str], kind: int) -> list[_Listed]:
        if not language.alphabet.digraphs:
            return [(w if w.isascii() else language.cells(w), kind) for w in sorted(answers)]
        return [(way, kind) for word in sorted(answers) for way in _ways_to_write(word, language)]

    offensive = listed(blocklists.offensive, _OFFENSIVE)
    return Blocked(
        _branches(word for word in offensive if len(word[0]) <= _SHORT),
        _branches(offensive),
        _branches(offensive + listed(blocklists.unfit, _UNFIT)),
    )


def _ways_to_write(answer: str, language: Language) -> Iterator[tuple[str, ...]]:
    """A reader sees the same word whether C and H share a cell or stand side by side."""
    if not answer:
        yield ()
        return
    for first in (answer[0], *filter(answer.startswith, language.alphabet.digraphs)):
        for rest in _ways_to_write(answer[len(first) :], language):
            yield (first, *rest)


def _branches(words: Iterable[_Listed], depth: int = 0) -> Trie:
    ends: dict[str, int] = {}
    longer: dict[str, list[_Listed]] = {}
    for word in words:
        letters, kind = word
        onward = longer.setdefault(letters[depth], [])
        if len(letters) > depth + 1:
            onward.append(word)
        else:
            ends[letters[depth]] = kind
    return [(letter, ends.get(letter, 0), [], onward) for letter, onward in longer.items()]


def accidents(
    board: Board, blocked: Blocked, thorough: bool, letters: dict[str, int] | None = None
) -> list[list[int]]:
    """The cells of each offensive or listed word that can be read outside any one listed word.

    Short words make most accidents and a twentieth of the work, so unless `thorough` only they
    are looked for. `letters` stands in for the board's own, to take a message into account.
    """
    trie = blocked.every if thorough else blocked.short
    listed = range(len(board.words)) if thorough else board.short_words
    return _stray_readings(board, letters or board.letters, trie, listed, -1, set())


def filler_accidents(
    board: Board, blocked: Blocked, letters: dict[str, int], filler: set[int], starts: int
) -> list[list[int]]:
    """The same for a filled grid, and each unfit word that takes in one of the `filler` cells.

    Blocked words are looked for only where they would begin at one of the bits of `starts`.
    """
    listed = range(len(board.words))
    return _stray_readings(board, letters, blocked.for_filler, listed, starts, filler)


def _stray_readings(
    board: Board,
    letters: dict[str, int],
    trie: Trie,
    listed: Iterable[int],
    starts: int,
    filler: set[int],
) -> list[list[int]]:
    readings: list[tuple[int, int, int]] = []  # the bits where readings end, their length and kind
    _follow(trie, letters, starts, 1, readings)
    for index in listed:
        word, start = board.words[index], board.starts[index]
        if start != UNPLACED:
            here = letters[word[0]]
            for letter in word[1:]:
                here = (here << 1) & letters[letter]
            if here := here ^ (1 << (start + len(word) - 1)):
                readings.append((here, len(word), _OFFENSIVE))
    found = []
    for ends_at, length, kind in readings:
        for end in each_bit(ends_at):
            cells = board.field.cell_at[end - length + 1 : end + 1]
            common = -1
            for cell in cells:
                common &= board.owners[cell]
            if not common and (kind == _OFFENSIVE or not filler.isdisjoint(cells)):
                found.append(cells)
    return found


def _follow(
    trie: Trie,
    letters: dict[str, int],
    reached: int,
    length: int,
    readings: list[tuple[int, int, int]],
) -> None:
    for letter, kind, onward, longer in trie:
        if here := reached & letters[letter]:
            if kind:
                readings.append((here, length, kind))
            if longer:
                if not onward:
                    onward[:] = _branches(longer, length)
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
