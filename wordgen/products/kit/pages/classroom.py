"""The wheel game from paper, scissors and four coloured pencils.

The ring is folded in half to be cut, so needs no knife. Its tabs fold under the card, which then
turns inside it. Pencil cannot be picked up again, so a letter changes hands by a second, larger
circle, and the outermost circle owns it. The score is then what markers would have given.
"""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from wordgen.products.cards.pages.face import card_face
from wordgen.products.cards.style import joined
from wordgen.products.kit.pages import leaflet, parts
from wordgen.products.kit.pages.markers import PLAYERS, Player
from wordgen.products.kit.pages.plan import CORNERS, Kit
from wordgen.render.colours import BLACK
from wordgen.render.flow import blocks as b
from wordgen.render.geometry import Steps, arc, polar
from wordgen.render.shapes import Circle, Group, Line, Page, Path, Rect, Shape, Style, Text
from wordgen.render.text import centred, size_to_fit
from wordgen.render.tiling import footer, tile
from wordgen.render.units import MM

_TAB = 0.2  # of the ring's radius
_TAB_ANGLE = 9  # degrees, either side of a corner
_CUT = Style(None, BLACK, 1)
_SCORE_ROWS = 4


def classroom_pages(kit: Kit) -> list[Callable[[], Page]]:
    """The rules, the ring, and a card for each game. Each is drawn when it is called."""
    ring = _ring_pages(kit)
    cards = [partial(_card_page, kit, index) for index in range(len(kit.games))]
    return [
        partial(_rules_page, kit),
        *(partial(ring.__getitem__, n) for n in range(len(ring))),
        *cards,
    ]


def ring_outline(kit: Kit) -> Steps:
    """With a tab at each corner, whose fold just clears the card, and a bridge over the window."""
    radius, bridge = kit.ring_outer, min(kit.template.slot_width / 2 + 5, 45 - _TAB_ANGLE)
    steps = arc(kit.tab_radius, -bridge, bridge)
    start = bridge
    for corner in CORNERS:
        steps += arc(radius, start, corner - _TAB_ANGLE)
        steps += (polar((1 + _TAB) * radius, corner + way * 0.6 * _TAB_ANGLE) for way in (-1, 1))
        start = corner + _TAB_ANGLE
    return steps + arc(radius, start, 360 - bridge)


def _ring_pages(kit: Kit) -> list[Page]:
    text, radius, font = leaflet.wording(kit), kit.ring_outer, kit.look.fonts.bold
    # Words show through bare paper, and not through a tint with a pattern on it.
    ground = kit.accent(0.3)
    screen = Style(None, kit.look.colours.rule.tint(0.6), 0.9, (0.1, 2.2))
    dots = range(int(kit.ring_inner) + 2, int(radius), 3)
    body = Path([ring_outline(kit), kit.keyhole], Style(ground))
    shapes: list[Shape] = [
        body,
        Group([Circle(0, 0, at, screen) for at in dots], clip=body),
        *parts.ring_marks(kit, ground, text["class_turn_label"]),
        *parts.ring_pictures(kit, ground),
        Path(body.contours, _CUT),
    ]
    fold = Style(None, kit.look.colours.text, 0.7, (4, 3))
    half = polar(radius, _TAB_ANGLE)[0] * 0.9
    size = size_to_fit(text["fold"], 1.3 * half, 10, font)
    tab: list[Shape] = [
        Line([(-half, -radius), (half, -radius)], fold),
        centred(0, -(1 + _TAB / 2) * radius, text["fold"], size, font),
    ]
    shapes += (Group(tab, angle=corner) for corner in CORNERS)
    side = 1.3 * kit.ring_inner
    blocks: list[b.Block] = [
        b.Heading(text["build_heading"], 1),
        leaflet.steps(kit, "class_card", "class_fold", "class_tabs"),
    ]
    making = leaflet.fitted(kit, blocks, side, side, 13)
    shapes.append(Group(making.shapes, -side / 2, -making.height / 2))
    # The middle fold stops short of the words that it would cross.
    above, below = -making.height / 2 - 8, making.height / 2 + 8
    shapes += [
        Line([(0, -kit.window_outer), (0, above)], fold),
        Line([(0, below), (0, kit.ring_inner)], fold),
    ]
    placed, height = Group(shapes, radius, kit.tab_radius), radius + kit.tab_radius
    return tile([placed], 2 * radius, height, kit.paper, text["ring"], look=kit.look, lang=kit.lang)


def _card_page(kit: Kit, index: int) -> Page:
    """In lines alone and with no pin holes: it is for pencils, and for the photocopier."""
    template = kit.template
    style = kit.style._replace(template=replace(template, style="outline"))
    puzzle, paper = kit.games[index], kit.paper
    card = [*card_face(puzzle, index, style, 0), Circle(0, 0, template.radius, _CUT)]
    shapes: list[Shape] = [Group(card, paper.width / 2, paper.height / 2)]
    if paper.height - template.diameter > 42 * MM:
        note = f"{style.label(puzzle, index)}. {kit.look.phrases(kit.lang, 'tiling')['print']}"
        shapes += footer((paper.width, paper.height), note, kit.look.fonts.body)
    return Page(paper.width, paper.height, shapes, lang=puzzle.lang)


def _circled(kit: Kit, share: float, player: Player) -> list[Shape]:
    pitch = kit.template.field.pitch
    return [Circle(0, 0, share * pitch, Style(None, player.colour(kit), 0.065 * pitch))]


def _rules_page(kit: Kit) -> Page:
    text = leaflet.wording(kit)
    blocks: list[b.Block] = [
        leaflet.banner(kit, kit.title, joined(text["class_needs"], text["players"])),
        b.Heading(text["play_heading"]),
        leaflet.steps(kit, "class_start", "class_turn", "play_search", "class_call", "class_cross"),
        leaflet.examples(kit, 36 * MM, partial(_circled, kit, 0.36), partial(_circled, kit, 0.5)),
        b.Heading(text["end_heading"]),
        b.Paragraph(text["class_end"]),
        b.Heading(text["scores"]),
        _score_table(kit),
        b.Paragraph(kit.style.copyright, 8, colour=kit.look.colours.muted),
    ]
    return leaflet.paper_page(kit, blocks)


def _score_table(kit: Kit) -> b.Figure:
    """A column for each colour, with room for a name, and a row for each game."""
    look, row, first = kit.look, 9 * MM, 10 * MM
    width, head = (leaflet.WIDTH - first) / len(PLAYERS), 15 * MM
    line, font = Style(None, look.colours.rule, 0.7), look.fonts.bold
    shapes: list[Shape] = []
    for column, player in enumerate(PLAYERS):
        x, name = first + column * width, kit.text[player.name]
        shapes += [
            Rect(x, 0, width, head, line),
            Circle(x + 12, 12, 6, Style(player.colour(kit), look.colours.rule, 0.5)),
            Text(x + 23, 15.5, name, size_to_fit(name, width - 28, 10, font), font),
            *(Rect(x, head + n * row, width, row, line) for n in range(_SCORE_ROWS)),
        ]
    for n in range(_SCORE_ROWS):
        shapes.append(centred(first / 2, head + (n + 0.5) * row, str(n + 1), 11, font))
    return b.Figure(shapes, head + _SCORE_ROWS * row)
