"""The report's charts. Each carries its figures as text, and reads without colour."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgen.homewords.intervals import Estimate
from wordgen.products.homewords.pages.blocks import Block, label
from wordgen.products.homewords.pages.look import GOLD, HAIRLINE, MUTED, NAVY, WIDTH, rule
from wordgen.render.colours import Colour
from wordgen.render.shapes import Circle, Line, Rect, Shape, Style, Text

PALE = NAVY.tint(0.38)
_ROW = 17.0


class Bar(NamedTuple):
    name: str
    value: int
    colour: Colour = PALE


def bars(rows: Sequence[Bar], total: int, names_width: float) -> Block:
    """Horizontal bars, each with its count and its share of `total`."""
    scale = (WIDTH - names_width - 80) / max(1, *(row.value for row in rows))
    shapes: list[Shape] = []
    for index, (name, value, colour) in enumerate(rows):
        y, figure = index * _ROW, f"{value:,} ({value / max(total, 1):.1%})"
        shapes.append(label(0, y + 11, name, 9, names_width - 8))
        shapes.append(Rect(names_width, y + 2, max(0.6, value * scale), 12, Style(colour)))
        shapes.append(label(names_width + value * scale + 6, y + 11, figure, 8.8, 74, "bold"))
    return Block(len(rows) * _ROW, shapes)


def columns(items: Sequence[Bar], height: float, ticks: bool = False) -> Block:
    """Upright bars. With `ticks` a name marks the right edge of its bar, as in a histogram."""
    pitch = min(WIDTH / max(len(items), 1), 45)
    scale = (height - 12) / max(1, *(item.value for item in items), 0)
    shapes: list[Shape] = []
    for index, (name, value, colour) in enumerate(items):
        x, top = (index + 0.5) * pitch, height - value * scale
        shapes.append(Rect(x - pitch * 0.42, top, pitch * 0.84, height - top, Style(colour)))
        shapes.append(label(x, top - 3, f"{value:,}", 7, pitch * 0.93, "regular", MUTED, "centre"))
        at, size, font = (x + pitch / 2, 7.5, "regular") if ticks else (x, 9.5, "bold")
        shapes.append(label(at, height + 12, name, size, pitch * 0.9, font, align="centre"))
    return Block(height + 18, [*shapes, rule(0, height, pitch * len(items), MUTED)])


def intervals(
    rows: Sequence[tuple[str, Estimate]],
    span: tuple[float, float] | None = None,
    band: tuple[float, float] | None = None,
) -> Block:
    """Shares as dots on their 95% intervals. `band` shades the range that is thought healthy."""
    most = max(row.high for _, row in rows)
    low, high = span or (0, next(top for top in (0.05, 0.1, 0.25, 0.5, 1) if most <= top))
    left, right, bottom = 112.0, WIDTH - 128, len(rows) * _ROW

    def at(share: float) -> float:
        return left + (right - left) * (min(max(share, low), high) - low) / (high - low)

    shapes: list[Shape] = []
    if band:
        shapes.append(
            Rect(at(band[0]), 0, at(band[1]) - at(band[0]), bottom, Style(GOLD.tint(0.3)))
        )
    steps = 4 if span else 5
    for tick in (low + (high - low) * step / steps for step in range(steps + 1)):
        shapes.append(Line([(at(tick), 0), (at(tick), bottom)], Style(None, HAIRLINE, 0.5)))
        shapes.append(Text(at(tick), bottom + 10, f"{tick:.0%}", 7.5, colour=MUTED, align="centre"))
    for index, (name, row) in enumerate(rows):
        y = (index + 0.5) * _ROW
        shapes += [
            label(0, y + 3, name, 9, left - 8),
            Circle(at(row.value), y, 2.8, Style(NAVY)),
            Line([(at(row.low), y), (at(row.high), y)], Style(None, NAVY, 1.3)),
            Text(right + 44, y + 3, f"{row.value:.1%}", 9, "bold", NAVY, "right"),
            Text(
                WIDTH, y + 3, f"{row.low:.1%} to {row.high:.1%}", 8.5, colour=MUTED, align="right"
            ),
        ]
    return Block(bottom + 14, shapes)
