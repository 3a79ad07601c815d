"""Setting each cell of a grid: alone, so that an Arabic letter takes its isolated form."""

from functools import lru_cache

from msgspec.structs import replace

from wordgen.render.face import Cluster, Face
from wordgen.render.families import han_style
from wordgen.render.fonts import face_for, missing_character
from wordgen.render.shapes import Letters, Text
from wordgen.render.shaping import face_with, no_glyph

_WIDEST = 0.84  # of the pitch; neighbouring cells must not seem to join


def all_letters(grid: Letters) -> str:
    """Its cells' text, run together."""
    return "".join([row if isinstance(row, str) else "".join(row) for row in grid.rows])


def first_baseline(grid: Letters, letters: str) -> float:
    """The baseline that centres the first row: by capitals, or by the body of small letters."""
    height = face_for(grid.font, letters).cap_height * (0.78 if letters.islower() else 1)
    return grid.y + (grid.pitch + height * grid.size) / 2


@lru_cache(maxsize=8192)
def set_cell(text: str, font: str, pitch: float, han: str = "") -> tuple[Face, Cluster]:
    """A cell's face, and its text as one cluster that fits. `pitch` is in type sizes."""
    if not (face := face_with(text, font, han)):
        raise no_glyph(missing_character(text, font) or text[-1], text)
    cluster = face.alone(text)
    room = pitch * _WIDEST
    if cluster.width > room and text not in face.plain:
        cluster = replace(cluster, width=room, scale=room / cluster.width)
    return face, cluster


def letters_as_text(grid: Letters, lang: str = "") -> list[Text]:
    """Each cell of a grid as a text of its own."""
    letters = all_letters(grid)
    baseline, han = first_baseline(grid, letters), han_style(letters, lang)
    texts = []
    for row, cells in enumerate(grid.rows):
        for col, cell in enumerate(cells):
            if cell.strip():
                face, cluster = set_cell(cell, grid.font, grid.pitch / grid.size, han)
                x, y = grid.x + (col + 0.5) * grid.pitch, baseline + row * grid.pitch
                size = grid.size * cluster.scale
                texts.append(Text(x, y, cell, size, face.source, grid.colour, "centre"))
    return texts
