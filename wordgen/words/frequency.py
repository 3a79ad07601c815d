"""How common a word is, on the Zipf scale: 3 is once in a million words, 6 once in a thousand.

The figures are wordfreq's, which draws on the freely available SUBTLEX lists of Marc Brysbaert and
others. Reviews, language guessing and HomeWords use wordfreq itself, if it is installed. Puzzles
can be made without it, as they must be in a browser.
"""

from functools import cache, lru_cache

from wordgen.support.resources import WORDLISTS
from wordgen.words.alphabets import alphabet_of
from wordgen.words.language import get_language

# wordfreq needs further packages to split these into words, so they are looked up whole.
_UNSPACED = ("ja", "ko", "zh")


def known_zipf(text: str, lang: str) -> float | None:
    """How common a word is, or None where nobody can say.

    Half of wordfreq's lists stop at Zipf 3, so an everyday word may be missing from them. Only in
    the long lists does 0 mean that a word is rare or misspelt.
    """
    if value := zipf(text, lang):
        return value
    code = _wordfreq_code(get_language(lang).code)
    return 0.0 if code in _languages("large") and code not in _UNSPACED else None


def zipf(text: str, lang: str) -> float:
    """A word scores 0 if wordfreq lacks it or its language, or is not installed."""
    code = get_language(lang).code
    if not has_frequencies(code):
        return 0.0
    import wordfreq

    if code in _UNSPACED:
        frequency = word_frequencies(code).get(folded(text, code))
        return round(wordfreq.freq_to_zipf(frequency), 2) if frequency else 0.0
    source = _wordfreq_code(code)
    return float(wordfreq.zipf_frequency(text if source == code else folded(text, code), source))


def has_frequencies(code: str) -> bool:
    return _wordfreq_code(code) in _languages("best")


def folded(text: str, code: str) -> str:
    """Text as wordfreq spells it: in small letters, ß as ss, and Serbian in Latin script."""
    if not has_frequencies(code):
        return text.casefold()
    from wordfreq.preprocess import preprocess_text

    return str(preprocess_text(text, code))


def word_frequencies(code: str) -> dict[str, float]:
    """Every folded word that wordfreq has seen, slips and names included."""
    if not has_frequencies(code):
        return {}
    import wordfreq

    frequencies: dict[str, float] = wordfreq.get_frequency_dict(_wordfreq_code(code))
    return frequencies


def _wordfreq_code(code: str) -> str:
    alphabet = alphabet_of(code)
    return alphabet.twin if alphabet.from_twin else code


@cache
def _languages(size: str) -> frozenset[str]:
    try:
        import wordfreq
    except ImportError:
        return frozenset()
    return frozenset(wordfreq.available_languages(size))


@lru_cache(maxsize=4096)
def familiarity(text: str, lang: str) -> float:
    """A rough Zipf value from the bundled tables, for choosing easy or hard words from a list.

    A phrase is as familiar as its rarest word. Of words that the tables lack, shorter is commoner.
    """
    language = get_language(lang)
    if known := theme_familiarity(language.code).get(text.lower()):
        return known
    table = _table(f"common-{language.code}")
    rarest = next(iter(table.values()), 4)
    answers = language.answers(text.split())
    return min((table.get(word, rarest - 0.3 - 0.1 * len(word)) for word in answers), default=0)


def theme_familiarity(code: str) -> dict[str, float]:
    """The Zipf value of each theme word."""
    return _table(f"themes-{code}")


@cache
def _table(name: str) -> dict[str, float]:
    """A bundled table, whose rows run from rare to common: a Zipf value, then its words."""
    path = WORDLISTS / "frequency" / f"{name}.txt"
    table: dict[str, float] = {}
    for line in path.read_text(encoding="utf-8").splitlines() if path.is_file() else ():
        if not line.startswith("#"):
            value, *words = line.split("\t")
            table.update(dict.fromkeys(words, float(value)))
    return table
