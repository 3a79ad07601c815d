"""How play differs between two designs, from pairs of games with the same rolls."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Literal

from msgspec import Struct

from wordgen.homewords.intervals import Estimate, mean
from wordgen.homewords.simulation import Result
from wordgen.homewords.yardsticks import LONG_TURNS

FEWEST_PAIRS = 20  # with fewer, no difference is called clear

# Each is averaged over games, and less of it is better.
MEASURES: dict[str, Callable[[Result], float]] = {
    "turns": lambda game: game.turns,
    "long_games": lambda game: game.turns > LONG_TURNS,
    "draws": lambda game: game.outcome.by == "draw",
    "vowel_endings": lambda game: game.outcome.by == "vowels",
    "passes": lambda game: sum(game.passes) / game.turns,
}


class Difference(Struct):
    measure: str
    pairs: int
    first: float
    second: float
    change: Estimate  # the second less the first
    verdict: Literal["better", "worse", "unclear"]  # of the second


def differences(first: Sequence[Result], second: Sequence[Result]) -> list[Difference]:
    """One for each of MEASURES, over the games that both designs played; none if there are none."""
    pairs = min(len(first), len(second))
    found = []
    for name, measure in MEASURES.items() if pairs else ():
        ones, others = ([measure(game) for game in games[:pairs]] for games in (first, second))
        change = mean([other - one for one, other in zip(ones, others, strict=True)])
        clear = pairs >= FEWEST_PAIRS and (change.high < 0 or change.low > 0)
        means = round(fmean(ones), 5), round(fmean(others), 5)
        difference = Difference(name, pairs, *means, change, "unclear")
        if clear:
            difference.verdict = "better" if change.value < 0 else "worse"
        found.append(difference)
    return found
