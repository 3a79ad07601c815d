"""Filling the cells that no word covers, so that they give nothing away and spell nothing."""

from collections.abc import Sequence
from itertools import chain
from operator import itemgetter
from random import Random

from wordgen.words.filler_letters import filler_bag
from wordgen.words.language import Language
from wordgen.wordsearch.accidents import Blocked, second_readings
from wordgen.wordsearch.board import Board, any_bit
from wordgen.wordsearch.field import GAP
from wordgen.wordsearch.sieve import Sieve

_LIST_SHARE = 0.25  # of the filler, how much follows the list's letters, not the language's
_REDRAWS = 200


def fill(
    board: Board,
    language: Language,
    blocked: Blocked,
    rng: Random,
    decoys: int = 0,
    message: Sequence[str] = "",
    no_digits: bool = False,
) -> list[str] | None:
    """Every cell's letter, or None if this layout cannot be filled cleanly.

    A list of numbers gets digits unless `no_digits`: with 10 to 19 listed, any digit beside a 1
    makes one of them again.
    """
    field, random = board.field, rng.random
    grid, letters, bits_of = board.grid.copy(), board.letters.copy(), field.bits_of
    leftover = [cell for cell in field.cells if not grid[cell]]
    fixed, loose = leftover[: len(message)], leftover[len(message) :]
    for cell, letter in zip(fixed, message, strict=True):
        grid[cell] = letter
    own = list(chain.from_iterable(board.words))
    bag = filler_bag(language, own)
    if no_digits and bag[0].isdecimal():
        bag = filler_bag(language, list(language.letters))
    else:
        bag = bag + own * max(1, int(len(bag) * _LIST_SHARE / (1 - _LIST_SHARE) / len(own)))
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

    filler = set(loose)
    lines = field.cell_at[: len(field.cell_at) // 2]  # the other half is the same, backwards
    for _ in range(_REDRAWS):
        changed: set[int] = set()
        found = _blocked(board, grid, lines, blocked.for_filler, filler)
        for cells in found or second_readings(board, letters):
            choices = [cell for cell in cells if cell in filler]
            if not choices:
                return None
            if changed.isdisjoint(choices):
                changed.add(cell := rng.choice(choices))
                letters[grid[cell]] ^= bits_of[cell]
                grid[cell] = bag[int(random() * size)]
                letters[grid[cell]] |= bits_of[cell]
        if not changed:
            return grid
        lines = list(chain.from_iterable(map(field.lines_through, sorted(changed))))
    return None


def _blocked(
    board: Board, grid: list[str], lines: list[int], sieve: Sieve, filler: set[int]
) -> list[list[int]]:
    """The cells of each word on these lines that must not be there."""
    text = "".join(itemgetter(*lines)([*grid, " "]))  # GAP is the last index
    if len(text) > len(lines):
        lines = [cell for cell in lines for _ in (" " if cell == GAP else grid[cell])]
    found, owners = [], board.owners
    for at, spelling, offensive in sieve.sift(text):
        cells = lines[at : at + len(spelling)]
        listed = owners[cells[0]] & owners[cells[-1]]  # words are straight, so the ends decide
        if (offensive and not listed) or not filler.isdisjoint(cells):
            found.append(cells)
    return found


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
