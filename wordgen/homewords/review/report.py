"""Validation: every check and every figure in one report, which the JSON and the PDF both show."""

from collections import Counter
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from wordgen.homewords.lexicon import Lexicon, Reason
from wordgen.homewords.review.check_dictionary import (
    dictionary_findings,
    example_words,
    reversible_words,
)
from wordgen.homewords.review.check_play import fortress_findings, play_findings
from wordgen.homewords.review.check_tiles import VowelLoss, tile_errors, tile_warnings, vowel_losses
from wordgen.homewords.review.findings import Finding, as_data
from wordgen.homewords.review.trials import JUDGED, Games, RuleTrial, play_review
from wordgen.homewords.review.verdict import Verdict, verdict
from wordgen.homewords.simulation import PlaySummary, Result, Trial
from wordgen.homewords.tiles import Rules
from wordgen.support.messages import Message


class TileFigures(Struct):
    letter: str
    number: int
    words: int


class SetFigures(Struct):
    name: str
    lang: str
    board: tuple[int, ...]
    vowels: str
    rules: Rules
    tiles: list[TileFigures]
    vowel_losses: list[VowelLoss]


class LengthFigures(Struct):
    letters: int
    playable: int
    direct: int
    familiar: int


class DictionaryFigures(Struct):
    name: str
    entries: int
    words: int
    playable: int
    direct: int  # playable, with no shorter winner inside
    familiar: int
    rated: bool  # if not, `familiar` is 0 for want of word frequencies
    too_short: int
    too_long: int
    missing_letter: int
    repeated_letter: int  # every letter is on a tile, but one is needed more often
    reversible: int
    removed: dict[str, int]  # by cleaning, by reason; no other figure counts them
    by_length: list[LengthFigures]
    examples: dict[str, str]


class Report(Struct, kw_only=True):
    format: str = "wordgen-homewords-report"
    version: int = 1
    seed: int
    extended: bool
    verdict: Verdict
    findings: list[Finding]
    tile_set: SetFigures
    dictionary: DictionaryFigures
    play: PlaySummary | None
    stopped: str | None  # see Games
    cap: dict[str, int]  # of games and turns, when playing until settled
    casual_play: PlaySummary | None
    rule_options: list[RuleTrial]
    playable: list[str]
    familiar: list[str]
    unplayable: dict[str, Reason]

    @property
    def failed(self) -> bool:
        return any(finding.severity == "error" for finding in self.findings)

    def data(self) -> dict[str, Any]:
        data: dict[str, Any] = as_data(
            asdict(self) | {"findings": [f.data() for f in self.findings]}
        )
        return data


class Review(NamedTuple):
    lexicon: Lexicon
    report: Report
    results: list[Result]  # of the games that it was judged by


def validate(lexicon: Lexicon, trial: Trial, until_settled: bool = False) -> Review:
    """With `until_settled`, `trial.games` is only the most that are played."""
    errors = list(tile_errors(lexicon))
    games: Games | None = None
    if trial.games and not errors:
        games = play_review(lexicon, trial, until_settled)
    play, casual, options = (games.play, games.casual, games.options) if games else (None, None, [])
    losses = vowel_losses(lexicon)
    findings = [*errors, *tile_warnings(lexicon, losses), *dictionary_findings(lexicon, play)]
    if not errors:
        findings += fortress_findings(lexicon, options)
    findings += play_findings(play, lexicon, options) if play else [_skipped(bool(errors))]
    findings.sort(key=Finding.rank)
    tile_set, uses = lexicon.tile_set, lexicon.words_by_letter()
    tiles = [TileFigures(letter, number, uses[letter]) for letter, number in tile_set.tiles]
    report = Report(
        seed=trial.seed,
        extended=lexicon.extended,
        verdict=verdict(lexicon, findings, play, casual, options),
        findings=findings,
        tile_set=SetFigures(
            tile_set.name,
            tile_set.lang,
            tile_set.board.rows,
            tile_set.vowels,
            tile_set.rules,
            tiles,
            losses,
        ),
        dictionary=_dictionary_figures(lexicon),
        play=play,
        stopped=games.stopped if games else None,
        cap=JUDGED._asdict(),
        casual_play=casual,
        rule_options=options,
        playable=lexicon.playable,
        familiar=lexicon.familiar,
        unplayable=lexicon.unplayable,
    )
    return Review(lexicon, report, games.results if games else [])


def _skipped(errors: bool) -> Finding:
    return Finding(
        "note",
        Message("play-skipped", "No games were played, so fairness and length are untested."),
        "Fix the errors, then validate again." if errors else Message("", "Leave out {@games}."),
    )


def _dictionary_figures(lexicon: Lexicon) -> DictionaryFigures:
    reasons, letters = Counter(lexicon.unplayable.values()), set(lexicon.tile_set.letters)
    repeated = sum(
        word not in lexicon.spelled and any(map(letters.issuperset, spellings))
        for word, spellings in lexicon.fitting.items()
    )
    by_length = [
        Counter(len(lexicon.spelled[word]) for word in words)
        for words in (lexicon.playable, lexicon.direct, lexicon.familiar)
    ]
    unread = lexicon.dictionary.too_long
    return DictionaryFigures(
        name=lexicon.dictionary.name,
        entries=len(lexicon.dictionary.entries) + unread,
        words=len(lexicon.entries) + unread,
        playable=len(lexicon.playable),
        direct=len(lexicon.direct),
        familiar=len(lexicon.familiar),
        rated=lexicon.rated,
        too_short=reasons["too-short"],
        too_long=reasons["too-long"] + unread,
        missing_letter=reasons["tiles"] - repeated,
        repeated_letter=repeated,
        reversible=len(reversible_words(lexicon)),
        removed={reason: len(texts) for reason, texts in lexicon.removed.items()},
        by_length=[LengthFigures(n, *(counts[n] for counts in by_length)) for n in lexicon.lengths],
        examples=example_words(lexicon),
    )
