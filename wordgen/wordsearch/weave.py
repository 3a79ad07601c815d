"""Improving a layout for the board game: words that cross, few covered cells, no bare patches."""

from random import Random

from wordgen.wordsearch.accidents import Blocked, accidents
from wordgen.wordsearch.board import Board, any_bit

_STEPS = 1200
_BARE_SHARE = 0.04  # of the field's cells, how many may be out of reach of any word


def weave(board: Board, blocked: Blocked, rng: Random, most_covered: int, thorough: bool) -> None:
    """Move words, in the same directions overall, until the layout is good or steps run out."""
    count = len(board.words)
    inside = sum(1 << cell for cell in board.field.cells)
    cost, loners = _judge(board, inside, most_covered)
    for _ in range(_STEPS * min(count, 20) // 20):
        if not cost or count < 2:
            return
        saved = board.save()
        first = rng.choice(loners) if loners and rng.random() < 0.5 else rng.randrange(count)
        moved = list(dict.fromkeys([first, rng.randrange(count)]))
        for index in moved:
            board.lift(index)
        if all(_cross(board, index, rng) for index in moved):
            new, new_loners = _judge(board, inside, most_covered)
            if new <= cost and not accidents(board, blocked, thorough):
                cost, loners = new, new_loners
                continue
        board.restore(saved)


def _cross(board: Board, index: int, rng: Random) -> bool:
    levels = board.crossing(index, board.fits(index, board.under_quota))
    if levels:
        # A word needs two cells of its own to be worth finding.
        wanted = min(1 + (rng.random() < 0.4), len(board.words[index]) - 2, len(levels) - 1)
        board.put(index, any_bit(levels[max(wanted, 0)], rng.random))
    return bool(levels)


def _judge(board: Board, inside: int, most_covered: int) -> tuple[float, list[int]]:
    """How far the layout is from good (0 is good), and the words that cross no other."""
    field, owners = board.field, board.owners
    loners, starved, covered = [], 0, 0
    for index, word in enumerate(board.words):
        own, bit = 0, 1 << index
        for cell in board.cells(index):
            covered |= 1 << cell
            own += owners[cell] == bit
        if own == len(word):
            loners.append(index)
        elif own < 2:
            starved += 1
    near = covered | covered << 1 | covered >> 1
    near |= near << field.stride | near >> field.stride
    total = covered.bit_count()
    # A short list cannot reach everywhere; a covered cell is near about two bare ones.
    excused = max(_BARE_SHARE * len(field.cells), len(field.cells) - 2.5 * total)
    bare = max(0, (inside & ~near).bit_count() - excused)
    return 4 * len(loners) + 6 * starved + 2 * max(0, total - most_covered) + 0.5 * bare, loners
