"""How large a grid a book has room for."""

from typing import NamedTuple

from wordgen.products.book.pages import answers, puzzles
from wordgen.products.book.pages.design import Design
from wordgen.products.grids import cells_in
from wordgen.wordsearch.puzzle import Puzzle


class Room(NamedTuple):
    """Each place where a grid is printed: its width, its height and its narrowest cell."""

    places: list[tuple[float, float, float]]

    def cells(self, ease: float = 1) -> tuple[int, int]:
        """The most columns and rows, of cells `ease` times as wide as the narrowest."""
        cols = min(cells_in(width, ease * pitch) for width, _, pitch in self.places)
        return cols, min(cells_in(height, ease * pitch) for _, height, pitch in self.places)


def room_for(design: Design, puzzle: Puzzle) -> Room:
    """With this title and these words: on its own page, and again as an answer."""
    places = [(*puzzles.grid_room(design, puzzle), puzzles.least_pitch(design))]
    if design.layout.has("answers"):
        room = answers.grid_room(design, puzzle, answers.fewest_per_page(design))
        places.append((*room, design.least_pitch))
    return Room(places)


def describe(design: Design) -> str:
    """What limits a grid's size, for a message."""
    each = answers.fewest_per_page(design) if design.layout.has("answers") else 0
    large = " (large print)" if design.layout.large_print else ""
    return f"{design.trim.label}{large}{f' with {each} answers a page' if each > 1 else ''}"
