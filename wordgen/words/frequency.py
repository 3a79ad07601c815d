"""How common a word is, on the Zipf scale: 3 is once in a million words, 6 once in a thousand."""

from functools import cache

from wordgen.support.resources import WORDLISTS
from wordgen.words.language import get_language


def zipf(text: str, lang: str) -> float:
    """From wordfreq, whose first look-up is slow. A word that it has never seen scores 0."""
    import wordfreq

    code = get_language(lang).code
    if code == "sr":
        return zipf(folded(text, code), "sh")
    return float(wordfreq.zipf_frequency(text, code))


def folded(text: str, code: str) -> str:
    """Text as wordfreq spells it: in small letters, ß as ss, and Serbian in Latin script."""
    from wordfreq.preprocess import preprocess_text

    return str(preprocess_text(text, code))


def word_frequencies(code: str) -> dict[str, float]:
    """Every folded word that wordfreq has seen, slips and names included."""
    import wordfreq

    frequencies: dict[str, float] = wordfreq.get_frequency_dict("sh" if code == "sr" else code)
    return frequencies


@cache
def theme_familiarity(code: str) -> dict[str, float]:
    """The shipped Zipf value of each theme word, so that themes need no wordfreq."""
    path = WORDLISTS / "frequency" / f"themes-{code}.txt"
    if not path.is_file():
        return {}
    table: dict[str, float] = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            value, *words = line.split("\t")
            table.update(dict.fromkeys(words, float(value)))
    return table
