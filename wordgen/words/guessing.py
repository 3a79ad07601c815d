"""Which script a text is in, and which languages its letters fit."""

from collections import Counter
from functools import cache
from math import log

from wordgen.words.language import get_language, language_codes, letter_counts
from wordgen.words.spelling import script_of

SAMPLE = 20_000  # characters; more would not change a guess
_STRANGER = log(1e-7)  # a letter that the language never writes
_LEAD = 4.0  # in log likelihood, by which a rarer language must beat the usual one of its script
_USUAL = ("ru", "ar", "zh")


def main_script(text: str) -> str:
    scripts: Counter[str] = Counter()
    for char, count in Counter(text[:SAMPLE]).items():
        if char.isalpha():
            scripts[script_of(char)] += count
    return max(scripts, key=scripts.__getitem__, default="Latin")


def guess_language(text: str) -> str:
    """The likeliest language of a script other than Latin, or else English."""
    return "en" if main_script(text) == "Latin" else next(iter(likely_languages(text)), "en")


def likely_languages(text: str) -> list[str]:
    """The languages of a text's script, those whose letters fit best first."""
    script, chars = main_script(text), Counter(filter(str.isalpha, text[:SAMPLE]))

    def fit(code: str) -> float:
        likelihood = sum(count * _likelihood(char, code) for char, count in chars.items())
        return likelihood + _LEAD * (code in _USUAL)

    codes = [code for code in language_codes() if script in get_language(code).alphabet.scripts]
    return sorted(codes, key=fit, reverse=True)


@cache
def _likelihood(char: str, code: str) -> float:
    count = letter_counts(code).get(get_language(code, "keep").answer(char))
    # The floor keeps a language's rare letters well ahead of strangers.
    return log(max(count, 300) / 1e6) if count else _STRANGER
