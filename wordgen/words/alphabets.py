"""What each language writes with, as its file in wordlists/languages/ says."""

import tomllib
from functools import cache

from msgspec import Struct, convert

from wordgen.support.resources import WORDLISTS

Table = dict[str, str]  # a result, and the spellings that become it, with spaces between


class FillerSet(Struct, forbid_unknown_fields=True):
    """The commonest cells of one script, where a language has too many to list."""

    name: str
    script: str
    most: int
    charset: str = "utf-8"  # only what this can encode, as Big5 marks out traditional Chinese


class Alphabet(Struct, forbid_unknown_fields=True):
    """One language's file. Letters are capitals, where the script has them."""

    name: str  # in English
    scripts: tuple[str, ...]  # as `script_of` names them; the main one first
    aliases: tuple[str, ...] = ()  # other codes and names, in small letters
    rtl: bool = False  # written from right to left
    code_pages: tuple[str, ...] = ()  # of files saved before Unicode; the Windows one first

    letters: str = ""  # those that count as letters of their own
    accented: str = ""  # those that it writes, but whose accents its puzzles usually drop
    vowels: str = ""  # without accents: an accented vowel is a vowel too
    digraphs: tuple[str, ...] = ()  # pairs of letters that share a cell
    not_digraphs: tuple[str, ...] = ()  # spellings in which a hyphen parts such a pair
    filler: tuple[FillerSet, ...] = ()  # if none, filler is the letters and digraphs above
    shortest_blocked: int = 3  # in cells; a shorter word would rule out too many grids

    capitals: Table = {}  # where they are not Unicode's
    first_capitals: Table = {}  # only at the start of a title
    always: Table = {}  # look-alikes from other keyboards, and forms that would give a word away
    auto: Table = {}  # under that `accents` choice, where losing the accent would be wrong
    drop: Table = {}  # likewise

    sorts_as: Table = {}
    sorts_after: dict[str, str] = {}  # a letter, and those that follow it; Ö/Ő share one place

    twin: str = ""  # the same language in another script
    from_twin: Table = {}  # in small letters. With this, it borrows the twin's word lists.

    @property
    def script(self) -> str:
        return self.scripts[0]


@cache
def language_codes() -> list[str]:
    return sorted(path.stem for path in (WORDLISTS / "languages").glob("*.toml"))


@cache
def alphabet_of(code: str) -> Alphabet:
    text = (WORDLISTS / "languages" / f"{code}.toml").read_text(encoding="utf-8")
    return convert(tomllib.loads(text), Alphabet)


def changes(table: Table) -> dict[str, str]:
    """A table turned round: what each spelling becomes."""
    return {old: new for new, olds in table.items() for old in olds.split()}


@cache
def letter_counts(row: str) -> dict[str, int]:
    """How often each cell, accents and all, occurs in a million.

    `row` is a language's code, or one of its filler sets, as in "ja/hiragana".
    """
    table = (WORDLISTS / "frequency" / "letters.txt").read_text(encoding="utf-8")
    rows = [line for line in table.splitlines() if line.startswith((f"{row} ", f"{row}/"))]
    counts: dict[str, int] = {}
    for line in rows:
        for cell, count in (item.split("=") for item in line.split()[1:]):
            counts[cell] = counts.get(cell, 0) + -(-int(count) // len(rows))
    return counts
