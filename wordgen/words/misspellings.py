"""Likely misspellings: a word that is one slip away from a far commoner one."""

from difflib import get_close_matches
from functools import cache

from wordgen.words.frequency import folded, word_frequencies, zipf
from wordgen.words.language import Language, letter_counts
from wordgen.words.reading.language import english_words
from wordgen.words.spelling import spell

# Zipf values. wordfreq has seen the usual slips too, so being in it is not enough.
_COMMON = 3.0
_COMMON_IN_ENGLISH = 3.6  # higher, since there the dictionary vouches for rarer words
_LEAD = 2.0  # by which the suggestion must be commoner
_LEAD_IN_ENGLISH = 1.0


def is_known(word: str, language: Language) -> bool:
    if len(word) < 3 or language.alphabet.filler:  # in a syllabary, one slip is another word
        return True
    if language.code != "en":
        return zipf(word, language.code) >= _COMMON
    if spell(word, "en", "auto").lower() in _english():
        return True
    # The dictionary has no names, so a capital lowers the bar.
    return zipf(word, "en") >= (_COMMON if word.istitle() else _COMMON_IN_ENGLISH)


def suggest(word: str, language: Language) -> str | None:
    """The word that was probably meant, in the same case."""
    code = language.code
    typed, seen = folded(word, code), zipf(word, code)
    frequencies = word_frequencies(code)
    near = sorted(frequencies.keys() & _slips(typed, code))
    if code == "en":
        near = [other for other in near if other in _english() or zipf(other, code) >= _COMMON]
        if not near and seen < 2 and len(typed) > 5:
            pool = [other for other in _english_from(typed[0]) if abs(len(other) - len(typed)) < 3]
            near = get_close_matches(typed, pool, n=1, cutoff=0.8)
    # People seldom get the first letter wrong, and often only swap, double or unaccent letters.
    letters = set(spell(typed, "en", "drop"))
    best = max(
        near,
        key=lambda other: (
            zipf(other, code)
            + (other[0] == typed[0])
            + (set(spell(other, "en", "drop")) == letters)
        ),
        default=None,
    )
    lead = _LEAD_IN_ENGLISH if code == "en" and not word.istitle() else _LEAD
    if best is None or zipf(best, code) < seen + lead:
        return None
    if language.alphabet.from_twin:
        best = language.from_twin(best)
    if best.endswith("σ"):
        best = best[:-1] + "ς"
    if word.isupper():
        return language.upper(best)
    return language.upper(best[0]) + best[1:] if word.istitle() else best


def _slips(word: str, code: str) -> set[str]:
    """Every spelling one letter dropped, added, changed or swapped away."""
    letters = _small_letters(code)
    slips: set[str] = set()
    for at in range(len(word) + 1):
        before, after = word[:at], word[at:]
        slips.update((before + after[1:], before + after[1:2] + after[:1] + after[2:]))
        slips.update(before + letter + rest for letter in letters for rest in (after, after[1:]))
    return slips - {word}


@cache
def _small_letters(code: str) -> list[str]:
    return [folded(capital, code) for capital in letter_counts(code)]


@cache
def _english() -> frozenset[str]:
    return frozenset(map(str.lower, english_words()))


@cache
def _english_from(letter: str) -> list[str]:
    return sorted(word for word in _english() if word[0] == letter)
