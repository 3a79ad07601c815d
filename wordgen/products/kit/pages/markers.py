"""The players' markers: squares, so that scissors cut straight, with a hole over the letter."""

from typing import NamedTuple

from wordgen.products.kit.pages.parts import PLAIN, Part
from wordgen.products.kit.pages.plan import Kit
from wordgen.render.colours import BLACK, WHITE, Colour
from wordgen.render.geometry import contours
from wordgen.render.shapes import Circle, Group, Line, Path, Rect, Shape, Style

_DIAGONALS = ((1, 1), (1, -1), (-1, -1), (-1, 1))
_EDGE = Style(None, BLACK, 0.3)


class Player(NamedTuple):
    name: str  # also the key of its translation
    pattern: str  # for those who see no colour

    def colour(self, kit: Kit) -> Colour:
        return kit.look.colours.players[PLAYERS.index(self)]


PLAYERS = YELLOW, GREEN, RED, BLUE = (
    Player("yellow", "dots"),
    Player("green", "plain"),
    Player("red", "strokes"),
    Player("blue", "corners"),
)


def _pattern_ink(kit: Kit, player: Player) -> Colour:
    return WHITE if player.colour(kit).contrast(WHITE) >= 3 else BLACK


def _pattern(kit: Kit, player: Player) -> list[Shape]:
    side, ink = kit.marker_side, _pattern_ink(kit, player)
    marks: list[Shape] = []
    for x, y in ((across * side, down * side) for across, down in _DIAGONALS):
        if player.pattern == "dots":
            marks.append(Circle(0.37 * x, 0.37 * y, 0.045 * side, Style(ink)))
        elif player.pattern == "strokes":
            ends = [(0.32 * x, 0.32 * y), (0.42 * x, 0.42 * y)]
            marks.append(Line(ends, Style(None, ink, 0.06 * side)))
        elif player.pattern == "corners":
            corner = [(0.43 * x, 0.43 * y), (0.25 * x, 0.43 * y), (0.43 * x, 0.25 * y)]
            marks.append(Path([corner], Style(ink)))
    return marks


def marker(kit: Kit, player: Player) -> Part:
    """Its middle is left unprinted, so that one printed on clear film needs no hole."""
    side = kit.marker_side
    square = Rect(-side / 2, -side / 2, side, side, PLAIN)
    hole = Circle(0, 0, kit.marker_hole / 2, PLAIN)
    body = Path([*contours(square), *contours(hole)], Style(player.colour(kit), BLACK, _EDGE.width))
    pattern = _pattern(kit, player)
    return Part(
        *(side, side, side / 2, side / 2),
        [body, *pattern],
        [Rect(-side / 2, -side / 2, side, side, PLAIN, 0.12 * side)],
        [] if kit.solid_markers else [hole],
        score=pattern,
    )


def marker_block(kit: Kit, player: Player, count: int, columns: int) -> Part:
    """Markers edge to edge for printing, with ticks outside that show where to cut."""
    one, side = marker(kit, player), kit.marker_side
    rows, tick = -(-count // columns), 5.0
    shapes: list[Shape] = [
        Group(one.printed, (index % columns + 0.5) * side, (index // columns + 0.5) * side)
        for index in range(count)
    ]
    width, height = min(count, columns) * side, rows * side
    # Black lines are lost on the darkest markers.
    line = Style(None, WHITE, 0.35) if player.colour(kit).contrast(BLACK) < 3 else _EDGE
    for row in range(rows + 1):
        y = row * side
        shapes += [Line([(-tick, y), (width + tick, y)], _EDGE), Line([(0, y), (width, y)], line)]
    for column in range(min(count, columns) + 1):
        x = column * side
        shapes += [Line([(x, -tick), (x, height + tick)], _EDGE), Line([(x, 0), (x, height)], line)]
    return Part(width, height, 0, 0, shapes, [])
