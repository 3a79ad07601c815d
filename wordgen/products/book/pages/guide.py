"""How to play, with a solved example and a key to the levels."""

from collections.abc import Sequence
from itertools import product

from wordgen.products.book.pages import parts
from wordgen.products.book.pages.design import Design
from wordgen.products.book.pages.parts import Block
from wordgen.products.grids import FRAME_PADDING, framed
from wordgen.render.colours import BLACK, WHITE
from wordgen.render.fonts import text_width
from wordgen.render.shapes import Circle, Line, Rect, Shape, Style, Text
from wordgen.render.text import centred, paragraph
from wordgen.wordsearch.draw import LEVELS
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle, Word


def specimen(design: Design, name: str) -> Puzzle:
    """The small grid that the fixed text gives as `name`_grid and `name`_words."""
    rows = design.text[f"{name}_grid"].split()
    letters = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    places = product(design.text[f"{name}_words"].split(), letters, DIRECTIONS)
    tried = (Word(word, word, *cell, direction) for word, cell, direction in places)
    words = [word for word in tried if list(map(letters.get, word.cells)) == list(word.answer)]
    return Puzzle("", design.lang, [list(row) for row in rows], words)


def guide_pages(design: Design, puzzles: Sequence[Puzzle]) -> list[list[Shape]]:
    head = parts.page_heading(design, design.text["how_to_play"])
    sizes = dict.fromkeys((design.body + 1, design.body, max(design.smallest, design.body - 2)))
    options = (parts.flow(head, _blocks(design, puzzles, size), design.height) for size in sizes)
    return min(options, key=len)


def _blocks(design: Design, puzzles: Sequence[Puzzle], size: float) -> list[Block]:
    steps = (f"step_{design.layout.bank}", "step_line", "step_circle", "step_answers")
    blocks = [_step(design, n, design.text[key], size) for n, key in enumerate(steps, 1)]
    return [*blocks, _example(design, size), *_levels(design, puzzles, size)]


def _step(design: Design, number: int, text: str, size: float) -> Block:
    radius, indent = 0.72 * size, 2.1 * size
    lines, height = paragraph(indent, 0, design.width - indent, text, size)
    disc = Circle(radius, 0.66 * size, radius, Style(BLACK))
    label = centred(radius, 0.66 * size, str(number), size, "heavy", WHITE)
    return Block([disc, label, *lines], height, 0.7 * size)


def _example(design: Design, size: float) -> Block:
    puzzle, pitch, pad = specimen(design, "example"), max(design.width / 14, 26), 12
    width, height = framed(len(puzzle.rows[0])) * pitch, framed(len(puzzle.rows)) * pitch
    corner, x = pad + FRAME_PADDING * pitch, width + 2.5 * pad
    shapes: list[Shape] = [
        Rect(0, 0, design.width, height + 2 * pad, parts.PANEL, 8),
        Rect(pad, pad, width, height, Style(WHITE), 0.4 * pitch),
        *parts.solved(design, puzzle, puzzle.rows, corner, corner, pitch, "bold"),
    ]
    y = pad + height / 2 - 0.8 * size * len(puzzle.words) + 0.35 * size
    shapes.append(Text(x, y, design.text["example"], size, "heavy"))
    for word in puzzle.words:
        y += 1.6 * size
        shapes += parts.arrows([word.direction], x, y - 0.35 * size, size)
        shapes.append(Text(x + 1.7 * size, y, word.text, size, "bold"))
    return Block(shapes, height + 2 * pad, 1.4 * size)


def _levels(design: Design, puzzles: Sequence[Puzzle], size: float) -> list[Block]:
    """The directions that the puzzles of each level really use."""
    used = {
        level: [
            way for puzzle in puzzles if puzzle.difficulty == level for way in puzzle.directions
        ]
        for level in LEVELS
    }
    if not (levels := [level for level in LEVELS if used[level]]):
        return []
    lines, y = paragraph(0, 0, design.width, design.text["levels"], size)
    shapes: list[Shape] = list(lines)
    name_at = parts.stars_width(size) + 0.6 * size
    arrows_at = (
        name_at + max(text_width(design.text[level], size, "heavy") for level in levels) + size
    )
    step = min(1.2 * size, (design.width - arrows_at) / len(DIRECTIONS) / parts.ARROW_STEP)
    y += 0.6 * size
    for level in levels:
        shapes.append(Line([(0.5, y), (design.width - 0.5, y)], parts.HAIRLINE))
        shapes += parts.stars(level, 0, y + size, size)
        shapes.append(Text(name_at, y + 1.35 * size, design.text[level], size, "heavy"))
        shapes += parts.arrows(used[level], arrows_at, y + size, step)
        y += 2 * size
    shapes.append(Line([(0.5, y), (design.width - 0.5, y)], parts.HAIRLINE))
    return [Block(shapes, y, 1.4 * size)]
