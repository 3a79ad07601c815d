"""The leaflet's pictures, drawn from the real parts. Each is centred on its origin."""

from collections.abc import Callable, Sequence
from itertools import cycle

from wordgen.products.cards.pages.face import card_face
from wordgen.products.kit.pages import parts
from wordgen.products.kit.pages.markers import BLUE, GREEN, PLAYERS, RED, YELLOW, Player, marker
from wordgen.products.kit.pages.plan import CORNERS, PEG, PLAY, Kit
from wordgen.render.colours import BLACK, WHITE, Colour
from wordgen.render.geometry import arrow, polar
from wordgen.render.shapes import Capsules, Circle, Group, Letters, Line, Rect, Shape, Style, Text
from wordgen.render.text import centred, size_to_fit
from wordgen.words.language import get_language
from wordgen.wordsearch.puzzle import Cell, Puzzle

# Where the two words lie in a translation's `example` grid.
ACROSS = [(1, col) for col in range(5)]
DOWN = [(row, 2) for row in range(4)]
SHARED = 1, 2

Mark = Callable[[Player], Sequence[Shape]]  # what a player puts on a letter


def assembled(kit: Kit, side: float, layers: int, slot: int = 0) -> Group:
    """The tray with its guides (1), then the base (2), a card (3), and the ring (4)."""
    guide, pin = parts.guide(kit).printed, Style(kit.look.colours.primary, BLACK, 0.6)
    shapes = [*parts.tray(kit).printed[:2], *(Group(guide, angle=angle) for angle in CORNERS)]
    turning: list[Shape] = []
    if layers >= 2:
        turning += parts.base(kit).printed[:-2]  # without its caption, too small to read here
    if layers >= 3:
        turning += card_in_play(kit, slot, lambda player: marker(kit, player).printed)
    if layers >= 2:
        turning += [Circle(*h.centre, (h.diameter - PLAY) / 2, pin) for h in kit.template.holes]
    shapes.append(Group(turning, angle=kit.stop(slot)))
    if layers >= 4:
        shapes += parts.ring(kit).printed
    shapes += [Circle(x, y, PEG / 2, Style(kit.accent(), BLACK, 0.6)) for x, y in kit.pegs]
    return Group(shapes, scale=side / kit.tray_side)


def card_in_play(kit: Kit, slot: int, mark: Mark) -> list[Shape]:
    """The first game, with a mark on each letter of the words up to `slot`."""
    template = kit.template
    puzzle = kit.games[0] if kit.games else Puzzle("", kit.lang, [[None]], [])
    owners: dict[Cell, Player] = {}
    for word, player in zip(puzzle.words[:slot], cycle((RED, BLUE, GREEN, YELLOW)), strict=False):
        owners |= dict.fromkeys(word.cells, player)
    *face, letters = card_face(puzzle, 0, kit.style, 0)
    marks = [Group(mark(player), *template.cell_centres[at]) for at, player in owners.items()]
    return [Circle(0, 0, template.radius, Style(WHITE, BLACK, 0.6)), *face, *marks, letters]


def compass(kit: Kit, side: float) -> list[Shape]:
    """The eight directions."""
    ink, ground = kit.look.heading_colour, kit.accent(0.55)
    shapes: list[Shape] = [Circle(0, 0, 0.15 * side, Style(ground, ink, 1))]
    for angle in range(0, 360, 45):
        shapes += arrow(polar(0.2 * side, angle), polar(0.48 * side, angle), ink, 0.026 * side)
    return [*shapes, centred(0, 0, "8", 0.2 * side, kit.look.fonts.heading, kit.style.ink(ground))]


def example(kit: Kit, height: float, crossed: bool, mark: Mark, steal: Mark | None = None) -> Group:
    """Red has found a word across; then blue finds one down, and takes the shared letter.

    There `steal` is drawn as well as red's mark; without it, blue's mark replaces red's.
    """
    language, pitch = get_language(kit.lang), kit.template.field.pitch
    way = -1 if language.rtl else 1
    rows = [language.cells(row)[::way] for row in kit.text["example"].split()]
    marks = dict.fromkeys(ACROSS, mark(RED)) | dict.fromkeys(DOWN * crossed, mark(BLUE))
    if crossed and steal:
        marks[SHARED] = [*mark(RED), *steal(BLUE)]
    width, tall, pad = 5 * pitch, 4 * pitch, 0.15 * pitch

    def centre(row: int, col: int) -> tuple[float, float]:
        return (col + 0.5) * pitch - width / 2, (row + 0.5) * pitch - tall / 2

    cells = [(*centre(row, col), 0.0, 0.0) for row in range(4) for col in range(5)]
    ground = Style(WHITE if steal else kit.accent(0.3), kit.look.colours.rule, 0.6)
    shapes: list[Shape] = [
        Rect(-width / 2 - pad, -tall / 2 - pad, width + 2 * pad, tall + 2 * pad, ground, 2 * pad),
        Capsules(cells, 0.46 * pitch, Style(WHITE)),
        *(Group(drawn, *centre(*at)) for at, drawn in marks.items()),
        Letters(-width / 2, -tall / 2, pitch, rows, 0.55 * pitch, kit.look.fonts.letters),
    ]
    return Group(shapes, scale=height / (tall + 2 * pad))


def four_markers(kit: Kit, side: float) -> list[Shape]:
    """One of each colour in a square, over the letters that they would show."""
    shapes: list[Shape] = []
    letters = get_language(kit.lang).cells(kit.text["example"].split()[0])
    for index, (player, letter) in enumerate(zip(PLAYERS, letters, strict=False)):
        x, y = (index % 2 - 0.5) * 0.5 * side, (index // 2 - 0.5) * 0.5 * side
        shapes.append(Group(marker(kit, player).printed, x, y, scale=0.42 * side / kit.marker_side))
        shapes.append(centred(x, y, letter, 0.23 * side, kit.look.fonts.letters))
    return shapes


def section(kit: Kit, width: float) -> list[Shape]:
    """One corner cut through, not to scale, with each part named."""
    layer, text, unit = 9.0, kit.text, width / 100
    left, floor = -width / 2, 22.0
    top, font = kit.guide_layers + 1, kit.look.fonts.bold
    shapes: list[Shape] = []

    def slab(start: float, end: float, level: float, colour: Colour, thick: float = 1) -> None:
        y = floor - (level + thick) * layer
        style = Style(colour, BLACK, 0.6)
        shapes.append(Rect(left + start * unit, y, (end - start) * unit, thick * layer, style))

    def name(key: str, at: float, level: float, below: bool = False) -> None:
        x, y = left + at * unit, floor + 8 if below else floor - (top + 1) * layer - 8
        shapes.append(Line([(x, floor - level * layer), (x, y)], Style(None, BLACK, 0.5)))
        size = size_to_fit(text[key], 15 * unit, 9.5, font)
        shapes.append(Text(x, y + (10 if below else -4), text[key], size, font, align="centre"))

    slab(0, 100, 0, kit.accent(0.3))
    for level in range(1, top):
        slab(4, 20, level, kit.accent(0.55))
    slab(21, 100, 1, kit.accent())
    slab(30, 100, 2, WHITE, 0.3)
    slab(4, 52, top, kit.look.colours.primary)
    slab(9, 15, top, kit.accent())
    for start in (76, 85):
        slab(start, start + 8, 2.3, RED.colour(kit), 0.4)
    if kit.template.holes:
        at = 42 if kit.pins_under_ring else 60
        for level in range(kit.pin_layers):
            slab(at - 2, at + 2, 2 + level, kit.accent())
        name("pin", at, 2 + kit.pin_layers * (not kit.pins_under_ring), kit.pins_under_ring)
    name("peg", 12, top + 1)
    name("ring", 36, top + 1)
    name("marker", 80, 2.7)
    name("guide", 12, 1.5, True)
    name("base", 28, 1.5, True)
    name("card", 70, 2.15, True)
    name("tray", 90, 0.5, True)
    return shapes
