"""The board and tiles as a laser cutter makes them."""

from wordgen.homewords.board import SETUP_ROWS
from wordgen.products.homewords.pages import pieces
from wordgen.products.homewords.pages.kit import Kit, honeycomb
from wordgen.render.colours import BLACK
from wordgen.render.cutting import Cutting
from wordgen.render.shapes import Circle, Group, Line, Path, Rect, Shape, Style
from wordgen.render.text import centred
from wordgen.render.units import MM

_PLAIN = Style()


def cutting(kit: Kit) -> Cutting:
    """The board, with both sets of tiles beside it. An engraved border marks the dark tiles."""
    (width, height), unit, board = kit.board_size, kit.space, kit.tile_set.board
    edge, size, tiles = 5 * MM, kit.tile_size, kit.tile_set.tiles
    font = kit.edition.look.fonts.letters
    outlines: list[Shape] = []
    engrave: list[Shape] = []
    centres, (tiles_width, tiles_height) = honeycomb(2 * len(tiles), 5, size)
    for index, (x, y) in enumerate(centres):
        x, y = x + width + 2 * edge, y + edge
        outlines.append(pieces.hexagon(x, y, size, _PLAIN))
        engrave += pieces.tile_text(x, y, size, *tiles[index % len(tiles)], font, BLACK)
        if index >= len(tiles):
            outer, inner = (pieces.corners(x, y, size * share) for share in (0.93, 0.83))
            engrave.append(Path([outer, inner[::-1]], _PLAIN))
    marks: list[Shape] = []
    for player, facing in enumerate((1, -1)):
        for distance in range(SETUP_ROWS):
            for space in board.row_from(player, distance):
                x, y = pieces.centre_of(board, space, unit)
                dot = Circle(x, y, unit * 0.04, _PLAIN)
                marks.append(dot if distance else pieces.house(x, y, facing * unit * 0.4, _PLAIN))
        name = centred(0, height / 2 - unit * 0.44, "HOMEWORDS", unit * 0.34, font)
        name.tracking = unit * 0.08
        marks.append(Group([name], angle=180 * player))
    middle = edge + width / 2, edge + height / 2
    return Cutting(
        width + tiles_width + 3 * edge,
        max(height, tiles_height) + 2 * edge,
        [*outlines, Rect(edge, edge, width, height, _PLAIN, unit * 0.4)],
        score=[Group(_grid_lines(kit), *middle)],
        engrave=[*engrave, Group(marks, *middle)],
    )


def _grid_lines(kit: Kit) -> list[Shape]:
    """Each edge once: a laser that passed twice over a shared edge would burn it darker."""
    board = kit.tile_set.board
    edges: dict[tuple[int, int], Shape] = {}
    for space, (row, _) in enumerate(board.spaces):
        corners = pieces.corners(*pieces.centre_of(board, space, kit.space), kit.space)
        # Twice an edge's middle, in rows and half spaces, names it exactly.
        sides = (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2)
        for index, (up, across) in enumerate(sides):
            line = Line([corners[index - 1], corners[index]], _PLAIN)
            edges.setdefault((2 * row + up, 2 * board.column(space) + across), line)
    return list(edges.values())
