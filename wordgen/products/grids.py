"""A puzzle's letters, bare or solved, and the arrows for its directions."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

from wordgen.render.colours import BLACK, WHITE, Colour, grey
from wordgen.render.geometry import arrow
from wordgen.render.shapes import Capsules, Circle, Letters, Rect, Shape, Style
from wordgen.words.language import get_language
from wordgen.wordsearch.field import Mask
from wordgen.wordsearch.masks import built_in
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle

LETTER_SHARE = 0.62  # of the pitch: a comfortable type size
MOST_LETTER_SHARE = 0.8  # any larger, and a W touches its neighbour
FRAME_PADDING = 0.25  # of the pitch, on each side
_OUTLINE_RADIUS = 0.35  # of the pitch; any more, and neighbouring diagonals overlap
_BAR_STEPS = ((0, 1), (1, -1), (1, 0), (1, 1), (1, 2), (1, -2), (2, 1), (2, -1))
FAINT = grey(0.52)


def shown_rows(puzzle: Puzzle, lowercase: bool = False) -> list[str]:
    if not lowercase:
        return puzzle.rows
    return list(map(get_language(puzzle.lang, puzzle.accents).lower, puzzle.rows))


def framed(cells: int) -> float:
    """The side of a grid with its frame, in cells."""
    return cells + 2 * FRAME_PADDING


def cells_in(room: float, pitch: float) -> int:
    """How many cells fit along `room`, with their frame."""
    return max(0, int(room / pitch - 2 * FRAME_PADDING))


def frame(rows: Sequence[str], x: float, y: float, pitch: float, line: float = 1.2) -> list[Shape]:
    """An outline round the cells, whatever their shape. (x, y) is the first cell's corner."""
    pad = FRAME_PADDING * pitch
    if not any(" " in row for row in rows):
        width, height = len(rows[0]) * pitch + 2 * pad, len(rows) * pitch + 2 * pad
        return [Rect(x - pad, y - pad, width, height, Style(None, BLACK, line), 1.6 * pad)]
    mask = tuple(re.sub("[^ ]", "#", row).replace(" ", ".") for row in rows)
    if mask == built_in("circle", len(rows), len(rows)) and len(rows) > 4:
        half = len(rows) * pitch / 2
        return [Circle(x + half, y + half, half + pad, Style(None, BLACK, line))]
    spans = [
        (x + (col + 0.5) * pitch, y + (row + 0.5) * pitch, across * pitch, down * pitch)
        for row, col, down, across in _bars(mask)
    ]
    # Joining neighbours with round-ended bars, black and then white, leaves only the outer line.
    radius = pitch / 2 + pad - line / 2
    return [Capsules(spans, radius + line, Style(BLACK)), Capsules(spans, radius, Style(WHITE))]


@lru_cache(maxsize=16)
def _bars(mask: Mask) -> list[tuple[int, int, int, int]]:
    """A dot on each cell, and bars along the edge, as a cell and a step."""
    cells = {(r, c) for r, row in enumerate(mask) for c, mark in enumerate(row) if mark == "#"}
    edge = {
        (r, c)
        for r, c in cells
        if any((r + down, c + across) not in cells for down, across in DIRECTIONS.values())
    }
    bars = [(r, c, 0, 0) for r, c in sorted(cells)]
    for r, c in sorted(edge):
        for down, across in _BAR_STEPS:
            # A knight's move smooths a staircase, but must not bridge a gap in the shape.
            step_is_short = max(down, abs(across)) == 1
            between = {(r + down // 2, c + across // 2), (r - -down // 2, c - -across // 2)}
            if (r + down, c + across) in edge and (step_is_short or between & cells):
                bars.append((r, c, down, across))
    return bars


def solution(
    puzzle: Puzzle,
    rows: Sequence[str],
    x: float,
    y: float,
    pitch: float,
    size: float,
    font: str = "bold",
    filler: Colour = FAINT,
) -> list[Shape]:
    """The letters with each word outlined in black, which survives any copier."""
    stride = len(rows[0]) + 1
    rest = list("\n".join(rows))
    found = [" "] * len(rest)
    found[stride - 1 :: stride] = "\n" * (len(rows) - 1)
    spans = []
    for word in puzzle.words:
        down, across = DIRECTIONS[word.direction]
        reach = len(word.answer) - 1
        first, step = word.row * stride + word.col, down * stride + across
        low = min(first, first + reach * step)
        cells = slice(low, low + reach * abs(step) + 1, abs(step))
        found[cells] = rest[cells]
        at_x, at_y = x + (word.col + 0.5) * pitch, y + (word.row + 0.5) * pitch
        spans.append((at_x, at_y, across * reach * pitch, down * reach * pitch))
    others = "".join([a if a != b or a == "\n" else " " for a, b in zip(rest, found, strict=True)])
    return [
        Letters(x, y, pitch, others.split("\n"), size, font, filler),
        Capsules(spans, _OUTLINE_RADIUS * pitch, Style(None, BLACK, max(0.75, 0.045 * pitch))),
        Letters(x, y, pitch, "".join(found).split("\n"), size, font),
    ]


@lru_cache(maxsize=256)
def direction_arrow(direction: str, size: float) -> tuple[Shape, ...]:
    """An arrow `size` long, centred on the origin."""
    down, across = DIRECTIONS[direction]
    half = size / 2 / math.hypot(down, across)
    ends = (-across * half, -down * half), (across * half, down * half)
    return tuple(arrow(*ends, BLACK, max(0.75, size / 8.5)))
