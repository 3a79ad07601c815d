"""A word list as the games use it."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Entry(NamedTuple):
    text: str  # as the user spelled it
    answer: str  # what its cells spell
    clue: str | None = None
    familiarity: float | None = None  # Zipf value; known for theme words only


@dataclass
class WordList:
    title: str
    entries: list[Entry]
    lang: str = "en"
    source: str = ""
    notes: list[str] = field(default_factory=list)  # for the user; each names its source
