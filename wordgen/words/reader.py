"""The one reader of word lists and pupils' names. `wordgen.words.reading` has its steps.

Most steps are imported on use, so that a theme or a plain list never loads them.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Message, Remedy
from wordgen.support.sources import Source
from wordgen.words.entries import WordList
from wordgen.words.language import get_language
from wordgen.words.options import ReadOptions
from wordgen.words.reading.choices import for_files, settled
from wordgen.words.reading.gate import word_lists
from wordgen.words.reading.table import Draft, Item, Row, Table, quoted

if TYPE_CHECKING:
    from wordgen.words.reading.names import Pupil

__all__ = ["ReadOptions", "list_from_words", "read_lists", "read_pupils"]

# A word a line, with no first line that a capital might mark as a title or a header.
_PLAIN = rb"[a-z][A-Za-z]*+(\r?\n[A-Za-z]++)*+\s*"
_NOT_LISTS = r"(?i).*\.(pdf|png|jpe?g|gif|svg|webp|dxf|zip|bak|aff)"
_CLUTTER = r"(?i)\..*|~\$.*|.*~|thumbs\.db|desktop\.ini|__macosx|icon\r"


def read_lists(
    sources: Sequence[Source], options: ReadOptions, alone: bool = True
) -> list[WordList]:
    """The lists in files, and in folders in name order.

    An unclear file raises "unclear", with its likely readings as remedies. Unless these files are
    `alone` in being read with these options, a remedy is for the unclear file only.
    """
    notes: list[Message] = []
    files = [file for source in sources for file in _files_in(source, notes)]
    tables = [
        (t, options.for_file(file.name, t.source)) for file in files for t in _tables(file, options)
    ]
    lists = read_tables(tables, alone)
    if notes:
        lists[0].notes[:0] = notes
    return lists


def read_tables(tables: Sequence[tuple[Table, ReadOptions]], alone: bool = True) -> list[WordList]:
    """The lists in tables, each read with its own options."""
    return [one for found in settled(tables, _lists_in, _described, alone) for one in found]


def _files_in(source: Source, notes: list[Message]) -> list[Source]:
    """A file, or a folder's lists with week2 before week10."""
    if source.members is None:
        return [source]
    names = [name for name in source.members if not re.fullmatch(_CLUTTER, name)]
    names.sort(key=lambda name: re.sub(r"\d+", lambda n: n[0].zfill(20), name.casefold()))
    others = {
        name for name in names if re.fullmatch(_NOT_LISTS, name) or not source.folder.has(name)
    }
    if len(others) == len(names):
        text = "no word lists in this folder. Name a file or another folder."
        raise WordgenError("no-words", text, source=source.name)
    Table(source.name, notes=notes).left_out(sorted(others), "not word lists")
    return [source.folder.open(name) for name in names if name not in others]


def _tables(file: Source, options: ReadOptions) -> list[Table]:
    plain = vars(options).keys() <= {"lang", "accents"} and file.suffix == ".txt"
    if plain and len(file.data) < limits.LIST_ENTRIES and re.fullmatch(_PLAIN, file.data):
        rows = [Row(line, [word]) for line, word in enumerate(file.data.decode().split(), 1)]
        return [Table(file.name, rows, stem=file.stem, plain=True)]
    from wordgen.words.reading.files import tables_in

    return tables_in(file, options.for_file(file.name), limits.LIST_ENTRIES)


def _lists_in(table: Table, options: ReadOptions) -> list[WordList]:
    if table.plain:
        return _finished([Draft("", [Item(r.line, r.text) for r in table.rows])], table, options)
    from wordgen.words.reading.guess import complete
    from wordgen.words.reading.outline import outlined
    from wordgen.words.reading.roles import drafts_of

    table = outlined(table, options)
    if not table.body:
        return _finished([], table, options)
    reading = complete(table, options)
    lists = _finished(drafts_of(table, reading), table, options)
    stated = reading.options(table)
    for one in lists:
        one.reading = stated
    return lists


def _finished(drafts: list[Draft], table: Table, options: ReadOptions) -> list[WordList]:
    lists = word_lists(drafts, table, options)
    if not lists:
        raise table.error("no-words", "no words found. Put one word on each line.")
    for number, one in enumerate(lists, 1):
        name = table.about.get("title") or _title_from(table.stem)
        one.title = one.title or (f"{name} {number}".strip() if lists[1:] else name)
        one.source += f", {one.title!r}" if lists[1:] else ""
    lists[0].notes = table.notes
    return lists


def _title_from(stem: str) -> str:
    """farm_animals and week12 become Farm animals and Week 12."""
    words = re.sub(r"[-_\s]+|(?<=[^\W\d]{3})(?=\d)", " ", stem).strip()
    words = "".join(filter(str.isprintable, unicodedata.normalize("NFC", words)))
    return words[:1].upper() + words[1:]


def _described(lists: list[WordList]) -> str:
    """What a reading gives, by its first words."""
    first = lists[0]
    words = quoted((entry.answer for entry in first.entries), 4).replace("'", "")
    if lists[1:]:
        words = f"{len(lists)} lists, the first {first.title!r}: {words}"
    if clue := first.entries[0].clue:
        words += f"; the first clue is {quoted([clue])}"
    return words if first.lang == "en" else f"{words}, in {get_language(first.lang).name}"


def list_from_words(words: Sequence[str], options: ReadOptions, title: str = "") -> WordList:
    """A list of typed words. Commas also part words, and `word: clue` gives a clue."""
    from wordgen.words.reading.lines import words_in

    table, draft = Table("the words given"), Draft(title)
    for line in table.clean("\n".join(words)).split("\n"):
        text, colon, clue = " ".join(line.split()).partition(": ")
        phrase = colon or (len(words) > 1 and ", " in text)  # quoted among other words
        parts = words_in(text, options.word_separator or ("none" if phrase else "comma"))
        draft.items += (Item(0, part, clue) for part in parts if part)
    (lists,) = settled(
        [(table, options)], lambda t, how: _finished([draft], replace(t, notes=[]), how), _described
    )
    return lists[0]


def read_pupils(source: Source, options: ReadOptions) -> list["Pupil"]:
    """A class's pupils, in order and in any script. Two may share a name."""
    from wordgen.words.reading.files import tables_in
    from wordgen.words.reading.names import pupils_in

    how = ReadOptions(lang=options.lang, encoding=options.encoding, read_as=options.read_as)
    how = how.for_file(source.name)
    table, *others = tables_in(source, how, limits.PUZZLES)
    if others:
        tabs = {one.about["tab"]: one for one in [table, *others][:4] if "tab" in one.about}
        remedies = [
            Remedy(
                for_files([source.name], {"tab": tab}, options), quoted(r.text for r in one.rows)
            )
            for tab, one in tabs.items()
        ]
        raise Table(source.name).error("unclear", "it holds several classes.", remedies=remedies)
    tables = [(table, how.for_file(table.source))]
    (pupils,) = settled(tables, pupils_in, lambda found: quoted(p.name for p in found), False)
    table.within(len(pupils), limits.PUZZLES, "entries")
    if not pupils:
        raise table.error("no-names", "no names found. Put one on each line.")
    return pupils


def read_names(source: Source, options: ReadOptions) -> list[str]:
    return [pupil.name for pupil in read_pupils(source, options)]


def words_or_files(values: Sequence[str], options: ReadOptions) -> list[str]:
    from wordgen.support.disk import WorkingFolder

    here, how = WorkingFolder(), ReadOptions(lang=options.lang, accents="keep")
    lists = read_lists([here.open(value) for value in values if here.means_file(value)], how)
    typed = [word for value in values if not here.means_file(value) for word in value.split(",")]
    return typed + [entry.text for one in lists for entry in one.entries]
