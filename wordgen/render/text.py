"""Fitting text into a space without ever cutting it off."""

import math

from wordgen.render.colours import BLACK, Colour
from wordgen.render.fonts import cap_height, face_for, text_width
from wordgen.render.shapes import Align, Group, Letters, Text

LEADING = 1.35
ARC_TRACKING = 0.07  # of the type size; bending pinches the letters together


def wrap(text: str, width: float, size: float, font: str = "regular") -> list[str]:
    """Lines no wider than `width`. A word wider than that continues on the next line."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size, font) <= width:
            lines[-1] += " " + word
            continue
        while len(word) > 1 and text_width(word, size, font) > width:
            cut = 1
            while text_width(word[: cut + 1] + "-", size, font) <= width:
                cut += 1
            lines.append(word[:cut] + "-")
            word = word[cut:]
        lines.append(word)
    return lines


def size_to_fit(text: str, width: float, size: float, font: str = "regular") -> float:
    """`size`, or the smaller size at which `text` is `width` wide."""
    return min(size, width / (text_width(text, 1, font) or 1e-9))


def paragraph(
    x: float,
    top: float,
    width: float,
    text: str,
    size: float,
    font: str = "regular",
    colour: Colour = BLACK,
    align: Align = "left",
) -> tuple[list[Text], float]:
    """Wrapped text in the column that starts at `x`, and the y of its lower edge."""
    x += {"left": 0, "centre": width / 2, "right": width}[align]
    lines = wrap(text, width, size, font)
    shapes = [
        Text(x, top + size * (1 + LEADING * index), line, size, font, colour, align)
        for index, line in enumerate(lines)
    ]
    return shapes, top + size * LEADING * len(lines)


def centred(
    x: float, y: float, text: str, size: float, font: str = "regular", colour: Colour = BLACK
) -> Text:
    """One line with its capitals centred on the point."""
    return Text(x, y + cap_height(size, font) / 2, text, size, font, colour, "centre")


def along_circle(
    text: str, radius: float, size: float, font: str, bottom: bool = False, colour: Colour = BLACK
) -> Group:
    """Text bent round the origin, upright at the top or the bottom, its capitals on `radius`."""
    face = face_for(font, text)
    side = -1 if bottom else 1
    baseline = radius - side * face.cap_height * size / 2
    along = -text_width(text, size, font, ARC_TRACKING * size) / 2
    letters = []
    for character in text:
        width = face.widths[character] * size
        letter = Text(0, -side * baseline, character, size, face.source, colour, "centre")
        letters.append(Group([letter], angle=side * math.degrees((along + width / 2) / radius)))
        along += width + ARC_TRACKING * size
    return Group(letters, text=text)


def left_edge(shape: Text) -> float:
    if shape.align == "left":
        return shape.x
    width = text_width(shape.text, shape.size, shape.font, shape.tracking)
    return shape.x - (width if shape.align == "right" else width / 2)


def first_baseline(grid: Letters, letters: str) -> float:
    """The baseline that centres the first row: by capitals, or by the body of small letters."""
    height = face_for(grid.font, letters).cap_height * (0.78 if letters.islower() else 1)
    return grid.y + (grid.pitch + height * grid.size) / 2
