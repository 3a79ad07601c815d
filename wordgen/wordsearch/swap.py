"""Putting one word in another's stead, while the rest of an approved puzzle stays where it is."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise, product
from random import Random

from msgspec.structs import replace

from wordgen.words.entries import Entry
from wordgen.words.filler_letters import filler_bag
from wordgen.wordsearch import wheel
from wordgen.wordsearch.puzzle import EASY, Puzzle, Word, for_readers
from wordgen.wordsearch.solver import Fault

_PLACES = 40  # that are filled and solved before giving up

Judge = Callable[[Puzzle], list[Fault]]


def swap_word(
    puzzle: Puzzle,
    slot: int,
    entry: Entry,
    faults: Judge,
    markers: int,
    rng: Random,
) -> Puzzle | None:
    """A certified copy with the new word, or None if it has no good place among the others.

    `faults` judges a puzzle as its run does. `markers` is given for a card of the board game,
    which must also still play well.
    """
    if faults(puzzle):  # damaged, so its places cannot be trusted
        return None
    old = puzzle.words[slot]

    def listing(word: Word) -> list[Word]:
        return [*puzzle.words[:slot], word, *puzzle.words[slot + 1 :]]

    if entry.answer == old.answer:  # only the spelling or the clue changes
        return replace(puzzle, words=listing(Word.of(entry, old.row, old.col, old.direction)))
    if puzzle.message:  # it is spelled by the leftover cells, which would shift
        return None
    lists = (
        words
        for words in map(listing, _places(puzzle, slot, entry, rng))
        if not markers or _keeps_card_rules(words, puzzle)
    )
    for words in islice(lists, _PLACES):
        changed = _refilled(puzzle, old, words, rng)
        if not faults(changed) and (not markers or _plays(changed, markers, rng)):
            return changed
    return None


def _places(puzzle: Puzzle, slot: int, entry: Entry, rng: Random) -> list[Word]:
    """Where the word agrees with the other words, the places most like the old one's first."""
    old, grid = puzzle.words[slot], puzzle.grid
    letters = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}
    taken = {cell for word in puzzle.words if word is not old for cell in word.cells}
    places = []
    for (row, col), direction in product(letters, puzzle.directions):
        word = Word.of(entry, row, col, direction)
        if all(
            cell in letters and (cell not in taken or letters[cell] == letter)
            for cell, letter in zip(word.cells, word.letters, strict=True)
        ):
            places.append(word)
    rng.shuffle(places)
    freed = set(old.cells)
    places.sort(key=lambda w: (w.direction != old.direction, -len(freed.intersection(w.cells))))
    return places


def _refilled(puzzle: Puzzle, old: Word, words: list[Word], rng: Random) -> Puzzle:
    """Each freed cell gets another letter, so that nothing of the old word is left to read."""
    grid = [row.copy() for row in puzzle.grid]
    bag = filler_bag(puzzle.language, [letter for word in words for letter in word.letters])
    for row, col in old.cells:
        grid[row][col] = rng.choice([letter for letter in bag if letter != grid[row][col]])
    for word in words:
        for (row, col), letter in zip(word.cells, word.letters, strict=True):
            grid[row][col] = letter
    return replace(puzzle, grid=grid, words=words)


def _keeps_card_rules(words: Sequence[Word], card: Puzzle) -> bool:
    """By each rule of a good card, no worse than the card was."""
    before = card.words
    easy_start = words[0].direction in (*for_readers(EASY, card.language), before[0].direction)
    return easy_start and all(map(int.__le__, _breaches(words), _breaches(before)))


def _breaches(words: Sequence[Word]) -> Iterator[int]:
    yield sum(kept < wheel.KEPT_CELLS for kept in wheel.kept_cells(words))
    yield max(0, -(-9 * len(words) // 10) - wheel.crossing_words(words))
    yield sum(first.direction == second.direction for first, second in pairwise(words))
    yield -len({word.direction for word in words})


def _plays(puzzle: Puzzle, markers: int, rng: Random) -> bool:
    """Measure the card again; its figures are still those of the card before the swap."""
    before, after = puzzle.figures, wheel.measure(puzzle.words, markers, rng)
    puzzle.figures = after
    lift = min(1.2, before.comeback / (before.comeback_shuffled or 1)) if before else 0
    most_ran_out = max(0.1, before.out_of_markers + 0.02) if before else 1
    return after.comeback >= lift * after.comeback_shuffled and after.out_of_markers <= most_ran_out
