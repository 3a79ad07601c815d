"""Which pictures decorate a book."""

from collections.abc import Iterable, Sequence
from typing import Any

from wordgen.products.book.pages.design import Design
from wordgen.products.book.pages.sample import sample
from wordgen.products.runfile import Run
from wordgen.products.word_pictures import Files, Picture, find_picture
from wordgen.render.shapes import Shape
from wordgen.words.themes import get_theme
from wordgen.wordsearch.puzzle import Puzzle


def pictures_of(design: Design, puzzle: Puzzle, files: Files) -> list[Picture]:
    """The puzzle's own picture, if it has one; in a children's book, its theme's others follow."""
    if design.layout.pictures == "none":
        return []
    own = find_picture(puzzle.picture, files)
    theme = get_theme(puzzle.theme, puzzle.lang) if design.layout.children else None
    others = map(Picture, theme.pictures) if theme else ()
    return list(dict.fromkeys(filter(None, (own, *others))))


def assorted(design: Design, puzzles: Iterable[Puzzle], files: Files, most: int) -> list[Picture]:
    """Different pictures that show what some puzzles are about, from as many of them as can be."""
    each = [pictures_of(design, puzzle, files) for puzzle in puzzles]
    ranked = sorted((pair for one in each for pair in enumerate(one)), key=lambda pair: pair[0])
    return list(dict.fromkeys(picture for _, picture in ranked))[:most]


def has_front_art(design: Design) -> bool:
    """Whether the cover's art is upright, and so is a picture for the front and not a pattern."""
    art = design.look.art.cover
    return bool(art and art.height > 1.05 * art.width)


def has_cover_grid(design: Design) -> bool:
    return design.layout.has("cover-grid") and not has_front_art(design)


def for_cover(design: Design, run: Run[Any]) -> list[Picture]:
    """Those of the words in the cover's grid. Beside a brand's art, only children get any."""
    layout = design.layout
    if layout.pictures == "none" or not has_cover_grid(design):
        return []
    if design.look.art.cover and not layout.children:
        return []
    puzzle = sample(run, 5, 7)
    named = [Picture(word.picture) for word in puzzle.words if word.picture] if puzzle else []
    return list(dict.fromkeys(named))


def in_a_row(pictures: Sequence[Picture], size: float) -> tuple[list[Shape], float]:
    """Side by side from (0, 0), as line art; and their width."""
    step = 1.25 * size
    shapes = [one.draw(place * step, 0, size, line_art=True) for place, one in enumerate(pictures)]
    return shapes, (len(pictures) - 1) * step + size
