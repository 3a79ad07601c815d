"""Drawings of the things on the table: spaces, tiles, dice and the game's name."""

from math import sqrt

from wordgen.homewords.board import SETUP_ROWS, Board
from wordgen.products.homewords.pages.look import GOLD, NAVY, SIDES
from wordgen.render.colours import WHITE, Colour
from wordgen.render.geometry import polar
from wordgen.render.shapes import Circle, Path, Point, Rect, Shape, Style, Text
from wordgen.render.text import centred, size_to_fit

# Every size here is a hexagon's width across its flats.
ROW_PITCH = sqrt(3) / 2
POINT_TO_POINT = 2 / sqrt(3)
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # on a 3 by 3 grid


def corners(x: float, y: float, size: float) -> list[Point]:
    return [polar(size * POINT_TO_POINT / 2, angle, x, y) for angle in range(0, 360, 60)]


def hexagon(x: float, y: float, size: float, style: Style) -> Path:
    return Path([corners(x, y, size)], style)


def centre_of(board: Board, space: int, size: float) -> Point:
    """From the middle of the board, with player 0's home row at the bottom."""
    row = board.spaces[space][0]
    return board.column(space) * size / 2, ((len(board.rows) - 1) / 2 - row) * size * ROW_PITCH


def extent(board: Board, size: float) -> Point:
    return max(board.rows) * size, ((len(board.rows) - 1) * ROW_PITCH + POINT_TO_POINT) * size


def spaces(board: Board, size: float) -> list[Shape]:
    """The board about the origin, each end's set-up rows tinted and its home row stronger."""
    fills = {
        space: side.colour.tint(light if distance else strong)
        for player, (side, strong, light) in enumerate(
            zip(SIDES, (0.9, 0.55), (0.42, 0.2), strict=True)
        )
        for distance in range(SETUP_ROWS)
        for space in board.row_from(player, distance)
    }
    homes = {*board.home_row(0), *board.home_row(1)}
    shapes: list[Shape] = []
    for space in range(len(board.spaces)):
        x, y = centre_of(board, space, size)
        shapes.append(hexagon(x, y, size, Style(fills.get(space, WHITE), NAVY, size * 0.022)))
        if space in homes:
            shapes.append(house(x, y, size * (0.4 if y > 0 else -0.4), Style(WHITE)))
    return shapes


def house(x: float, y: float, size: float, style: Style) -> Path:
    """The mark of a home row. A negative size faces the far player."""
    half = [(0.56, -0.02), (0.38, -0.02), (0.38, 0.42), (0.11, 0.42), (0.11, 0.12)]
    outline = [(0, -0.52), *half, *((-dx, dy) for dx, dy in reversed(half))]
    return Path([[(x + dx * size, y + dy * size) for dx, dy in outline]], style)


def tile_text(
    x: float, y: float, size: float, letter: str, number: int, font: str, colour: Colour = NAVY
) -> list[Text]:
    """The number lies under the letter, which also tells M from W and N from Z."""
    letter_size = size_to_fit(letter, size * 0.66, size * 0.52, font)
    return [
        centred(x, y - size * 0.11, letter, letter_size, font, colour),
        centred(x, y + size * 0.275, str(number), size * 0.24, "heavy", colour),
    ]


def tile(
    x: float, y: float, size: float, player: int, letter: str, number: int = 0, font: str = "heavy"
) -> list[Shape]:
    """With no number, the letter alone."""
    side = SIDES[player]
    ring = NAVY.tint(0.55) if player else GOLD.tint(0.4)
    body = [
        hexagon(x, y, size, Style(side.colour, NAVY, size * 0.012)),
        hexagon(x, y, size * 0.89, Style(None, ring, size * 0.016)),
    ]
    if not number:
        return [*body, centred(x, y, letter, size * 0.58, font, side.lettering)]
    return [*body, *tile_text(x, y, size, letter, number, font, side.lettering)]


def logo(x: float, y: float, size: float) -> list[Shape]:
    """The name in nine tiles, about a point."""
    return [
        shape
        for index, letter in enumerate("HOMEWORDS")
        for shape in tile(x + (index - 4) * size * 1.06, y, size, int(index > 3), letter)
    ]


def die(x: float, y: float, size: float, number: int) -> list[Shape]:
    face = Rect(x - size / 2, y - size / 2, size, size, Style(WHITE, NAVY, size * 0.06), size * 0.2)
    pips = [divmod(int(pip), 3) for pip in _PIPS[number]]
    step, style = size * 0.25, Style(NAVY)
    return [
        face,
        *(Circle(x + (c - 1) * step, y + (r - 1) * step, size * 0.085, style) for r, c in pips),
    ]
