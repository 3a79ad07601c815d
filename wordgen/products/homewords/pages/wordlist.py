"""The agreed dictionary for the table: winning words by length, then by first letter."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from wordgen.homewords.lexicon import Lexicon
from wordgen.products.homewords.pages import pieces
from wordgen.products.homewords.pages.look import GOLD, INK, NAVY, WIDTH, Canvas
from wordgen.products.homewords.pages.sheet import printable
from wordgen.render.colours import WHITE
from wordgen.render.fonts import text_width
from wordgen.render.shapes import Group, Page, Rect, Shape, Style, Text
from wordgen.render.text import centred, paragraph
from wordgen.render.units import Paper
from wordgen.support.wording import counted

_BAND = 30.0  # a length's heading, and the space under it
_GUTTER = 1.1  # in type sizes
_Line = tuple[bool, str]  # whether it is a letter's heading, and its text


def word_pages(
    lexicon: Lexicon, words: Sequence[str], paper: Paper, size: float, font: str
) -> list[Page]:
    """`words` are in alphabetical order."""
    canvas, leading = Canvas(paper), size * 1.28
    title, y = _title(lexicon, len(words))
    pages = [title]
    for length in sorted({len(word) for word in words}):
        group = [word for word in words if len(word) == length]
        widest = max(text_width(word, size, font) for word in group)
        count = max(1, int((WIDTH + _GUTTER * size) // (widest + _GUTTER * size)))
        pitch = (WIDTH + _GUTTER * size) / count
        lines = _lines(group)
        done = 0
        while done < len(lines):
            rows = int((canvas.height - y - _BAND) // leading)
            # Level the last columns; one more row makes up for headings pushed to the next column.
            needed = max(2, ceil((len(lines) - done) / count) + 1)
            if rows < min(needed, 6):
                pages.append([])
                y = 0
                continue
            rows, first = min(rows, needed), done
            for column in range(count):
                part = lines[done : done + rows]
                if part and part[-1][0]:
                    part.pop()  # a heading stays with its first word
                done += len(part)
                shapes = _column(part, pitch - _GUTTER * size, size, leading, font)
                pages[-1].append(Group(shapes, column * pitch, y + _BAND))
            shown = [line for heading, line in lines[first:done] if not heading]
            pages[-1] += _band(y, f"{length} letters", f"{shown[0]} – {shown[-1]}", font)
            y += _BAND + rows * leading + 10
    caption = f"HomeWords: winning words  ·  {lexicon.dictionary.name}  ·  {lexicon.tile_set.name}"
    return canvas.numbered(pages, printable(caption))


def _title(lexicon: Lexicon, count: int) -> tuple[list[Shape], float]:
    game = "the Extended game" if lexicon.extended else "this game"
    lead, height = paragraph(
        0,
        0,
        WIDTH,
        f"{counted(count, 'word')} can win {game}. The home row may be read from either end, so "
        "look a word up backwards too. If it is not here, it does not count.",
        10,
        colour=INK,
    )
    shapes: list[Shape] = [
        *pieces.logo(WIDTH - 103, 12, 21.5),
        Text(0, 20, "Winning words", 24, "heavy", NAVY),
        Group(lead, 0, 32),
    ]
    return shapes, 42 + height


def _lines(words: Sequence[str]) -> list[_Line]:
    lines: list[_Line] = []
    for letter, group in groupby(words, key=lambda word: word[0]):
        lines += [(True, letter), *((False, word) for word in group)]
    return lines


def _column(
    lines: list[_Line], width: float, size: float, leading: float, font: str
) -> list[Shape]:
    shapes: list[Shape] = []
    for row, (heading, line) in enumerate(lines):
        top = row * leading
        if heading:
            shapes.append(Rect(0, top + 0.8, width, leading - 1.6, Style(GOLD), 2))
            bold = "heavy" if font == "regular" else font
            shapes.append(centred(width / 2, top + leading / 2, line, size * 0.95, bold, NAVY))
        else:
            shapes.append(Text(0, top + size, line, size, font, INK))
    return shapes


def _band(y: float, title: str, span: str, font: str) -> list[Shape]:
    return [
        Rect(0, y, WIDTH, _BAND - 8, Style(NAVY), 4),
        Text(10, y + 15.3, title, 12, "heavy", WHITE),
        Text(WIDTH - 10, y + 14.6, span, 10, font, WHITE, "right"),
    ]
