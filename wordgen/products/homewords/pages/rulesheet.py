"""The rules on one page, with diagrams. What wordgen assumes is set apart from what is fixed."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgen.homewords.tiles import Tile, TileSet, shortest_word
from wordgen.products.homewords.pages import pieces
from wordgen.products.homewords.pages.kit import Kit
from wordgen.products.homewords.pages.look import (
    CREAM,
    GOLD,
    INK,
    MUTED,
    NAVY,
    RED,
    SIDES,
    TEAL,
    WIDTH,
    Canvas,
    rule,
)
from wordgen.products.homewords.pages.sheet import printable
from wordgen.render.colours import WHITE
from wordgen.render.geometry import arrow
from wordgen.render.shapes import Group, Line, Page, Rect, Shape, Style, Text
from wordgen.render.text import centred, paragraph, size_to_fit
from wordgen.render.units import Paper

_PICTURE = 168.0  # the width of the diagrams' column
_HEAD = 92.0
_CELL = Style(WHITE, NAVY, 0.8)


class _Section(NamedTuple):
    title: str
    rules: str
    assumed: str
    diagram: Sequence[Shape]  # about the origin


def rules_page(kit: Kit, paper: Paper, example: Sequence[str], extended: bool) -> Page:
    """`example` is the tiles of a word for the last diagram, or else it has question marks."""
    canvas = Canvas(paper)
    tile_set, least = kit.tile_set, shortest_word(extended)
    aim = "Race your letters across the board and spell a word in your opponent's home row."
    parts = f"2 players  ·  {len(tile_set.tiles)} tiles each  ·  1 die  ·  a dictionary"
    shapes: list[Shape] = [
        Rect(-14, -22, WIDTH + 28, _HEAD + 14, Style(CREAM, GOLD, 1.5), 12),
        *pieces.logo(WIDTH / 2, 14, 40),
        centred(WIDTH / 2, 54, aim, 11.5, "bold", NAVY),
        centred(WIDTH / 2, 70, parts, 9, colour=MUTED),
    ]
    sections = _sections(kit, example, least)
    pitch = (canvas.height + 2 - _HEAD) / len(sections)
    for index, section in enumerate(sections):
        top = _HEAD + index * pitch
        shapes.append(Group(section.diagram, _PICTURE / 2 - 6, top + pitch / 2))
        shapes.append(Group(_words(index + 1, section, pitch - 10), _PICTURE + 6, top + pitch / 2))
        shapes.append(rule(0, top + pitch, WIDTH))
    key = (
        "Text marked Assumed is wordgen's reading where the published rules are silent or unclear. "
        f"Tile set: {printable(tile_set.name)}."
    )
    shapes.append(Text(0, canvas.height + 16, key, size_to_fit(key, WIDTH, 7.5), colour=MUTED))
    return canvas.page(shapes)


def _words(number: int, section: _Section, room: float) -> list[Shape]:
    """A section's text, centred on y = 0, at the largest size that fits."""
    width = WIDTH - _PICTURE - 6
    for size in (10.0, 9.5, 9.0, 8.5, 8.0, 7.0):
        body, y = paragraph(0, 21, width, section.rules, size, colour=INK)
        aside, end = paragraph(
            8, y + 4, width - 8, f"Assumed: {section.assumed}", size - 1.3, colour=TEAL
        )
        if end <= room:
            break
    heading = [
        *pieces.tile(8, 8, 16, 0, str(number)),
        Text(22, 13, section.title, 13.5, "heavy", NAVY),
    ]
    bar = Line([(1, y + 6), (1, end - 1)], Style(None, TEAL, 1.5))
    return [Group([*heading, *body, *aside, bar], 0, -end / 2)]


def _sections(kit: Kit, example: Sequence[str], least: int) -> list[_Section]:
    tile_set = kit.tile_set
    rules, vowels = tile_set.rules, ", ".join(tile_set.vowels_held)
    listed = f": {vowels}" if printable(vowels) == vowels else ""  # --font serves only the tiles
    stacking = {
        "free": "You may climb onto your own tiles whatever your strength.",
        "weaker": "You may climb onto your own tiles only if their space is weaker than yours.",
    }[rules.stacking]
    home = {
        1: "You may never stack in your own home row.",
        2: "Once play starts, you may stack two high in your own home row.",
        3: "Once play starts, you may stack in your home row too.",
    }[rules.home_row_stack]
    longer = "" if least > 3 else " For the Extended game, it needs four or more."
    return [
        _Section(
            "Set up",
            "Pick a colour. Arrange all your tiles as you like on the three tinted rows at your "
            "end. The row nearest you is your home row: it takes single tiles only, but you may "
            "stack three high in the other two. Decide who starts.",
            "the size of this board, and the letters and numbers on these tiles.",
            _setup_diagram(tile_set),
        ),
        _Section(
            "Roll and move",
            "Roll the die and pick one of your tiles that shows that number. Move it one space, "
            "ahead or to the side but never back. Only a tile on top can move. If none can, your "
            "turn is over. Once in the far home row, a tile can only go sideways.",
            "if you can move, you have to.",
            _move_diagram(tile_set.tiles[len(tile_set.tiles) // 2], kit.font),
        ),
        _Section(
            "Stack up",
            "A space is as strong as the number of tiles on it, and a tile moves to a space weaker "
            "than its own. You may land on your own tiles, up to three high.",
            "a tile is as strong as the whole stack it leaves, and a stack belongs to its top "
            f"tile. {stacking} {home}",
            _stack_diagram(),
        ),
        _Section(
            "Capture",
            "Land on a weaker space of your opponent's to capture its top tile, in any row. That "
            "tile is out of the game and yours takes its place. Tiles beneath it stay, so a stack "
            "may hold both colours. Only something stronger can take it back.",
            "a buried tile is still in play, and is free once uncovered.",
            _capture_diagram(),
        ),
        _Section(
            "Win",
            "Line your tiles up side by side in the far home row to spell a word, reading from "
            f"either end, and call it out. It needs {'four' if least > 3 else 'three'} letters or "
            f"more.{longer} You also win by capturing all of your opponent's vowels{listed}.",
            "only top tiles count, and the word may be part of a longer line. If you uncover "
            "your opponent's word, they win, unless the same move wins for you.",
            _win_diagram(tile_set, example or "?" * min(least, tile_set.board.rows[0]), kit.font),
        ),
    ]


def _setup_diagram(tile_set: TileSet) -> list[Shape]:
    width, height = pieces.extent(tile_set.board, 1)
    size = min(112 / width, 100 / height)
    shapes: list[Shape] = [Group(pieces.spaces(tile_set.board, size), -20, 0)]
    for side, sign in zip(SIDES, (1, -1), strict=True):
        x, y = tile_set.board.rows[0] * size / 2 - 15, sign * (height - 1.15) * size / 2
        shapes.append(Text(x + size / 2, y + 2.5, f"{side.name} home", 7.5, "bold", NAVY))
    return shapes


def _move_diagram(tile: Tile, font: str) -> list[Shape]:
    size, x = 35.0, 24.0
    rise = size * pieces.ROW_PITCH
    ahead = [(-size, 0), (-size / 2, -rise), (size / 2, -rise), (size, 0)]
    back = [(-size / 2, rise), (size / 2, rise)]
    shapes: list[Shape] = [pieces.hexagon(x + dx, dy, size, _CELL) for dx, dy in ahead + back]
    shapes += pieces.tile(x, 0, size * 0.92, 0, tile.letter, tile.number, font)
    for dx, dy in ahead:
        shapes += arrow((x + dx * 0.58, dy * 0.58), (x + dx * 1.22, dy * 1.22), TEAL, 2.2)
    for dx, dy in back:
        shapes += [
            Line([(x + dx - 4, dy - tilt), (x + dx + 4, dy + tilt)], Style(None, RED, 2))
            for tilt in (4, -4)
        ]
    return shapes + pieces.die(-55, 0, 26, tile.number)


def _stack(x: float, floor: float, players: Sequence[int], width: float = 30) -> list[Shape]:
    """Tiles seen from the side, bottom first."""
    shapes: list[Shape] = [rule(x - width / 2 - 3, floor + 1.5, width + 6, MUTED, 1)]
    for level, player in enumerate(players, 1):
        style = Style(SIDES[player].colour, NAVY, 0.7)
        shapes.append(Rect(x - width / 2, floor - level * 11, width, 9.8, style, 2.5))
    return shapes


def _stack_diagram() -> list[Shape]:
    shapes: list[Shape] = []
    for height, x in enumerate((-52, 0, 52), 1):
        shapes += _stack(x, 12, [0] * height, 34)
        shapes.append(centred(x, 25, f"Strength {height}", 8, "bold", NAVY))
    return shapes


def _capture_diagram() -> list[Shape]:
    return [
        *_stack(-61, 14, [0, 0, 0], 25),
        *_stack(-27, 14, [1, 1], 25),
        Line([(-61, -23), (-53, -31), (-35, -31)], Style(None, TEAL, 1.8)),
        *arrow((-35, -31), (-26, -11), TEAL, 1.8),
        *_stack(27, 14, [0, 0], 25),
        *_stack(61, 14, [1, 0], 25),
        Group([Rect(-12.5, -5, 25, 9.8, Style(NAVY), 2.5)], 50, -29, -18),
        Text(66, -31, "out", 7.5, "bold", RED),
        centred(-44, 27, "3 takes 2", 8, "bold", NAVY),
        centred(44, 27, "A mixed stack", 8, "bold", NAVY),
        Line([(0, -32), (0, 30)], Style(None, MUTED, 0.5, (2, 3))),
    ]


def _win_diagram(tile_set: TileSet, word: Sequence[str], font: str) -> list[Shape]:
    places = tile_set.board.rows[0]
    size, first = min(34, 158 / places), (places - len(word)) // 2
    centres = [(place - (places - 1) / 2) * size for place in range(places)]
    home = Style(NAVY.tint(0.55), NAVY, 0.8)
    shapes: list[Shape] = [pieces.hexagon(x, 0, size, home) for x in centres]
    unused = [*tile_set.tiles, *[Tile("?", 0)] * len(word)]
    for x, letter in zip(centres[first:], word, strict=False):
        tile = next(tile for tile in unused if tile.letter == letter)
        unused.remove(tile)
        shapes += pieces.tile(x, 0, size * 0.92, 0, letter, tile.number, font)
    return [
        *shapes,
        centred(0, -29, "Navy's home row", 8, "bold", MUTED),
        centred(0, 30, "Gold wins!", 10, "heavy", NAVY),
    ]
