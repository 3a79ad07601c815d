"""Which letters a list's filler is drawn from, so that its words do not stand out."""

import unicodedata
from collections import Counter
from collections.abc import Collection
from functools import lru_cache

from wordgen.words.alphabets import FillerSet, letter_counts
from wordgen.words.language import Language, get_language
from wordgen.words.spelling import script_of

_BAG = 1500


def filler_bag(language: Language, listed: Collection[str]) -> list[str]:
    """About 1,500 cells to draw from, given every cell of a list's words.

    Numbers get digits, romaji or pinyin gets English letters, and where a language has several
    filler sets (hiragana, katakana and kanji) the bag mixes them as the list does.
    """
    if all(map(str.isdecimal, listed)):
        first = next(iter(listed))
        zero = ord(first) - unicodedata.decimal(first)
        return [chr(zero + digit) for digit in range(10)] * (_BAG // 10)
    if language.script != "Latin" and all(map(str.isascii, listed)):
        language = get_language("en")
    sets = language.alphabet.filler
    if len(sets) < 2:
        return _bag(language, language.code, _BAG)
    rows = [f"{language.code}/{one.name}" for one in sets]
    votes: Counter[str] = Counter()
    for cell in listed:
        homes = [row for row, one in zip(rows, sets, strict=True) if belongs(cell, one)]
        votes.update(homes if len(homes) == 1 else ())
    if not votes:  # the list could be simplified or traditional Chinese, so the filler must be too
        first_set = _bag(language, rows[0], _BAG)
        return [cell for cell in first_set if cell in letter_counts(rows[1])] or first_set
    sizes = {row: _BAG * count // votes.total() for row, count in votes.items()}
    return [cell for row, size in sizes.items() for cell in _bag(language, row, size)]


def belongs(cell: str, filler: FillerSet) -> bool:
    return script_of(cell) == filler.script and bool(cell.encode(filler.charset, "ignore"))


@lru_cache(maxsize=64)
def _bag(language: Language, row: str, size: int) -> list[str]:
    shares = language.shares(letter_counts(row))
    return [cell for cell, share in shares.items() for _ in range(round(share * size))]
