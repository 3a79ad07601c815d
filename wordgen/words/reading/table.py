"""What the steps of reading hand to each other."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Changes, Message
from wordgen.support.sources import NO_FILES, Folder

SAMPLE = 500  # rows; guesses look at no more, which keeps reading linear

_CONTROL = "[\x00-\x08\x0e-\x1b\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]"
# Persian, Hindi and emoji are spelled with the joiners U+200C and U+200D.
_INVISIBLE = (
    "[\xad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\ufffc]"
    "|[\u200c\u200d](?<![\u0600-\u0dff\u2600-\u27bf\U0001f000-\U0001faff].)"
)


class Row(NamedTuple):
    line: int
    cells: list[str]  # with none empty at the end
    heading: bool = False  # bold, underlined or written as one
    marked: bool = False  # it had a bullet or a number

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return self.cells[0] if len(self.cells) == 1 else " ".join(self.filled)

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""


@dataclass
class Table:
    source: str  # its file, and its tab where the file has several
    rows: list[Row] = field(default_factory=list)
    header: Row | None = None
    typed: bool = False  # lines of text, in which a comma need not start a column
    separator: str = ""  # what parted the cells
    about: dict[str, str] = field(default_factory=dict)  # its own title, lang, fact, tab and so on
    stem: str = ""  # of its file's name
    folder: Folder = NO_FILES  # holds the pictures that it names
    notes: list[Message] = field(default_factory=list)

    @property
    def body(self) -> list[Row]:
        return [row for row in self.rows if not row.heading]

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def column(self, index: int) -> list[str]:
        """A sample of a column's cells, without headings or empty ones."""
        return [
            row.cells[index] for row in self.rows[:SAMPLE] if row.cell(index) and not row.heading
        ]

    def message(self, code: str, text: str, line: int = 0, /, **values: Any) -> Message:
        return Message(code, text, source=self.source + f", line {line}" * bool(line), **values)

    def note(self, code: str, text: str, line: int = 0, /, **values: Any) -> None:
        self.notes.append(self.message(code, text, line, **values))

    def error(self, code: str, text: str, line: int = 0, /, **values: Any) -> WordgenError:
        return WordgenError(self.message(code, text, line, **values))

    def left_out(self, parts: Sequence["Row | Item | str"], why: str) -> None:
        if parts:
            shown = quoted(part if isinstance(part, str) else part.text for part in parts)
            line = getattr(parts[0], "line", 0)
            self.note("left-out", "left out {shown}: {why}.", line, shown=shown, why=why)

    def within(self, count: int, limit: int, what: str, line: int = 0) -> None:
        if count > limit:
            text = "more than the limit of {limit:,} {what}. Check the file, or split it."
            raise self.error("too-large", text, line, limit=limit, what=what)

    def within_unpacked(self, size: int) -> None:
        self.within(-(-size // 2**20), limits.UNPACKED_BYTES // 2**20, "MB when unpacked")

    def clean(self, text: str) -> str:
        """Plain line ends and spaces, composed accents, and nothing invisible."""
        text = text.replace("\r\n", "\n")
        if text.isascii() and text.replace("\n", "").isprintable():
            return text
        text = re.sub("[\r\v\f\x1c-\x1e\x85\u2028\u2029]", "\n", text.rstrip("\x1a\0"))
        if found := re.search(_CONTROL, text):
            problem = "holds a control character, so it is not plain text. Check its {@encoding}."
            raise self.error("not-text", problem, text.count("\n", 0, found.start()) + 1)
        text = re.sub("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]", " ", text)
        return unicodedata.normalize("NFC", re.sub(_INVISIBLE, "", text))


class Item(NamedTuple):
    line: int
    text: str
    clue: str = ""
    fact: str = ""
    picture: str = ""


@dataclass
class Draft:
    """A list as its file has it, before the gate."""

    title: str
    items: list[Item] = field(default_factory=list)
    fact: str = ""
    picture: str = ""
    chapter: str = ""


class Doubt(Exception):
    """A table can be read in several ways. Each choice, likeliest first, settles this doubt."""

    def __init__(self, question: str, *choices: Changes) -> None:
        self.question, self.choices = question, choices


def rows_of(line: int, cells: Iterable[str], heading: bool = False) -> list[Row]:
    """A row, if the cells hold anything."""
    texts = list(map(str.strip, cells))
    while texts and not texts[-1]:
        texts.pop()
    return [Row(line, texts, heading)] if texts else []


def quoted(texts: Iterable[str], count: int = 5) -> str:
    """A few examples for a message, with a count of the rest."""
    texts = list(texts)
    shown = ", ".join(repr(text if len(text) < 61 else text[:57] + "...") for text in texts[:count])
    return shown if len(texts) <= count else f"{shown} and {len(texts) - count:,} more"


def most(tests: Iterable[object], share: float = 0.5) -> bool:
    """Whether there are any tests, and at least this share of them hold."""
    results = list(map(bool, tests))
    return bool(results) and sum(results) >= share * len(results)


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
