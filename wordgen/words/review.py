"""What is worth a second look in a list before it is printed."""

from collections.abc import Iterator
from typing import NamedTuple

from wordgen.words.entries import Entry, WordList
from wordgen.words.frequency import zipf
from wordgen.words.language import Language
from wordgen.words.misspellings import is_known, suggest
from wordgen.words.nesting import nested_pairs

RARE_BELOW = 2.0  # Zipf: once in ten million words
_MOST_SUGGESTIONS = 500  # each costs a search, and so many mean the wrong language anyway


class Flag(NamedTuple):
    code: str  # blocklisted, misspelling, rare, short or nested
    text: str
    message: str


def review(word_list: WordList, language: Language, blocklist: frozenset[str]) -> list[Flag]:
    entries = word_list.entries
    texts = {entry.answer: entry.text for entry in entries}
    flags = [
        Flag("blocklisted", entry.text, f"{entry.text!r} is on the blocklist. It is kept.")
        for entry in entries
        if entry.answer in blocklist
    ]
    flags += _doubtful_words(entries, language)
    flags += (
        Flag("short", entry.text, f"{entry.text!r} is a single letter, too short to search for.")
        for entry in entries
        if len(entry.answer) == 1
    )
    for inner, outer in nested_pairs([answer for answer in texts if len(answer) > 1]):
        how = "inside" if inner in outer else "backwards in"
        message = f"{texts[inner]!r} can also be read {how} {texts[outer]!r}."
        flags.append(Flag("nested", texts[inner], message))
    return flags


def _doubtful_words(entries: list[Entry], language: Language) -> Iterator[Flag]:
    searches = 0
    for text in (entry.text for entry in entries):
        # Numbers, formulas and contractions are in no dictionary.
        words = [word for word in text.replace("-", " ").split() if word.isalpha()]
        corrected = text
        for word in words:
            if searches < _MOST_SUGGESTIONS and not is_known(word, language):
                searches += 1
                corrected = corrected.replace(word, suggest(word, language) or word)
        if corrected != text:
            yield Flag(
                "misspelling", text, f"{text!r} may be misspelt. Did you mean {corrected!r}?"
            )
        elif any(zipf(word, language.code) < RARE_BELOW for word in words):
            yield Flag("rare", text, f"{text!r} is rare in {language.name}. Check its spelling.")
