"""A table as strips, a row each."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from wordgen.render.flow.blocks import Block, Column, Paragraph, RichText, Table
from wordgen.render.flow.lines import line_width
from wordgen.render.flow.strips import Strip, stack
from wordgen.render.shapes import Group, Shape

if TYPE_CHECKING:
    from wordgen.render.flow.typesetter import Typesetter

_TALLEST_WHOLE_ROW = 12  # lines; a taller row may break between its lines


def table_strips(setter: "Typesetter", table: Table) -> list[Strip]:
    look, size = setter.look, max(table.size or 0.93 * setter.size, setter.smallest)
    pad, gutter = 0.33 * size if table.padding is None else table.padding, 0.8 * size
    widths = _widths(setter, table, size, gutter)

    def row(cells: Sequence[RichText | Block], columns: Sequence[Column]) -> list[Strip]:
        placed, start = [], 0.0
        for index, (column, cell) in enumerate(zip(columns, cells, strict=True)):
            room = widths[index] - gutter * (index < len(columns) - 1)
            if isinstance(cell, Sequence):
                cell = Paragraph(cell, size, column.font, column.colour, column.align)
            placed.append((start, setter.within(room).strips([cell])))
            start += widths[index]
        whole = max(len(lines) for _, lines in placed) <= _TALLEST_WHOLE_ROW
        strips = [Strip([], pad, keep_with_next=True)]
        for level in zip_longest(*([stack(lines)] if whole else lines for _, lines in placed)):
            parts = [(x, part) for (x, _), part in zip(placed, level, strict=True) if part]
            shapes: list[Shape] = [Group(part.shapes, x) for x, part in parts]
            strips.append(Strip(shapes, max(part.height for _, part in parts)))
        strips[-1].keep_with_next = True
        return [*strips, Strip([setter.rule(pad - 0.25)], pad)]

    header = None
    if any(column.heading for column in table.columns):
        colour = look.text_on(setter.ground, look.heading_colour)
        styled = [one._replace(font=look.fonts.bold, colour=colour) for one in table.columns]
        *words, _ = row([column.heading for column in table.columns], styled)
        header = stack([*words, Strip([setter.rule(pad - 0.45, colour, 0.9)], pad)])
    strips = [strip for cells in table.rows for strip in row(cells, table.columns)]
    for strip in strips:
        strip.header = header
    first = header or Strip([setter.rule(0.25)], 0.5)
    return [Strip(first.shapes, first.height, 0.6 * setter.size, bool(strips)), *strips]


def _widths(setter: "Typesetter", table: Table, size: float, gutter: float) -> list[float]:
    """Narrow columns get all that they need, and the wide ones share the rest."""
    needs = {}
    for index, column in enumerate(table.columns):
        if column.width is None:
            cells = [(column.heading, setter.look.fonts.bold)]
            texts = [*cells, *((row[index], column.font) for row in table.rows)]
            needs[index] = (gutter + 1) + max(
                _one_line(setter, text, font, size) if isinstance(text, Sequence) else setter.width
                for text, font in texts
            )
    widths = [column.width or 0.0 for column in table.columns]
    spare = setter.width - sum(widths)
    stretch = max(1, spare / (sum(needs.values()) or 1))
    for done, index in enumerate(sorted(needs, key=needs.__getitem__)):
        even = spare / (len(needs) - done)
        widths[index] = needs[index] * stretch if stretch > 1 else min(needs[index], even)
        spare -= widths[index]
    return widths


def _one_line(setter: "Typesetter", text: RichText, font: str | None, size: float) -> float:
    runs = setter.runs(text, font, None)
    return line_width([run._replace(text=run.text.replace("\n", " ")) for run in runs], size)
