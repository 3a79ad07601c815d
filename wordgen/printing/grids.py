"""A puzzle's letters, bare or solved, and the arrows for its directions."""

import math
from collections.abc import Sequence
from functools import lru_cache

from wordgen.printing.colours import BLACK, WHITE, Colour, grey
from wordgen.printing.geometry import arrow
from wordgen.printing.shapes import Capsules, Letters, Rect, Shape, Style
from wordgen.words.language import get_language
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle

LETTER_SHARE = 0.62  # of the pitch: a comfortable type size
MOST_LETTER_SHARE = 0.8  # any larger, and a W touches its neighbour
FRAME_PADDING = 0.25  # of the pitch, on each side
_OUTLINE_RADIUS = 0.35  # of the pitch; any more, and neighbouring diagonals overlap
FAINT = grey(0.52)


def shown_rows(puzzle: Puzzle, lowercase: bool = False) -> list[str]:
    if not lowercase:
        return puzzle.rows
    return list(map(get_language(puzzle.lang, puzzle.accents).lower, puzzle.rows))


def frame(rows: Sequence[str], x: float, y: float, pitch: float, line: float = 1.2) -> list[Shape]:
    """An outline round the cells, whatever their shape. (x, y) is the first cell's corner."""
    pad = FRAME_PADDING * pitch
    if not any(" " in row for row in rows):
        width, height = len(rows[0]) * pitch + 2 * pad, len(rows) * pitch + 2 * pad
        return [Rect(x - pad, y - pad, width, height, Style(None, BLACK, line), 1.6 * pad)]
    spans = []
    for r, row in enumerate(rows):
        for c, letter in enumerate(row):
            if letter != " ":
                at = x + (c + 0.5) * pitch, y + (r + 0.5) * pitch
                spans.append((*at, 0.0, 0.0))
                for down, across in ((0, 1), (1, -1), (1, 0), (1, 1)):
                    if _on_edge(rows, r, c) and _filled(rows, r + down, c + across):
                        spans.append((*at, across * pitch, down * pitch))
    # Joining neighbours with round-ended bars, black and then white, leaves only the outer line.
    radius = pitch / 2 + pad
    return [Capsules(spans, radius + line, Style(BLACK)), Capsules(spans, radius, Style(WHITE))]


def _filled(rows: Sequence[str], row: int, col: int) -> bool:
    return 0 <= row < len(rows) and 0 <= col < len(rows[0]) and rows[row][col] != " "


def _on_edge(rows: Sequence[str], row: int, col: int) -> bool:
    return not all(_filled(rows, row + down, col + across) for down, across in DIRECTIONS.values())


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
