"""Breaking text of mixed styles into lines."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordgen.render.bidi import RIGHT_TO_LEFT_MARK
from wordgen.render.colours import Colour
from wordgen.render.fonts import text_width
from wordgen.render.shapes import Align, Group, Shape, Text
from wordgen.render.text import split_unspaced, wrap

_SPACES = re.compile(r"(\n|[ \t]+)")


class Run(NamedTuple):
    text: str
    font: str
    colour: Colour


def break_lines(runs: Sequence[Run], width: float, size: float) -> list[list[Run]]:
    """Lines no wider than `width`."""
    if len(runs) == 1:
        text, font, colour = runs[0]
        wrapped = (wrap(part, width, size, font) or [""] for part in text.split("\n"))
        return [[Run(line, font, colour)] for lines in wrapped for line in lines]
    lines: list[list[Run]] = [[]]
    for space, word in _words(runs):
        if space.text == "\n":
            lines.append([])
        if not word:
            continue
        longer = _joined([*lines[-1], space, *word] if lines[-1] else word)
        if line_width(longer, size) <= width:
            lines[-1] = longer
            continue
        # It starts a line, and is broken only if it is wider than one.
        pieces = (
            run._replace(text=part)
            for run in word
            for part in wrap(run.text, width, size, run.font)
        )
        if lines[-1]:
            lines.append([])
        for piece in pieces:
            if lines[-1] and line_width([*lines[-1], piece], size) > width:
                lines.append([])
            lines[-1].append(piece)
    return lines


def line_width(line: Sequence[Run], size: float) -> float:
    return sum(text_width(run.text, size, run.font) for run in line)


def draw_line(
    line: Sequence[Run], width: float, baseline: float, size: float, align: Align, rtl: bool = False
) -> Shape:
    """With `rtl`, its runs follow one another leftwards. They keep their order in a mirror."""
    share = {"left": 0, "centre": 0.5, "right": 1}[align]
    if len(line) == 1:
        return Text(
            share * width, baseline, line[0].text, size, line[0].font, line[0].colour, align
        )
    x, shapes = share * (width - line_width(line, size)), []
    for text, font, colour in reversed(line) if rtl else line:
        shapes.append(Text(x, baseline, RIGHT_TO_LEFT_MARK * rtl + text, size, font, colour))
        x += text_width(text, size, font)
    return Group(shapes, keeps_orientation=True)


def _words(runs: Sequence[Run]) -> Iterator[tuple[Run, list[Run]]]:
    """Each word, which may change style part way, with any space or line break before it."""
    space, word = runs[0]._replace(text=""), list[Run]()
    for run in runs:
        for piece in filter(None, _SPACES.split(run.text)):
            if _SPACES.fullmatch(piece):
                yield space, word
                space, word = run._replace(text="\n" if piece == "\n" else " "), []
                continue
            for index, part in enumerate(split_unspaced(piece)):
                if index:
                    yield space, word
                    space, word = run._replace(text=""), []
                word.append(run._replace(text=part))
    yield space, word


def _joined(runs: Sequence[Run]) -> list[Run]:
    joined: list[Run] = []
    for run in runs:
        if joined and joined[-1][1:] == run[1:]:
            run = run._replace(text=joined.pop().text + run.text)
        joined.append(run)
    return joined
