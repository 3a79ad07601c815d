"""A playable copy of the game: the board, and both players' tiles."""

from math import ceil
from typing import NamedTuple

from wordgen.homewords.board import SETUP_ROWS
from wordgen.homewords.tiles import TileSet
from wordgen.products.homewords.pages import pieces
from wordgen.products.homewords.pages.edition import Edition
from wordgen.products.homewords.pages.pieces import POINT_TO_POINT, ROW_PITCH
from wordgen.render.colours import WHITE
from wordgen.render.flow.blocks import Paragraph
from wordgen.render.flow.typesetter import Typesetter
from wordgen.render.shapes import Box, Group, Page, Point, Rect, Shape, Style, Text
from wordgen.render.text import centred, size_to_fit
from wordgen.render.tiling import footer, tile
from wordgen.render.units import MM
from wordgen.support.errors import WordgenError

SMALLEST_SPACE, LARGEST_SPACE = 15 * MM, 60 * MM
TILE_SHARE = 0.86  # of a space, which leaves room for fingers
_GAP = 2.5 * MM  # between tiles
_SHEET_MARGIN = 12 * MM


class Kit(NamedTuple):
    tile_set: TileSet
    space: float = 27 * MM  # across the flats
    edition: Edition = Edition()

    @property
    def tile_size(self) -> float:
        return self.space * TILE_SHARE

    @property
    def board_size(self) -> Point:
        width, height = pieces.extent(self.tile_set.board, self.space)
        return width + 0.8 * self.space, height + 1.75 * self.space

    def board_outline(self, style: Style, bleed: float = 0) -> Rect:
        width, height = (side + 2 * bleed for side in self.board_size)
        return Rect(-bleed, -bleed, width, height, style, 0 if bleed else self.space * 0.4)


def board_pages(kit: Kit) -> list[Page]:
    edition, name = kit.edition, kit.edition.say("board")
    shapes = board_art(kit)
    return tile(shapes, *kit.board_size, edition.paper, name, look=edition.look, lang=edition.lang)


def board_art(kit: Kit, bleed: float = 0) -> list[Shape]:
    """The board, from (0, 0) to its size."""
    (width, height), unit, board = kit.board_size, kit.space, kit.tile_set.board
    edition, edge = kit.edition, unit * 0.13
    ground = Style(edition.look.colours.panel, edition.sides[0].colour, 2)
    field = Rect(edge, edge, width - 2 * edge, height - 2 * edge, ground, unit * 0.28)
    # A larger hexagon under each space gives the playing area one bold outline.
    rim = [
        pieces.hexagon(*pieces.centre_of(board, space, unit), unit * 1.12, Style(edition.dark))
        for space in range(len(board.spaces))
    ]
    ends = [Group(edition.turned(_end(kit, player), 0), angle=180 * player) for player in (0, 1)]
    middle = Group([*ends, *rim, *pieces.spaces(edition, board, unit)], width / 2, height / 2)
    return [kit.board_outline(Style(edition.dark), bleed), field, middle]


def _end(kit: Kit, player: int) -> list[Shape]:
    """What one player reads from their seat, about the middle of the board."""
    (width, height), unit, board = kit.board_size, kit.space, kit.tile_set.board
    edition, look = kit.edition, kit.edition.look
    side, y = edition.sides[player], height / 2 - unit * 0.48
    banner, name = max(board.rows[0] - 1.6, 2.2) * unit, edition.say("home_row")
    size = size_to_fit(name, banner * 0.9, unit * 0.22, look.fonts.heading)
    shapes: list[Shape] = [
        Rect(-banner / 2, y - unit * 0.19, banner, unit * 0.38, Style(side.colour), unit * 0.19),
        centred(0, y, name, size, look.fonts.heading, side.lettering),
    ]
    # The corners are free only where the board widens by a space a row, as a hexagon does.
    corner = (width - board.rows[0] * unit) / 2 - unit * 0.15
    if corner < unit * 1.6 or board.rows[SETUP_ROWS] != board.rows[0] + SETUP_ROWS:
        return shapes
    size = min(corner / 6.1, unit * 0.4)
    right, bottom = width / 2 - unit * 0.32, height / 2 - unit * 0.32
    shapes.append(pieces.wordmark(edition, (size * 2.65 - right, bottom - size * 1.06), size, 2))
    room, panel = size * 5.2, look.colours.panel
    box: Box = right - room, bottom - size * 2.1, room, size * 2.1
    if logo := look.logo(box, panel, align=1):
        return shapes + logo
    reminder, font = edition.say("reminder"), look.fonts.bold
    fitted = min(size_to_fit(line, room - 1, size * 0.42, font) for line in reminder.split("\n"))
    lines = Paragraph(reminder, None, font, edition.ink(panel), "right")
    text = Typesetter(look, room, max(fitted, size * 0.32)).figure([lines])
    return [*shapes, Group(text.shapes, right - room, bottom - text.height)]


def honeycomb(
    count: int, columns: int, size: float, gap: float = _GAP
) -> tuple[list[Point], Point]:
    """Centres in staggered rows, and the width and height that they take."""
    pitch, tall = size + gap, size * POINT_TO_POINT
    places = [divmod(index, columns) for index in range(count)]
    centres = [
        (size / 2 + (column + row % 2 / 2) * pitch, tall / 2 + row * pitch * ROW_PITCH)
        for row, column in places
    ]
    return centres, (max(x for x, _ in centres) + size / 2, centres[-1][1] + tall / 2)


def tile_pages(kit: Kit) -> list[Page]:
    edition, paper, fonts = kit.edition, kit.edition.paper, kit.edition.look.fonts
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
    for player, side in enumerate(edition.sides):
        for start in range(0, len(tiles), columns * rows):
            batch = tiles[start : start + columns * rows]
            centres, (width, height) = honeycomb(len(batch), columns, size)
            if used + heading + height > room + 1e-6:
                sheets.append([])
                used = 0
            name, ink = edition.say(("light_tiles", "dark_tiles")[player]), edition.ink(WHITE)
            fitted = size_to_fit(name, width * 0.6, 15, fonts.heading)
            label = [Text(0, -4.5 * MM, name, fitted, fonts.heading, ink)]
            logo = edition.look.logo((width * 0.65, -11 * MM, width * 0.35, 8 * MM), align=1)
            shapes = edition.turned([*label, *logo], width)
            # Colour runs past the cut, so that a slip of the scissors leaves no white edge.
            shapes += [pieces.hexagon(*at, size + 1.4 * MM, Style(side.colour)) for at in centres]
            for at, (letter, number) in zip(centres, batch, strict=True):
                shapes += pieces.tile(edition, at, size, player, letter, number)
                shapes.append(pieces.hexagon(*at, size, Style(None, side.lettering, 0.5)))
            top = _SHEET_MARGIN + used + heading
            sheets[-1].append(Group(shapes, (paper.width - width) / 2, top))
            used += heading + height + 5 * MM
    scale = edition.look.phrases(edition.lang, "tiling")["print"]
    note = f"{scale} {edition.say('cut_tiles')} HomeWords: {edition.quote(kit.tile_set.name)[:50]}"
    sheet = paper.width, paper.height
    foot = edition.turned(footer(sheet, note, fonts.body), paper.width)
    return [Page(*sheet, shapes + foot, lang=edition.lang) for shapes in sheets]
