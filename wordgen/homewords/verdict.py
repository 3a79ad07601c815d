"""The publisher's questions, answered in plain words."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from wordgen.homewords.check_play import FAIR_EDGE, LONG_TURNS, MANY_DRAWS, SECONDS_A_TURN
from wordgen.homewords.findings import Finding, Topic
from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.simulation import PlaySummary
from wordgen.support.wording import counted

Status = Literal["yes", "unclear", "untested", "review", "no"]
WINNABLE, FAIR, BRISK = "Can it be won?", "Is it fair?", "Is it short enough?"


class Answer(Struct):
    question: str
    status: Status
    text: str


class Verdict(Struct):
    headline: str
    answers: list[Answer]


def verdict(lexicon: Lexicon, findings: Sequence[Finding], play: PlaySummary | None) -> Verdict:
    errors = sum(finding.severity == "error" for finding in findings)
    warnings = sum(finding.severity == "warning" for finding in findings)
    words = counted(len(lexicon.playable), "word")
    if play:
        answers = [_winnable(words, play), _fair(play), _brisk(play)]
        for answer in answers:
            if answer.status == "unclear":
                cut_short = play.endings["draw"].value > 0.5
                more = "A higher --max-turns" if cut_short else "More games"
                answer.text += f" {more} may settle it."
    else:
        skipped = "No games were played" + (", because of the errors." if errors else ".")
        first = (
            Answer(WINNABLE, "no", "Not as it stands: the faults below stop play.")
            if errors
            else Answer(WINNABLE, "yes", f"{words} can be spelled in the home row.")
        )
        answers = [first, Answer(FAIR, "untested", skipped), Answer(BRISK, "untested", skipped)]
    if errors:
        headline = (
            f"This game cannot be played until {counted(errors, 'error is', 'errors are')} fixed."
        )
    else:
        headline = _headline(answers, play is not None)
        if warnings:
            headline += f" {counted(warnings, 'point needs', 'points need')} attention."
    familiar = f"A child would probably know {len(lexicon.familiar):,} of the {words} that can win."
    if not lexicon.rated:
        familiar = ""
    tiles = "Numbers are even, vowels are spread out, and every tile is in enough words."
    answers.append(_tidy("Are the tiles balanced?", "tiles", findings, tiles, ""))
    answers.append(_tidy("Is the dictionary ready?", "dictionary", findings, familiar, familiar))
    return Verdict(headline, answers)


def _headline(answers: Sequence[Answer], played: bool) -> str:
    if not played:
        return "The game can be won on paper, but was not played."
    faults = ("too often has no winner", "favours one player", "takes too long")
    if found := [f for f, answer in zip(faults, answers, strict=True) if answer.status == "no"]:
        return f"The game {' and '.join(found)}."
    if all(answer.status == "yes" for answer in answers):
        return "The game is winnable, fair and not too long."
    return "The game can be played, but these games do not settle every question."


def _status(clearly_good: bool, clearly_bad: bool) -> Status:
    return "yes" if clearly_good else "no" if clearly_bad else "unclear"


def _winnable(words: str, play: PlaySummary) -> Answer:
    word, vowels, draw = (play.endings[by] for by in ("word", "vowels", "draw"))
    status = _status(draw.high <= MANY_DRAWS, draw.low > MANY_DRAWS)
    lead = "Not often enough." if status == "no" else f"{words} can win."
    return Answer(
        WINNABLE,
        status,
        f"{lead} {word.value:.1%} of games ended with a word and {vowels.value:.1%} with the "
        f"capture of the last vowel; {draw.value:.1%} had no winner.",
    )


def _fair(play: PlaySummary) -> Answer:
    if play.players[0] != play.players[1]:
        return Answer(FAIR, "untested", "The two programs differed, so this says nothing of luck.")
    if not sum(play.wins):
        return Answer(FAIR, "untested", "No game had a winner.")
    edge, least, most = play.first_player_wins, 0.5 - FAIR_EDGE, 0.5 + FAIR_EDGE
    return Answer(
        FAIR,
        _status(least <= edge.low and edge.high <= most, edge.low > most or edge.high < least),
        f"The player who starts won {edge.value:.0%} of decided games. Allowing for chance, the "
        f"true share is {edge.low:.0%} to {edge.high:.0%}; {least:.0%} to {most:.0%} is fair.",
    )


def _brisk(play: PlaySummary) -> Answer:
    median = play.median_turns
    if median.value >= play.max_turns:
        status: Status = "no" if median.low > LONG_TURNS else "unclear"
        return Answer(BRISK, status, f"Most games were stopped at {play.max_turns:,} turns.")
    minutes = counted(max(1, round(median.value * SECONDS_A_TURN / 60)), "minute")
    return Answer(
        BRISK,
        _status(
            median.high <= LONG_TURNS and median.high < play.max_turns, median.low > LONG_TURNS
        ),
        f"A typical game took {median.value:,.0f} turns: about {minutes}, assuming "
        f"{SECONDS_A_TURN} seconds a turn. One in ten took {play.ninth_decile_turns.value:,.0f} "
        "turns or more.",
    )


def _tidy(question: str, topic: Topic, findings: Sequence[Finding], good: str, lead: str) -> Answer:
    severities = [f.severity for f in findings if f.topic == topic and f.severity != "note"]
    if not severities:
        return Answer(question, "yes", good)
    problems = counted(len(severities), "point needs", "points need")
    status: Status = "no" if "error" in severities else "review"
    return Answer(question, status, f"{lead} {problems} attention: see below.".strip())
