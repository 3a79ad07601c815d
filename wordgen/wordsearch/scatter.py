"""Placing words in one pass, which is all that a grid with room to spare needs."""

from random import Random

from wordgen.wordsearch.accidents import Trie, accidents
from wordgen.wordsearch.board import Board, any_bit, each_bit

_REPAIRS = 12


def scatter(board: Board, blocked: Trie, rng: Random, crossing: float) -> bool:
    """Place what fits, each direction getting its quota. True if that is everything.

    `crossing` is the share of words that look for another to cross. The rest go anywhere, which
    spreads them. The board is left free of accidents either way.
    """
    words = board.words
    for index in sorted(board.unplaced(), key=lambda index: -len(words[index])):
        drop(board, index, rng, crossing)
    repairs = 0
    while found := accidents(board, blocked):
        lifted = []
        for cells in found:
            if all(board.owners[cell] for cell in cells):  # not yet undone by an earlier lift
                lifted.append(next(each_bit(board.owners[rng.choice(cells)])))
                board.lift(lifted[-1])
        repairs += 1
        if repairs <= _REPAIRS:
            for index in lifted:
                drop(board, index, rng, crossing)
    return not board.unplaced()


def drop(board: Board, index: int, rng: Random, crossing: float) -> bool:
    """Put one word at a random place, if it has any."""
    starts = board.fits(index, board.under_quota())
    if starts:
        if rng.random() < crossing:
            starts = board.crossing(index, starts, most=1)[-1]
        board.put(index, any_bit(starts, rng.random))
    return bool(starts)
