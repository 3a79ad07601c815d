"""A review's charts and ornaments. Each carries its figures as text, and reads without colour."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from wordgen.homewords.tiles import TileSet
from wordgen.products.homewords.pages import pieces
from wordgen.products.homewords.pages.sheet import WIDTH, Sheet
from wordgen.render.colours import WHITE, Colour
from wordgen.render.flow.blocks import Figure
from wordgen.render.shapes import Rect, Shape, Style

_ROW = 16.0
_STATUS_COLOURS = {
    "yes": "good",
    "no": "bad",
    "error": "bad",
    "review": "warning",
    "warning": "warning",
}


class Bar(NamedTuple):
    name: str
    value: int
    marked: bool = False  # it is what the chart's conclusion is about


def _fill(sheet: Sheet, bar: Bar) -> Style:
    return Style(sheet.look.heading_colour.tint(1 if bar.marked else 0.35))


def bars(sheet: Sheet, rows: Sequence[Bar], total: int) -> Figure:
    """Horizontal bars, each with its count and its share of `total`."""
    left, bold = 170, sheet.look.fonts.bold
    scale = (WIDTH - left - 90) / max(1, *(row.value for row in rows))
    shapes: list[Shape] = []
    for index, bar in enumerate(rows):
        y, figure = index * _ROW, f"{bar.value:,} ({bar.value / max(total, 1):.1%})"
        shapes.append(sheet.label((0, y + 11), bar.name, 9, left - 8))
        shapes.append(Rect(left, y + 2, max(0.6, bar.value * scale), 12, _fill(sheet, bar)))
        shapes.append(sheet.label((left + bar.value * scale + 6, y + 11), figure, 8.8, 84, bold))
    return Figure(shapes, len(rows) * _ROW)


def columns(sheet: Sheet, items: Sequence[Bar], height: float, ticks: bool = False) -> Figure:
    """Upright bars. With `ticks` a name marks the right edge of its bar, as in a histogram."""
    pitch = min(WIDTH / max(len(items), 1), 45)
    scale = (height - 12) / max(1, *(item.value for item in items), 0)
    shapes: list[Shape] = []
    for index, bar in enumerate(items):
        x, top, room = (index + 0.5) * pitch, height - bar.value * scale, pitch * 0.9
        shapes.append(Rect(x - pitch * 0.42, top, pitch * 0.84, height - top, _fill(sheet, bar)))
        shapes.append(
            sheet.label((x, top - 3), f"{bar.value:,}", 7, room, "", sheet.muted, "centre")
        )
        at, size, font = (x + pitch / 2, 7.5, "") if ticks else (x, 9.5, sheet.look.fonts.bold)
        shapes.append(sheet.label((at, height + 12), bar.name, size, room, font, align="centre"))
    return Figure([*shapes, sheet.setter.within(pitch * len(items)).rule(height)], height + 15)


def status_colour(sheet: Sheet, status: str) -> Colour:
    colour: Colour = getattr(sheet.look.colours, _STATUS_COLOURS.get(status, "muted"))
    return colour


def badge(sheet: Sheet, status: str) -> Figure:
    """An answer or a severity. Only the decided and the grave ones are filled."""
    look, colour, width = sheet.look, status_colour(sheet, status), 54
    filled = status in ("yes", "no", "error", "warning")
    colour = colour.shade(0.15) if filled else colour  # so that white reads on amber
    style = Style(colour) if filled else Style(None, colour, 0.9)
    ink = look.text_on(colour, WHITE) if filled else look.text_on(WHITE, colour)
    words = sheet.say(f"status_{status}")
    name = sheet.label((width / 2, 10), words, 8.3, width - 8, look.fonts.heading, ink, "centre")
    return Figure([Rect(0, 0, width, 14, style, 7), name], 14, gap=0)


def banner(sheet: Sheet, title: str, subject: str) -> Figure:
    look, (ground, accent) = sheet.look, (sheet.look.colours.primary, sheet.look.colours.accent)
    mark = look.logo((WIDTH - 128, 12, 112, 42), ground, align=1)
    room = WIDTH - (160 if mark else 100)
    shapes: list[Shape] = [
        Rect(0, 0, WIDTH, 66, Style(ground), 6),
        sheet.label((18, 32), title, 22, room, look.fonts.title, look.text_on(ground, WHITE)),
        sheet.label((18, 51), subject, 9.5, room, look.fonts.bold, look.text_on(ground, accent)),
    ]
    mark = mark or [
        pieces.hexagon(WIDTH - 42, 33, 40, Style(accent)),
        pieces.house(WIDTH - 42, 33, 21, Style(ground)),
    ]
    return Figure([*shapes, *mark], 66)


def tile_rows(sheet: Sheet, tile_set: TileSet, width: float = WIDTH, across: int = 13) -> Figure:
    """One player's tiles, as a honeycomb."""
    look, pitch = sheet.look, width / (across + 0.5)
    size, rise = pitch * 0.93, pitch * pieces.ROW_PITCH
    ink = look.text_on(look.colours.accent, look.colours.primary)
    shapes: list[Shape] = []
    for index, (letter, number) in enumerate(tile_set.tiles):
        row, column = divmod(index, across)
        x, y = (column + 0.5 + row % 2 / 2) * pitch, pitch * 0.55 + row * rise
        shapes.append(pieces.hexagon(x, y, size, Style(look.colours.accent)))
        shapes += pieces.tile_text(x, y, size, sheet.quote(letter), number, look.fonts.title, ink)
    return Figure(shapes, ceil(len(tile_set.tiles) / across) * rise + pitch * 0.25)
