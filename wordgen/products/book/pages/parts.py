"""Small pieces that several kinds of page share."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from wordgen.products.book.pages.design import Design
from wordgen.products.grids import direction_arrow, frame, solution
from wordgen.render.colours import BLACK, WHITE, grey
from wordgen.render.fonts import text_width
from wordgen.render.geometry import polar
from wordgen.render.shapes import Capsules, Group, Line, Path, Rect, Shape, Style, Text
from wordgen.render.text import centred, size_to_fit
from wordgen.wordsearch.draw import LEVELS
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle

PANEL = Style(grey(0.1))  # a paler tint may not print at all
HAIRLINE = Style(None, grey(0.6), 0.75)
_SHADE = Style(grey(0.14))
ARROW_STEP = 1.15  # of the type size
_STAR_STEP = 1.1


class Block(NamedTuple):
    """Shapes that stay on one page. `gap` is the space above them, unless they start the page."""

    shapes: Sequence[Shape]
    height: float
    gap: float = 0


def flow(head: Block, blocks: Sequence[Block], height: float) -> list[list[Shape]]:
    """Blocks one below another, on as many pages as they take, each page under `head`."""
    pages: list[list[Shape]] = []
    y = height
    for block in blocks:
        y += block.gap
        if y + block.height > height:
            pages.append(list(head.shapes))
            y = head.height
        pages[-1].append(Group(block.shapes, 0, y))
        y += block.height
    return pages


def page_heading(design: Design, title: str) -> Block:
    size = size_to_fit(title, design.width, design.body + 11, "heavy")
    rule = 1.3 * size
    line = Line([(0.75, rule), (design.width - 0.75, rule)], Style(None, BLACK, 1.5))
    return Block([Text(0, 0.9 * size, title, size, "heavy"), line], rule + 0.9 * design.small)


def pill(label: str, size: float) -> tuple[list[Shape], float]:
    """White words on black, 1.6 times `size` high; and their width."""
    width = text_width(label, size, "heavy") + 1.5 * size
    back = Rect(0, 0, width, 1.6 * size, Style(BLACK), 0.8 * size)
    return [back, centred(width / 2, 0.8 * size, label, size, "heavy", WHITE)], width


def stars(level: str, x: float, middle: float, size: float) -> list[Shape]:
    """One star of three filled for easy, up to all for hard."""
    shapes: list[Shape] = []
    for place in range(len(LEVELS)):
        points = [polar(size * (0.24 if corner % 2 else 0.48), 36 * corner) for corner in range(10)]
        fill = BLACK if place <= list(LEVELS).index(level) else None
        star = Path([points], Style(fill, BLACK, 0.75))
        shapes.append(Group([star], x + (place * _STAR_STEP + 0.5) * size, middle))
    return shapes


def stars_width(size: float) -> float:
    return len(LEVELS) * _STAR_STEP * size


def arrows(directions: Sequence[str], x: float, middle: float, size: float) -> list[Shape]:
    return [
        Group(direction_arrow(name, 0.9 * size), x + (place + 0.5) * ARROW_STEP * size, middle)
        for place, name in enumerate(name for name in DIRECTIONS if name in directions)
    ]


def solved(
    design: Design, puzzle: Puzzle, rows: Sequence[str], x: float, y: float, pitch: float, font: str
) -> list[Shape]:
    """A framed answer. Words are shaded, since in small cells a black ring hides the letters."""
    size, filler = max(0.56 * pitch, design.smallest), 0.7 if design.layout.large_print else 0.55
    ring = BLACK if design.layout.large_print else grey(0.5)
    shapes = frame(rows, x, y, pitch, 0.75)
    for shape in solution(puzzle, rows, x, y, pitch, size, font, grey(filler)):
        if isinstance(shape, Capsules):
            shapes += [replace(shape, style=style) for style in (_SHADE, Style(None, ring, 0.75))]
        else:
            shapes.append(shape)
    return shapes


def span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"
