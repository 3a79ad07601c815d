"""Findings. Their codes are stable: scripts depend on them, and the docs explain each."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

Severity = Literal["error", "warning", "note"]
Topic = Literal["tiles", "dictionary", "play"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "note")
TOPICS: tuple[Topic, ...] = ("tiles", "play", "dictionary")  # dearest to put right first
_QUOTED = 8

CODES: dict[str, Topic] = {
    "tile-count": "tiles",
    "bad-number": "tiles",
    "empty-number": "tiles",
    "no-vowel": "tiles",
    "board-shape": "tiles",
    "cannot-set-up": "tiles",
    "no-playable-word": "tiles",
    "mixed-alphabets": "tiles",
    "uneven-numbers": "tiles",
    "vowels-bunched": "tiles",
    "rare-tile": "tiles",
    "last-vowel-no-word": "tiles",
    "no-vowel-word": "dictionary",
    "offensive-word": "dictionary",
    "non-word": "dictionary",
    "likely-name": "dictionary",
    "likely-abbreviation": "dictionary",
    "name-or-abbreviation": "dictionary",
    "unknown-word": "dictionary",
    "duplicate": "dictionary",
    "reversible-word": "dictionary",
    "example-word": "dictionary",
    "few-familiar-words": "dictionary",
    "unrated-words": "dictionary",
    "dictionary-reading": "dictionary",
    "first-player-edge": "play",
    "long-games": "play",
    "many-draws": "play",
    "many-vowel-endings": "play",
    "many-passes": "play",
    "dominant-word": "play",
    "home-row-fortress": "play",
    "programs-played": "play",
    "play-skipped": "play",
}


class Finding(Struct):
    code: str
    severity: Severity
    message: str
    remedy: str
    words: Sequence[str] = ()  # all that it is about; the message quotes a few

    @property
    def topic(self) -> Topic:
        return CODES[self.code]


def some(items: Sequence[str]) -> str:
    """The first few, and how many more there are."""
    listed = ", ".join(item if len(item) <= 32 else item[:30] + "..." for item in items[:_QUOTED])
    return listed if len(items) <= _QUOTED else f"{listed} and {len(items) - _QUOTED:,} more"


def either(items: Sequence[str]) -> str:
    """A, B or C."""
    return " or ".join(filter(None, (", ".join(items[:-1]), items[-1])))
