"""Sharing a book's puzzles among its lists, from easy to hard, and their words among them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordgen.products.book.grids import Grids, Pool
from wordgen.products.pools import draw_words, usable_words
from wordgen.products.supply import Supply
from wordgen.support.errors import WordgenError
from wordgen.words.entries import Entry, WordList
from wordgen.wordsearch.draw import LEVELS, Drawer

WHOLE_LIST = 40  # words; a longer list is spread over several puzzles


class Chapter(NamedTuple):
    """One list's puzzles, which follow each other."""

    pool: Pool
    levels: list[str]  # of each puzzle


def pool_of(word_list: WordList, pick: int | None, bank: str, supply: Supply) -> Pool:
    if pick is None and (word_list.theme or len(word_list.entries) > WHOLE_LIST):
        return Pool(word_list, usable_words(word_list, 1, bank, supply)[0], None)
    return Pool(word_list, *usable_words(word_list, pick, bank, supply))


def plan_chapters(
    pools: Sequence[Pool], count: int | None, difficulty: str | None, grids: Grids
) -> list[Chapter]:
    """Without a `count`, a list gets as many puzzles as its words fill."""
    level = difficulty if difficulty in LEVELS else None
    filled = [_puzzles_filled(pool, level or "medium", grids) for pool in pools]
    if count and all(pool.word_list.theme for pool in pools):
        filled = [1] * len(pools)  # themes differ by a few words only
    shares = _shares(filled, count) if count else filled
    total, first, chapters = sum(shares), 0, []
    short = 6 * max(shares) <= total  # so they need not change level halfway
    for pool, share in zip(pools, shares, strict=True):
        places = [first + share // 2] * share if short else range(first, first + share)
        levels = [level or list(LEVELS)[place * len(LEVELS) // total] for place in places]
        chapters.append(Chapter(pool, levels))
        first += share
    return chapters


def chapter_words(
    chapter: Chapter,
    grids: Grids,
    directions: Mapping[str, tuple[str, ...]],
    drawer: Drawer,
    each_once: bool,
) -> list[list[Entry]]:
    """The words of each puzzle. `each_once` spreads all of a user's long list over them."""
    (word_list, entries, pick), levels = chapter
    if pick == 0:
        return [entries] * len(levels)
    if word_list.theme:
        each_once = False
    else:
        drawer = Drawer(drawer.rng)  # a word that two of the user's lists share is wanted in both
    pools = {level: grids.short_enough(word_list, entries, directions[level]) for level in levels}
    counts = {level: pick or grids.word_count(word_list, pools[level], level) for level in pools}
    draws = []
    for place, level in enumerate(levels):
        pool, count = pools[level], counts[level]
        if pick and pick > len(pool):
            raise WordgenError(
                "words-too-long",
                "only {count} of its words are short enough for the grid.",
                field="pick",
                source=word_list.source,
                remedies=[{"pick": len(pool)}, {"size": None}],
                count=len(pool),
            )
        if pick:
            draws.append(draw_words(drawer, word_list, pool, pick, LEVELS[level]))
            continue
        if each_once and (left := [entry for entry in pool if not drawer.uses[entry.answer]]):
            share = -(-len(left) * count // sum(counts[later] for later in levels[place:]))
            pool, count = left, grids.at_most(share, word_list, left)
        drawn = drawer.draw(pool, count, word_list.lang, LEVELS[level].familiar)
        draws.append(grids.listable(word_list, drawn))
    return draws


def _puzzles_filled(pool: Pool, level: str, grids: Grids) -> int:
    word_list, entries, pick = pool
    if pick == 0:
        return 1
    if pick is None:
        entries = grids.short_enough(word_list, entries, ("E", "S"))
        pick = grids.word_count(word_list, entries, level)
    # A theme may leave words over; the user's own list may not.
    return max(1, len(entries) // pick) if word_list.theme else -(-len(entries) // pick)


def _shares(weights: Sequence[int], count: int) -> list[int]:
    """`count` in all, one at least for each, and otherwise in proportion."""
    shares = [1] * len(weights)
    for _ in range(count - len(weights)):
        shares[min(range(len(shares)), key=lambda at: shares[at] / weights[at])] += 1
    return shares
