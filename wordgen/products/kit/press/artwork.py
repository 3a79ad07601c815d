"""What is printed on the punchboards, the board and the leaflet, each about its centre."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from wordgen.products.cards.pages.ornaments import sparkle
from wordgen.products.kit.pages import diagrams, leaflet, parts
from wordgen.products.kit.pages.markers import PLAYERS, Player
from wordgen.products.kit.pages.plan import CORNERS, PEG, Kit
from wordgen.products.kit.press.plan import LEAFLET_SIDE, WELL_PLAY, BoxedGame, Piece
from wordgen.render.cells import letters_as_text
from wordgen.render.colours import WHITE, Colour
from wordgen.render.flow import blocks as b
from wordgen.render.geometry import arc, contours, polar, sector
from wordgen.render.outlines import outline
from wordgen.render.shapes import (
    Capsules,
    Circle,
    Group,
    Letters,
    Path,
    Rect,
    Reused,
    Shape,
    Style,
    Text,
)
from wordgen.render.text import size_to_fit
from wordgen.render.units import MM

_LEAFLET_MARGIN = 12 * MM
_NOTCHES = {"plain": 0, "strokes": 2, "corners": 4, "dots": 8}


def flooded(piece: Piece, colour: Colour, bleed: float) -> Rect:
    """One colour over the whole piece, out to the end of its bleed."""
    beyond = piece.turn_in + bleed
    width, height = piece.width + 2 * beyond, piece.height + 2 * beyond
    return Rect(-width / 2, -height / 2, width, height, Style(colour))


def tray(game: BoxedGame, piece: Piece, side: int) -> list[Shape]:
    kit = game.kit
    return [flooded(piece, kit.accent(0.3), game.bleed), *_emblem(kit, "tray", kit.accent(0.3))]


def frame(game: BoxedGame, piece: Piece, side: int) -> list[Shape]:
    kit, ground = game.kit, game.kit.accent(0.3)
    at, colour = game.peg_radius + 22 * MM, kit.look.colours.primary
    stars = [sparkle(polar(at, corner), 7 * MM, colour) for corner in CORNERS]
    return [flooded(piece, ground, game.bleed), *stars]


def base(game: BoxedGame, piece: Piece, side: int) -> list[Shape]:
    kit = game.kit
    return [flooded(piece, kit.accent(), game.bleed), *_base_marks(kit, game.bleed)]


def _base_marks(kit: Kit, bleed: float) -> list[Shape]:
    seat = Circle(0, 0, kit.template.radius, Style(kit.accent(0.3)))
    start = parts.start_space(kit, kit.base_radius + bleed)
    return [seat, *parts.ribs(kit), *start, *_emblem(kit, "base", kit.accent(0.3))]


def _emblem(kit: Kit, name: str, ground: Colour) -> list[Shape]:
    """The product's title over the part's name."""
    width, ink = 1.3 * kit.template.field_radius, kit.style.ink(ground)
    blocks = [
        b.Paragraph(kit.title, title_size(kit, width, 40), kit.look.fonts.title, ink, "centre"),
        b.Paragraph(kit.text[name], 16, kit.look.fonts.bold, ink, "centre"),
    ]
    figure = leaflet.fitted(kit, blocks, width, width)
    return [Group(figure.shapes, -width / 2, -figure.height / 2)]


def title_size(kit: Kit, width: float, largest: float) -> float:
    return size_to_fit(kit.title, 0.98 * width, largest, kit.look.fonts.title)


def ring(game: BoxedGame, piece: Piece, side: int) -> list[Shape]:
    kit, ground = game.kit, game.kit.look.colours.primary
    return [flooded(piece, ground, game.bleed), *_ring_marks(kit)]


def _ring_marks(kit: Kit) -> list[Shape]:
    ground = kit.look.colours.primary
    return [*parts.ring_marks(kit, ground, kit.text["turn"]), *parts.ring_pictures(kit, ground)]


def marker(game: BoxedGame, player: Player, bleed: float = 0) -> list[Shape]:
    """Its middle is a tint that a letter reads through. Notches tell the colours apart."""
    radius, colour, count = game.marker / 2, player.colour(game.kit), _NOTCHES[player.pattern]
    pale = Style(colour.tint(0.6 if colour.contrast(WHITE) < 3 else 0.35))
    middles = (360 * (n + 0.5) / count for n in range(count))
    notches = [sector(0.6 * radius, 0.9 * radius, at - 9, at + 9) for at in middles]
    shapes: list[Shape] = [Circle(0, 0, radius + bleed, Style(colour))]
    shapes += [Path(notches, Style(WHITE))] if notches else []
    return [*shapes, Circle(0, 0, 0.7 * radius, pale)]


def markers(game: BoxedGame, piece: Piece, side: int) -> list[Shape]:
    return [Group(marker(game, player, game.bleed), *at) for player, at in game.marker_sheets[3]]


def board(game: BoxedGame, piece: Piece, side: int) -> list[Shape]:
    """Clear, but for a band outside the words, which shows where the start space goes."""
    kit, outer = game.kit, game.board_radius + game.bleed
    inner, rim = kit.window_outer, kit.template.rim
    ends = (rim.start_angle + way * kit.template.slot_width / 2 for way in (-1, 1))
    return [
        Path([arc(outer, 0, 360), arc(inner, 0, 360)], Style(kit.accent())),
        Path([sector(inner, outer, *ends)], Style(kit.look.colours.start)),
    ]


def outlined(shapes: Sequence[Shape]) -> list[Shape]:
    """With text as paths. In a picture it may be tiny or covered, which real text must not be."""
    drawn: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Group) and not isinstance(shape.shapes, Reused):
            drawn.append(replace(shape, shapes=outlined(shape.shapes)))
        elif isinstance(shape, Letters):
            drawn += outlined(list(letters_as_text(shape)))
        elif not isinstance(shape, Text):
            drawn.append(shape)
        elif shape.text.strip():
            drawn.append(outline(shape))
    return drawn


def in_play(game: BoxedGame, diameter: float, slot: int, framed: bool) -> Group:
    """A picture of the game after `slot` words. With its frame, `diameter` is the frame's side."""
    kit, template = game.kit, game.kit.template
    pieces = {piece.kind: piece for piece in game.contents}
    wells = [(x, y, 0.0, 0.0) for x, y in template.cell_centres.values()]
    turning: list[Shape] = [
        Circle(0, 0, kit.base_radius, Style(kit.accent(), WHITE, 5)),
        *parts.ribs(kit),
        *diagrams.card_in_play(kit, slot, partial(marker, game)),
        Capsules(wells, (game.marker + WELL_PLAY) / 2, Style(None, WHITE, 1)),
    ]
    cuts = pieces["ring"].outlines[1], *pieces["ring"].holes
    body = [contours(cut)[0] for cut in cuts]
    shapes: list[Shape] = [
        Group(turning, angle=kit.stop(slot)),
        Path(body, Style(kit.look.colours.primary, WHITE, 3)),
        *_ring_marks(kit),
        *(Circle(*at, PEG / 2, Style(WHITE)) for at in game.pegs),
    ]
    if framed:
        half, style = game.side / 2, Style(kit.accent(0.3), kit.look.colours.rule, 1.5)
        shapes.insert(0, Rect(-half, -half, game.side, game.side, style, 4 * MM))
    return Group(outlined(shapes), scale=diameter / game.side, keeps_orientation=True)


def contents(game: BoxedGame) -> list[str]:
    """What a buyer finds in the box."""
    text, cards = leaflet.wording(game.kit), game.kit.card_text
    games, template = cards["games"].format(count=game.games), game.kit.template
    return [
        f"{text['card']} × {game.deck.cards} ({games})",
        f"{text['marker']} × {len(PLAYERS) * template.markers}",
        f"{text['pin']} × {len(template.holes)}",
        *(text[key] for key in ("tray", "base", "ring", "board", "rules")),
        cards["answers"],
    ]


def contents_blocks(game: BoxedGame, columns: int) -> list[b.Block]:
    items = contents(game)
    each = -(-len(items) // columns)
    lists = [b.Items(items[start : start + each]) for start in range(0, len(items), each)]
    return [b.Heading(game.kit.text["contents"]), b.Beside(lists, gutter=4)]


def rules(game: BoxedGame, piece: Piece, side: int) -> list[Shape]:
    kit, text, room = game.kit, leaflet.wording(game.kit), LEAFLET_SIDE - 2 * _LEAFLET_MARGIN
    if side:
        blocks = leaflet.playing(kit, partial(marker, game), 40 * MM)
    else:
        wide = 0.45 * room
        ready: list[b.Block] = [
            b.Heading(text["aim_heading"]),
            b.Paragraph(text["aim"]),
            *contents_blocks(game, 2),
        ]
        picture = leaflet.picture([in_play(game, wide, 3, framed=True)], wide, wide)
        blocks = [
            leaflet.rules_banner(kit, room),
            b.Beside([b.Section(ready), picture], [None, wide]),
            b.Heading(text["setup_heading"]),
            leaflet.steps(kit, "setup_box", "setup_board", "setup_markers", "setup_start"),
        ]
    figure, edge = leaflet.fitted(kit, blocks, room, room, 14), LEAFLET_SIDE / 2 - 5 * MM
    return [
        flooded(piece, kit.accent(), game.bleed),
        Rect(-edge, -edge, 2 * edge, 2 * edge, Style(WHITE), 4 * MM),
        Group(figure.shapes, -room / 2, -room / 2),
    ]
