"""Filling the cells that no word covers, so that they give nothing away and spell nothing."""

from collections.abc import Sequence
from itertools import chain
from random import Random

from wordgen.words.filler_letters import filler_bag
from wordgen.words.language import Language
from wordgen.wordsearch.accidents import Blocked, filler_accidents
from wordgen.wordsearch.board import Board, any_bit

_LIST_SHARE = 0.25  # of the filler, how much follows the list's letters, not the language's
_REDRAWS = 200


def fill(
    board: Board,
    language: Language,
    blocked: Blocked,
    rng: Random,
    decoys: int = 0,
    message: Sequence[str] = "",
) -> list[str] | None:
    """Every cell's letter, or None if this layout cannot be filled cleanly."""
    field, random = board.field, rng.random
    grid, letters, bits_of = board.grid.copy(), board.letters.copy(), field.bits_of
    leftover = [cell for cell in field.cells if not grid[cell]]
    fixed, loose = leftover[: len(message)], leftover[len(message) :]
    for cell, letter in zip(fixed, message, strict=True):
        grid[cell] = letter
    own = list(chain.from_iterable(board.words))
    natural = filler_bag(language, own)
    bag = natural + own * max(1, int(len(natural) * _LIST_SHARE / (1 - _LIST_SHARE) / len(own)))
    # A word of one letter would be readable twice wherever its letter fell.
    if single := {word[0] for word in board.words if len(word) == 1}:
        bag = [letter for letter in bag if letter not in single]
    if not bag:
        return None
    for _ in range(decoys):
        _plant_decoy(board, grid, rng)
    # A digit or foreign letter seen nowhere else would point straight at its word.
    if foreign := sorted(set(own).difference(language.letters, single)):
        spots = rng.sample(loose, min(len(loose) // 4, 2 * len(foreign)))
        for cell, letter in zip(spots, foreign * 2, strict=False):
            grid[cell] = letter
    size = len(bag)
    for cell in leftover:
        grid[cell] = letter = grid[cell] or bag[int(random() * size)]
        letters[letter] |= bits_of[cell]

    filler, starts = set(loose), -1
    for _ in range(_REDRAWS):
        found = filler_accidents(board, blocked, letters, filler, starts)
        if not found:
            return grid
        changed: set[int] = set()
        for cells in found:
            if changed.isdisjoint(cells):
                choices = [cell for cell in cells if cell in filler]
                if not choices:
                    return None
                cell = rng.choice(choices)
                letters[grid[cell]] ^= bits_of[cell]
                grid[cell] = bag[int(random() * size)]
                letters[grid[cell]] |= bits_of[cell]
                changed.add(cell)
        starts = field.leading_to(changed)  # any new accident has a changed cell
    return None


def _plant_decoy(board: Board, grid: list[str], rng: Random) -> None:
    """Write the first letters of a listed word where the word is not."""
    index = rng.randrange(len(board.words))
    word = board.words[index]
    prefix = word[: min(rng.choice((3, 3, 4)), len(word) - 1)]
    starts = 0
    for other in range(len(board.words)):
        starts |= board.field.heading[board.direction(other)]
    for offset, letter in enumerate(prefix):
        starts &= (board.empty | board.letters[letter]) >> offset
    starts &= ~board.lanes()
    for _ in range(8 if starts else 0):
        start = any_bit(starts, rng.random)
        spots = list(zip(board.field.cell_at[start : start + len(prefix)], prefix, strict=True))
        if all(grid[cell] in ("", letter) for cell, letter in spots):
            for cell, letter in spots:
                grid[cell] = letter
            return
