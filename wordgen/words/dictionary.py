"""HomeWords dictionaries. Nothing is merged or dropped, since validation reports on it all."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from itertools import repeat
from typing import NamedTuple

from wordgen.support import limits
from wordgen.support.resources import WORDLISTS
from wordgen.support.sources import Source
from wordgen.words.finishing import choose_language, note_lost_accents
from wordgen.words.forms.dictionary_text import read_dictionary_text
from wordgen.words.forms.dispatch import check_size, read_drafts, too_many
from wordgen.words.forms.draft import Draft
from wordgen.words.forms.hunspell import is_hunspell, stems
from wordgen.words.language import Language, get_language
from wordgen.words.options import ReadOptions
from wordgen.words.sources import Document, open_document

BUNDLED_NAME = "SCOWL size 50"


class DictionaryEntry(NamedTuple):
    text: str  # with its case and punctuation
    answer: str  # empty if it has no letter or digit
    line: int  # in YAML and JSON, its place in the list


@dataclass
class Dictionary:
    name: str
    lang: str
    entries: list[DictionaryEntry]
    notes: list[str] = field(default_factory=list)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A million new tuples would set off the cycle collector again and again, to no purpose."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def read_dictionary(path: Source | str | None, options: ReadOptions) -> Dictionary:
    """A dictionary file, standard input for "-", or the bundled English one for None."""
    if path is None:
        notes = []
        if options.lang and (asked := get_language(options.lang)).code != "en":
            notes.append(f"The bundled dictionary is English. For {asked.name}, give --dictionary.")
        return Dictionary(BUNDLED_NAME, "en", list(_bundled(options.accents)), notes)
    document = open_document(path, options)
    draft = _draft(document, options)
    if len(draft.items) > limits.DICTIONARY_ENTRIES:
        raise too_many(document.source, limits.DICTIONARY_ENTRIES)
    if not draft.items:
        raise draft.error("no words found. Put one word on each line.")
    texts = [item.text for item in draft.items]
    if max(map(len, texts)) > limits.ENTRY_CHARACTERS:
        raise draft.error(
            f"an entry is longer than {limits.ENTRY_CHARACTERS} characters. "
            "Put one word on each line.",
            max(draft.items, key=lambda item: len(item.text)).line,
        )
    language = choose_language(texts, draft, options)
    note_lost_accents(texts, language, draft, options)
    lines = [item.line or place for place, item in enumerate(draft.items, 1)]
    name = re.split(r"[/\\]", document.source)[-1]
    return Dictionary(name, language.code, _entries(texts, lines, language), draft.notes)


def _draft(document: Document, options: ReadOptions) -> Draft:
    draft = Draft(document.source, notes=list(document.notes))
    if document.kind in ("text", "hunspell") and not options.column:
        check_size(document, limits.DICTIONARY_ENTRIES)
        flagged = document.kind == "hunspell" or re.search(r"\w/\w", document.text[:5000])
        if flagged and is_hunspell(document.text):
            draft.items = stems(document.text)
            draft.note(
                "a Hunspell dictionary was read as its stems. The plurals and other forms that "
                "its affix rules make are not included."
            )
            return draft
        if read_dictionary_text(document.text, draft):
            return draft
    first, *others = read_drafts(document, options.column, limits.DICTIONARY_ENTRIES)
    for other in others:
        first.items += other.items
        first.notes += other.notes
    if others:
        first.source = document.source
        first.note(f"its {len(others) + 1} lists were read as one dictionary.")
    return first


def _entries(texts: list[str], lines: list[int], language: Language) -> list[DictionaryEntry]:
    fields = zip(texts, language.answers(texts), lines, strict=True)
    return list(map(tuple.__new__, repeat(DictionaryEntry), fields))  # see items_from


def bundled_words() -> list[str]:
    return (WORDLISTS / "dictionary" / "scowl-50.txt").read_text(encoding="utf-8").split()


@cache
def _bundled(accents: str) -> tuple[DictionaryEntry, ...]:
    texts = bundled_words()
    return tuple(_entries(texts, list(range(1, len(texts) + 1)), get_language("en", accents)))
