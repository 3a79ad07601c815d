"""Choosing letters that spell many of the shortest words, and still do after vowels are lost."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random

from wordgen.homewords.tiles import Spelling

# Short words end games: where there are hundreds, one wins as often as 20 or 30 a letter longer.
MOST_LETTER_COST, SHORT_WORDS_A_COST = 30, 20
LAST_VOWEL_WEIGHT = 2
_WORD_STEP = 4  # one step in so many brings in the letters of a whole word
_TOLERANCE = 0.01  # how much worse an early step may be; it shrinks to nothing
_SHORTFALL_COST = 10  # in shortest words, for each word below a floor


class LetterScore:
    """Words are the bits of an integer, so a whole dictionary is tested in a few operations."""

    def __init__(
        self, words: Sequence[Spelling], familiar: Collection[Spelling], vowels: Collection[str]
    ) -> None:
        self.words, self.vowels = words, vowels
        self.everything = (1 << len(words)) - 1
        self.familiar = sum(1 << bit for bit, word in enumerate(words) if word in familiar)
        least = min(map(len, words))
        self.shortest, self.next_shortest = (
            sum(1 << bit for bit, word in enumerate(words) if len(word) == length)
            for length in (least, least + 1)
        )
        self.letter_cost = min(MOST_LETTER_COST, 1 + self.shortest.bit_count() / SHORT_WORDS_A_COST)
        self.floors: list[tuple[int, int]] = []  # words, and how many of them must be playable
        # needs[letter][n]: the words that want more than n tiles of that letter
        self.needs: dict[str, dict[int, int]] = {}
        for bit, word in enumerate(words):
            for letter, count in Counter(word).items():
                needs = self.needs.setdefault(letter, {})
                for held in range(count):
                    needs[held] = needs.get(held, 0) | 1 << bit

    def playable(self, supply: Counter[str]) -> int:
        lacking = 0
        for letter, needs in self.needs.items():
            lacking |= needs.get(supply[letter], 0)
        return self.everything ^ lacking

    def set_floors(self, supply: Counter[str]) -> None:
        """From now on, penalise having fewer shortest, familiar or playable words than these."""
        playable = self.playable(supply)
        kinds = self.shortest, self.familiar, self.everything
        self.floors = [(words, (words & playable).bit_count()) for words in kinds]

    def shortfall(self, playable: int) -> int:
        return sum(max(0, least - (words & playable).bit_count()) for words, least in self.floors)

    def __call__(self, letters: Sequence[str]) -> float:
        """Playable words, plus the mean left after losing one vowel tile, and after all but one."""
        supply = Counter(letters)
        playable = self.playable(supply)
        held = {vowel: self.needs.get(vowel, {}) for vowel in self.vowels if vowel in supply}
        surviving = 0.0
        for vowel, needs in held.items():
            beyond_one = needs.get(1, 0)
            for other in held:
                if other != vowel:
                    beyond_one |= held[other].get(0, 0)
            surviving += supply[vowel] * (
                self._worth(playable ^ playable & needs.get(supply[vowel] - 1, 0))
                + self._worth(playable ^ playable & beyond_one) * LAST_VOWEL_WEIGHT
            )
        surviving /= max(1, sum(supply[vowel] for vowel in held))
        return self._worth(playable) + surviving - _SHORTFALL_COST * self.shortfall(playable)

    def _worth(self, words: int) -> float:
        """A familiar one of the shortest words counts twice."""
        shortest, cost = words & self.shortest, self.letter_cost
        next_shortest = (words & self.next_shortest).bit_count()
        longer = words.bit_count() - shortest.bit_count() - next_shortest
        worth = shortest.bit_count() + (shortest & self.familiar).bit_count()
        return worth + (next_shortest + longer / cost) / cost


def search_letters(
    score: LetterScore,
    pinned: Sequence[str],
    alphabet: Sequence[str],
    tiles: int,
    vowel_tiles: int,
    repeats: bool,
    steps: int,
    rng: Random,
) -> list[str]:
    """Change a few tiles at a time, vowel for vowel and consonant for consonant.

    Of its `tiles`, the set has `vowel_tiles` vowels, or as near as the letters allow.
    """
    pools = [[c for c in alphabet if (c in score.vowels) == is_vowel] for is_vowel in (False, True)]
    letters = list(pinned)
    while len(letters) < tiles:
        free = [[c for c in pool if repeats or c not in letters] for pool in pools]
        wants_vowel = sum(letter in score.vowels for letter in letters) < vowel_tiles
        letters.append(rng.choice(free[wants_vowel] or free[not wants_vowel]))
    best, current = letters, score(letters)
    record = current
    for step in range(steps if len(pinned) < tiles else 0):
        if step % _WORD_STEP:
            wanted = [rng.choice(alphabet)]
        else:  # a word that lacks two letters gains nothing from either alone
            wanted = list((Counter(rng.choice(score.words)) - Counter(letters)).elements())
        changed = letters[:]
        for new in wanted:
            kind = new in score.vowels
            places = [p for p in range(len(pinned), tiles) if (changed[p] in score.vowels) == kind]
            if places and (repeats or new not in changed):
                changed[rng.choice(places)] = new
        if changed == letters:
            continue
        value = score(changed)
        if value >= current - abs(current) * _TOLERANCE * (1 - step / steps):
            letters, current = changed, value
            # Of equally good sets, keep the one with more different letters.
            if (value, len(set(letters))) > (record, len(set(best))):
                best, record = letters, value
    return best
