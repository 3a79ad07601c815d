"""Turning text into grid cells: capitals, accents and letters of a language's own."""

import unicodedata
from functools import cache

from wordgen.words.alphabets import ALPHABETS

# Letters that Unicode does not split into a base and an accent.
_PLAIN = {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH", "Ħ": "H"}
_UMLAUTS = {"Ä": "AE", "Ö": "OE", "Ü": "UE"}
# Unicode gives these an accent, but no reader sees them as И, І, У, Г or К.
_INDIVISIBLE = "ЙЇЎЃЌ"
# Old keyboards and code pages have only a neighbour's look-alike.
_LOOK_ALIKES = {"ro": {"Ş": "Ș", "Ţ": "Ț"}, "tr": {"Ș": "Ş"}, "sh": {"Ð": "Đ"}, "vi": {"Ð": "Đ"}}


def capitals(text: str, code: str) -> str:
    return (text.replace("i", "İ") if code == "tr" else text).upper()


def without_accents(capital: str) -> str:
    """One capital in the plain alphabet of its script; Æ and the like take two letters."""
    if capital in _INDIVISIBLE:
        return capital
    base = unicodedata.normalize("NFD", capital)[0]
    return _PLAIN.get(base, base)


class _Cells(dict[int, str]):
    """A `str.translate` table from a character to its cells, filled in as characters are met."""

    def __init__(self, code: str, accents: str) -> None:
        self.code = code
        self.accents = accents

    def __missing__(self, point: int) -> str:
        cells = ""
        if _fills_a_cell(chr(point)):
            spelled = capitals(unicodedata.normalize("NFKC", chr(point)), self.code)
            spelled = unicodedata.normalize("NFC", spelled.replace("ẞ", "SS"))
            cells = "".join(self.cell(char) for char in spelled if _fills_a_cell(char))
        self[point] = cells
        return cells

    def cell(self, capital: str) -> str:
        own = ALPHABETS[self.code].letters
        capital = _LOOK_ALIKES.get(self.code, {}).get(capital, capital)
        if self.accents == "keep":
            return capital
        if self.accents == "drop":
            if self.code == "de" and capital in _UMLAUTS:
                return _UMLAUTS[capital]
            if self.code == "tr" and capital in "İÎ":
                return "İ"  # the dot is no accent
            return without_accents(capital)
        if capital in own:
            return capital
        if self.code == "tr" and capital == "Î":
            return "İ"
        if self.code == "vi":  # Ệ loses its tone and stays Ê
            base, *marks = list(unicodedata.normalize("NFD", capital))
            for mark in marks:
                if (letter := unicodedata.normalize("NFC", base + mark)) in own:
                    return letter
        return without_accents(capital)


def _fills_a_cell(char: str) -> bool:
    # Modifier letters are apostrophes in all but name, as in the Ukrainian мʼяч.
    return char.isalnum() and unicodedata.category(char) != "Lm"


@cache
def _cell_table(code: str, accents: str) -> dict[int, str]:
    return _Cells(code, accents)


def spell(text: str, code: str, accents: str) -> str:
    """What the cells of `text` spell."""
    if text.isascii() and text.isalnum() and code != "tr":
        return text.upper()
    return unicodedata.normalize("NFC", text).translate(_cell_table(code, accents))


def spell_lines(text: str, code: str, accents: str) -> str:
    """What each line spells, in one pass."""
    if text.isascii() and text.replace("\n", "").isalnum() and code != "tr":
        return text.upper()
    text = unicodedata.normalize("NFC", text)
    cells = _cell_table(code, accents)
    return text.translate({point: cells[point] for point in map(ord, set(text))} | {10: "\n"})


@cache
def script_of(letter: str) -> str:
    """The first word of a letter's Unicode name, such as Latin, Greek or Hebrew."""
    name = unicodedata.name(letter, "Unknown").split()[0]
    return "Chinese or Japanese" if name == "CJK" else name.capitalize()


def serbian_cyrillic(latin: str) -> str:
    text = latin.lower().replace("lj", "љ").replace("nj", "њ").replace("dž", "џ")
    return text.translate(
        str.maketrans("abcčćdđefghijklmnoprsštuvzž", "абцчћдђефгхијклмнопрсштувзж")
    )
