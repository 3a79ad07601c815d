"""A part at true size on as many sheets as it needs, with marks for joining them."""

import math
from collections.abc import Sequence

from wordgen.render.colours import BLACK, WHITE, grey
from wordgen.render.geometry import target
from wordgen.render.look import STANDARD, Look
from wordgen.render.shapes import Group, Line, Page, Rect, Shape, Style, Text
from wordgen.render.text import paragraph
from wordgen.render.units import MM, Paper

_MARGIN = 6 * MM  # what a desk printer cannot reach, and a little more
_FOOT = 13 * MM
_OVERLAP = 10 * MM
_THIN = Style(None, BLACK, 0.4)


def tile(
    shapes: Sequence[Shape],
    width: float,
    height: float,
    paper: Paper,
    name: str,
    *,
    look: Look = STANDARD,
    lang: str = "en",
) -> list[Page]:
    """Pages for a part drawn in the box from (0, 0) to (width, height), each labelled `name`."""
    text = look.phrases(lang, "tiling")
    upright, turned = (paper.width, paper.height), (paper.height, paper.width)
    sheet = min(upright, turned, key=lambda sheet: math.prod(_counts(width, height, sheet)))
    cols, rows = _counts(width, height, sheet)
    step_x, step_y = (width - _OVERLAP) / cols, (height - _OVERLAP) / rows
    window_x, window_y = step_x + _OVERLAP, step_y + _OVERLAP
    left, top = (sheet[0] - window_x) / 2, (sheet[1] - _FOOT - window_y) / 2
    # Targets sit in the overlaps, so that each one prints on both sheets of a joint.
    targets = [
        (_OVERLAP / 2 + col * step_x, _OVERLAP / 2 + (row + along) * step_y)
        for col in range(1, cols)
        for row in range(rows)
        for along in (0.1, 0.9)
    ] + [
        (_OVERLAP / 2 + (col + along) * step_x, _OVERLAP / 2 + row * step_y)
        for row in range(1, rows)
        for col in range(cols)
        for along in (0.1, 0.9)
    ]
    marked = [*shapes, *(shape for at in targets for shape in target(at, 3 * MM, _THIN))]
    pages: list[Page] = []
    for row in range(rows):
        for col in range(cols):
            x, y = col * step_x, row * step_y
            clip = (x, y, window_x, window_y) if targets else None
            drawn: list[Shape] = [Group(marked, left - x, top - y, clip=clip)]
            cut = Style(None, grey(0.7), 0.5, (3, 3))
            if col:
                edge = left + _OVERLAP / 2
                drawn.append(Line([(edge, top), (edge, top + window_y)], cut))
            if row:
                edge = top + _OVERLAP / 2
                drawn.append(Line([(left, edge), (left + window_x, edge)], cut))
            note = f"{name}. {text['print']}"
            if targets:
                note += " " + text["join"].format(
                    sheet=len(pages) + 1, sheets=rows * cols, row=row + 1, column=col + 1
                )
            pages.append(Page(*sheet, drawn + footer(sheet, note, look.fonts.body)))
    return pages


def footer(sheet: tuple[float, float], note: str, font: str = "regular") -> list[Shape]:
    """A note and a bar that shows whether the printer kept the scale, at the foot of a sheet."""
    bar, top = 50 * MM, sheet[1] - _MARGIN - _FOOT + 3 * MM
    x = sheet[0] - 2 * _MARGIN - bar
    lines, bottom = paragraph(2 * _MARGIN, top, x - 3 * _MARGIN, note, 7, font)
    if bottom > sheet[1] - _MARGIN:  # on narrow paper: smaller, and as high as the foot allows
        lines, _ = paragraph(_MARGIN, top - 2.5 * MM, x - 1.5 * _MARGIN, note, 6, font)
    shapes: list[Shape] = [*lines]
    for index in range(5):
        style = Style(WHITE if index % 2 else BLACK, BLACK, 0.3)
        shapes.append(Rect(x + index * bar / 5, top + 2, bar / 5, 3, style))
    return [*shapes, Text(x + bar / 2, top + 14, "50 mm", 7, font, align="centre")]


def _counts(width: float, height: float, sheet: tuple[float, float]) -> tuple[int, int]:
    room_x, room_y = sheet[0] - 2 * _MARGIN, sheet[1] - 2 * _MARGIN - _FOOT
    cols = math.ceil((width - _OVERLAP) / (room_x - _OVERLAP) - 1e-6)
    rows = math.ceil((height - _OVERLAP) / (room_y - _OVERLAP) - 1e-6)
    return max(cols, 1), max(rows, 1)
