"""A tile set: one player's tiles, with the board and the rule options that go with them."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

from wordgen.homewords.board import BOARDS, MAX_HEIGHT, Board
from wordgen.words.language import Language, get_language
from wordgen.words.spelling import without_accents

TILE_COUNT = 25
DIE = range(1, 7)
SHORTEST_WORD = 3
SHORTEST_EXTENDED_WORD = 4


class Tile(NamedTuple):
    letter: str
    number: int


@dataclass(frozen=True)
class Rules:
    """The two places where the published rules can be read either way."""

    stacking: Literal["free", "weaker"] = "free"
    home_row_stack: int = MAX_HEIGHT


@dataclass(frozen=True)
class TileSet:
    """It may be unplayable: `check_tiles` says so, with every fault at once."""

    name: str
    lang: str
    tiles: tuple[Tile, ...]
    vowels: str
    board: Board = BOARDS["default"]
    rules: Rules = Rules()
    accents: str = "auto"

    @property
    def language(self) -> Language:
        return get_language(self.lang, self.accents)

    @property
    def letters(self) -> Counter[str]:
        return Counter(tile.letter for tile in self.tiles)

    @property
    def vowels_held(self) -> str:
        """The vowels that are on some tile."""
        letters = self.letters
        return "".join(vowel for vowel in self.vowels if vowel in letters)

    def by_number(self) -> dict[int, str]:
        """The letters of each die number, and of any other number that a tile bears."""
        numbers = sorted({*DIE, *(tile.number for tile in self.tiles)})
        return {n: "".join(t.letter for t in self.tiles if t.number == n) for n in numbers}


def shortest_word(extended: bool) -> int:
    return SHORTEST_EXTENDED_WORD if extended else SHORTEST_WORD


def usual_vowels(language: Language) -> str:
    """The language's vowels, and Y, which the rules count with them."""
    extra = "Y" if language.script == "Latin" else ""
    return "".join(sorted({*language.vowels, *extra}, key=alphabetical))


def alphabetical(word: str) -> str:
    """A sort key that puts each accented letter straight after its plain one."""
    return word.translate(_SORT_KEYS)


class _SortKeys(dict[int, str]):
    def __missing__(self, point: int) -> str:
        letter = chr(point)
        plain = without_accents(letter)[:1]
        self[point] = key = plain + (" " if plain == letter else letter)
        return key


_SORT_KEYS = _SortKeys()
