"""The one reader of word lists, however they were saved."""

import os
import re
import unicodedata
from collections.abc import Sequence
from itertools import count

from wordgen.support import limits
from wordgen.support.disk import WorkingFolder
from wordgen.support.errors import WordgenError
from wordgen.support.sources import Source
from wordgen.words.decoding import clean
from wordgen.words.entries import WordList
from wordgen.words.finishing import finish
from wordgen.words.forms.draft import Draft, Item, items_from
from wordgen.words.forms.headings import WORD
from wordgen.words.options import ReadOptions
from wordgen.words.sources import Document, files_in, open_document

__all__ = [
    "ReadOptions",
    "list_from_words",
    "names_a_list",
    "read_lists",
    "read_names",
    "words_or_files",
]

# A word a line, with no first line that its capital might mark as a title.
_PLAIN = re.compile(r"[a-z][A-Za-z\n]*|[A-Z][A-Za-z]*\n[A-Z][A-Za-z\n]*")


def read_lists(sources: Sequence[Source | str], options: ReadOptions) -> list[WordList]:
    """The lists in files, in folders (in name order) or, for "-", on standard input."""
    lists: list[WordList] = []
    for source in sources:
        if isinstance(source, str):
            source = WorkingFolder().open(source, folders=True)
        notes: list[str] = []
        first = len(lists)
        for file in [source] if source.members is None else files_in(source, notes):
            document = open_document(file, options)
            for draft in _drafts(document, options):
                draft.title = draft.title or _title_from(document.stem)
                lists.append(finish(draft, options))
        lists[first].notes[:0] = notes
    return lists


def _drafts(document: Document, options: ReadOptions) -> list[Draft]:
    text = document.text
    if document.kind == "text" and len(text) < limits.LIST_ENTRIES and _PLAIN.fullmatch(text):
        words = text.rstrip("\n").split("\n")
        heading = not words[0].islower() and words[0].upper() in WORD
        if not heading and "" not in words:
            return [Draft(document.source, items=items_from(count(1), words))]

    # Imported here so that a folder of plain lists never loads the other forms.
    from wordgen.words.forms.dispatch import read_drafts

    if document.kind == "hunspell":
        from wordgen.words.forms.hunspell import is_hunspell

        if is_hunspell(text):
            raise WordgenError(
                f"{document.source}: this is a spelling dictionary, not a word list. "
                "Copy the words that you want to a text file."
            )
    return read_drafts(document, options.column, limits.LIST_ENTRIES)


def _title_from(stem: str) -> str:
    """farm_animals and week12 become Farm animals and Week 12."""
    words = re.sub(r"[-_\s]+|(?<=[^\W\d]{3})(?=\d)", " ", stem).strip()
    if not words.isascii() or not words.isprintable():
        words = "".join(filter(str.isprintable, unicodedata.normalize("NFC", words)))
    return words[:1].upper() + words[1:]


def list_from_words(words: Sequence[str], options: ReadOptions, title: str = "") -> WordList:
    """A list from the command line. Commas also part words, and `word: clue` gives a clue."""
    draft = Draft("the words given", title)
    for word in words:
        for line in clean(word, draft.source).split("\n"):
            text, colon, clue = line.partition(": ")
            parts = [text] if colon else re.split(r";|,(?!(?<=\d,)\d{3}\b)", line)
            parts = [" ".join(part.split()) for part in parts if part.strip()]
            if len(parts) > 1 and len(words) > 1 and ", " in line:
                parts = [" ".join(line.split())]  # quoted among other words, so a phrase
            draft.items += (Item(0, part, " ".join(clue.split()) or None) for part in parts)
    return finish(draft, options)


def names_a_list(text: str) -> bool:
    """Whether what was typed as a word is a file's name, even that of a missing file."""
    if re.search(r"(?i)\.(txt|[ct]sv|xlsx?|ods|docx?|ya?ml|json|gz)$", text):
        return True
    return bool(re.search(r"[/\\.]", text)) and os.path.exists(text) and any(map(str.isalnum, text))


def looks_like_path(value: str) -> bool:
    return bool(re.search(r"[/\\]|\.[a-z]{3,4}$", value))


def words_or_files(values: Sequence[str], options: ReadOptions) -> list[str]:
    """The words that --block or --allow names: each value is a file of words, or words."""
    words: list[str] = []
    for value in values:
        if os.path.isfile(value) or looks_like_path(value):
            # --column and --encoding describe the user's list, not this file.
            lists = read_lists([value], ReadOptions(lang=options.lang, accents="keep"))
            words += (entry.text for word_list in lists for entry in word_list.entries)
        else:
            words += filter(None, map(str.strip, value.split(",")))
    return words


def read_names(source: Source | str, options: ReadOptions) -> list[str]:
    """A class's pupils, in order and in any script. Two may share a name."""
    from wordgen.words.forms.names import names_in

    return names_in(open_document(source, options))
