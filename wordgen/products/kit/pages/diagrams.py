"""The leaflet's pictures, drawn from the real parts. Each is centred on its origin."""

from wordgen.products.cards.pages.face import card_face
from wordgen.products.cards.style import CardStyle
from wordgen.products.kit.pages import parts
from wordgen.products.kit.pages.markers import BLUE, GREEN, PLAYERS, RED, Player, marker
from wordgen.products.kit.pages.parts import NAVY, accent
from wordgen.products.kit.pages.plan import CORNERS, PEG, PLAY, Kit
from wordgen.render.colours import BLACK, WHITE, Colour, grey
from wordgen.render.geometry import arrow, polar
from wordgen.render.shapes import Capsules, Circle, Group, Letters, Line, Rect, Shape, Style, Text
from wordgen.render.text import centred, size_to_fit
from wordgen.wordsearch.puzzle import Cell, Puzzle

# Where the two words lie in a translation's `example` grid.
ACROSS = [(1, col) for col in range(5)]
DOWN = [(row, 2) for row in range(4)]


def assembled(kit: Kit, side: float, layers: int, slot: int = 0) -> Group:
    """The tray with its guides (1), then the base (2), a card (3), and the ring (4)."""
    guide, pin = parts.guide(kit).printed, Style(NAVY, BLACK, 0.6)
    shapes = [*parts.tray(kit).printed[:2], *(Group(guide, angle=angle) for angle in CORNERS)]
    turning: list[Shape] = []
    if layers >= 2:
        turning += parts.base(kit).printed[:-2]  # without its caption, too small to read here
    if layers >= 3:
        turning += _card(kit, slot)
    if layers >= 2:
        turning += [Circle(*h.centre, (h.diameter - PLAY) / 2, pin) for h in kit.template.holes]
    shapes.append(Group(turning, angle=kit.stop(slot)))
    if layers >= 4:
        shapes += parts.ring(kit).printed
    shapes += [Circle(x, y, PEG / 2, Style(accent(kit), BLACK, 0.6)) for x, y in kit.pegs]
    return Group(shapes, scale=side / kit.tray_side)


def _card(kit: Kit, slot: int) -> list[Shape]:
    """The sample game, with markers on the words up to `slot`."""
    template = kit.template
    puzzle = kit.sample or Puzzle("", kit.lang, [[None]], [])
    owners: dict[Cell, Player] = {}
    for word, player in zip(puzzle.words[:slot], (RED, BLUE, GREEN), strict=False):
        owners |= dict.fromkeys(word.cells, player)
    return [
        Circle(0, 0, template.radius, Style(WHITE, BLACK, 0.6)),
        *card_face(puzzle, 0, CardStyle(template, title=kit.brand.title), 0),
        *(
            Group(marker(kit, player).printed, *template.cell_centres[cell])
            for cell, player in owners.items()
        ),
    ]


def compass(kit: Kit, side: float) -> list[Shape]:
    """The eight directions."""
    shapes: list[Shape] = [Circle(0, 0, 0.15 * side, Style(accent(kit, 0.55), NAVY, 1))]
    for angle in range(0, 360, 45):
        shapes += arrow(polar(0.2 * side, angle), polar(0.48 * side, angle), NAVY, 0.026 * side)
    return [*shapes, centred(0, 0, "8", 0.2 * side, "heavy", NAVY)]


def example(kit: Kit, height: float, crossed: bool) -> Group:
    """Red has found a word across; then blue finds one down, and takes the shared letter."""
    rows, pitch = kit.text["example"].split(), kit.template.field.pitch
    owners = dict.fromkeys(ACROSS, RED) | (dict.fromkeys(DOWN, BLUE) if crossed else {})
    width, tall, pad = len(rows[0]) * pitch, len(rows) * pitch, 0.15 * pitch

    def centre(row: int, col: int) -> tuple[float, float]:
        return (col + 0.5) * pitch - width / 2, (row + 0.5) * pitch - tall / 2

    cells = [(*centre(r, c), 0.0, 0.0) for r in range(len(rows)) for c in range(len(rows[0]))]
    ground = Style(accent(kit, 0.3), grey(0.4), 0.6)
    shapes: list[Shape] = [
        Rect(-width / 2 - pad, -tall / 2 - pad, width + 2 * pad, tall + 2 * pad, ground, 2 * pad),
        Capsules(cells, 0.46 * pitch, Style(WHITE)),
        Letters(-width / 2, -tall / 2, pitch, rows, 0.6 * pitch),
        *(Group(marker(kit, player).printed, *centre(*at)) for at, player in owners.items()),
    ]
    return Group(shapes, scale=height / (tall + 2 * pad))


def four_markers(kit: Kit, side: float) -> list[Shape]:
    """One of each colour in a square, over the letters that they would show."""
    shapes: list[Shape] = []
    for index, player in enumerate(PLAYERS):
        x, y = (index % 2 - 0.5) * 0.5 * side, (index // 2 - 0.5) * 0.5 * side
        shapes.append(Group(marker(kit, player).printed, x, y, scale=0.42 * side / kit.marker_side))
        shapes.append(centred(x, y, "ABCD"[index], 0.25 * side, "bold"))
    return shapes


def section(kit: Kit, width: float) -> list[Shape]:
    """One corner cut through, not to scale, with each part named."""
    layer, text, unit = 9.0, kit.text, width / 100
    left, floor = -width / 2, 22.0
    top = kit.guide_layers + 1
    shapes: list[Shape] = []

    def slab(start: float, end: float, level: float, colour: Colour, thick: float = 1) -> None:
        y = floor - (level + thick) * layer
        style = Style(colour, BLACK, 0.6)
        shapes.append(Rect(left + start * unit, y, (end - start) * unit, thick * layer, style))

    def name(key: str, at: float, level: float, below: bool = False) -> None:
        x, y = left + at * unit, floor + 8 if below else floor - (top + 1) * layer - 8
        shapes.append(Line([(x, floor - level * layer), (x, y)], Style(None, BLACK, 0.5)))
        size = size_to_fit(text[key], 15 * unit, 9.5, "bold")
        shapes.append(Text(x, y + (10 if below else -4), text[key], size, "bold", align="centre"))

    slab(0, 100, 0, accent(kit, 0.3))
    for level in range(1, top):
        slab(4, 20, level, accent(kit, 0.55))
    slab(21, 100, 1, accent(kit))
    slab(30, 100, 2, WHITE, 0.3)
    slab(4, 52, top, NAVY)
    slab(9, 15, top, accent(kit))
    for start in (76, 85):
        slab(start, start + 8, 2.3, RED.colour, 0.4)
    if kit.template.holes:
        at = 42 if kit.pins_under_ring else 60
        for level in range(kit.pin_layers):
            slab(at - 2, at + 2, 2 + level, accent(kit))
        name("pin", at, 2 + kit.pin_layers * (not kit.pins_under_ring), kit.pins_under_ring)
    name("peg", 12, top + 1)
    name("ring", 36, top + 1)
    name("marker", 80, 2.7)
    name("guide", 12, 1.5, True)
    name("base", 28, 1.5, True)
    name("card", 70, 2.15, True)
    name("tray", 90, 0.5, True)
    return shapes
