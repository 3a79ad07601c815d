"""The placer's own look-out for words that appear where nobody put them."""

from collections.abc import Iterable
from functools import lru_cache

from wordgen.wordsearch.board import UNPLACED, Board, each_bit

# Each branch is a letter, whether a word ends there, and what may follow.
Trie = tuple[tuple[str, bool, "Trie"], ...]


@lru_cache(maxsize=8)
def trie_of(words: frozenset[str]) -> Trie:
    return _branches(sorted(words))


def _branches(words: Iterable[str]) -> Trie:
    tails: dict[str, list[str]] = {}
    for word in words:
        tails.setdefault(word[0], []).append(word[1:])
    return tuple(
        (letter, not rest[0], _branches(filter(None, rest))) for letter, rest in tails.items()
    )


def accidents(
    board: Board, blocked: Trie, letters: dict[str, int] | None = None
) -> list[list[int]]:
    """The cells of each blocked or listed word that can be read outside any one listed word.

    `letters` stands in for the board's own, to take filler into account.
    """
    letters = letters or board.letters
    readings: list[tuple[int, int]] = []  # the bits where readings end, and their length
    stack = [(blocked, -1, 1)]
    while stack:
        branches, reached, length = stack.pop()
        for letter, ends, onward in branches:
            if here := reached & letters[letter]:
                if ends:
                    readings.append((here, length))
                if onward:
                    stack.append((onward, here << 1, length + 1))
    for word, start in zip(board.words, board.starts, strict=True):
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
