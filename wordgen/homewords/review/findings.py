"""Findings. Their codes are stable: scripts depend on them, and the docs explain each."""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from wordgen.support.messages import Message, Voice

Severity = Literal["error", "warning", "note"]
Topic = Literal["tiles", "dictionary", "play"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "note")
_QUOTED = 8

# By topic, dearest to put right first.
_CODES: dict[Topic, str] = {
    "tiles": """tile-count bad-number empty-number no-vowel board-shape cannot-set-up
        no-playable-word mixed-alphabets uneven-numbers vowels-bunched rare-tile dead-tile
        last-vowel-no-word""",
    "play": """first-player-edge long-games many-draws many-vowel-endings many-passes dominant-word
        home-row-fortress programs-played play-skipped""",
    "dictionary": """no-vowel-word offensive-word non-word likely-name likely-abbreviation
        name-or-abbreviation unknown-word duplicate reversible-word example-word few-familiar-words
        unrated-words dictionary-reading""",
}
CODES = {code: topic for topic, codes in _CODES.items() for code in codes.split()}


class Finding(msgspec.Struct):
    severity: Severity
    message: Message
    remedy: Message | str
    words: Sequence[str] = ()  # all that it is about; the message quotes a few
    effect: float | None = None  # the share of games that it touched, where that can be counted

    @property
    def code(self) -> str:
        return self.message.code

    @property
    def topic(self) -> Topic:
        return CODES[self.code]

    def rank(self) -> tuple[int, float, int]:
        """A sort key: the gravest first, then by effect on play."""
        return SEVERITIES.index(self.severity), -(self.effect or 0), [*_CODES].index(self.topic)

    def with_remedy(self) -> Message:
        """Both sentences as one message."""
        return Message(self.code, "{fault} {remedy}", fault=self.message, remedy=self.remedy)

    def data(self) -> dict[str, Any]:
        effect = self.effect and round(self.effect, 5)
        return {"code": self.code, **msgspec.structs.asdict(self), "effect": effect}


class _InFiles(Voice):
    """A report reads the same whichever front end made it."""

    def option(self, name: str) -> str:
        return f"the {name.replace('_', '-')} option"


def written(text: Message | str) -> str:
    """As a report's files word it."""
    return text if isinstance(text, str) else text.worded(_InFiles())


def by_remedy(findings: Sequence[Finding]) -> list[list[Finding]]:
    """The errors and warnings in order, with those that one change puts right together."""
    groups: dict[str, list[Finding]] = {}
    for finding in findings:
        if finding.severity != "note":
            groups.setdefault(written(finding.remedy), []).append(finding)
    return list(groups.values())


def as_data(value: Any) -> Any:
    """Structs, with their messages worded, as plain dicts and lists."""
    return msgspec.to_builtins(value, enc_hook=written, str_keys=True)


def some(items: Sequence[str]) -> str:
    """The first few, and how many more there are."""
    listed = ", ".join(item if len(item) <= 32 else item[:30] + "..." for item in items[:_QUOTED])
    return listed if len(items) <= _QUOTED else f"{listed} and {len(items) - _QUOTED:,} more"


def either(items: Sequence[str]) -> str:
    """A, B or C."""
    return " or ".join(filter(None, (", ".join(items[:-1]), items[-1])))
