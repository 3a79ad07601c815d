"""The promises checked in the most obvious way, to judge the solver and the placer by."""

from functools import lru_cache

STEPS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


@lru_cache(maxsize=4)
def prefixes(words):
    return {word[:end] for word in words for end in range(1, len(word) + 1)}


def readings(grid, words):
    """Each (word, cells) that can be read, found by walking from every cell in every direction."""
    begun = prefixes(frozenset(words))
    letters = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}
    found = set()
    for start in letters:
        for down, across in STEPS:
            at, text, cells = start, "", []
            while at in letters and (text := text + letters[at]) in begun:
                cells.append(at)
                if text in words:
                    found.add((text, frozenset(cells)))
                at = at[0] + down, at[1] + across
    return found


def missing(grid, homes):
    """`homes` has the cells of each listed word."""
    found = readings(grid, frozenset(homes))
    return [word for word, cells in homes.items() if (word, frozenset(cells)) not in found]


def strays(grid, homes, words):
    """Those of `words` that can be read somewhere other than inside one listed word."""
    places = [set(cells) for cells in homes.values()]
    found = readings(grid, frozenset(words))
    return sorted({word for word, cells in found if not any(cells <= home for home in places)})


def homes_of(puzzle):
    return {word.answer: word.cells for word in puzzle.words}
