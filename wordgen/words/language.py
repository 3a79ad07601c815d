"""A language as a puzzle sees it: its grid letters, their frequencies and its capitals."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from wordgen.support.errors import WordgenError
from wordgen.support.resources import WORDLISTS
from wordgen.words.alphabets import ALIASES, ALPHABETS, UNSUPPORTED
from wordgen.words.spelling import capitals, spell, spell_lines

ACCENTS = ("auto", "keep", "drop")


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    script: str
    letters: dict[str, float] = field(hash=False, repr=False)  # shares that add up to 1
    vowels: str
    accents: str = "auto"
    rtl: bool = False  # written from right to left

    def cells(self, text: str) -> Sequence[str]:
        """What stands in each cell of a text: a string if each is one character, else a tuple."""
        return self.answer(text)

    def answer(self, text: str) -> str:
        """What the cells spell: one capital or digit a cell, no spaces or punctuation."""
        return spell(text, self.code, self.accents)

    def answers(self, texts: Sequence[str]) -> list[str]:
        """The answer of each of many texts, faster than one at a time."""
        joined = "\n".join(texts)
        if joined.count("\n") != len(texts) - 1:
            return list(map(self.answer, texts))
        return spell_lines(joined, self.code, self.accents).split("\n")

    def upper(self, text: str) -> str:
        """Capitals for display, with the punctuation and accents that capitals carry."""
        upper = capitals(text, self.code)
        if upper.isascii():
            return upper
        if self.accents != "keep":
            upper = _without_greek_stress(unicodedata.normalize("NFD", upper))
        return unicodedata.normalize("NFC", upper)

    def lower(self, answer: str) -> str:
        """Small letters, cell for cell. Σ is always σ: a final ς would show where words end."""
        return self.lower_text(answer.replace("Σ", "σ"))

    def lower_cells(self, cells: Sequence[str]) -> Sequence[str]:
        """A word's or a row's cells in small letters."""
        return self.lower(cells) if isinstance(cells, str) else tuple(map(self.lower, cells))

    def lower_text(self, text: str) -> str:
        """Small letters, for display."""
        if self.code == "tr":
            text = text.replace("I", "ı")
        return text.replace("İ", "i").lower()


def _without_greek_stress(decomposed: str) -> str:
    # The stress in τσάι also parts the two vowels, which capitals show as ΤΣΑΪ.
    parted = re.sub("([ΑΕΟΥ]\u0301Ι|[ΑΕΟ]\u0301Υ)(?!\u0308)", "\\1\u0308", decomposed)
    return re.sub(
        "[Α-Ω][\u0300-\u036f]+",
        lambda letter: letter[0][0] + ("\u0308" if "\u0308" in letter[0] else ""),
        parted,
    )


def language_codes() -> list[str]:
    return sorted(ALPHABETS)


@cache
def get_language(code: str, accents: str = "auto") -> Language:
    """The language for a code or English name. A region, as in en-GB or pt_BR, is ignored."""
    if accents not in ACCENTS:
        raise WordgenError(f"--accents {accents!r} is not known. Use auto, keep or drop.")
    code = _known_code(code)
    alphabet = ALPHABETS[code]
    counts: Counter[str] = Counter()
    for letter, count in letter_counts(code).items():
        for cell in spell(letter, code, accents):
            counts[cell] += count
    total = counts.total()
    letters = {letter: count / total for letter, count in counts.items()}
    vowels = "".join(
        letter
        for letter in letters
        if unicodedata.normalize("NFD", letter)[0] in alphabet.vowels and letter != "Й"
    )
    return Language(code, alphabet.name, alphabet.script, letters, vowels, accents)


def _known_code(given: str) -> str:
    tag = unicodedata.normalize("NFKC", given).strip().lower()
    names = {alphabet.name.lower(): code for code, alphabet in ALPHABETS.items()}
    code, *rest = re.split(r"[-_.@]", names.get(tag, tag))
    code = ALIASES.get(code, code)
    if code in ("sr", "sh") and {"latn", "latin", "cyrl"}.intersection(rest):
        return "sr" if "cyrl" in rest else "sh"
    if code in ALPHABETS:
        return code
    for other, reason in UNSUPPORTED.items():
        if code in (other, reason.split()[0].lower()):
            raise WordgenError(
                f"Language {given!r} cannot be printed properly: {reason}. "
                "Use a language in the Latin, Greek or Cyrillic script."
            )
    raise WordgenError(f"Language {given!r} is not known. Use one of {', '.join(ALPHABETS)}.")


@cache
def letter_counts(code: str) -> dict[str, int]:
    """How often each capital, accents and all, occurs in a million letters of the language."""
    table = (WORDLISTS / "frequency" / "letters.txt").read_text(encoding="utf-8")
    row = next(line for line in table.splitlines() if line.startswith(f"{code} "))
    return {item[0]: int(item[2:]) for item in row.split()[1:]}
