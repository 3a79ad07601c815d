"""Full-width pieces of a report, stacked onto pages."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordgen.products.homewords.pages.look import GOLD, INK, MUTED, NAVY, WIDTH, printable, rule
from wordgen.render.colours import Colour
from wordgen.render.shapes import Align, Group, Rect, Shape, Style, Text
from wordgen.render.text import paragraph, size_to_fit


class Block(NamedTuple):
    """Shapes below y = 0. A block is never split between pages."""

    height: float
    shapes: Sequence[Shape] = ()


class Column(NamedTuple):
    heading: str
    width: float
    align: Align = "left"
    font: str = "regular"
    colour: Colour = INK


def stack(blocks: Iterable[Block]) -> Block:
    shapes, y = [], 0.0
    for block in blocks:
        shapes.append(Group(block.shapes, 0, y))
        y += block.height
    return Block(y, shapes)


def beside(*placed: tuple[float, Block]) -> Block:
    """Blocks side by side, each at its own x."""
    height = max(block.height for _, block in placed)
    return Block(height, [Group(block.shapes, x, 0) for x, block in placed])


def paginate(blocks: Iterable[Block], height: float) -> list[Sequence[Shape]]:
    pages: list[list[Block]] = [[]]
    used = 0.0
    for block in blocks:
        if used + block.height > height and pages[-1]:
            pages.append([])
            used = 0
        pages[-1].append(block)
        used += block.height
    return [stack(page).shapes for page in pages]


def text(
    words: str,
    size: float = 9.5,
    font: str = "regular",
    colour: Colour = INK,
    width: float = WIDTH,
    after: float = 4,
    align: Align = "left",
) -> Block:
    shapes, end = paragraph(0, 0, width, printable(words), size, font, colour, align)
    return Block(end + after, shapes)


def label(
    x: float,
    y: float,
    words: str,
    size: float,
    room: float,
    font: str = "regular",
    colour: Colour = INK,
    align: Align = "left",
) -> Text:
    """One line, shrunk if need be to fit `room`."""
    words = printable(words)
    return Text(x, y, words, size_to_fit(words, room, size, font), font, colour, align)


def chapter(title: str, lead: str) -> Block:
    head = Block(36, [Text(0, 16, title, 20, "heavy", NAVY), Rect(0, 24, 34, 3, Style(GOLD))])
    return stack([head, text(lead, 10, after=2)])


def exhibit(title: str, note: str, body: Block, width: float = WIDTH) -> Block:
    """A chart or table under its title."""
    head = [text(title, 11.5, "bold", NAVY, width, 1), text(note, 8.3, "regular", MUTED, width, 7)]
    return stack([Block(12), *head, body])


def table(
    columns: Sequence[Column], rows: Iterable[Sequence[str]], size: float = 8.8, pad: float = 3
) -> Block:
    width = sum(column.width for column in columns)

    def line(cells: Sequence[str], heading: bool) -> Block:
        placed, x = [], 0.0
        for column, cell in zip(columns, cells, strict=True):
            font, colour = ("bold", NAVY) if heading else (column.font, column.colour)
            room = column.width - (10 if column.align == "left" else 0)
            placed.append((x, text(cell, size, font, colour, room, pad, column.align)))
            x += column.width
        row = stack([Block(pad), beside(*placed)])
        under = rule(0, row.height, width, NAVY, 0.9) if heading else rule(0, row.height, width)
        return Block(row.height, [*row.shapes, under])

    head = line([column.heading for column in columns], True)
    return stack([head, *(line(row, False) for row in rows)])
