"""A word list as the games use it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordgen.support.messages import Message
from wordgen.support.sources import Source
from wordgen.words.language import Language

Picture = str | Source  # an emoji, or the user's own file


class Entry(NamedTuple):
    text: str  # as the user spelled it, and as the word bank shows it
    answer: str  # its cells, joined
    clue: str | None = None
    familiarity: float | None = None  # Zipf value; known for theme words only
    fact: str = ""
    picture: Picture = ""
    line: int = 0  # of its file, counting from 1; 0 if it came from none
    hidden: str = ""  # the part of `text` in the grid, where not all is: Hund of "der Hund (m)"
    units: tuple[str, ...] = ()  # its cells, only where one is several characters; see `letters`

    @classmethod
    def of(cls, text: str, language: Language, hidden: str = "", **details: Any) -> "Entry":
        """An entry spelled in `language`. `details` are its clue, fact and so on."""
        cells = language.cells(hidden or text)
        if isinstance(cells, str):
            return cls(text, cells, hidden=hidden, **details)
        return cls(text, "".join(cells), hidden=hidden, units=tuple(cells), **details)

    @property
    def letters(self) -> Sequence[str]:
        """What stands in each of its cells."""
        return self.units or self.answer

    @property
    def length(self) -> int:
        """How many cells it takes."""
        return len(self.units or self.answer)


@dataclass
class WordList:
    title: str
    entries: list[Entry]
    lang: str = "en"
    source: str = ""
    notes: list[Message] = field(default_factory=list)  # for the user; each names its source
    fact: str = ""
    picture: Picture = ""
    theme: str = ""  # the name of the bundled theme that it is, if it is one
    reading: dict[str, str] = field(default_factory=dict)  # the options that it was read with
    chapter: str = ""  # of a book
