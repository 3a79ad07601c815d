"""The diagrams of the rules. Each lies about the origin, and has no words to translate."""

from collections.abc import Sequence

from wordgen.homewords.tiles import Tile, TileSet
from wordgen.products.homewords.pages import pieces
from wordgen.products.homewords.pages.edition import Edition
from wordgen.products.homewords.pages.kit import Kit
from wordgen.render.colours import WHITE
from wordgen.render.geometry import arrow
from wordgen.render.shapes import Group, Line, Rect, Shape, Style
from wordgen.render.text import centred

WIDTH, HEIGHT = 140.0, 80.0


def setup(kit: Kit) -> list[Shape]:
    width, height = pieces.extent(kit.tile_set.board, 1)
    return pieces.spaces(kit.edition, kit.tile_set.board, min(WIDTH / width, HEIGHT / height))


def move(kit: Kit) -> list[Shape]:
    edition, tile = kit.edition, kit.tile_set.tiles[len(kit.tile_set.tiles) // 2]
    size, x, colours = 27.5, 20.0, edition.look.colours
    rise, cell = size * pieces.ROW_PITCH, Style(WHITE, edition.dark, 0.8)
    ahead = [(-size, 0), (-size / 2, -rise), (size / 2, -rise), (size, 0)]
    back = [(-size / 2, rise), (size / 2, rise)]
    shapes: list[Shape] = [pieces.hexagon(x + dx, dy, size, cell) for dx, dy in ahead + back]
    shapes += pieces.tile(edition, (x, 0), size * 0.92, 0, *tile)
    for dx, dy in ahead:
        shapes += arrow((x + dx * 0.58, dy * 0.58), (x + dx * 1.25, dy * 1.25), colours.good, 1.9)
    for dx, dy in back:
        shapes += [
            Line([(x + dx - 4, dy - tilt), (x + dx + 4, dy + tilt)], Style(None, colours.bad, 2))
            for tilt in (4, -4)
        ]
    return shapes + pieces.die(-46, 0, 24, tile.number, edition.dark)


def _stack(edition: Edition, x: float, players: Sequence[int], width: float) -> list[Shape]:
    """Tiles seen from the side, bottom first, over their number."""
    floor, reach, look = 16, width / 2 + 2, edition.look
    shapes: list[Shape] = [
        Line([(x - reach, floor + 1), (x + reach, floor + 1)], Style(None, look.colours.rule, 1)),
        centred(x, floor + 10, str(len(players)), 10, look.fonts.heading, edition.ink(WHITE)),
    ]
    for level, player in enumerate(players, 1):
        style = Style(edition.sides[player].colour, edition.dark, 0.7)
        shapes.append(Rect(x - width / 2, floor - level * 11, width, 9.8, style, 2.5))
    return shapes


def stacks(kit: Kit) -> list[Shape]:
    return [s for n in (1, 2, 3) for s in _stack(kit.edition, 44 * (n - 2), [0] * n, 30)]


def capture(kit: Kit) -> list[Shape]:
    """Before and after three tiles take two."""
    edition, colours = kit.edition, kit.edition.look.colours
    return [
        *_stack(edition, -55, [0, 0, 0], 22),
        *_stack(edition, -24, [1, 1], 22),
        Line([(-55, -21), (-48, -29), (-32, -29)], Style(None, colours.good, 1.8)),
        *arrow((-32, -29), (-23, -9), colours.good, 1.8),
        *_stack(edition, 24, [0, 0], 22),
        *_stack(edition, 55, [1, 0], 22),
        Group([Rect(-11, -5, 22, 9.8, Style(edition.dark), 2.5)], 56, -26, -22),
        Line([(0, -30), (0, 30)], Style(None, colours.rule, 0.5, (2, 3))),
    ]


def win(kit: Kit, word: Sequence[str]) -> list[Shape]:
    edition, places = kit.edition, kit.tile_set.board.rows[0]
    size, first = min(32, WIDTH / places), (places - len(word)) // 2
    centres = [(place - (places - 1) / 2) * size for place in range(places)]
    home = Style(edition.dark.tint(0.6), edition.dark, 0.8)
    shapes: list[Shape] = [pieces.hexagon(x, 0, size, home) for x in centres]
    for x in centres[:first] + centres[first + len(word) :]:
        shapes.append(pieces.house(x, 0, size * 0.4, Style(WHITE)))
    for x, tile in zip(centres[first:], laid_out(kit.tile_set, word), strict=False):
        shapes += pieces.tile(edition, (x, 0), size * 0.92, 0, *tile)
    for way in (1, -1):
        shapes += arrow((0, size * 0.9), (way * 36, size * 0.9), edition.look.colours.good, 1.8)
    return [Group(shapes, 0, -6, keeps_orientation=True)]


def laid_out(tile_set: TileSet, word: Sequence[str]) -> list[Tile]:
    """A tile for each letter, from left to right. One that the set lacks has no number."""
    unused = list(tile_set.tiles)
    tiles = []
    for letter in word:
        tiles.append(next((tile for tile in unused if tile.letter == letter), Tile(letter, 0)))
        if tiles[-1].number:
            unused.remove(tiles[-1])
    return tiles[::-1] if tile_set.language.rtl else tiles
