"""The game as a factory makes it: a board, punchboards of tiles, and a sheet to quote from."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from wordgen.homewords.tiles import Tile
from wordgen.products.homewords.pages import pieces
from wordgen.products.homewords.pages.kit import Kit, board_art, honeycomb
from wordgen.products.homewords.pages.pieces import POINT_TO_POINT, ROW_PITCH
from wordgen.render.flow.blocks import Block, Column, Heading, Items, Table
from wordgen.render.flow.typesetter import Typesetter
from wordgen.render.part_page import Cut, PartPage
from wordgen.render.shapes import Group, Page, Point, Rect, Shape, Style
from wordgen.render.units import MM, PAPERS, millimetres

DIE_GAP, SAFE_ZONE = 6 * MM, 3 * MM  # the least that factories ask for
_TEXT_REACH = 0.43  # of a tile's size: how near its edges a letter with an accent comes
_MARGIN = 18 * MM


class Part(NamedTuple):
    """A piece that a die cuts. Everything lies about its centre."""

    name: str
    sheet: PartPage
    art: Sequence[Shape]
    outline: Rect
    tiles: Sequence[tuple[Point, int, Tile]] = ()  # each with its place and its player
    holes: Sequence[Cut] = ()

    @property
    def cuts(self) -> list[Cut]:
        return [self.outline, *self.holes]


def press_parts(kit: Kit, bleed: float) -> list[Part]:
    """The board, then punchboards no larger than it, so that one box holds them all."""
    (width, height), size = kit.board_size, kit.tile_size
    art = Group(board_art(kit, bleed), -width / 2, -height / 2)
    outline = _centred(width, height, kit.board_outline(Style()).radius)
    parts = [Part("board", PartPage(width, height, bleed), [art], outline)]
    gap = max(DIE_GAP, 2 * bleed) + 0.2 * MM
    pitch, edge = size + gap, gap + 2 * MM
    columns = max(1, int((width - 2 * edge + gap) / pitch - 0.5))
    rows = max(1, int((height - 2 * edge - size * POINT_TO_POINT) / (pitch * ROW_PITCH)) + 1)
    tiles = [(player, tile) for player in (0, 1) for tile in kit.tile_set.tiles]
    each = ceil(len(tiles) / ceil(len(tiles) / (columns * rows)))  # the sheets share them evenly
    starts = range(0, len(tiles), each)
    for number, start in enumerate(starts, 1):
        batch = tiles[start : start + each]
        centres, (wide, tall) = honeycomb(len(batch), columns, size, gap)
        placed = [
            ((x - wide / 2, y - tall / 2), *one) for (x, y), one in zip(centres, batch, strict=True)
        ]
        sheet = PartPage(wide + 2 * edge, tall + 2 * edge, bleed)
        parts.append(_punchboard(kit, f"tiles-{number}" if starts[1:] else "tiles", sheet, placed))
    return parts


def _punchboard(
    kit: Kit, name: str, sheet: PartPage, tiles: Sequence[tuple[Point, int, Tile]]
) -> Part:
    """The tiles have no border, which would show any slip of the die."""
    (width, height, bleed), size, look = sheet, kit.tile_size, kit.edition.look
    face = min(size, (size / 2 - SAFE_ZONE) / _TEXT_REACH)
    ground = _centred(width + 2 * bleed, height + 2 * bleed, 0, Style(look.colours.panel))
    art: list[Shape] = [ground]
    for at, player, tile in tiles:
        side = kit.edition.sides[player]
        art.append(pieces.hexagon(*at, size + 2 * bleed, Style(side.colour)))
        art += pieces.tile_text(*at, face, *tile, look.fonts.letters, side.lettering)
    holes = [pieces.hexagon(*at, size, Style()) for at, _, _ in tiles]
    return Part(name, sheet, art, _centred(width, height, 3 * MM), tiles, holes)


def _centred(width: float, height: float, radius: float, style: Style | None = None) -> Rect:
    return Rect(-width / 2, -height / 2, width, height, style or Style(), radius)


def specification_page(kit: Kit, parts: Sequence[Part], leaflet: int, **facts: str) -> Page:
    """`leaflet` is its number of pages; `facts` fill the blanks of the notes."""
    look, paper = kit.edition.look, kit.edition.paper
    text, size = look.phrases("en", "homewords-factory"), millimetres(kit.tile_size)
    rows = [
        [
            f"{part.name}.pdf",
            " × ".join(map(millimetres, part.sheet[:2])),
            text["tiles_made" if part.tiles else "board_made"].format(
                count=len(part.tiles), size=size
            ),
        ]
        for part in parts
    ]
    trimmed = f"{millimetres(paper.width)} × {millimetres(paper.height)}"
    rows += [
        ["rules.pdf", trimmed, text["rules_made"].format(count=leaflet)],
        [text["die"], millimetres(16 * MM), text["die_made"]],
    ]
    columns = [
        Column(text["part"], 30 * MM),
        Column(text["size"], 50 * MM),
        Column(text["made_of"]),
    ]
    blocks: list[Block] = [
        Heading(text["heading"].format(name=kit.edition.quote(kit.tile_set.name)), 1),
        Table(columns, rows),
        Heading(text["notes"]),
        Items([line.format(**facts) for key, line in text.items() if key.startswith("note_")]),
    ]
    sheet = PAPERS["letter" if paper.is_american else "a4"]
    figure = Typesetter(look, sheet.width - 2 * _MARGIN).figure(blocks)
    scale = min(1, (sheet.height - 2 * _MARGIN) / figure.height)
    return Page(sheet.width, sheet.height, [Group(figure.shapes, _MARGIN, _MARGIN, scale=scale)])
