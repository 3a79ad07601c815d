"""A list as its file lays it out, before any language is applied."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import repeat
from typing import NamedTuple

from wordgen.support.errors import WordgenError


class Item(NamedTuple):
    line: int  # 0 where the form has no lines
    text: str
    clue: str | None = None


def items_from(lines: Iterable[int], texts: Iterable[str]) -> list[Item]:
    """Items with no clue, made without the Python-level constructor, which is thrice as slow."""
    return list(map(tuple.__new__, repeat(Item), zip(lines, texts, repeat(None))))


class Row(NamedTuple):
    line: int
    cells: list[str]
    bold: bool = False


@dataclass
class Draft:
    source: str
    title: str = ""
    lang: str | None = None
    items: list[Item] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def where(self, line: int = 0) -> str:
        return f"{self.source}, line {line}" if line else self.source

    def note(self, message: str, line: int = 0) -> None:
        self.notes.append(f"{self.where(line)}: {message}")

    def error(self, message: str, line: int = 0) -> WordgenError:
        return WordgenError(f"{self.where(line)}: {message}")

    def take_title(self, text: str, line: int) -> None:
        """Use the first heading as the title, and say what became of it."""
        if self.title:
            self.note(f"{quoted([text])} was taken as a heading, not a word.", line)
        else:
            self.title = " ".join(text.split())
            self.note(f"{quoted([text])} was taken as the title, not a word.", line)


def quoted(texts: Iterable[str], most: int = 5) -> str:
    """A few examples for a message, with a count of the rest."""
    texts = list(texts)
    shown = ", ".join(repr(text if len(text) <= 60 else text[:57] + "...") for text in texts[:most])
    return shown if len(texts) <= most else f"{shown} and {len(texts) - most:,} more"
