"""Turning text into grid cells: capitals, accents, digraphs and clusters."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from wordgen.words.alphabets import alphabet_of, changes

KEEP_BUT_SS = "keep-ss"  # what the `accents` choice "keep" meant before ß had a cell of its own

# Letters that Unicode does not split into a base and an accent.
_PLAIN = {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH", "Ħ": "H"}
# Unicode gives these an accent, but no reader sees them as И, І, У, Г or К.
_INDIVISIBLE = "ЙЇЎЃЌ"
_SCRIPTS_WITH_ACCENTS = ("Latin", "Greek", "Cyrillic", "Arabic")

# In the scripts from Devanagari to Lao, a mark is a vowel or the like, and stays with its letter.
_SIGNS = "".join(c for c in map(chr, range(0x900, 0xF00)) if unicodedata.category(c)[0] == "M")
# These viramas also join the next letter, as in क्ष (Unicode's rule GB9c).
_JOINERS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d"
_CLUSTER = rf"\S(?:[{_JOINERS}][\u0900-\u0d7f]|[{_SIGNS}])*"


def replacer(table: Mapping[str, str]) -> Callable[[str], str]:
    """A function that makes all these replacements in one pass, the longest first."""
    if not table:
        return str
    pattern = re.compile("|".join(map(re.escape, sorted(table, key=len, reverse=True))))
    return lambda text: pattern.sub(lambda found: table[found[0]], text)


def without_accents(capitals: str) -> str:
    """Capitals in the plain alphabet of their script; Æ and the like take two letters."""
    return "".join(map(_plain, capitals))


@cache
def _plain(capital: str) -> str:
    if capital in _INDIVISIBLE or script_of(capital) not in _SCRIPTS_WITH_ACCENTS:
        return capital
    base = unicodedata.normalize("NFD", capital)[0]
    return "SS" if base == "ẞ" else _PLAIN.get(base, base)


class Speller(dict[int, str]):
    """A language's spelling under one choice of `accents`.

    It is also the `str.translate` table that does the work, filled in as characters are met: a
    character becomes its capitals, a space if it parts words, or nothing if it is an accent.
    """

    def __init__(self, code: str, accents: str) -> None:
        self.accents = accents
        self.alphabet = alphabet = alphabet_of(code)
        self.own_capitals = changes(alphabet.capitals) | ({"ß": "ẞ"} if accents == "keep" else {})
        self.respelled = changes({"auto": alphabet.auto, "drop": alphabet.drop}.get(accents, {}))
        self.parted = replacer(
            {word.replace("-", ""): word.replace("-", " ") for word in alphabet.not_digraphs}
        )

    def capitals(self, text: str) -> str:
        for small, capital in self.own_capitals.items():
            text = text.replace(small, capital)
        return text.upper()

    def words(self, text: str) -> str:
        """The letters that `text` puts in a grid, with spaces still between its words."""
        if text.isascii():
            plain = text.isalnum() and not self.alphabet.capitals
            return text.upper() if plain else text.translate(self)
        return _composed(text).translate(self)

    def answer(self, text: str) -> str:
        return self.words(text).replace(" ", "")

    def answers(self, texts: Sequence[str]) -> list[str]:
        """The answer of each of many texts, in one pass."""
        joined = _composed("\n".join(texts))
        if joined.count("\n") != len(texts) - 1:
            return list(map(self.answer, texts))
        table = {point: self[point].strip() or None for point in map(ord, set(joined))}
        return joined.translate(table | {ord("\n"): "\n"}).split("\n")

    def cells(self, text: str) -> Sequence[str]:
        """A string if every cell is one character, and otherwise a tuple."""
        words = self.words(text)
        answer, digraphs = words.replace(" ", ""), self.alphabet.digraphs
        if not digraphs and (answer.isascii() or max(answer) < _SIGNS[0]):
            return answer
        cells = re.findall("|".join((*digraphs, _CLUSTER)), self.parted(words))
        return answer if len(cells) == len(answer) else tuple(cells)

    def __missing__(self, point: int) -> str:
        char = chr(point)
        if _fills_a_cell(char):
            capitals = self.capitals(unicodedata.normalize("NFKC", char))
            capitals = capitals if self.accents == "keep" else capitals.replace("ẞ", "SS")
            capitals = unicodedata.normalize("NFC", capitals)
            self[point] = "".join(map(self._letter, filter(_fills_a_cell, capitals)))
        else:
            unseen = unicodedata.category(char) == "Mn" or char in "\u200d\u00ad"
            self[point] = "" if unseen else " "
        return self[point]

    def _letter(self, capital: str) -> str:
        capital = changes(self.alphabet.always).get(capital, capital)
        if self.accents in ("keep", KEEP_BUT_SS):
            return capital
        if self.accents == "auto" and capital in self.alphabet.letters:
            return capital
        return self.respelled.get(capital) or _plain(capital)


def _composed(text: str) -> str:
    # A half-width kana and its voicing mark are two characters, and one letter.
    text = re.sub("[ｦ-ﾟ]+", lambda kana: unicodedata.normalize("NFKC", kana[0]), text)
    return unicodedata.normalize("NFC", text)


def _fills_a_cell(char: str) -> bool:
    # Modifier letters are apostrophes in all but name, as in мʼяч, except for Japanese ー and 々.
    apostrophe = unicodedata.category(char) == "Lm" and not "\u3000" < char < "\u3100"
    return (char.isalnum() and not apostrophe) or char in _SIGNS


@cache
def speller(code: str, accents: str) -> Speller:
    return Speller(code, accents)


def spell(text: str, code: str, accents: str) -> str:
    """The cells of `text`, joined."""
    return speller(code, accents).answer(text)


@cache
def script_of(letter: str) -> str:
    """The script of a character or cell, such as Latin, Hebrew, Hiragana, Hangul or Han."""
    name = re.split("[ -]", unicodedata.name(letter[0], "Unknown"))[0]
    return "Han" if name in ("CJK", "IDEOGRAPHIC") else name.capitalize()
