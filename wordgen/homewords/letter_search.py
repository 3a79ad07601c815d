"""Choosing 25 letters that spell many familiar words, and still do after vowels are lost."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random

from wordgen.homewords.tiles import TILE_COUNT

FAMILIAR_BONUS = 4  # a familiar word counts as five rare ones
LAST_VOWEL_WEIGHT = 2
_WORD_STEP = 4  # one step in so many brings in the letters of a whole word
_TOLERANCE = 0.01  # how much worse an early step may be; it shrinks to nothing


class LetterScore:
    """Words are the bits of an integer, so a whole dictionary is tested in a few operations."""

    def __init__(self, words: Sequence[str], familiar: Collection[str], vowels: str) -> None:
        self.words, self.vowels = words, vowels
        self.everything = (1 << len(words)) - 1
        self.familiar = sum(1 << bit for bit, word in enumerate(words) if word in familiar)
        # needs[letter][n]: the words that want more than n tiles of that letter
        self.needs: dict[str, dict[int, int]] = {}
        for bit, word in enumerate(words):
            for letter, count in Counter(word).items():
                needs = self.needs.setdefault(letter, {})
                for held in range(count):
                    needs[held] = needs.get(held, 0) | 1 << bit

    def __call__(self, letters: Sequence[str]) -> float:
        """Playable words, plus the mean left after losing one vowel tile, and after all but one."""
        supply = Counter(letters)
        lacking = 0
        for letter, needs in self.needs.items():
            lacking |= needs.get(supply[letter], 0)
        playable = self.everything ^ lacking
        held = {vowel: self.needs.get(vowel, {}) for vowel in self.vowels if vowel in supply}
        surviving = 0
        for vowel, needs in held.items():
            beyond_one = needs.get(1, 0)
            for other in held:
                if other != vowel:
                    beyond_one |= held[other].get(0, 0)
            surviving += supply[vowel] * (
                self._worth(playable ^ playable & needs.get(supply[vowel] - 1, 0))
                + self._worth(playable ^ playable & beyond_one) * LAST_VOWEL_WEIGHT
            )
        return self._worth(playable) + surviving / max(1, sum(supply[vowel] for vowel in held))

    def _worth(self, words: int) -> int:
        return words.bit_count() + FAMILIAR_BONUS * (words & self.familiar).bit_count()


def search_letters(
    score: LetterScore,
    pinned: Sequence[str],
    alphabet: Sequence[str],
    vowel_tiles: int,
    repeats: bool,
    steps: int,
    rng: Random,
) -> list[str]:
    """Change a few tiles at a time, vowel for vowel and consonant for consonant.

    The set has `vowel_tiles` vowels, or as near to that as `pinned` and `alphabet` allow.
    """
    pools = [[c for c in alphabet if (c in score.vowels) == is_vowel] for is_vowel in (False, True)]
    letters = list(pinned)
    while len(letters) < TILE_COUNT:
        free = [[c for c in pool if repeats or c not in letters] for pool in pools]
        wants_vowel = sum(letter in score.vowels for letter in letters) < vowel_tiles
        letters.append(rng.choice(free[wants_vowel] or free[not wants_vowel]))
    best, current = letters, score(letters)
    record = current
    for step in range(steps if len(pinned) < TILE_COUNT else 0):
        if step % _WORD_STEP:
            wanted = [rng.choice(alphabet)]
        else:  # a word that lacks two letters gains nothing from either alone
            wanted = list((Counter(rng.choice(score.words)) - Counter(letters)).elements())
        changed = letters[:]
        for new in wanted:
            kind = new in score.vowels
            places = [
                p for p in range(len(pinned), TILE_COUNT) if (changed[p] in score.vowels) == kind
            ]
            if places and (repeats or new not in changed):
                changed[rng.choice(places)] = new
        if changed == letters:
            continue
        value = score(changed)
        if value >= current * (1 - _TOLERANCE * (1 - step / steps)):
            letters, current = changed, value
            # Of equally good sets, keep the one with more different letters.
            if (value, len(set(letters))) > (record, len(set(best))):
                best, record = letters, value
    return best
