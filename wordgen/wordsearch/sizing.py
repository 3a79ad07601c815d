"""Choosing a grid's size from its words, and refusing a size that cannot hold them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.words.entries import Entry
from wordgen.wordsearch.field import Mask, cell_count, longest_line
from wordgen.wordsearch.masks import Outline
from wordgen.wordsearch.puzzle import DIRECTIONS

Size = tuple[int, int]  # columns, rows
LARGEST: Size = (limits.GRID_SIDE, limits.GRID_SIDE)

# Density is the list's letters for each cell.
_ROOMY = 0.55
_SAFE = 0.8  # always placed in practice, so this is what an error suggests
_HOPELESS = 2.5  # even a word square has only 2
_EXACT_TRIES = 6


class Needs(NamedTuple):
    """What a list asks of a grid."""

    letters: int
    longest: Entry
    directions: tuple[str, ...]
    message: int = 0  # letters

    @classmethod
    def of(cls, entries: Sequence[Entry], directions: tuple[str, ...], message: int = 0) -> "Needs":
        lengths = [len(entry.answer) for entry in entries]
        return cls(sum(lengths), entries[lengths.index(max(lengths))], directions, message)

    def met_by(self, mask: Mask, density: float) -> bool:
        roomy = cell_count(mask) - self.message >= self.letters / density
        return roomy and longest_line(mask, self.directions) >= len(self.longest.answer)


def parse_size(text: str) -> Size:
    """From "15" or "17x15"."""
    match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[x×X*]\s*(\d{1,9})\s*)?", text)
    size = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if min(size) < 1 or max(size) > limits.GRID_SIDE:
        raise WordgenError(
            f"--size {text} cannot be used. Give 15, or columns x rows as in 17x15, "
            f"with at most {limits.GRID_SIDE} a side."
        )
    return size


def parse_directions(text: str) -> tuple[str, ...]:
    """From "all" or "E,S,SE"."""
    names = (
        set(DIRECTIONS)
        if text.strip().lower() == "all"
        else set(re.findall(r"[^,\s]+", text.upper()))
    )
    if not names or not names.issubset(DIRECTIONS):
        raise WordgenError(
            f"--directions {text} cannot be used. Give all, or some of {','.join(DIRECTIONS)}."
        )
    return tuple(name for name in DIRECTIONS if name in names)


def given_mask(needs: Needs, outline: Outline, size: Size) -> Mask:
    mask = outline.at(*size)
    if not needs.met_by(mask, _HOPELESS):
        longest, line = needs.longest, longest_line(mask, needs.directions)
        if len(longest.answer) > line:
            cause = f"'{longest.text}' has {len(longest.answer)} letters; a line holds {line}"
        else:
            cause = (
                f"{needs.letters + needs.message} letters are too many for {cell_count(mask)} cells"
            )
        raise WordgenError(
            f"in a {size[0]}x{size[1]} grid, {cause}. {remedy(needs, outline, size)}"
        )
    return mask


def remedy(needs: Needs, outline: Outline, tried: Size = (0, 0)) -> str:
    for cols, rows in _growing(outline, 2, LARGEST):
        if cols * rows > tried[0] * tried[1] and needs.met_by(outline.at(cols, rows), _SAFE):
            return (
                f"Use --size {cols if cols == rows else f'{cols}x{rows}'}, or fewer words (--pick)."
            )
    return "Use fewer or shorter words (--pick draws some from the list)."


def largest(outline: Outline, most: Size) -> Size:
    """A rectangle takes all the room; a shape is squashed by a tenth at most."""
    cols, rows = most
    if outline.is_plain:
        return most
    wide, high = 1.1 * rows / outline.aspect, 1.1 * cols * outline.aspect
    return min(cols, max(1, round(wide))), min(rows, max(1, round(high)))


def chosen_masks(needs: Needs, outline: Outline, most: Size) -> tuple[Mask, ...]:
    """A comfortable size within `most`, then larger ones in case the words prove awkward."""
    plain, most = outline.is_plain, largest(outline, most)
    sizes = list(_growing(outline, 8 if plain else 13, most))  # a shape needs cells to show
    for index, (cols, rows) in enumerate(sizes):
        if cols * rows * _ROOMY >= needs.letters and needs.met_by(outline.at(cols, rows), _ROOMY):
            # One long phrase sets the width; the height need not follow it all the way.
            fewer = max(round(0.6 * cols), int((needs.letters / _ROOMY + needs.message) / cols) + 1)
            if plain and cols > 16 and needs.met_by(outline.at(cols, min(rows, fewer)), _ROOMY):
                rows = min(rows, fewer)
            larger = sizes[index + 2 : index + 7 : 4]
            return tuple(outline.at(*size) for size in ((cols, rows), *larger))
    if not needs.met_by(mask := outline.at(*sizes[-1]), 1.1):
        longest = needs.longest
        if len(longest.answer) > longest_line(mask, needs.directions):
            cause, cure = (
                f"'{longest.text}' ({len(longest.answer)} letters) is too long",
                "Shorten it",
            )
        else:
            cause, cure = (
                f"{needs.letters + needs.message} letters are too many",
                "Use fewer words (--pick)",
            )
        raise WordgenError(
            f"{cause} for the largest grid that fits the page "
            f"({sizes[-1][0]}x{sizes[-1][1]}). {cure}, or use a larger page."
        )
    return (mask,)


def exact_masks(needs: Needs, outline: Outline, most: Size) -> tuple[Mask, ...]:
    """Sizes on which some number of crossings leaves just the message's cells, likeliest first."""
    ranked = []
    for cols in range(2, most[0] + 1):
        for rows in range(2, most[1] + 1):
            stretch = max(rows / cols / outline.aspect, cols * outline.aspect / rows)
            if stretch > 2 or not 0.7 <= cols * rows / (needs.letters + needs.message) <= 3:
                continue
            mask = outline.at(cols, rows)
            covered = (cell_count(mask) - needs.message) / needs.letters
            if 0.75 <= covered <= 1 and needs.met_by(mask, _HOPELESS):
                ranked.append((stretch + 3 * abs(covered - 0.93), mask))
    return tuple(mask for _, mask in sorted(ranked)[:_EXACT_TRIES])


def _growing(outline: Outline, smallest: int, most: Size) -> Iterator[Size]:
    """Sizes in the shape's proportions, up to the largest that `most` allows."""
    last = None
    for side in range(min(smallest, *most), max(most) + 1):
        cols, rows = round(side / max(outline.aspect, 1)), round(side * min(outline.aspect, 1))
        size = min(max(cols, 1), most[0]), min(max(rows, 1), most[1])
        if size != last:
            yield (last := size)
