"""Many games on all cores, and what they add up to."""

from array import array
from collections import Counter
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from wordgen.homewords import limits
from wordgen.homewords.game import Game, Outcome
from wordgen.homewords.intervals import Estimate, quantile, rate, share
from wordgen.homewords.match import Match, play_game
from wordgen.homewords.state import record_line
from wordgen.homewords.tiles import DIE
from wordgen.support.errors import WordgenError
from wordgen.support.parallel import Progress, no_progress, ordered_map

DEFAULT_GAMES = 2000
COMMONEST = 20
HISTOGRAM_BARS = 20


class Trial(NamedTuple):
    """How many games to play, and how. Only `games`, `seed` and `match` affect the result."""

    games: int
    seed: int
    match: Match = Match()
    jobs: int | None = None
    progress: Progress = no_progress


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
    histogram_step: int
    histogram: list[int]  # decided games by length: 1 to step turns, then the next step, ...
    endings: dict[str, Estimate]
    passes: Estimate
    passes_by_number: dict[int, Estimate]
    different_winning_words: int
    winning_words: list[WinningWord]


class _Result(NamedTuple):
    outcome: Outcome
    rolls: list[int]  # by die number
    passes: list[int]
    record: bytes


def simulate(
    game: Game, trial: Trial, record: bytearray | None = None, series: str = "play"
) -> PlaySummary:
    """Play the games, adding a line for each to `record`. No two series share a game's seed."""
    if record is not None and trial.games > limits.RECORDED_GAMES:
        raise WordgenError(
            f"--record holds up to {limits.RECORDED_GAMES:,} games. "
            "Ask for fewer, and use another seed for more."
        )
    play = partial(_play, game, trial.match, f"{series} {trial.seed}", record is not None)
    tally = _Tally()
    results = ordered_map(play, range(trial.games), trial.jobs)
    for result in trial.progress(results, trial.games, "Playing"):
        tally.add(result)
        if record is not None:
            record += result.record
            if len(record) > limits.RECORD_BYTES:
                raise WordgenError(
                    f"the record passed the limit of {limits.RECORD_BYTES // 2**20} MB. "
                    "Ask for fewer --games, or a lower --max-turns."
                )
    return tally.summary(trial)


def _play(game: Game, match: Match, series: str, recorded: bool, index: int) -> _Result:
    played = play_game(game, match, f"{series} {index}")
    rolls = [roll for roll, _ in played.turns]
    passes = [roll for roll, move in played.turns if not move]
    record = record_line(game, played).encode() if recorded else b""
    return _Result(played.outcome, [*map(rolls.count, DIE)], [*map(passes.count, DIE)], record)


class _Tally:
    def __init__(self) -> None:
        self.outcomes: Counter[Outcome] = Counter()
        self.decided_lengths: Counter[int] = Counter()
        self.rolls = [array("I") for _ in DIE]
        self.passes = [array("I") for _ in DIE]

    def add(self, result: _Result) -> None:
        self.outcomes[result.outcome] += 1
        if result.outcome.winner is not None:
            self.decided_lengths[sum(result.rolls)] += 1
        for column, count in zip(
            self.rolls + self.passes, result.rolls + result.passes, strict=True
        ):
            column.append(count)

    def summary(self, trial: Trial) -> PlaySummary:
        winners = Counter(outcome.winner for outcome in self.outcomes.elements())
        endings = Counter(outcome.by for outcome in self.outcomes.elements())
        words = Counter(outcome.word for outcome in self.outcomes.elements() if outcome.word)
        lengths = [sum(game) for game in zip(*self.rolls, strict=True)]
        passes = [sum(game) for game in zip(*self.passes, strict=True)]
        ordered, most = sorted(lengths), trial.match.max_turns
        step, histogram = self.histogram()
        return PlaySummary(
            games=trial.games,
            seed=trial.seed,
            players=trial.match.players,
            max_turns=most,
            wins=(winners[0], winners[1]),
            draws=winners[None],
            first_player_wins=share(winners[0], winners[0] + winners[1]),
            median_turns=quantile(ordered, 0.5, most),
            ninth_decile_turns=quantile(ordered, 0.9, most),
            histogram_step=step,
            histogram=histogram,
            endings={by: share(endings[by], trial.games) for by in ("word", "vowels", "draw")},
            passes=rate(passes, lengths),
            passes_by_number=dict(zip(DIE, map(rate, self.passes, self.rolls), strict=True)),
            different_winning_words=len(words),
            winning_words=[
                WinningWord(word, words[word], share(words[word], words.total()))
                for word in sorted(words, key=lambda word: (-words[word], word))[:COMMONEST]
            ],
        )

    def histogram(self) -> tuple[int, list[int]]:
        longest = max(self.decided_lengths, default=1)
        steps = (unit * 10**power for power in range(6) for unit in (10, 20, 25, 50))
        step = next(step for step in steps if step * HISTOGRAM_BARS >= longest)
        bars = [0] * ((longest - 1) // step + 1)
        for length, games in self.decided_lengths.items():
            bars[(length - 1) // step] += games
        return step, bars
