"""The games of a review: those that it is judged by, casual ones, and each rule option's.

Every series has a cap in turns as well as games, so a design that stalls takes no longer to review.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Literal, NamedTuple

from msgspec import Struct

from wordgen.homewords.board import MAX_HEIGHT
from wordgen.homewords.game import Game
from wordgen.homewords.intervals import Estimate, share
from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.review.questions import is_settled
from wordgen.homewords.simulation import PlaySummary, Result, Trial, play_games, summarise
from wordgen.homewords.tiles import STACKING, Rules
from wordgen.support.parallel import no_progress, ordered_map


class Cap(NamedTuple):
    games: int
    turns: int


JUDGED = Cap(2000, 400_000)
CASUAL = Cap(300, 60_000)
FORTRESS = Cap(160, 36_000)  # moving first, and again moving second
OPTION_FORTRESS = Cap(70, 15_000)  # the same under each other rule option
OPTION = Cap(60, 14_000)  # the judging players, under each other rule option
STALLED_DRAWS = 8  # end a short series, if they are a quarter of its games
LOOK_EVERY = 200  # games; more frequent looks would settle more questions by luck
RULE_OPTIONS = [Rules(*pair) for pair in product(STACKING, range(MAX_HEIGHT, 0, -1))]


class RuleTrial(Struct):
    """How the design plays under one setting of the rule options."""

    rules: Rules
    current: bool  # whether these are the design's own
    fortress_games: int
    fortress_wins: Estimate  # against greedy, of decided games
    games: int  # between the judging players, as are the figures below
    median_turns: Estimate
    draws: Estimate
    passes: Estimate


class Games(NamedTuple):
    results: list[Result]
    play: PlaySummary
    stopped: Literal["asked", "settled", "cap"]
    casual: PlaySummary | None  # None if no word is familiar
    options: list[RuleTrial]


def play_review(lexicon: Lexicon, trial: Trial, until_settled: bool) -> Games:
    """Play `trial.games`, or with `until_settled` stop once no answer is unclear."""
    game = lexicon.game()
    capped = _within(JUDGED.turns)

    def enough(results: list[Result]) -> bool:
        looks = len(results) % LOOK_EVERY == 0
        return capped(results) or (looks and is_settled(summarise(game, trial, results)))

    results = play_games(game, trial, enough=enough if until_settled else lambda _: False)
    play = summarise(game, trial, results)
    series = {}
    for rules in RULE_OPTIONS:
        other = game.with_rules(rules)
        cap = FORTRESS if rules == game.tile_set.rules else OPTION_FORTRESS
        series[rules, "first"] = other, ("fortress", "greedy"), cap
        series[rules, "second"] = other, ("greedy", "fortress"), cap
        if rules != game.tile_set.rules:
            series[rules, "judged"] = other, trial.match.players, OPTION
    if lexicon.familiar:
        # Players call out their words, so one that neither of them knows wins nothing.
        known = Game(game.tile_set, lexicon.familiar, least=game.least)
        series[game.tile_set.rules, "casual"] = known, ("casual", "casual"), CASUAL
    quiet = trial._replace(jobs=1, progress=no_progress)
    played = ordered_map(partial(_play_series, quiet), list(series.values()), trial.jobs)
    found = dict(zip(series, trial.progress(played, len(series), "Trying the rules"), strict=True))
    options = []
    for rules in RULE_OPTIONS:
        first, second = found[rules, "first"], found[rules, "second"]
        judged = found.get((rules, "judged"), play)
        options.append(
            RuleTrial(
                rules,
                judged is play,
                first.games + second.games,
                share(first.wins[0] + second.wins[1], sum(first.wins + second.wins)),
                judged.games,
                judged.median_turns,
                judged.endings["draw"],
                judged.passes,
            )
        )
    casual = found.get((game.tile_set.rules, "casual"))
    if not until_settled:
        return Games(results, play, "asked", casual, options)
    return Games(results, play, "settled" if is_settled(play) else "cap", casual, options)


def _play_series(trial: Trial, series: tuple[Game, tuple[str, str], Cap]) -> PlaySummary:
    game, players, cap = series
    trial = trial._replace(
        games=min(trial.games, cap.games),
        match=replace(trial.match, players=players),
        series=" ".join(players),
    )
    capped = _within(cap.turns)

    def enough(results: list[Result]) -> bool:
        draws = sum(result.outcome.by == "draw" for result in results)
        return capped(results) or draws >= max(STALLED_DRAWS, len(results) / 4)

    return summarise(game, trial, play_games(game, trial, enough=enough))


def _within(turns: int) -> Callable[[list[Result]], bool]:
    """A test, to be made once after each game, of whether so many turns have been played."""
    played = 0

    def reached(results: list[Result]) -> bool:
        nonlocal played
        played += results[-1].turns
        return played >= turns

    return reached
