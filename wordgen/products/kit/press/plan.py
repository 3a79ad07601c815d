"""The pieces that a factory makes: their sizes, quantities and dies, each about its centre.

The base turns in a well, made by gluing two frames on the tray. The card and a clear board lie on
the base's pins, and the ring on the frame's pegs. The board's wells hold the markers.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from wordgen.products.cards.deck import Deck
from wordgen.products.cards.pages.booklet import booklet_length, booklet_size
from wordgen.products.cards.spec import DeckLayout
from wordgen.products.kit.pages.markers import PLAYERS, Player
from wordgen.products.kit.pages.parts import PLAIN
from wordgen.products.kit.pages.plan import CORNERS, PEG, PLAY, Kit
from wordgen.render.geometry import contours, flatten, polar
from wordgen.render.part_page import Cut, PartPage
from wordgen.render.shapes import Circle, Path, Point, Rect
from wordgen.render.units import MM
from wordgen.wordsearch.puzzle import Puzzle

# What game factories ask for; docs/kit.md gives the sources.
DIE_GAP = 6 * MM
MARGIN = 3 * MM  # from a cut to any text, and the least bleed
LEAST_TOKEN = 8 * MM
BOX_ROOM = 15 * MM  # by which the box is larger than what it holds, each way
TURN_IN = 15 * MM  # of a wrap, inside the box; with the bleed it makes 18 mm

WELL_PLAY = 0.3 * MM
LEAST_WALL = 0.9 * MM  # between two wells
LEAFLET_SIDE = 210 * MM
PUNCHBOARD = 2 * MM
_BOX_WALL = 1.5 * MM
_CORNER = 4 * MM


class Piece(NamedTuple):
    kind: str  # the key of its artwork and its description
    width: float
    height: float
    outlines: Sequence[Cut]  # cut, keeping what is inside; the first is its edge
    holes: Sequence[Cut] = ()
    thickness: float = 0
    copies: int = 1  # in each game
    punchboard: int = 0  # its number, if it is one
    sides: int = 1
    turn_in: float = 0  # beyond the width and height, on every side
    folds: Sequence[tuple[Point, Point]] = ()

    @property
    def name(self) -> str:
        """Its file's."""
        return f"punchboard-{self.punchboard}-{self.kind}" if self.punchboard else self.kind

    @property
    def cuts(self) -> list[Cut]:
        return [*self.outlines, *self.holes]

    def on_page(self, bleed: float) -> PartPage:
        """A wrap's bleed includes what is turned in."""
        return PartPage(self.width, self.height, bleed + self.turn_in)


def polygon(cut: Cut) -> list[Point]:
    return flatten(contours(cut)[0], 0.05)


class BoxedGame:
    """A kit with so many games, as a factory makes it."""

    def __init__(self, kit: Kit, games: int, bleed: float, barcode: str = "") -> None:
        self.kit, self.games, self.bleed, self.barcode = kit, games, bleed, barcode
        self.side = math.ceil(2 * kit.base_radius / MM + 20 - 1e-6) * MM  # of a punchboard
        self.marker = (
            math.floor((kit.template.field.pitch - LEAST_WALL - WELL_PLAY) / MM * 10 + 0.01)
            / 10
            * MM
        )
        self.peg_radius = kit.base_radius + PLAY + DIE_GAP + (PEG + PLAY) / 2
        self.pegs = [polar(self.peg_radius, angle) for angle in CORNERS]
        blanks = [Puzzle("", kit.lang, [[None]], [])] * games
        self.deck = Deck(blanks, 0, kit.style, DeckLayout(press=True, paper=kit.paper))

    @cached_property
    def pieces(self) -> list[Piece]:
        return [*self.contents, *self.wraps]

    @cached_property
    def contents(self) -> list[Piece]:
        leaflet = _sheet(LEAFLET_SIDE, LEAFLET_SIDE, 0)
        return [
            *self._punchboards(),
            *self._boards(),
            Piece("leaflet", LEAFLET_SIDE, LEAFLET_SIDE, [leaflet], thickness=0.2 * MM, sides=2),
        ]

    def _punchboards(self) -> list[Piece]:
        kit, side = self.kit, self.side
        edge, ear = _sheet(side, side), (PEG + PLAY) / 2 + DIE_GAP + 0.2 * MM
        ring = kit.ring_with_ears(
            math.degrees(math.asin(ear / self.peg_radius)), self.peg_radius + ear
        )
        pins = [Circle(*h.centre, (h.diameter - PLAY) / 2, PLAIN) for h in kit.template.holes]
        well = Circle(0, 0, kit.base_radius + PLAY, PLAIN)
        tight, loose = ([Circle(*at, d / 2, PLAIN) for at in self.pegs] for d in (PEG, PEG + PLAY))
        base, window = Circle(0, 0, kit.base_radius, PLAIN), Path([kit.keyhole], PLAIN)
        sheets, width, height, places = self.marker_sheets
        tokens = [Circle(*at, self.marker / 2, PLAIN) for _, at in places]
        pieces = [
            Piece("tray", side, side, [edge], [], PUNCHBOARD),
            Piece("frame", side, side, [edge], [well, *tight], PUNCHBOARD, copies=2),
            Piece("base", side, side, [edge, base], pins, PUNCHBOARD),
            Piece("ring", side, side, [edge, Path([ring], PLAIN)], [window, *loose], PUNCHBOARD),
            Piece("markers", width, height, [_sheet(width, height), *tokens], [], 1.5 * MM, sheets),
        ]
        return [piece._replace(punchboard=number) for number, piece in enumerate(pieces, 1)]

    @cached_property
    def marker_sheets(self) -> tuple[int, float, float, list[tuple[Player, Point]]]:
        """How many like sheets, their width and height, and each marker on one."""
        gap, wanted = max(DIE_GAP, 2 * self.bleed), self.kit.template.markers
        step = self.marker + gap
        most = max(int((self.side - gap) / step), len(PLAYERS))
        sheets = math.ceil(wanted / (most * (most // len(PLAYERS))))
        each = math.ceil(wanted / sheets)
        rows = math.ceil(each / most)
        columns = math.ceil(each / rows)
        left, top = -(columns - 1) * step / 2, -(len(PLAYERS) * rows - 1) * step / 2
        places = [
            (player, (left + n % columns * step, top + (turn * rows + n // columns) * step))
            for turn, player in enumerate(PLAYERS)
            for n in range(each)
        ]
        return sheets, columns * step + gap, len(PLAYERS) * rows * step + gap, places

    @cached_property
    def board_radius(self) -> float:
        template = self.kit.template
        pins = (abs(hole.radius) + hole.diameter / 2 + MARGIN for hole in template.holes)
        return max([template.radius + 1 * MM, *pins])

    def _boards(self) -> list[Piece]:
        template, side = self.kit.template, 2 * self.board_radius
        edge, radius = Circle(0, 0, side / 2, PLAIN), (self.marker + WELL_PLAY) / 2
        pins = [Circle(*hole.centre, hole.diameter / 2, PLAIN) for hole in template.holes]
        wells = [Circle(*at, radius, PLAIN) for at in template.cell_centres.values()]
        return [
            Piece("board-wells", side, side, [edge], [*pins, *wells], 1 * MM),
            Piece("board-floor", side, side, [edge], pins, 0.25 * MM),
        ]

    @cached_property
    def inside(self) -> tuple[float, float]:
        """The side and the depth of the room in the box."""
        pages = booklet_length(self.deck)
        pile = sum(piece.thickness * piece.copies for piece in self.contents)
        pile += self.deck.cards * 0.4 * MM + pages * 0.07 * MM + PUNCHBOARD  # the pegs stand proud
        widest = max(*booklet_size(self.deck), *(max(p.width, p.height) for p in self.contents))
        depth = 5 * math.ceil((pile + BOX_ROOM) / MM / 5)
        return math.ceil((widest + BOX_ROOM) / MM - 1e-6) * MM, max(depth, 40) * MM

    @cached_property
    def outside(self) -> dict[str, tuple[float, float]]:
        """The side and depth of each half. The lid is 1 mm loose."""
        side, depth = self.inside[0] + 2 * _BOX_WALL, self.inside[1] + _BOX_WALL
        return {"box-lid": (side + 2 * _BOX_WALL + 1 * MM, depth), "box-base": (side, depth)}

    @cached_property
    def wraps(self) -> list[Piece]:
        return [_wrap(kind, *size) for kind, size in self.outside.items()]


def _sheet(width: float, height: float, corner: float = _CORNER) -> Rect:
    return Rect(-width / 2, -height / 2, width, height, PLAIN, corner)


def _wrap(kind: str, side: float, depth: float) -> Piece:
    """A cross. Two of its walls have flaps, which go round the box's corners."""
    near, far = side / 2, side / 2 + depth
    end, flap = far + TURN_IN, near + TURN_IN
    corner = [(near, -end), (near, -far), (flap, -far), (flap, -near - 6 * MM), (near, -near)]
    corner.append((end, -near))
    right = [*corner, *((x, -y) for x, y in reversed(corner))]
    outline = Path([[*right, *((-x, -y) for x, y in right)]], PLAIN)
    folds: list[tuple[Point, Point]] = []
    for way in (-1, 1):
        folds += [((-near, way * y), (near, way * y)) for y in (near, far)]
        folds += [((way * x, -y), (way * x, y)) for x, y in ((near, far), (far, near))]
    return Piece(kind, 2 * far, 2 * far, [outline], turn_in=TURN_IN, folds=folds)
