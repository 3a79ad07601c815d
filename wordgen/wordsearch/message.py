"""Keeping a secret message from spelling what it must not, as CLASS would along a row."""

from random import Random

from wordgen.wordsearch.accidents import Blocked, accidents
from wordgen.wordsearch.board import Board, any_bit

_MOVES = 120


def break_up(
    board: Board, message: str, blocked: Blocked, rng: Random, allowed: int, spare: range
) -> None:
    """Move words into the way of each accident that the message makes, until there is none."""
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


def _accidents_with(board: Board, message: str, blocked: Blocked) -> list[list[int]]:
    letters = board.letters.copy()
    leftover = (cell for cell in board.field.cells if not board.grid[cell])
    for letter, cell in zip(message, leftover, strict=False):
        letters[letter] |= board.field.bits_of[cell]
    return accidents(board, blocked, True, letters)
