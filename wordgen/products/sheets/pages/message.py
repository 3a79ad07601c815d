"""The blanks in which a secret message is written."""

from itertools import groupby

from wordgen.products.sheets.content import Content
from wordgen.products.sheets.pages.layout import Sheet
from wordgen.render.mirror import mirrored
from wordgen.render.shapes import Line, Shape, Style, Text
from wordgen.render.shaping import graphemes
from wordgen.render.units import MM
from wordgen.wordsearch.puzzle import Puzzle

BLANK = ""
_BLANK_STEP = 9 * MM, 13 * MM  # the least and most, for a child's handwriting


def message_words(puzzle: Puzzle) -> list[list[str]]:
    """For each word, a BLANK for each of its cells, with any punctuation given."""
    cells, words = puzzle.language.cells, []
    for word in puzzle.message.split():
        marks: list[str] = []
        for is_hidden, run in groupby(graphemes(word), lambda piece: bool(cells(piece))):
            pieces = list(run)
            marks += [BLANK] * len(cells("".join(pieces))) if is_hidden else pieces
        words.append(marks)
    return words


def message_blanks(sheet: Sheet, content: Content) -> tuple[list[Shape], float]:
    """The heading and the blanks, and their height."""
    body, width, look = sheet.body, sheet.width, content.look
    step = min(max(2.2 * body, _BLANK_STEP[0]), _BLANK_STEP[1])
    leading = 1.2 * step
    if sheet.is_tight:
        step, leading = 1.45 * body, 2.1 * body
    shapes: list[Shape] = []
    x, y = 0.0, 1.6 * body + 0.85 * leading
    for marks in message_words(content.puzzle):
        if x and x + len(marks) * step > width:
            x, y = 0, y + leading
        for mark in marks:
            if x + (step if mark == BLANK else 0) > width:
                x, y = 0, y + leading
            if mark == BLANK:
                shapes.append(Line([(x, y), (x + 0.8 * step, y)], Style(None, look.colours.text)))
            else:
                size = max(body, 0.6 * step)
                shapes.append(Text(x, y, mark, size, look.fonts.words, look.colours.text))
            x += step if mark == BLANK else 0.6 * step
        x += 0.7 * step
    if content.puzzle.language.rtl != content.rtl:  # they run as the message does
        shapes = mirrored(shapes, width)
    title = Text(
        0, 1.6 * body, content.text["message"], body, look.fonts.heading, look.heading_colour
    )
    return [title, *shapes], y + 2
