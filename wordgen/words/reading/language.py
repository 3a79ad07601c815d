"""A list's language, where the user has not given it. No letter is lost without a word."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean

from wordgen.support.errors import about
from wordgen.support.resources import WORDLISTS
from wordgen.words.frequency import zipf
from wordgen.words.guessing import guess_language, likely_languages, main_script
from wordgen.words.language import Language, get_language
from wordgen.words.options import ReadOptions
from wordgen.words.reading.table import Doubt, Table, most, quoted

_CLEAR_LEAD = 0.7  # in mean Zipf value: five times as common as in any other language
_SAMPLE = 1000  # entries


def bundled_words() -> list[str]:
    return (WORDLISTS / "dictionary" / "scowl-50.txt").read_text(encoding="utf-8").split()


@cache
def english_words() -> frozenset[str]:
    """The bundled dictionary's words, as answers."""
    return frozenset(get_language("en").answers(bundled_words()))


def is_english(texts: Sequence[str], share: float = 0.75) -> bool:
    words = get_language("en").answers(" ".join(texts).split())
    return most((word in english_words() for word in words), share)


def language_of(texts: Sequence[str], table: Table, options: ReadOptions) -> Language:
    """The user's language, else the file's own, else the one that its words are plainly in."""
    accented = [text for text in texts if not text.isascii()]
    sample = list(texts[:: 1 + len(texts) // _SAMPLE])
    script = main_script("".join(sample)) if accented else "Latin"
    code = options.lang or table.about.get("lang")
    if not code:
        latin = script == "Latin"
        code = _latin(sample, accented, options) if latin else guess_language("".join(sample))
        if code != "en":
            text = "taken to be {name}. If it is not, give {@lang}."
            table.note("guessed-language", text, name=get_language(code).name)
    with about(table.source):
        language = get_language(code, options.accents)
    if script not in language.alphabet.scripts and any(map(str.isalpha, "".join(sample))):
        if language.alphabet.twin:
            return get_language(language.alphabet.twin, options.accents)
        text = "the words are in the {script} script, but {name} is not. Check {@lang}."
        table.note("other-script", text, script=script, name=language.name)
    elif options.accents == "auto" and (changed := _losing_letters(accented, language.code)):
        text = "read as {name}, so accents are dropped from {shown} (giving {first}). To keep "
        text += "them, give the list's {@lang}, or set {@accents} to keep."
        first = language.answer(changed[0])[:60]
        table.note("lost-accents", text, name=language.name, shown=quoted(changed), first=first)
    return language


def _losing_letters(texts: Sequence[str], code: str) -> list[str]:
    """The texts with a letter that a language does not write, and that its grids would change."""
    usual, kept = get_language(code), get_language(code, "keep")
    own = usual.alphabet.letters + usual.alphabet.accented + "ẞ" * (code == "de")
    chars = {char for char in set("".join(texts)) if usual.answer(char) != kept.answer(char)}
    lost = {char for char in chars if kept.answer(char) not in own}
    return [text for text in texts if not lost.isdisjoint(text)]


def _latin(sample: list[str], accented: list[str], options: ReadOptions) -> str:
    """English, unless the list has letters that English lacks in more than its loanwords."""
    foreign = _losing_letters(accented[:: 1 + len(accented) // _SAMPLE], "en")
    plain = [text for text in sample if text.isascii()]
    few = 3 * len(plain) >= 2 * len(sample) or len(foreign) == len(plain) == 1
    if (
        not foreign
        or options.accents != "auto"
        or is_english(sample, 0.9)
        or (few and is_english(plain))
    ):
        return "en"
    likely = [code for code in likely_languages("".join(sample + foreign)) if code != "en"]
    codes = [code for code in likely if 20 * len(_losing_letters(foreign, code)) <= len(foreign)]
    words = sample[:: 1 + len(sample) // 200] + foreign[:5]
    scores = {code: fmean(zipf(word, code) for word in words) for code in (*codes[:8], "en")}
    best, *others = sorted(scores, key=lambda code: -scores[code])
    lead = scores[best] - max((scores[code] for code in others), default=0)
    if few and scores["en"] and scores["en"] > scores[best] - _CLEAR_LEAD:  # names, such as Bogotá
        return "en"
    if best != "en" and (lead >= _CLEAR_LEAD or (len(sample) > 300 and best == likely[0])):
        return best
    ranked = [
        {"lang": code} for code in dict.fromkeys((best, *others, *likely[:2])) if code != "en"
    ]
    question = "which language this is, and English would lose its accents"
    raise Doubt(question, *ranked[:3], {"lang": "en", "accents": "keep"})
