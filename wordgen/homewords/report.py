"""Validation: every check and every figure in one report, which the JSON and the PDF both show."""

from collections import Counter

import msgspec
from msgspec import Struct

from wordgen.homewords.assumptions import Reading, readings
from wordgen.homewords.check_dictionary import dictionary_findings, example_words, reversible_words
from wordgen.homewords.check_play import fortress_findings, play_findings
from wordgen.homewords.check_tiles import VowelLoss, tile_errors, tile_warnings, vowel_losses
from wordgen.homewords.findings import SEVERITIES, TOPICS, Finding
from wordgen.homewords.lexicon import Lexicon, Reason
from wordgen.homewords.simulation import PlaySummary, Trial, simulate
from wordgen.homewords.tiles import Rules
from wordgen.homewords.verdict import Verdict, verdict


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
    familiar: int


class DictionaryFigures(Struct):
    name: str
    entries: int
    words: int
    playable: int
    familiar: int
    rated: bool  # if not, `familiar` is 0 for want of word frequencies
    too_short: int
    too_long: int
    missing_letter: int
    repeated_letter: int  # every letter is on a tile, but one is needed more often
    reversible: int
    by_length: list[LengthFigures]
    examples: dict[str, str]


class Report(Struct, kw_only=True):
    format: str = "wordgen-homewords-report"
    version: int = 1
    seed: int
    extended: bool
    verdict: Verdict
    findings: list[Finding]
    assumptions: list[Reading]
    tile_set: SetFigures
    dictionary: DictionaryFigures
    play: PlaySummary | None
    playable: list[str]
    familiar: list[str]
    unplayable: dict[str, Reason]

    @property
    def failed(self) -> bool:
        return any(finding.severity == "error" for finding in self.findings)

    def json(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self), indent=1) + b"\n"


def validate(lexicon: Lexicon, trial: Trial) -> Report:
    errors = list(tile_errors(lexicon))
    losses = vowel_losses(lexicon)
    findings = [*errors, *tile_warnings(lexicon, losses), *dictionary_findings(lexicon)]
    play = None
    if not errors:
        findings += fortress_findings(lexicon)
    if trial.games and not errors:
        play = simulate(lexicon.game(), trial)
        findings += play_findings(play, lexicon)
    else:
        remedy = "Fix the errors, then validate again." if errors else "Leave out --games 0."
        message = "No games were played, so fairness and length are untested."
        findings.append(Finding("play-skipped", "note", message, remedy))
    findings.sort(key=lambda f: (SEVERITIES.index(f.severity), TOPICS.index(f.topic)))
    tile_set, uses = lexicon.tile_set, lexicon.words_by_letter()
    tiles = [TileFigures(letter, number, uses[letter]) for letter, number in tile_set.tiles]
    return Report(
        seed=trial.seed,
        extended=lexicon.extended,
        verdict=verdict(lexicon, findings, play),
        findings=findings,
        assumptions=readings(lexicon, trial.match.max_turns),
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
        playable=lexicon.playable,
        familiar=lexicon.familiar,
        unplayable=lexicon.unplayable,
    )


def _dictionary_figures(lexicon: Lexicon) -> DictionaryFigures:
    reasons, letters = Counter(lexicon.unplayable.values()), set(lexicon.tile_set.letters)
    repeated = sum(
        why == "tiles" and letters.issuperset(w) for w, why in lexicon.unplayable.items()
    )
    playable, familiar = Counter(map(len, lexicon.playable)), Counter(map(len, lexicon.familiar))
    return DictionaryFigures(
        name=lexicon.dictionary.name,
        entries=len(lexicon.dictionary.entries),
        words=len(lexicon.entries),
        playable=len(lexicon.playable),
        familiar=len(lexicon.familiar),
        rated=lexicon.rated,
        too_short=reasons["too-short"],
        too_long=reasons["too-long"],
        missing_letter=reasons["tiles"] - repeated,
        repeated_letter=repeated,
        reversible=len(reversible_words(lexicon)),
        by_length=[LengthFigures(n, playable[n], familiar[n]) for n in lexicon.lengths],
        examples=example_words(lexicon),
    )
