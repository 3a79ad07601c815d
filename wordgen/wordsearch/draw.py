"""Drawing words from a longer list, and dealing out directions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from wordgen.words.entries import Entry
from wordgen.words.frequency import familiarity
from wordgen.words.language import Language
from wordgen.words.nesting import as_strings
from wordgen.wordsearch.puzzle import DIRECTIONS, EASY, for_readers


class Level(NamedTuple):
    """Its directions are for readers from the left; see `for_readers`."""

    familiar: float  # above 0 favours common words, below 0 rare ones
    decoys: float  # for each word
    sheet_directions: tuple[str, ...]
    card_extras: tuple[str, ...]  # a card has one word each way; the others take these


_FORWARD = ("E", "S", "SE", "NE")
_BACKWARD = ("W", "N", "NW", "SW")
LEVELS = {
    "easy": Level(1.5, 0, EASY, ("E", "S", "E", "S", "E", "SE")),
    "medium": Level(0, 0.25, _FORWARD, _FORWARD + _BACKWARD),
    "hard": Level(-1.5, 0.7, _FORWARD + _BACKWARD, ("NW", "SW", "NW", "SW", "NE", "SE", "W", "N")),
}
# A card's words: short ones early, and a few long ones late that can overturn a lead.
_CARD_LENGTHS = (8, 7, 7, 7, 7, 7, 5, 5, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 3)
_LETTERS_A_MARKER = 1.42  # with fewer markers than that allows, the lengths are scaled down
_OVERRUN = 1.35  # of the letters aimed at, before words are repeated to shorten a card


def card_directions(level: Level, count: int, language: Language, rng: Random) -> tuple[str, ...]:
    """One for each word. An easy one leads, so that even a short list has a word to begin with."""
    each_way = ["E", *rng.sample(list(DIRECTIONS)[1:], 7)]
    extras = islice(deal(level.card_extras, rng), count)
    return for_readers([*each_way, *extras][:count], language)


def deal(directions: Sequence[str], rng: Random) -> Iterator[str]:
    """Directions for ever, like cards from a reshuffled pack, so that each gets an even share."""
    pack = list(directions)
    while True:
        rng.shuffle(pack)
        yield from pack


class Drawer:
    """Draws for a whole run, so that no word comes again while an unused one is left."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.uses: Counter[str] = Counter()

    def draw(
        self, pool: Sequence[Entry], count: int, lang: str, familiar: float = 0
    ) -> list[Entry]:
        """Up to `count` words, none inside another; fewer only if too many of the pool nest."""
        words, liking = as_strings([entry.letters for entry in pool]), _liking(pool, lang, familiar)
        best: list[int] = []
        for attempt in range(12):  # the last attempts count only nesting
            ranks = [
                (self.uses[entry.answer] * (attempt < 8), 2 * self.rng.random() - like)
                for entry, like in zip(pool, liking, strict=True)
            ]
            chosen = _Unnested(words)
            for index in sorted(range(len(pool)), key=ranks.__getitem__):
                if chosen.add(index) and len(chosen.indexes) == count:
                    return self._used(pool, chosen.indexes)
            best = max(best, chosen.indexes, key=len)
        return self._used(pool, best)

    def draw_card(
        self, pool: Sequence[Entry], count: int, lang: str, markers: int, familiar: float = 0
    ) -> list[Entry]:
        """The same, in the mix of lengths that plays best with `markers` of each colour."""
        wanted = [_CARD_LENGTHS[slot * len(_CARD_LENGTHS) // count] for slot in range(count)]
        scale = min(1, _LETTERS_A_MARKER * markers / sum(wanted))
        words = as_strings([entry.letters for entry in pool])
        dislike = [0.6 * self.rng.random() - 0.3 * like for like in _liking(pool, lang, familiar)]
        uses = [self.uses[entry.answer] for entry in pool]
        # Unused words come first while there are enough, and they are not far too long.
        for repeat_cost in (100, 0.7) if uses.count(0) >= count else (0.7,):
            by_length: dict[int, list[tuple[float, int]]] = {}
            for index, word in enumerate(words):
                cost = dislike[index] + repeat_cost * uses[index]
                by_length.setdefault(len(word), []).append((cost, index))
            chosen = _nearest(by_length, [scale * length for length in wanted], _Unnested(words))
            if sum(len(words[index]) for index in chosen) <= _OVERRUN * _LETTERS_A_MARKER * markers:
                break
        if len(chosen) < count:
            return self.draw(pool, count, lang, familiar)
        return self._used(pool, chosen)

    def _used(self, pool: Sequence[Entry], indexes: list[int]) -> list[Entry]:
        self.uses.update(pool[index].answer for index in indexes)
        return [pool[index] for index in indexes]


class _Unnested:
    """A growing choice of words, none of which can be read in another."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.indexes: list[int] = []
        self.both_ways: list[str] = []

    def add(self, index: int) -> bool:
        word = self.words[index]
        if word in " ".join(self.both_ways) or any(map(word.__contains__, self.both_ways)):
            return False
        self.indexes.append(index)
        self.both_ways += word, word[::-1]
        return True


def _nearest(
    by_length: dict[int, list[tuple[float, int]]], wanted: list[float], chosen: _Unnested
) -> list[int]:
    """For each wanted length, the word whose cost and distance from that length add up to least."""
    for words in by_length.values():
        words.sort(reverse=True)
    for target in wanted:
        while offers := [(w[-1][0] + abs(n - target), n) for n, w in by_length.items() if w]:
            if chosen.add(by_length[min(offers)[1]].pop()[1]):
                break
    return chosen.indexes


def _liking(pool: Sequence[Entry], lang: str, familiar: float) -> list[float]:
    if not familiar:
        return [0] * len(pool)
    return [familiar * (e.familiarity or familiarity(e.hidden or e.text, lang)) for e in pool]
