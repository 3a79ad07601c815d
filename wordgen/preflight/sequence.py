"""Puzzles that follow each other, as on worksheets, in books and in answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from wordgen.preflight.placement import Leaf, PageFault
from wordgen.preflight.printed import bare
from wordgen.products.runfile import Run
from wordgen.words.language import get_language
from wordgen.wordsearch.solver import Fault


def order_faults(run: Run, leaves: Sequence[Leaf]) -> Iterator[PageFault]:
    """Each grid is there, in order: twice in a book, which holds its own answers."""
    grids = ["/".join(puzzle.rows) for puzzle in run.puzzles]
    due = Counter(grids * (2 if run.kind == "book" else 1))
    found = Counter(grids[index] for leaf in leaves for index in leaf.puzzles)
    for number, grid in enumerate(grids, 1):
        if found[grid] < due[grid]:
            what = "grid" if not found[grid] else "answer" if run.kind == "book" else "second grid"
            yield 0, Fault("no-grid", f"the {what} of puzzle {number} is on no page")
    seen: Counter[int] = Counter()
    latest: dict[int, int] = {}  # among first showings, and among second ones
    for number, leaf in enumerate(leaves if len(due) == len(grids) else (), 1):
        for index in sorted(leaf.puzzles):
            seen[index] += 1
            if seen[index] > due[grids[index]]:
                yield number, Fault("page-order", f"puzzle {index + 1} is printed again")
            elif index < (before := latest.get(seen[index], 0)):
                yield number, Fault("page-order", f"puzzle {index + 1} follows puzzle {before + 1}")
            latest[seen[index]] = index


def word_list_faults(run: Run, leaves: Sequence[Leaf]) -> Iterator[PageFault]:
    """A puzzle's words are beside its first grid, or on the gridless pages that follow."""
    done: set[int] = set()
    for number, leaf in enumerate(leaves, 1):
        for index in sorted(set(leaf.puzzles) - done):
            done.add(index)
            puzzle = run.puzzles[index]
            upper = get_language(puzzle.lang, puzzle.accents).upper
            overleaf = takewhile(lambda later: not later.puzzles, leaves[number:])
            text = upper(bare(leaf.text + "".join(later.text for later in overleaf)))
            if lost := [word.text for word in puzzle.words if upper(bare(word.text)) not in text]:
                message = f"puzzle {index + 1}: the list lacks {', '.join(lost[:10])}"
                yield number, Fault("word-list", message)
