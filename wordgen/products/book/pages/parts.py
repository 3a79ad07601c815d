"""Small pieces that several kinds of page share."""

from collections.abc import Sequence

from msgspec.structs import replace

from wordgen.products.book.pages.design import Design
from wordgen.products.grids import (
    Rows,
    direction_arrow,
    letter_scale,
    outlined,
    solution,
)
from wordgen.render.colours import WHITE
from wordgen.render.flow.blocks import Figure, Heading, Paragraph
from wordgen.render.fonts import text_width
from wordgen.render.geometry import polar
from wordgen.render.shapes import Capsules, Group, Line, Path, Rect, Shape, Style
from wordgen.render.text import centred
from wordgen.wordsearch.draw import LEVELS
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle

THINNEST = 0.75  # a printer may lose a finer line
ARROW_STEP = 1.15  # of the type size
_STAR_STEP = 1.1


def page_heading(design: Design, title: str) -> Figure:
    size = design.small if design.layout.large_print else design.body
    return design.typesetter(min(size, design.width / 24)).figure([Heading(title, 1)])


def centred_text(text: str, size: float, font: str, gap: float = 0) -> Paragraph:
    return Paragraph(text, size, font, align="centre", gap=gap, leading=1.2, balanced=True)


def rule(design: Design, y: float, start: float = 0, end: float = 1) -> Line:
    """A thin line between two shares of the page's width."""
    ends = [(0.5 + share * (design.width - 1), y) for share in (start, end)]
    return Line(ends, Style(None, design.look.colours.rule, THINNEST))


def pill(design: Design, label: str, size: float) -> Figure:
    """Words on a solid, round-ended ground."""
    look, font = design.look, design.look.fonts.heading
    width, ground = text_width(label, size, font) + 1.5 * size, look.colours.primary
    back = Rect(0, 0, width, 1.6 * size, Style(ground), 0.8 * size)
    words = centred(width / 2, 0.8 * size, label, size, font, look.text_on(ground, WHITE))
    return Figure([back, words], 1.6 * size, width)


def stars(design: Design, level: str, x: float, middle: float, size: float) -> list[Shape]:
    """One star of three filled for easy, up to all for hard."""
    points = [polar(size * (0.24 if corner % 2 else 0.48), 36 * corner) for corner in range(10)]
    shapes: list[Shape] = []
    for place in range(len(LEVELS)):
        fill = design.ink if place <= list(LEVELS).index(level) else None
        star = Path([points], Style(fill, design.ink, THINNEST))
        shapes.append(Group([star], x + (place * _STAR_STEP + 0.5) * size, middle))
    return shapes


def stars_width(size: float) -> float:
    return len(LEVELS) * _STAR_STEP * size


def arrows(
    design: Design, directions: Sequence[str], x: float, middle: float, size: float
) -> list[Shape]:
    return [
        Group(
            direction_arrow(name, 0.9 * size, design.ink),
            x + (place + 0.5) * ARROW_STEP * size,
            middle,
            keeps_orientation=True,
        )
        for place, name in enumerate(name for name in DIRECTIONS if name in directions)
    ]


def solved(design: Design, puzzle: Puzzle, rows: Rows, pitch: float) -> Group:
    """A framed answer from (0, 0). Words are shaded: in small cells a black ring hides letters."""
    large, ink = design.layout.large_print, design.ink
    shapes, x, y, pitch = outlined(puzzle, pitch, design.least_pitch, THINNEST, design.look)
    size, filler = (
        max(0.56 * pitch * letter_scale(rows), design.smallest),
        ink.tint(0.7 if large else 0.55),
    )
    styles = Style(ink.tint(0.14)), Style(None, ink if large else ink.tint(0.5), THINNEST)
    for shape in solution(puzzle, rows, x, y, pitch, size, design.letter_font, filler, design.look):
        if isinstance(shape, Capsules):
            shapes += [replace(shape, style=style) for style in styles]
        else:
            shapes.append(shape)
    return Group(shapes, keeps_orientation=True)


def span(puzzles: range) -> str:
    """The numbers of the first and the last."""
    first, last = puzzles[0] + 1, puzzles[-1] + 1
    return str(first) if first == last else f"{first}–{last}"
