"""The order of a card's words round the wheel, designed to keep the game open to the end."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from operator import eq, mul
from random import Random

from wordgen.wordsearch.game import Games, comebacks, deal_games, play
from wordgen.wordsearch.puzzle import Cell, Figures, Word

KEPT_CELLS = 2  # that no later word takes, for every word
GAMES = 2000
SHUFFLES = 20  # orders that share the GAMES of the shuffled figure
_SWAPS = 260
_EASY_DIRECTIONS = {"E": 100.5, "S": 100, "SE": 50, "NE": 50}


def checkpoint(count: int) -> int:
    """Two thirds of the words, rounded up: 14 of 20."""
    return -(-2 * count // 3)


def order_wheel(words: Sequence[Word], familiarity: Sequence[float], rng: Random) -> list[Word]:
    """An easy word first, then the order that best loosens the early lead's hold on the result."""
    count = len(words)
    first = max(
        range(count),
        key=lambda i: (
            _EASY_DIRECTIONS.get(words[i].direction, 0) + familiarity[i] - len(words[i].answer) / 4
        ),
    )
    rest = [index for index in range(count) if index != first]
    order = [first, *sorted(rest, key=lambda i: len(words[i].answer) + 2 * rng.random())]
    judge = _Judge(words)
    cost = judge.cost(order)
    for step in range(_SWAPS * 10 if count > 2 else 0):
        if step >= _SWAPS and cost < 1:  # the longer search is only for a broken rule
            break
        a, b = 1 + int(rng.random() * (count - 1)), 1 + int(rng.random() * (count - 1))
        order[a], order[b] = order[b], order[a]
        if (new := judge.cost(order)) <= cost:
            cost = new
        else:
            order[a], order[b] = order[b], order[a]
    return [words[index] for index in order]


class _Judge:
    def __init__(self, words: Sequence[Word]) -> None:
        self.lengths = [len(word.answer) for word in words]
        self.directions = [word.direction for word in words]
        users: dict[Cell, list[int]] = {}
        for index, word in enumerate(words):
            for cell in word.cells:
                users.setdefault(cell, []).append(index)
        self.pairs = [shared for shared in users.values() if len(shared) == 2]
        self.knots = [shared for shared in users.values() if len(shared) > 2]
        self.checkpoint = checkpoint(len(words))

    def cost(self, order: list[int]) -> float:
        """One for each broken rule, plus the correlation of the early lead with the final one.

        A word adds its worth (the cells still its own) to one player or the other, so both leads
        are sums of the same coin tosses, and their correlation follows from the worths.
        """
        early = self.checkpoint
        slot_of = dict(zip(order, range(len(order)), strict=True))
        final = [self.lengths[word] for word in order]
        then = final[:early]
        meetings = [(slot_of[one], slot_of[other]) for one, other in self.pairs]
        for shared in self.knots:
            meetings += pairwise(sorted(map(slot_of.__getitem__, shared)))
        for loser, taker in meetings:
            if loser > taker:
                loser, taker = taker, loser
            final[loser] -= 1
            if taker < early:
                then[loser] -= 1
        headings = [self.directions[word] for word in order]
        broken = sum(map(eq, headings, headings[1:]))
        if min(final) < KEPT_CELLS:
            broken += 3 * sum(worth < KEPT_CELLS for worth in final)
        spread = math.sqrt(_dot(then, then) * _dot(final, final))
        return broken + _dot(then, final) / (spread + 1e-9)


def _dot(these: list[int], those: list[int]) -> int:
    total: int = sum(map(mul, these, those))
    return total


def kept_cells(words: Sequence[Word]) -> list[int]:
    """For each word in order, the cells that no later word takes."""
    last = {cell: slot for slot, word in enumerate(words) for cell in word.cells}
    holders = list(last.values())
    return [holders.count(slot) for slot in range(len(words))]


def crossing_words(words: Sequence[Word]) -> int:
    """How many of the words share a cell with another."""
    cells = [word.cells for word in words]
    seen: set[Cell] = set()
    shared: set[Cell] = set()
    for own in cells:
        shared |= seen.intersection(own)
        seen.update(own)
    return sum(not shared.isdisjoint(own) for own in cells)


@lru_cache(maxsize=16)
def _dealt(count: int, slots: int, players: int) -> Games:
    """Finders for twice the slots. Drawing from them gives new games at no cost."""
    return deal_games(count, 2 * slots, players, Random(f"{count} {players}"))


def measure(words: Sequence[Word], markers: int, rng: Random) -> Figures:
    """Play the card, in games that its order was not fitted to."""
    cells = [word.cells for word in words]
    early = checkpoint(len(words))

    def comeback(players: int, orders: list[list[list[Cell]]]) -> tuple[float, float]:
        lost = led = ran_out = 0
        for order in orders:
            pool = _dealt(GAMES // len(orders), len(words), players)
            games = pool._replace(finders=rng.sample(pool.finders, len(words)))
            outcome = play(order, games, early, markers)
            more_lost, more_led = comebacks(outcome, games.ones)
            lost, led = lost + more_lost, led + more_led
            ran_out += outcome.out_of_markers.bit_count()
        return round(lost / (led or 1), 3), round(ran_out / GAMES, 3)

    designed, ran_out = comeback(2, [cells])
    shuffled, _ = comeback(2, [rng.sample(cells, len(cells)) for _ in range(SHUFFLES)])
    three, four = (comeback(players, [cells])[0] for players in (3, 4))
    return Figures(early, designed, shuffled, ran_out, three, four)
