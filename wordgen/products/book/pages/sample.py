"""A small solved puzzle made of a book's own words, for its cover, title page and example."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import cycle, islice
from typing import Any

from wordgen.products.runfile import Run
from wordgen.support.errors import WordgenError
from wordgen.words.blocklist import load_blocklist
from wordgen.words.entries import Entry
from wordgen.words.pictures import pictures_for
from wordgen.words.themes import get_theme
from wordgen.wordsearch.generate import Request, generate
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle, for_readers
from wordgen.wordsearch.shapes import built_in

_LOOKED_AT = 12  # puzzles
_LONGEST = 12  # letters; with none shorter there is no sample


def sample(run: Run[Any], count: int, side: int) -> Puzzle | None:
    """Up to `count` words in a grid of `side` cells, or as many more as the shortest word needs.

    They run only in directions that the book uses. Words that have a bundled picture are
    preferred, and hold its name as their `picture`.
    """
    first = run.puzzles[0]
    ranked = _ranked([one for one in run.puzzles[:_LOOKED_AT] if one.lang == first.lang], side)
    blocked = load_blocklist(first.language, run.block, run.allow)
    chosen: list[Entry] = []
    for entry in ranked:
        side = side if chosen else min(max(side, entry.length), _LONGEST)
        clash = any(_nested(entry, one) for one in chosen) or entry.answer in blocked
        if len(chosen) < count and entry.length <= side and not clash:
            chosen.append(entry)
    used = {way for puzzle in run.puzzles for way in puzzle.directions}
    ways = tuple(way for way in for_readers(tuple(DIRECTIONS), first.language) if way in used)
    return _made(tuple(chosen), side, ways, first.lang, first.accents, run.block, run.allow)


def _ranked(puzzles: Sequence[Puzzle], side: int) -> list[Entry]:
    """The words, best first: short ones with typical pictures, from different puzzles."""
    scored = []
    for puzzle in puzzles:
        names = pictures_for([word.hidden or word.text for word in puzzle.words], puzzle.lang)
        theme = get_theme(puzzle.theme, puzzle.lang)
        typical = theme.pictures if theme else ()
        ranks = [
            (
                max(word.length - side, 0),
                (not name) + (name not in typical),
                abs(word.length - side + 1),
            )
            for word, name in zip(puzzle.words, names, strict=True)
        ]
        for turn, at in enumerate(sorted(range(len(ranks)), key=ranks.__getitem__)):
            entry = puzzle.words[at].entry._replace(picture=names[at] or "")
            scored.append(((*ranks[at][:2], turn, ranks[at][2] > 1), entry))
    return [entry for _, entry in sorted(scored, key=lambda pair: pair[0])]


def _nested(one: Entry, other: Entry) -> bool:
    short, long = sorted((one.answer, other.answer), key=len)
    return short in long or short[::-1] in long


@lru_cache(maxsize=8)
def _made(
    entries: tuple[Entry, ...],
    side: int,
    ways: tuple[str, ...],
    lang: str,
    accents: str,
    block: tuple[str, ...],
    allow: tuple[str, ...],
) -> Puzzle | None:
    blank, masks = Puzzle("", lang, [], [], ways, accents), (built_in("rectangle", side, side),)
    for count in range(len(entries) if ways else 0, 0, -1):
        dealt = tuple(islice(cycle(ways[:4]), count))
        with suppress(WordgenError):  # too many for so small a grid
            return generate(
                Request(
                    "sample",
                    entries[:count],
                    masks,
                    dealt,
                    blank,
                    0,
                    block=block,
                    allow=allow,
                    hasty=True,
                )
            )
    return None
