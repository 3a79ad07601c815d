"""How to play: only the rules, levels and directions that this book uses, and a solved example."""

from collections.abc import Iterator, Sequence
from typing import Any

from wordgen.products.book.pages import parts
from wordgen.products.book.pages.design import Design
from wordgen.products.book.pages.sample import sample
from wordgen.products.grids import framed, shown_rows
from wordgen.products.runfile import Run
from wordgen.render.colours import WHITE
from wordgen.render.flow import blocks as b
from wordgen.render.fonts import text_width
from wordgen.render.shapes import Group, Rect, Shape, Style, Text
from wordgen.wordsearch.draw import LEVELS
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle

_PAD = 12


def guide_pages(design: Design, run: Run[Any]) -> list[list[Shape]]:
    """In the largest type that takes the fewest pages."""
    head = [parts.page_heading(design, design.text["how_to_play"])]
    example, steps = sample(run, 3, 5), b.Items(list(_steps(design, run.puzzles)), 1, badges=True)
    options = []
    for size in dict.fromkeys((design.body + 1, design.body, design.small)):
        blocks: list[b.Block] = [
            steps,
            *_example(design, example, size),
            _levels(design, run.puzzles, size),
        ]
        options.append(design.typesetter(size).pages(blocks, design.height, head))
        if len(options[-1]) == 1:
            return options[-1]
    # The example is not worth a second page.
    options.append(design.typesetter(size).pages([steps, blocks[-1]], design.height, head))
    return min(options, key=len)


def _steps(design: Design, puzzles: Sequence[Puzzle]) -> Iterator[str]:
    text, bank = design.text, design.layout.bank
    yield text["step_words" if bank == "both" else f"step_{bank}"]
    yield text["step_line"]
    hidden = (word.hidden or word.text for puzzle in puzzles for word in puzzle.words)
    if any(" " in word or "-" in word for word in hidden):
        yield text["step_spaces"]
    yield text["step_circle"]
    if design.layout.has("answers"):
        yield text["step_answers"]


def _example(design: Design, puzzle: Puzzle | None, size: float) -> Iterator[b.Figure]:
    if not puzzle:
        return
    rows, look, ink = shown_rows(puzzle, design.layout.lowercase), design.look, design.ink
    pitch = max(min(design.width / 2.6, design.height / 4) / len(rows), design.least_pitch + 3)
    side = framed(len(rows)) * pitch
    x = side + 2.5 * _PAD
    words = [word.hidden or word.text for word in puzzle.words]
    widest = max(text_width(word, size, design.word_font) for word in words) + 1.7 * size
    if x + max(widest, text_width(design.text["example"], size, look.fonts.heading)) > design.width:
        return
    y = _PAD + side / 2 - 0.8 * size * len(words) + 0.35 * size
    shapes: list[Shape] = [
        Rect(0, 0, design.width, side + 2 * _PAD, Style(look.colours.panel), 8),
        Rect(_PAD, _PAD, side, side, Style(WHITE), 0.4 * pitch),
        Group([parts.solved(design, puzzle, rows, pitch)], _PAD, _PAD),
        Text(x, y, design.text["example"], size, look.fonts.heading, ink),
    ]
    for word, shown in zip(puzzle.words, words, strict=True):
        y += 1.6 * size
        shapes += parts.arrows(design, [word.direction], x, y - 0.35 * size, size)
        shapes.append(Text(x + 1.7 * size, y, shown, size, design.word_font, ink))
    yield b.Figure(shapes, side + 2 * _PAD, gap=1.1 * size)


def _levels(design: Design, puzzles: Sequence[Puzzle], size: float) -> b.Section:
    """The directions that the puzzles of each level really use."""
    used: dict[str, set[str]] = {level: set() for level in LEVELS}
    for puzzle in puzzles:
        used.get(puzzle.difficulty, set()).update(puzzle.directions)
    if not (levels := [level for level in LEVELS if used[level]]):
        return b.Section([])
    text, font = design.text, design.look.fonts.heading
    name_at = parts.stars_width(size) + 0.6 * size
    arrows_at = name_at + max(text_width(text[level], size, font) for level in levels) + size
    step = min(1.2 * size, (design.width - arrows_at) / len(DIRECTIONS) / parts.ARROW_STEP)
    shapes: list[Shape] = [parts.rule(design, 0)]
    for place, level in enumerate(levels):
        y = (1.8 * place + 0.9) * size
        shapes += parts.stars(design, level, 0, y, size)
        shapes.append(Text(name_at, y + 0.35 * size, text[level], size, font, design.ink))
        shapes += parts.arrows(design, tuple(used[level]), arrows_at, y, step)
        shapes.append(parts.rule(design, y + 0.9 * size))
    words = " ".join([text["stars"]] * (len(levels) > 1) + [text["arrows"]])
    key = b.Figure(shapes, 1.8 * size * len(levels), gap=0.5 * size)
    return b.Section([b.Paragraph(words, gap=size), key], together=True)
