"""The publisher's questions, answered in plain words."""

from collections.abc import Sequence

from msgspec import Struct

from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.review.findings import Finding, Topic
from wordgen.homewords.review.questions import Status, is_fair, is_short, is_winnable, status
from wordgen.homewords.review.trials import RuleTrial
from wordgen.homewords.simulation import PlaySummary
from wordgen.homewords.yardsticks import FAIR_EDGE, LONG_TURNS, SECONDS_A_TURN, STRONG_FORTRESS
from wordgen.support.messages import Message

WINNABLE, FAIR, SHORT = "Can it be won?", "Is it fair?", "Is it short enough?"
DEFENCE = "Is blocking kept in check?"


class Answer(Struct):
    question: str
    status: Status
    text: Message | str


class Verdict(Struct):
    headline: Message
    answers: list[Answer]


def verdict(
    lexicon: Lexicon,
    findings: Sequence[Finding],
    play: PlaySummary | None,
    casual: PlaySummary | None = None,
    options: Sequence[RuleTrial] = (),
) -> Verdict:
    errors = sum(finding.severity == "error" for finding in findings)
    warnings = sum(finding.severity == "warning" for finding in findings)
    if play:
        answers = [_winnable(play), _fair(play), _short(play, casual)]
        for answer in answers:
            if answer.status == "unclear":
                answer.text = Message(
                    "",
                    "{text} Raising {@max_turns} may settle it."
                    if play.endings["draw"].value > 0.5
                    else "{text} More games may settle it.",
                    text=answer.text,
                )
    else:
        answers = [Answer(q, "untested", "No games were played.") for q in (FAIR, SHORT)]
        spelled = Message("", "{n:word} can be spelled in the home row.", n=len(lexicon.playable))
        broken = Answer(WINNABLE, "no", "Not as it stands: the faults below stop play.")
        answers.insert(0, broken if errors else Answer(WINNABLE, "yes", spelled))
    headline = _headline(answers, play is not None)
    if errors:
        headline = Message(
            "", "This game cannot be played until {n:error is/errors are} fixed.", n=errors
        )
    elif warnings:
        headline = Message(
            "", "{so} {n:point needs/points need} attention.", so=headline, n=warnings
        )
    return Verdict(headline, [*answers, *_parts(lexicon, findings), _defence(options)])


def _headline(answers: Sequence[Answer], played: bool) -> Message:
    if not played:
        return Message("", "The game can be won on paper, but was not played.")
    faults = ("too often has no winner", "favours one player", "takes too long")
    if found := [f for f, answer in zip(faults, answers, strict=True) if answer.status == "no"]:
        return Message("", "The game {faults}.", faults=" and ".join(found))
    if all(answer.status == "yes" for answer in answers):
        return Message("", "The game is winnable, fair and not too long.")
    return Message("", "The game can be played, but these games do not settle every question.")


def _winnable(play: PlaySummary) -> Answer:
    text = Message(
        "",
        "{word:.1%} of games ended with a word and {vowels:.1%} with the capture of the last "
        "vowel; {draw:.1%} had no winner.",
        word=play.endings["word"].value,
        vowels=play.endings["vowels"].value,
        draw=play.endings["draw"].value,
    )
    return Answer(WINNABLE, is_winnable(play), text)


def _fair(play: PlaySummary) -> Answer:
    if not sum(play.wins):
        return Answer(FAIR, "untested", "No game had a winner.")
    if is_fair(play) == "untested":
        return Answer(FAIR, "untested", "The two programs differed, so this says nothing of luck.")
    text = Message(
        "",
        "The player who starts won {edge.value:.0%} of decided games. Allowing for chance, the "
        "true share is {edge.low:.1%} to {edge.high:.1%}; {least:.0%} to {most:.0%} is fair.",
        edge=play.first_player_wins,
        least=0.5 - FAIR_EDGE,
        most=0.5 + FAIR_EDGE,
    )
    return Answer(FAIR, is_fair(play), text)


def _short(play: PlaySummary, casual: PlaySummary | None) -> Answer:
    median = play.median_turns
    text = Message(
        "",
        "Most games were stopped at {most:turn}."
        if median.value >= play.max_turns
        else "A typical game took {turns:turn}, or about {minutes:minute}; the limit is {long}.",
        most=play.max_turns,
        turns=round(median.value),
        minutes=max(1, round(median.value * SECONDS_A_TURN / 60)),
        long=LONG_TURNS,
    )
    if casual and casual.median_turns.value < casual.max_turns:
        turns = round(casual.median_turns.value)
        text = Message("", "{text} Casual players took {turns:,}.", text=text, turns=turns)
    return Answer(SHORT, is_short(play), text)


def _defence(options: Sequence[RuleTrial]) -> Answer:
    wins = next((option.fortress_wins for option in options if option.current), None)
    if not wins:
        return Answer(DEFENCE, "untested", "No games were played.")
    if (wins.low, wins.high) == (0, 1):
        return Answer(DEFENCE, "untested", "No game with a fortress had a winner.")
    text = Message(
        "",
        "A player who blocks the middle of their home row won {wins.value:.0%} "
        "({wins.low:.0%} to {wins.high:.0%}) against an equal who does not; over {most:.0%} is "
        "too strong.",
        wins=wins,
        most=STRONG_FORTRESS,
    )
    return Answer(DEFENCE, status(wins.high <= STRONG_FORTRESS, wins.low > STRONG_FORTRESS), text)


def _parts(lexicon: Lexicon, findings: Sequence[Finding]) -> list[Answer]:
    def answer(question: str, topic: Topic, good: Message | str) -> Answer:
        severities = [f.severity for f in findings if f.topic == topic and f.severity != "note"]
        if not severities:
            return Answer(question, "yes", good)
        text = Message("", "{n:point needs/points need} attention: see below.", n=len(severities))
        return Answer(question, "no" if "error" in severities else "review", text)

    words = Message(
        "",
        "A child would probably know {known:,} of the {count:word} that can win.",
        known=len(lexicon.familiar),
        count=len(lexicon.playable),
    )
    tiles = "Numbers are even, vowels are spread out, and every tile is in enough words."
    return [
        answer("Are the tiles balanced?", "tiles", tiles),
        answer("Is the dictionary ready?", "dictionary", words),
    ]
