"""Moving words so that a secret message spells nothing else, and cannot be spoilt."""

from collections.abc import Sequence
from random import Random

from wordgen.words.nesting import nested_pairs
from wordgen.wordsearch.accidents import Blocked, accidents
from wordgen.wordsearch.board import Board, any_bit

_MOVES = 120


def inner_words(words: Sequence[Sequence[str]]) -> list[int]:
    """The words that can also be circled in another, as SUN in SUNNY, and STAR and RATS."""
    inner = set()
    for word, outer in nested_pairs(words):
        inner |= {word, outer} if len(word) == len(outer) else {word}
    return [index for index, word in enumerate(words) if word in inner]


def move_past(board: Board, inner: list[int], length: int, rng: Random, allowed: int) -> bool:
    """Put the `inner` words beyond the message's `length` cells. False if there is no room.

    Then the message reads the same whichever place a solver circles them in.
    """
    field = board.field
    for index in inner:
        board.lift(index)
    taken = [cell for cell in field.cells if not board.grid[cell]][:length]
    beyond = sum(field.bits_of[cell] for cell in field.cells[field.cells.index(taken[-1]) + 1 :])
    for index in inner:
        starts = board.fits(index, allowed)
        for offset in range(len(board.words[index])):
            starts &= beyond >> offset
        if not starts:
            return False
        board.put(index, any_bit(starts & board.under_quota or starts, rng.random))
    return True


def break_up(
    board: Board, message: Sequence[str], blocked: Blocked, rng: Random, allowed: int, spare: range
) -> None:
    """Move words into the way of each accident that the message makes, as CLASS would in a row."""
    found = _accidents_with(board, message, blocked)
    for _ in range(_MOVES):
        if not found:
            return
        saved, index = board.save(), rng.randrange(len(board.words))
        cell = rng.choice(rng.choice(found))
        board.lift(index)
        covering = 0
        for offset in range(len(board.words[index])):
            covering |= board.field.bits_of[cell] >> offset
        if starts := board.fits(index, allowed & covering):
            board.put(index, any_bit(starts, rng.random))
            if board.free_cells() in spare:
                now = _accidents_with(board, message, blocked)
                if len(now) <= len(found):
                    found = now
                    continue
        board.restore(saved)


def _accidents_with(board: Board, message: Sequence[str], blocked: Blocked) -> list[list[int]]:
    letters = board.letters.copy()
    leftover = (cell for cell in board.field.cells if not board.grid[cell])
    for letter, cell in zip(message, leftover, strict=False):
        letters[letter] |= board.field.bits_of[cell]
    return accidents(board, blocked, True, letters)
