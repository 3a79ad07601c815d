"""Words that must not be readable in a grid by accident."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from wordgen.support.resources import WORDLISTS
from wordgen.words.language import Language, get_language
from wordgen.words.spelling import serbian_cyrillic, spell, without_accents

SHORTEST = 3


def load_blocklist(
    language: Language, block: Sequence[str] = (), allow: Sequence[str] = ()
) -> frozenset[str]:
    """Answers of three or more letters: the language's list and `block`, less `allow`."""
    bundled = _bundled(language)
    if not block and not allow:
        return bundled
    return (bundled | _spellings(block, language)) - _spellings(allow, language)


@cache
def _bundled(language: Language) -> frozenset[str]:
    words = _words(language.code)
    if language.code == "sr":
        words += map(serbian_cyrillic, _words("sh"))
    if language.script != "Latin" or language.code == "en":
        return _spellings(words, language)
    english = _bundled(get_language("en"))
    if language.code == "tr":  # whose capital of i is İ
        words += _words("en")
    return _spellings(words, language) | english


def _words(code: str) -> list[str]:
    path = WORDLISTS / "blocklists" / f"{code}.txt"
    if not path.is_file():
        return []
    return re.sub("#.*", "", path.read_text(encoding="utf-8")).splitlines()


def _spellings(words: Iterable[str], language: Language) -> frozenset[str]:
    """Each word as this grid would spell it, and as it reads with its accents left off."""
    code = language.code
    answers = set()
    for word in words:
        answer = language.answer(word)
        answers.add(answer)
        if not answer.isascii() or not word.isascii():
            answers.update((spell(word, code, "auto"), spell(word, code, "drop")))
            answers.add("".join(map(without_accents, answer)))
            answers.add("".join(map(without_accents, spell(word, code, "keep"))))
    return frozenset(answer for answer in answers if len(answer) >= SHORTEST)
