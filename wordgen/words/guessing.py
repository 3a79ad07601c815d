"""Which language a text's letters fit best."""

from collections import Counter
from functools import cache
from math import log

from wordgen.words.alphabets import ALPHABETS
from wordgen.words.language import letter_counts
from wordgen.words.spelling import script_of, spell

SAMPLE = 20_000  # characters; more would not change a guess
_STRANGER = log(1e-7)  # a character that the language never writes
_PUNCTUATION = dict.fromkeys("‘’“”„«»–—…•·¿¡°€£\xa0\xad", log(2e-3))
_LEAD = 4.0  # in log likelihood, by which a rarer language must beat Russian


def main_script(text: str) -> str:
    scripts: Counter[str] = Counter()
    for char, count in Counter(text[:SAMPLE]).items():
        if char.isalpha():
            scripts[script_of(char)] += count
    return max(scripts, key=scripts.__getitem__, default="Latin")


def guess_language(text: str) -> str:
    """Greek, a Cyrillic language, or else English."""
    script = "Latin" if text.isascii() else main_script(text)
    if script != "Cyrillic":
        return "el" if script == "Greek" else "en"
    chars = Counter(text[:SAMPLE])
    codes = [code for code, alphabet in ALPHABETS.items() if alphabet.script == script]
    return max(codes, key=lambda code: fit(chars, code) + _LEAD * (code == "ru"))


def fit(chars: Counter[str], code: str) -> float:
    """The log likelihood of these characters in a language."""
    return sum(count * _likelihood(char, code) for char, count in chars.items())


@cache
def _likelihood(char: str, code: str) -> float:
    if char.isascii() and not char.isalpha():
        return 0.0
    if char in _PUNCTUATION:
        return _PUNCTUATION[char]
    if char == "ß":
        return log(2e-3) if code == "de" else _STRANGER
    count = letter_counts(code).get(spell(char, code, "keep")) if char not in "ªºµſ" else None
    # The floor keeps a language's rare letters well ahead of strangers.
    return log(max(count, 300) / 1e6) if count else _STRANGER
