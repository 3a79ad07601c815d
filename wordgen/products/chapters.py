"""Sharing a book's puzzles among its word lists, from easy to hard."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgen.products.job import Job, theme_of
from wordgen.words.entries import WordList
from wordgen.wordsearch.draw import LEVELS

PUZZLES = 60  # in a book of bundled themes, unless asked
WHOLE_LIST = 40  # words; a longer list is spread over several puzzles
_PUZZLES_A_THEME = 2  # two hard puzzles use nearly all of a theme's words
_LEAST_THEME = 12


class Chapter(NamedTuple):
    """One list's puzzles, which follow each other."""

    word_list: WordList
    levels: list[str]  # of each puzzle


def is_pool(word_list: WordList) -> bool:
    return bool(theme_of(word_list)) or len(word_list.entries) > WHOLE_LIST


def plan_chapters(
    lists: Sequence[WordList],
    count: int | None,
    pick: int | None,
    usual_words: int,
    difficulty: str,
    job: Job,
) -> list[Chapter]:
    """Without a `count`, a list gets as many puzzles as its words fill."""
    if not lists:
        count = count or PUZZLES
        lists = job.any_themes(-(-count // _PUZZLES_A_THEME), pick or _LEAST_THEME)
        weights = [1] * len(lists)
    else:
        weights = [
            max(1, -(-len(job.pool(one)) // (pick or usual_words))) if pick or is_pool(one) else 1
            for one in lists
        ]
    count = count or sum(weights)
    if count < len(lists):
        job.warnings.append(
            f"only the first {count} of {len(lists)} lists are used. Raise --count."
        )
    shares = _shares(weights[:count], count)
    chapters, first = [], 0
    for word_list, share in zip(lists, shares, strict=False):
        places = list(range(first, first + share))
        if 6 * max(shares) <= count:  # short chapters need not change level halfway
            places = [first + share // 2] * share
        rising = [list(LEVELS)[place * len(LEVELS) // count] for place in places]
        chapters.append(
            Chapter(word_list, [difficulty] * share if difficulty in LEVELS else rising)
        )
        first += share
    return chapters


def _shares(weights: Sequence[int], count: int) -> list[int]:
    """`count` in all, one at least for each, and otherwise in proportion."""
    shares = [1] * len(weights)
    for _ in range(count - len(weights)):
        shares[min(range(len(shares)), key=lambda at: shares[at] / weights[at])] += 1
    return shares
