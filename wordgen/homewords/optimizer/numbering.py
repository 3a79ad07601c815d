"""Giving letters their die numbers."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from random import Random

from wordgen.homewords.tiles import DIE, Tile, alphabetical


def number_tiles(
    letters: Sequence[str], vowels: Collection[str], words: Iterable[Sequence[str]], rng: Random
) -> tuple[Tile, ...]:
    """Even numbers for few passes, vowels spread out, and letters that share words kept apart.

    Two tiles of one word that bear the same number wait for the same rolls.
    """
    together = Counter(pair for word in words for pair in combinations(sorted(word), 2))
    twins = together.total()
    # Dealing vowels first spreads them; swapping like for like then keeps them so.
    dealt = sorted(rng.sample(letters, len(letters)), key=lambda letter: letter not in vowels)
    hands = [dealt[start :: len(DIE)] for start in range(len(DIE))]

    def clashes(hand: list[str]) -> int:
        return sum(twins if a == b else together[a, b] for a, b in combinations(sorted(hand), 2))

    places = [(hand, index) for hand in hands for index in range(len(hand))]
    improved = True
    while improved:
        improved = False
        for (one, i), (other, j) in combinations(places, 2):
            if one is other or (one[i] in vowels) != (other[j] in vowels):
                continue
            before = clashes(one) + clashes(other)
            one[i], other[j] = other[j], one[i]
            if clashes(one) + clashes(other) < before:
                improved = True
            else:
                one[i], other[j] = other[j], one[i]
    return tuple(
        Tile(letter, number)
        for number, hand in zip(DIE, hands, strict=True)
        for letter in sorted(hand, key=lambda letter: (letter not in vowels, alphabetical(letter)))
    )
