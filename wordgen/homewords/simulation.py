"""Many games on all cores, and what they add up to."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from wordgen.homewords import limits
from wordgen.homewords.game import Game, Outcome
from wordgen.homewords.intervals import Estimate, quantile, rate, share
from wordgen.homewords.match import Match, play_game
from wordgen.homewords.state import record_line
from wordgen.homewords.tiles import DIE, Spelling
from wordgen.homewords.yardsticks import LONG_TURNS
from wordgen.support.errors import WordgenError
from wordgen.support.parallel import Progress, no_progress, ordered_map

COMMONEST = 20
HISTOGRAM_BARS = 20


class Trial(NamedTuple):
    """How many games to play, and how. `jobs` and `progress` do not affect the result."""

    games: int
    seed: int
    match: Match = Match()
    jobs: int | None = None
    progress: Progress = no_progress
    series: str = "play"  # no two series share a game's seed


class WinningWord(Struct):
    word: str
    games: int
    share: Estimate  # of the games won by a word


class PlaySummary(Struct):
    games: int
    seed: int
    players: tuple[str, str]
    max_turns: int
    wins: tuple[int, int]
    draws: int
    first_player_wins: Estimate  # of decided games
    median_turns: Estimate
    ninth_decile_turns: Estimate
    long_games: Estimate
    histogram_step: int
    histogram: list[int]  # decided games by length: 1 to step turns, then the next step, ...
    endings: dict[str, Estimate]
    passes: Estimate
    passes_by_number: dict[int, Estimate]
    different_winning_words: int
    winning_words: list[WinningWord]  # the commonest
    wins_by_word: dict[str, int]
    wins_by_length: dict[int, int]
    wins_by_tile: dict[str, int]  # the winning words that used each letter

    @property
    def word_wins(self) -> int:
        return sum(self.wins_by_length.values())


class Result(Struct, array_like=True, gc=False):
    """What is kept of one game."""

    outcome: Outcome
    spelling: Spelling
    rolls: tuple[int, ...]  # by die number
    passes: tuple[int, ...]

    @property
    def turns(self) -> int:
        return sum(self.rolls)


def simulate(game: Game, trial: Trial, record: bytearray | None = None) -> PlaySummary:
    """Play the games, adding a line for each to `record`."""
    return summarise(game, trial, play_games(game, trial, record))


def play_games(
    game: Game,
    trial: Trial,
    record: bytearray | None = None,
    enough: Callable[[list[Result]], bool] = lambda results: False,
) -> list[Result]:
    """Play up to `trial.games`, stopping as soon as the results so far are `enough`."""
    if record is not None:
        check_recordable(trial.games)
    play = partial(_play, game, trial.match, f"{trial.series} {trial.seed}", record is not None)
    results: list[Result] = []
    played = ordered_map(play, range(trial.games), trial.jobs)
    for result, line in trial.progress(played, trial.games, "Playing games"):
        results.append(result)
        if record is not None:
            record += line
            if len(record) > limits.RECORD_BYTES:
                raise WordgenError(
                    "record-too-large",
                    "the record passed the limit of {megabytes} MB. "
                    "Ask for fewer {@games}, or a lower {@max_turns}.",
                    field="record",
                    megabytes=limits.RECORD_BYTES // 2**20,
                )
        if enough(results):
            break
    return results


def check_recordable(games: int) -> None:
    if games > limits.RECORDED_GAMES:
        raise WordgenError(
            "record-too-long",
            "{@record} holds up to {most:game}; another seed gives more.",
            field="games",
            remedies=[{"games": limits.RECORDED_GAMES}],
            most=limits.RECORDED_GAMES,
        )


def _play(
    game: Game, match: Match, series: str, recorded: bool, index: int
) -> tuple[Result, bytes]:
    played = play_game(game, match, f"{series} {index}")
    rolls = [roll for roll, _ in played.turns]
    passes = [roll for roll, move in played.turns if not move]
    counts = tuple(map(rolls.count, DIE)), tuple(map(passes.count, DIE))
    line = record_line(game, played).encode() if recorded else b""
    return Result(played.outcome, played.spelling, *counts), line


def summarise(game: Game, trial: Trial, results: list[Result]) -> PlaySummary:
    winners = Counter(result.outcome.winner for result in results)
    endings = Counter(result.outcome.by for result in results)
    words = Counter(result.outcome.word for result in results if result.outcome.word)
    ranked = dict(sorted(words.items(), key=lambda item: (-item[1], item[0])))
    spellings = [result.spelling for result in results if result.spelling]
    letters = Counter(letter for spelling in spellings for letter in set(spelling))
    lengths = [result.turns for result in results]
    ordered, most, games = sorted(lengths), trial.match.max_turns, len(results)
    step, histogram = _histogram([r.turns for r in results if r.outcome.winner is not None])
    return PlaySummary(
        games=games,
        seed=trial.seed,
        players=trial.match.players,
        max_turns=most,
        wins=(winners[0], winners[1]),
        draws=winners[None],
        first_player_wins=share(winners[0], winners[0] + winners[1]),
        median_turns=quantile(ordered, 0.5, most),
        ninth_decile_turns=quantile(ordered, 0.9, most),
        long_games=share(sum(length > LONG_TURNS for length in lengths), games),
        histogram_step=step,
        histogram=histogram,
        endings={by: share(endings[by], games) for by in ("word", "vowels", "draw")},
        passes=rate([sum(result.passes) for result in results], lengths),
        passes_by_number={
            number: rate([r.passes[face] for r in results], [r.rolls[face] for r in results])
            for face, number in enumerate(DIE)
        },
        different_winning_words=len(words),
        winning_words=[
            WinningWord(word, count, share(count, len(spellings)))
            for word, count in list(ranked.items())[:COMMONEST]
        ],
        wins_by_word=ranked,
        wins_by_length=dict(sorted(Counter(map(len, spellings)).items())),
        wins_by_tile={letter: letters[letter] for letter in game.letters},
    )


def _histogram(lengths: list[int]) -> tuple[int, list[int]]:
    longest = max(lengths, default=1)
    steps = (unit * 10**power for power in range(6) for unit in (10, 20, 25, 50))
    step = next(step for step in steps if step * HISTOGRAM_BARS >= longest)
    bars = [0] * ((longest - 1) // step + 1)
    for length in lengths:
        bars[(length - 1) // step] += 1
    return step, bars
