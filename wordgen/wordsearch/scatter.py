"""Placing words in one pass, which is all that a grid with room to spare needs."""

from random import Random

from wordgen.wordsearch.accidents import Blocked, accidents, undo, undo_all
from wordgen.wordsearch.board import Board, any_bit

_REPAIRS = 12


def scatter(board: Board, blocked: Blocked, rng: Random, crossing: float, thorough: bool) -> bool:
    """Place what fits, each direction getting its quota. True if that is everything.

    `crossing` is the share of words that look for another to cross. The rest go anywhere, which
    spreads them. The board is left free of accidents either way.
    """
    words, random = board.words, rng.random
    waiting = sorted(board.unplaced(), key=lambda index: -len(words[index]))
    for _ in range(_REPAIRS):
        for index in waiting:
            if starts := board.fits(index, board.under_quota):
                if random() < crossing:
                    starts = board.crossing_any(index, starts) or starts
                board.put(index, any_bit(starts, random))
        if not (waiting := undo(board, accidents(board, blocked, thorough), rng)):
            return not board.unplaced()
    undo_all(board, blocked, thorough, rng)
    return False
