"""What is worth a second look in lists before they are printed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from wordgen.support import limits
from wordgen.support.messages import Message
from wordgen.words.entries import Entry, WordList
from wordgen.words.frequency import known_zipf
from wordgen.words.language import Language
from wordgen.words.misspellings import is_known, suggest
from wordgen.words.nesting import nested_pairs

RARE_BELOW = 2.0  # Zipf: once in ten million words
_MOST_SUGGESTIONS = 500  # each costs a search, and so many mean the wrong language anyway


class Flag(NamedTuple):
    text: str  # the entry, or nothing if it is about the whole list
    message: Message


def flag(code: str, message: str, text: str, **values: Any) -> Flag:
    return Flag(text, Message(code, message, text=text, **values))


def review(word_list: WordList, language: Language, offensive: frozenset[str]) -> Iterator[Flag]:
    entries = word_list.entries
    for entry in entries:
        if entry.answer in offensive:
            yield flag("blocklisted", "{text!r} is on the blocklist. It is kept.", entry.text)
        if entry.length == 1:
            yield flag("short", "{text!r} is a single letter, too short to search for.", entry.text)
    yield from _doubtful_words(entries, language)
    if len(entries) > limits.PUZZLE_WORDS:
        message = "its {count:word} are too many for one puzzle, so each must {@pick} from them."
        yield flag("many", message, "", count=len(entries))
    texts = {entry.letters: entry.text for entry in entries if entry.length > 1}
    for inner, outer in nested_pairs(list(texts)):
        how = "inside" if "".join(inner) in "".join(outer) else "backwards in"
        message = "{text!r} can also be read {how} {outer!r}."
        yield flag("nested", message, texts[inner], how=how, outer=texts[outer])


def repeats(lists: Sequence[WordList]) -> Iterator[list[Flag]]:
    """For each list, a flag for each of its words that an earlier list has."""
    seen: dict[str, list[str]] = defaultdict(list)
    for word_list in lists:
        yield [
            flag(
                "repeated",
                "{text!r} is also in {lists!r}.",
                entry.text,
                lists=seen[entry.answer][0],
            )
            for entry in word_list.entries
            if entry.answer in seen
        ]
        for entry in word_list.entries:
            seen[entry.answer].append(word_list.title or word_list.source)


def _doubtful_words(entries: list[Entry], language: Language) -> Iterator[Flag]:
    searches = 0
    for entry in entries:
        corrected = text = entry.text
        # Numbers, formulas and contractions are in no dictionary.
        words = [w for w in (entry.hidden or text).replace("-", " ").split() if w.isalpha()]
        for word in words:
            if searches < _MOST_SUGGESTIONS and not is_known(word, language):
                searches += 1
                corrected = corrected.replace(word, suggest(word, language) or word)
        values = [known_zipf(word, language.code) for word in words]
        if corrected != text:
            message = "{text!r} may be misspelt. Did you mean {meant!r}?"
            yield flag("misspelling", message, text, meant=corrected)
        elif any(value is not None and value < RARE_BELOW for value in values):
            message = "{text!r} is rare in {name}. Check its spelling."
            yield flag("rare", message, text, name=language.name)
