"""A tile set: one player's tiles, with the board and the rule options that go with them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Literal, NamedTuple

from wordgen.homewords import limits
from wordgen.homewords.board import BOARDS, MAX_HEIGHT, Board
from wordgen.words.language import Language, get_language
from wordgen.words.spelling import without_accents

TILE_COUNT = 25
DIE = range(1, 7)
SHORTEST_WORD = 3
SHORTEST_EXTENDED_WORD = 4
_MOST_SPELLINGS = 32
Stacking = Literal["free", "weaker"]
STACKING: tuple[Stacking, ...] = ("free", "weaker")
Spelling = tuple[str, ...]  # the letters of a row of tiles


class Tile(NamedTuple):
    letter: str  # or a digraph, such as LL or QU
    number: int


@dataclass(frozen=True)
class Rules:
    """The two places where the published rules can be read either way."""

    stacking: Stacking = "free"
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
    tile_count: int = TILE_COUNT  # how many it is meant to have

    @cached_property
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

    @cached_property
    def digraphs(self) -> list[str]:
        """What the tiles of more than one letter say."""
        return sorted(letter for letter in self.letters if len(letter) > 1)

    @property
    def longest_text(self) -> int:
        """The most characters in a word that could fit the home row."""
        widest = max(map(len, (*self.language.letters, *self.digraphs)), default=1)
        return self.board.longest_word * widest

    def is_vowel(self, letter: str) -> bool:
        """A digraph tile is a vowel if it has only vowels on it: EE is one, and QU is not."""
        return all(part in self.vowels for part in letter)

    def hands(self) -> dict[int, list[str]]:
        """The letters of each die number, and of any other number that a tile bears."""
        numbers = sorted({*DIE, *(tile.number for tile in self.tiles)})
        return {n: [t.letter for t in self.tiles if t.number == n] for n in numbers}

    def by_number(self) -> dict[int, str]:
        """`hands` as text, with spaces between the tiles if any is a digraph."""
        return {n: (" " * bool(self.digraphs)).join(hand) for n, hand in self.hands().items()}

    def spellings(self, word: str) -> list[Spelling]:
        """Each way to lay a word out, whether or not there are tiles enough.

        A digraph tile may stand for its letters: THE is T, H, E or TH, E. But a digraph that is
        one letter of the language is never split: Welsh LL is not L and L.
        """
        letters = tuple(self.language.cells(word))
        if not any(digraph in word for digraph in self.digraphs):
            return [letters]
        return list(islice(self._joined(letters), _MOST_SPELLINGS))

    def _joined(self, letters: Spelling) -> Iterator[Spelling]:
        if not letters:
            yield ()
        for size in range(min(len(letters), limits.TILE_LETTERS), 0, -1):
            first = "".join(letters[:size])
            if size == 1 or first in self.digraphs:
                yield from ((first, *rest) for rest in self._joined(letters[size:]))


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
