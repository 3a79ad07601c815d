"""Drawing words from a longer list, and dealing out directions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from wordgen.words.entries import Entry
from wordgen.words.frequency import zipf


class Level(NamedTuple):
    familiar: float  # above 0 favours common words, below 0 rare ones
    decoys: float  # for each word
    sheet_directions: tuple[str, ...]
    card_extras: tuple[str, ...]  # a card has one word each way; the others take these


_OVERRUN = 1.2  # of the letters asked for, before words are repeated to shorten a draw
_FORWARD = ("E", "S", "SE", "NE")
_BACKWARD = ("W", "N", "NW", "SW")
LEVELS = {
    "easy": Level(1.5, 0, ("E", "S"), ("E", "S", "E", "S", "E", "SE")),
    "medium": Level(0, 0.25, _FORWARD, _FORWARD + _BACKWARD),
    "hard": Level(-1.5, 0.7, _FORWARD + _BACKWARD, ("NW", "SW", "NW", "SW", "NE", "SE", "W", "N")),
}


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
        self, pool: Sequence[Entry], count: int, lang: str, familiar: float = 0, letters: int = 0
    ) -> list[Entry]:
        """Up to `count` words, none inside another, and within `letters` if that costs no variety.

        There are fewer only where the pool has too many words that nest.
        """
        liking = [0.0] * len(pool)
        if familiar:
            liking = [familiar * (entry.familiarity or zipf(entry.text, lang)) for entry in pool]
        random, uses = self.rng.random, self.uses
        best: list[Entry] = []
        for attempt in range(12):
            # Each attempt leans further towards short words; the last ones count only nesting.
            ranks = [
                (
                    uses[entry.answer] if len(best) == count or attempt < 8 else 0,
                    2 * random() - like + attempt * 0.1 * len(entry.answer) * bool(letters),
                )
                for entry, like in zip(pool, liking, strict=True)
            ]
            chosen = _unnested(
                [pool[i] for i in sorted(range(len(pool)), key=ranks.__getitem__)], count
            )
            if len(chosen) >= len(best):
                best = chosen
            if len(best) == count and (not letters or _letters(best) <= letters):
                break
        if letters:
            best = _shortened(best, pool, int(_OVERRUN * letters), self.rng)
        uses.update(entry.answer for entry in best)
        return best


def _shortened(drawn: list[Entry], pool: Sequence[Entry], most: int, rng: Random) -> list[Entry]:
    """Where only long words were left unused, short ones come again in place of the longest."""
    if _letters(drawn) <= most:
        return drawn
    kept = sorted(drawn, key=lambda entry: len(entry.answer))
    spare = sorted(pool, key=lambda entry: len(entry.answer) + 2 * rng.random())
    while kept and _letters(drawn) > most:
        kept.pop()
        if len(again := _unnested(kept + spare, len(drawn))) == len(drawn):
            drawn = again
    return drawn


def _letters(entries: list[Entry]) -> int:
    return sum(len(entry.answer) for entry in entries)


def _unnested(ranked: list[Entry], count: int) -> list[Entry]:
    chosen: list[Entry] = []
    both_ways: list[str] = []
    for entry in ranked:
        word = entry.answer
        if word not in " ".join(both_ways) and not any(map(word.__contains__, both_ways)):
            chosen.append(entry)
            both_ways += word, word[::-1]
            if len(chosen) == count:
                break
    return chosen
