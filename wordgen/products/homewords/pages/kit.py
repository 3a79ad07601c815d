"""A playable copy of the game: the board, both players' tiles, and the same for a laser cutter."""

from math import ceil
from typing import NamedTuple

from wordgen.homewords.board import SETUP_ROWS
from wordgen.homewords.tiles import TileSet
from wordgen.products.homewords.pages import pieces
from wordgen.products.homewords.pages.look import CREAM, GOLD, MUTED, NAVY, SIDES
from wordgen.products.homewords.pages.pieces import POINT_TO_POINT, ROW_PITCH
from wordgen.products.homewords.pages.sheet import printable
from wordgen.render.colours import WHITE
from wordgen.render.cutting import Cutting
from wordgen.render.shapes import Circle, Group, Line, Page, Path, Point, Rect, Shape, Style, Text
from wordgen.render.text import centred
from wordgen.render.tiling import footer, tile
from wordgen.render.units import MM, Paper
from wordgen.support.errors import WordgenError

SMALLEST_SPACE, LARGEST_SPACE = 15 * MM, 60 * MM
TILE_SHARE = 0.86  # of a space, which leaves room for fingers
_GAP = 2.5 * MM  # between tiles
_SHEET_MARGIN = 12 * MM
_PLAIN = Style()


class Kit(NamedTuple):
    tile_set: TileSet
    space: float = 27 * MM  # across the flats
    font: str = "heavy"  # for the tiles' letters

    @property
    def tile_size(self) -> float:
        return self.space * TILE_SHARE

    @property
    def board_size(self) -> Point:
        width, height = pieces.extent(self.tile_set.board, self.space)
        return width + 0.8 * self.space, height + 1.75 * self.space


def board_pages(kit: Kit, paper: Paper) -> list[Page]:
    (width, height), unit, board = kit.board_size, kit.space, kit.tile_set.board
    edge = unit * 0.11
    field = Rect(edge, edge, width - 2 * edge, height - 2 * edge, Style(CREAM, GOLD, 2), unit * 0.3)
    # A larger hexagon under each space gives the playing area one bold outline.
    rim = [
        pieces.hexagon(*pieces.centre_of(board, space, unit), unit * 1.12, Style(NAVY))
        for space in range(len(board.spaces))
    ]
    ends = [Group(_end(kit, player), angle=180 * player) for player in (0, 1)]
    middle = Group([*ends, *rim, *pieces.spaces(board, unit)], width / 2, height / 2)
    shapes: list[Shape] = [Rect(0, 0, width, height, Style(NAVY), unit * 0.4), field, middle]
    return tile(shapes, width, height, paper, "HomeWords board")


def _end(kit: Kit, player: int) -> list[Shape]:
    """What one player reads from their seat, about the middle of the board."""
    (width, height), unit, board = kit.board_size, kit.space, kit.tile_set.board
    side, y = SIDES[player], height / 2 - unit * 0.47
    banner = max(board.rows[0] - 0.6, 2.6) * unit
    label = centred(0, y, f"{side.name.upper()} HOME ROW", unit * 0.18, "heavy", side.lettering)
    label.tracking = unit * 0.04
    shapes: list[Shape] = [
        Rect(-banner / 2, y - unit * 0.19, banner, unit * 0.38, Style(side.colour), unit * 0.19),
        label,
    ]
    # The corners are free only where the board widens by a space a row, as a hexagon does.
    corner = (width - board.rows[0] * unit) / 2 - unit * 0.15
    if corner < unit * 1.6 or board.rows[SETUP_ROWS] != board.rows[0] + SETUP_ROWS:
        return shapes
    size = min(corner / 6.1, unit * 0.4)
    x, y = width / 2 - unit * 0.3 - size * 2.65, height / 2 - unit * 0.32 - size * 0.6
    for row, word in enumerate(("HOME", "WORDS")):
        for index, letter in enumerate(word):
            at = -x + (index - 1.5 - row / 2) * size * 1.06, y + (row - 1) * size * 0.92
            shapes += pieces.tile(*at, size, row, letter)
    lines = "Roll. Move that number.", "Forward or sideways.", "Taller takes shorter."
    for row, line in enumerate(lines):
        baseline = y + (row - 1.4) * size * 0.6
        shapes.append(
            Text(width / 2 - unit * 0.34, baseline, line, size * 0.4, "bold", NAVY, "right")
        )
    return shapes


def _honeycomb(count: int, columns: int, size: float) -> tuple[list[Point], Point]:
    """Centres in staggered rows, and the width and height that they take."""
    pitch, tall = size + _GAP, size * POINT_TO_POINT
    places = [divmod(index, columns) for index in range(count)]
    centres = [
        (size / 2 + (column + row % 2 / 2) * pitch, tall / 2 + row * pitch * ROW_PITCH)
        for row, column in places
    ]
    return centres, (max(x for x, _ in centres) + size / 2, centres[-1][1] + tall / 2)


def tile_pages(kit: Kit, paper: Paper) -> list[Page]:
    size, heading = kit.tile_size, 13 * MM
    pitch, tall = size + _GAP, size * POINT_TO_POINT
    room = paper.height - 2 * _SHEET_MARGIN - 10 * MM
    columns = int((paper.width - 2 * _SHEET_MARGIN + _GAP) / pitch - 0.5)
    rows = int((room - heading - tall) // (pitch * ROW_PITCH)) + 1
    if columns < 1 or rows < 1:
        raise WordgenError(
            "tiles-do-not-fit",
            "the tiles do not fit on {paper} paper.",
            field="space",
            remedies=[{"space": None}, {"paper": "a4"}, {"space": "15mm"}],
            paper=paper.name,
        )
    tiles = kit.tile_set.tiles
    columns = ceil(len(tiles) / ceil(len(tiles) / columns))  # as few gaps as the rows allow
    sheets: list[list[Shape]] = [[]]
    used = 0.0
    for player, side in enumerate(SIDES):
        for start in range(0, len(tiles), columns * rows):
            batch = tiles[start : start + columns * rows]
            centres, (width, height) = _honeycomb(len(batch), columns, size)
            if used + heading + height > room + 1e-6:
                sheets.append([])
                used = 0
            shapes: list[Shape] = [
                Text(0, -4.5 * MM, f"{side.name} tiles", 15, "heavy", NAVY),
                Text(width, -4.5 * MM, f"{len(batch)} of {len(tiles)}", 9, "bold", MUTED, "right"),
            ]
            # Colour runs past the cut, so that a slip of the scissors leaves no white edge.
            shapes += [pieces.hexagon(*at, size + 1.4 * MM, Style(side.colour)) for at in centres]
            for at, (letter, number) in zip(centres, batch, strict=True):
                shapes += pieces.tile(*at, size, player, letter, number, kit.font)
                shapes.append(
                    pieces.hexagon(*at, size, Style(None, WHITE if player else NAVY, 0.5))
                )
            top = _SHEET_MARGIN + used + heading
            sheets[-1].append(Group(shapes, (paper.width - width) / 2, top))
            used += heading + height + 5 * MM
    note = (
        f"HomeWords tiles: {printable(kit.tile_set.name)[:50]}. Print at 100%. "
        "Glue to thick card, then cut on the outer line of each tile."
    )
    sheet = paper.width, paper.height
    return [Page(*sheet, shapes + footer(sheet, note)) for shapes in sheets]


def cutting(kit: Kit) -> Cutting:
    """The board, with both sets of tiles beside it. An engraved border marks Navy's tiles."""
    (width, height), unit, board = kit.board_size, kit.space, kit.tile_set.board
    edge, size, tiles = 5 * MM, kit.tile_size, kit.tile_set.tiles
    outlines: list[Shape] = []
    engrave: list[Shape] = []
    centres, (tiles_width, tiles_height) = _honeycomb(2 * len(tiles), 5, size)
    for index, (x, y) in enumerate(centres):
        x, y = x + width + 2 * edge, y + edge
        outlines.append(pieces.hexagon(x, y, size, _PLAIN))
        engrave += pieces.tile_text(x, y, size, *tiles[index % len(tiles)], kit.font)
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
        name = centred(0, height / 2 - unit * 0.44, "HOMEWORDS", unit * 0.34, "heavy")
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
