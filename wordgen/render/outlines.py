"""Letters as outlines, for cutters and for pictures that must look the same without the font."""

import io
from functools import cache
from typing import Any

from wordgen.render.fonts import face_for
from wordgen.render.pdf.face import Face
from wordgen.render.shapes import Contour, Letters, Path, Style, Text
from wordgen.render.text import first_baseline, left_edge


def letters_as_text(grid: Letters) -> list[Text]:
    """Each cell of a grid as a text of its own, all in the face that the whole grid gets."""
    letters = "".join(map("".join, grid.rows))
    font, baseline = face_for(grid.font, letters).source, first_baseline(grid, letters)
    return [
        Text(
            grid.x + (col + 0.5) * grid.pitch,
            baseline + row * grid.pitch,
            letter,
            grid.size,
            font,
            grid.colour,
            "centre",
        )
        for row, line in enumerate(grid.rows)
        for col, letter in enumerate(line)
        if letter != " "
    ]


def outline(text: Text) -> Path:
    face = face_for(text.font, text.text)
    x = left_edge(text)
    contours: list[Contour] = []
    for character in text.text:
        for contour in _glyph(face, character):
            contours.append(
                [
                    tuple((text.y if i % 2 else x) + v * text.size for i, v in enumerate(step))
                    for step in contour
                ]
            )
        x += face.widths[character] * text.size + text.tracking
    return Path(contours, Style(text.colour))


@cache
def parsed_font(face: Face) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(io.BytesIO(face.data))


@cache
def _glyph(face: Face, character: str) -> list[Contour]:
    """Contours for a type size of 1, y downwards."""
    from fontTools.pens.basePen import BasePen

    font = parsed_font(face)
    scale = 1 / font["head"].unitsPerEm
    contours: list[list[tuple[float, ...]]] = []

    class Pen(BasePen):  # type: ignore[misc]
        def _moveTo(self, point: Any) -> None:
            contours.append([])
            self._lineTo(point)

        def _lineTo(self, *points: Any) -> None:
            contours[-1].append(tuple(v for x, y in points for v in (x * scale, -y * scale)))

        _curveToOne = _lineTo

    glyphs = font.getGlyphSet()
    glyphs[font.getBestCmap()[ord(character)]].draw(Pen(glyphs))
    return list(contours)
