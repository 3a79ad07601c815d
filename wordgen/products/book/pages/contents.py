"""The table of contents: each level, and the themes in it."""

from collections.abc import Sequence
from itertools import groupby

from wordgen.products.book.pages import parts
from wordgen.products.book.pages.design import Design
from wordgen.products.book.pages.parts import Block
from wordgen.render.colours import grey
from wordgen.render.fonts import text_width
from wordgen.render.shapes import Group, Line, Shape, Style, Text
from wordgen.render.text import paragraph
from wordgen.support.wording import tidy
from wordgen.wordsearch.draw import LEVELS
from wordgen.wordsearch.puzzle import Puzzle

_LEADER = Style(None, grey(0.6), 1, (0.01, 3.5))
_SPACINGS = (0.5, 0.35, 0.2, 0.1, 0, -0.08)  # between lines, of the type size


def contents_pages(
    design: Design, puzzles: Sequence[Puzzle], first_page: int, answers_page: int
) -> list[list[Shape]]:
    """As few pages as can be, as open as can be. The page numbers do not change how many."""
    head = parts.page_heading(design, design.text["contents"])
    options = []
    for size in dict.fromkeys((design.body, max(design.smallest, design.body - 1))):
        blocks = _blocks(design, puzzles, first_page, answers_page, size)
        for spacing in _SPACINGS:
            spaced = [block._replace(gap=block.gap + spacing * size) for block in blocks]
            options.append(parts.flow(head, spaced, design.height))
    return min(options, key=len)


def _blocks(
    design: Design, puzzles: Sequence[Puzzle], first_page: int, answers_page: int, size: float
) -> list[Block]:
    runs = []
    for key, group in groupby(enumerate(puzzles, 1), lambda p: (p[1].difficulty, p[1].title)):
        numbers = [number for number, _ in group]
        runs.append((*key, parts.span(numbers[0], numbers[-1]), first_page + numbers[0] - 1))
    indent = max(text_width(span, size, "bold") for _, _, span, _ in runs) + 0.8 * size
    blocks, last_level = [], ""
    for level, title, span, page in runs:
        row = _row(
            design, tidy(title) or design.text["title"], design.text_font, indent, page, size
        )
        shapes = [Text(0, size, span, size, "bold"), *row.shapes]
        if level != last_level and level in LEVELS:
            # One block with its first theme, so that a level never ends a page.
            name, drop = design.text[level], 1.6 * size
            at = text_width(name, size + 1, "heavy") + 0.5 * size
            heading = [
                Text(0, size, name, size + 1, "heavy"),
                *parts.stars(level, at, 0.66 * size, 0.9 * size),
            ]
            blocks.append(Block([*heading, Group(shapes, 0, drop)], drop + row.height, 0.7 * size))
        else:
            blocks.append(Block(shapes, row.height))
        last_level = level
    answers = _row(design, design.text["answers"], "heavy", 0, answers_page, size + 1)
    return [*blocks, answers._replace(gap=0.7 * size)]


def _row(design: Design, title: str, font: str, indent: float, page: int, size: float) -> Block:
    end = design.width - text_width("000", size, "bold") - 0.4 * size
    lines, height = paragraph(indent, 0, end - indent, title, size, font)
    start, y = indent + text_width(lines[-1].text, size, font) + 0.5 * size, lines[-1].y
    shapes: list[Shape] = [*lines, Text(design.width, y, str(page), size, "bold", align="right")]
    if start < end:
        shapes.append(Line([(end, y - 0.5), (start, y - 0.5)], _LEADER))  # so that the dots align
    return Block(shapes, height)
