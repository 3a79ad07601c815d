"""One part of a boxed game on a press page, and its die on another of the same size."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from wordgen.render.colours import DIE_LINE, WHITE
from wordgen.render.marks import MARK_LENGTH, crop_marks, slug
from wordgen.render.shapes import Box, Circle, Group, Line, Page, Path, Point, Rect, Shape, Style
from wordgen.render.units import MM

_MARK_GAP = 1 * MM
_SLUG_ROOM = _MARK_GAP + MARK_LENGTH + 2 * MM
_CUT, _FOLD = Style(None, DIE_LINE, 0.5), Style(None, DIE_LINE, 0.5, (6, 4))

Cut = Circle | Rect | Path


class PartPage(NamedTuple):
    """The part's trimmed size, and the bleed on every side of it."""

    width: float
    height: float
    bleed: float

    @property
    def boxes(self) -> tuple[Box, Box, Box]:
        """The whole page, the bleed and the trim."""
        outer = _SLUG_ROOM + self.bleed
        whole, bled, trim = (
            (at, at, self.width + 2 * (outer - at), self.height + 2 * (outer - at))
            for at in (0, _SLUG_ROOM, outer)
        )
        return whole, bled, trim

    def page(self, shapes: Sequence[Shape], line: str, font: str, lang: str = "") -> Page:
        """`shapes` are about the part's centre, and `line` is the slug."""
        (_, _, width, height), bled, trim = self.boxes
        start = _SLUG_ROOM - _MARK_GAP
        clear = start, start, width - 2 * start, height - 2 * start
        drawn: list[Shape] = [
            Group(shapes, width / 2, height / 2),
            Rect(0, height - start, width, start, Style(WHITE)),  # nothing strays under the slug
            *crop_marks((trim[0], width - trim[0]), (trim[1], height - trim[1]), clear),
            slug(line, (width / 2, height - 4 * MM), self.width - 6 * MM, font),
        ]
        return Page(width, height, drawn, trim, bled, lang)


def die_lines(cuts: Iterable[Cut], folds: Iterable[Sequence[Point]] = ()) -> list[Shape]:
    """In the die's spot colour: cuts solid, and folds dashed."""
    return [*(replace(cut, style=_CUT) for cut in cuts), *(Line(ends, _FOLD) for ends in folds)]
