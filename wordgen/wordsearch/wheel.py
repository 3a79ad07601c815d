"""The order of a card's words round the wheel, designed to keep the game open to the end."""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import eq
from random import Random

from wordgen.wordsearch.game import Games, comebacks, deal_games, play
from wordgen.wordsearch.puzzle import DIRECTIONS, Cell, Figures, Word

KEPT_CELLS = 2  # that no later word takes, for every word
GAMES = 2000
SHUFFLES = 20  # orders that share the GAMES of the shuffled figure
_SWAPS = 60
_SKILL_WEIGHT = 1.7  # more gives the better player more wins, and the game fewer comebacks
MARGIN = 2.25  # in standard deviations; at this, about 2.4% of two-player games run out of markers


def checkpoint(count: int) -> int:
    """Two thirds of the words, rounded up: 14 of 20."""
    return -(-2 * count // 3)


def play_cost(covers: Sequence[int], markers: int) -> float:
    """How poorly words would play in this order. Each is given as a bit for each of its cells.

    A word adds its worth (the cells still its own) to one player or the other, so a lead is a sum
    of coin tosses, and three things follow from the worths without playing a game.
    """
    early = checkpoint(len(covers))
    late_cells = final_squares = starved = 0
    for cover in covers[: early - 1 : -1]:
        final = (cover & ~late_cells).bit_count()
        late_cells |= cover
        final_squares += final * final
        starved += final < KEPT_CELLS
    free, free_at_end = -1, ~late_cells
    early_squares = products = 0
    for cover in covers[early - 1 :: -1]:
        own = cover & free
        free ^= own
        then, final = own.bit_count(), (own & free_at_end).bit_count()
        early_squares += then * then
        final_squares += final * final
        products += then * final
        starved += final < KEPT_CELLS
    covered, spread = (late_cells | ~free).bit_count(), math.sqrt(final_squares)
    # The less the early lead is correlated with the final one, the more comebacks there are.
    correlation = products / spread / math.sqrt(early_squares)
    # The more alike the worths, the less luck there is, and the more often the better player wins.
    evenness = covered / spread / math.sqrt(len(covers))
    # A player runs out of markers this many standard deviations above an even share.
    margin = (2 * markers - covered) / spread
    broken = starved + 2 * max(0, MARGIN - margin)
    may_draw = covered % 2 == 0  # two players cannot share an odd number of cells equally
    return 100 * (correlation - _SKILL_WEIGHT * evenness) + 10 * broken + may_draw


def order_wheel(
    words: Sequence[Word],
    familiarity: Sequence[float],
    markers: int,
    easy: Sequence[str],
    rng: Random,
) -> list[Word]:
    """Finish an order: a familiar word in an `easy` direction first, and no two alike in a row."""
    count = len(words)
    first = max(
        range(count),
        key=lambda i: (words[i].direction in easy, familiarity[i] - words[i].length - i / 4),
    )
    order = [first, *(index for index in range(count) if index != first)]
    bits: dict[Cell, int] = {}
    covers = [sum([bits.setdefault(cell, 1 << len(bits)) for cell in word.cells]) for word in words]

    def judge() -> tuple[int, float]:
        headings = [words[index].direction for index in order]
        repeats = sum(map(eq, headings, headings[1:]))
        return repeats, 5 * repeats + play_cost([covers[index] for index in order], markers)

    repeats, cost = judge()
    for step in range(_SWAPS * 10 if count > 2 else 0):
        if step >= _SWAPS and not repeats:
            break
        a, b = 1 + int(rng.random() * (count - 1)), 1 + int(rng.random() * (count - 1))
        order[a], order[b] = order[b], order[a]
        if (new := judge())[1] <= cost:
            repeats, cost = new
        else:
            order[a], order[b] = order[b], order[a]
    return [words[index] for index in order]


def shortfall(words: Sequence[Word]) -> float:
    """How far a card breaks the rules of a good one; 0 if it keeps them all."""
    count = len(words)
    return (
        3 * sum(kept < KEPT_CELLS for kept in kept_cells(words))
        + max(0, 0.9 * count - crossing_words(words))
        + min(count, len(DIRECTIONS))
        - len({word.direction for word in words})
    )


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
