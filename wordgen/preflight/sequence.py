"""Puzzles that follow each other, as on worksheets, in books and in answers."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any

from wordgen.preflight.placement import PageFault, PageSummary
from wordgen.preflight.printed import bare
from wordgen.products.runfile import Run
from wordgen.products.work import grid_text
from wordgen.wordsearch.puzzle import Puzzle
from wordgen.wordsearch.solver import Fault


def order_faults(
    run: Run[Any], summaries: Sequence[PageSummary], showings: int, again: str = "answer"
) -> Iterator[PageFault]:
    """Each grid is there `showings` times, in order. `again` is what a later showing is."""
    grids = list(map(grid_text, run.puzzles))
    due = Counter(grids * showings)
    found = Counter(grids[index] for summary in summaries for index in summary.puzzles)
    for number, grid in enumerate(grids, 1):
        if found[grid] < due[grid]:
            what = "grid" if not found[grid] else again if showings > 1 else "second grid"
            yield 0, Fault("no-grid", f"the {what} of puzzle {number} is on no page")
    seen: Counter[int] = Counter()
    latest: dict[int, int] = {}  # among first showings, and among second ones
    for number, summary in enumerate(summaries if len(due) == len(grids) else (), 1):
        for index in sorted(summary.puzzles):
            seen[index] += 1
            if seen[index] > due[grids[index]]:
                yield number, Fault("page-order", f"puzzle {index + 1} is printed again")
            elif index < (before := latest.get(seen[index], 0)):
                yield number, Fault("page-order", f"puzzle {index + 1} follows puzzle {before + 1}")
            latest[seen[index]] = index


def _words(puzzle: Puzzle) -> Iterable[str]:
    return (word.text for word in puzzle.words)


def word_list_faults(
    run: Run[Any],
    summaries: Sequence[PageSummary],
    wanted: Callable[[Puzzle], Iterable[str]] = _words,
) -> Iterator[PageFault]:
    """A puzzle's `wanted` texts are beside its first grid, or on the gridless pages that follow."""
    done: set[int] = set()
    for number, summary in enumerate(summaries, 1):
        for index in sorted(set(summary.puzzles) - done):
            done.add(index)
            puzzle = run.puzzles[index]
            upper = puzzle.language.upper
            overleaf = takewhile(lambda later: not later.puzzles, summaries[number:])
            text = upper(bare(summary.text + "".join(later.text for later in overleaf)))
            if lost := [one for one in wanted(puzzle) if upper(bare(one)) not in text]:
                message = f"puzzle {index + 1}: the list lacks {', '.join(lost[:10])}"
                yield number, Fault("word-list", message)
