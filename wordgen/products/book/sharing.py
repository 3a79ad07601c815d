"""Sharing a book's puzzles among its lists, from easy to hard, and their words among them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordgen.products.book.grids import Grids, Pool
from wordgen.products.pools import draw_words
from wordgen.support.errors import WordgenError
from wordgen.words.entries import Entry
from wordgen.wordsearch.draw import LEVELS, Drawer


class Share(NamedTuple):
    """One list's puzzles, which follow each other."""

    pool: Pool
    levels: list[str]  # of each puzzle


def puzzles_filled(pool: Pool, level: str, grids: Grids) -> int:
    """How many puzzles a list makes when no count is given."""
    words, each = _words_and_draw(pool, level, grids)
    # A theme may leave words over; the user's own list may not.
    return max(1, words // each) if pool.word_list.theme else -(-words // each)


def most_puzzles(pool: Pool, level: str, grids: Grids) -> int:
    """How many it can make if no two are to share more than about half of their words."""
    words, each = _words_and_draw(pool, level, grids)
    return max(2 * words // each - 1, puzzles_filled(pool, level, grids))


def counts_for(weights: Sequence[int], limits: Sequence[int], count: int) -> list[int]:
    """`count` in all and one at least each: in proportion, and past no limit until all are met."""
    counts = [1] * len(weights)
    for _ in range(count - len(weights)):
        ranks = [
            (n >= most, n / weight) for n, most, weight in zip(counts, limits, weights, strict=True)
        ]
        counts[ranks.index(min(ranks))] += 1
    return counts


def with_levels(pools: Sequence[Pool], counts: Sequence[int], level: str | None) -> list[Share]:
    """With no `level`, a third of the book is at each."""
    total, first, shares = sum(counts), 0, []
    short = 6 * max(counts) <= total  # so they need not change level halfway
    for pool, count in zip(pools, counts, strict=True):
        places = [first + count // 2] * count if short else range(first, first + count)
        levels = [level or list(LEVELS)[place * len(LEVELS) // total] for place in places]
        shares.append(Share(pool, levels))
        first += count
    return shares


class Words:
    """Draws the words of a book's puzzles. `each_once` spreads all of a user's list over them."""

    def __init__(
        self,
        directions: Mapping[str, tuple[str, ...]],
        drawer: Drawer,
        each_once: bool,
    ) -> None:
        self.directions, self.drawer, self.each_once = directions, drawer, each_once
        self.used: dict[str, set[str]] = {}  # the answers drawn from each theme

    def of(self, share: Share, grids: Sequence[Grids]) -> list[list[Entry]]:
        """The words of each puzzle, given the grids that each may have."""
        (word_list, entries, pick), levels = share
        if pick == 0:
            return [entries] * len(levels)
        # A word that two of the user's lists share is wanted in both.
        drawer = self.drawer if word_list.theme else Drawer(self.drawer.rng)
        used = self.used.setdefault(word_list.theme, set()) if word_list.theme else set()
        kinds = list(zip(grids, levels, strict=True))
        pools = {
            (grid, level): grid.short_enough(word_list, entries, self.directions[level])
            for grid, level in dict.fromkeys(kinds)
        }
        counts = {
            kind: pick or kind[0].word_count(word_list, pools[kind], kind[1]) for kind in pools
        }
        draws = []
        for place, (grid, level) in enumerate(kinds):
            pool, count = pools[grid, level], counts[grid, level]
            if pick and pick > len(pool):
                raise _too_few_short(share.pool, len(pool))
            fresh = [entry for entry in pool if entry.answer not in used]
            liking = LEVELS["easy" if grid.design.layout.children else level]
            if self.each_once and fresh and not (pick or word_list.theme):
                even = -(-len(fresh) * count // sum(counts[later] for later in kinds[place:]))
                pool, count = fresh, grid.at_most(even, word_list, fresh)
            elif len(fresh) >= count + 2:  # two to spare, as some words lie inside others
                pool = fresh
            elif used:  # a liking would bring the same words together again
                liking = liking._replace(familiar=0)
            if pick:
                drawn = draw_words(drawer, word_list, pool, pick, liking)
            else:
                drawn = drawer.draw(pool, count, word_list.lang, liking.familiar)
                drawn = grid.listable(word_list, drawn)
            used.update(entry.answer for entry in drawn)
            draws.append(drawn)
        return draws


def _words_and_draw(pool: Pool, level: str, grids: Grids) -> tuple[int, int]:
    """How many of its words can be used, and how many a puzzle takes."""
    word_list, entries, pick = pool
    if pick is None:
        entries = grids.short_enough(word_list, entries, ("E", "S"))
        pick = grids.word_count(word_list, entries, level)
    return len(entries), pick or len(entries)


def _too_few_short(pool: Pool, count: int) -> WordgenError:
    return WordgenError(
        "words-too-long",
        "only {count} of its words are short enough for the grid.",
        field="pick",
        source=pool.word_list.source,
        remedies=[{"pick": count}, {"size": None}],
        count=count,
    )
