"""The paginator. It sees a document as strips: lines, rows and figures that cannot be split."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from wordgen.render.shapes import Group, Shape


class Strip(Struct):
    shapes: Sequence[Shape]
    height: float
    gap: float = 0  # above it, unless it starts a column
    keep_with_next: bool = False
    new_page: bool = False
    header: "Strip | None" = None  # goes above it when it starts a column


def indented(strip: Strip, x: float) -> Strip:
    header = strip.header and indented(strip.header, x)
    return replace(strip, shapes=[Group(strip.shapes, x)], header=header)


def stack(strips: Iterable[Strip]) -> Strip:
    """Strips one below another, as one."""
    shapes: list[Shape] = []
    y = gap = 0.0
    for strip in strips:
        if shapes:
            y += strip.gap
        else:
            gap = strip.gap
        shapes.append(Group(strip.shapes, 0, y))
        y += strip.height
    return Strip(shapes, y, gap)


def paginate(strips: Iterable[Strip], width: float, height: float) -> list[list[Strip]]:
    """The strips of each column in turn. One taller than a column is shrunk, never cut off."""
    columns: list[list[Strip]] = [[]]
    used = 0.0
    for run in _kept_together(strips, height):
        needed = sum(strip.gap + strip.height for strip in run)
        if columns[-1] and (run[0].new_page or used + needed > height + 1e-6):
            columns.append([])
        if not columns[-1]:
            run = [run[0].header, *run] if run[0].header else run
            used, needed = 0, stack(run).height
            if needed > height + 1e-6:
                scale = height / needed
                whole = Group(stack(run).shapes, width * (1 - scale) / 2, scale=scale)
                run = [Strip([whole], height, new_page=run[0].new_page)]
        columns[-1] += run
        used += needed
    return columns


def _kept_together(strips: Iterable[Strip], height: float) -> Iterator[list[Strip]]:
    """Runs of strips with no break between them. A run that no column could hold is parted."""
    run: list[Strip] = []
    used = 0.0
    for strip in strips:
        too_long = used + strip.gap + strip.height > height and used > height / 4
        if run and (strip.new_page or too_long or not run[-1].keep_with_next):
            yield run
            run = []
        if run:
            used += strip.gap + strip.height
        else:
            used = strip.height + (strip.header.height if strip.header else 0)
        run.append(strip)
    if run:
        yield run
