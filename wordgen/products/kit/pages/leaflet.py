"""The pages to read: the rules, and how to build the kit."""

from collections.abc import Sequence

from wordgen.products.cards.style import joined
from wordgen.products.kit.pages import diagrams
from wordgen.products.kit.pages.markers import marker
from wordgen.products.kit.pages.plan import PLAY, Kit
from wordgen.render.colours import WHITE, Colour
from wordgen.render.flow import blocks as b
from wordgen.render.flow.typesetter import Typesetter
from wordgen.render.mirror import mirrored
from wordgen.render.shapes import Group, Page, Rect, Shape, Style, Text
from wordgen.render.text import size_to_fit
from wordgen.render.units import MM, millimetres
from wordgen.support.errors import WordgenError
from wordgen.words.language import get_language

# A page is laid out in this box, which fits A4 and Letter, and is scaled to other paper.
WIDTH, HEIGHT = 184 * MM, 256 * MM
LOGO_BOX = 44 * MM, 14 * MM
_MARGIN = 11 * MM
_BANNER = 64
_SMALLEST = 7


def wording(kit: Kit) -> dict[str, str]:
    """The kit's fixed text, with its blanks filled."""
    template = kit.template
    dowels = ((hole.diameter - PLAY) // (MM / 2) * MM / 2 for hole in template.holes)
    values = {
        "markers": template.markers,
        "slots": template.rim.slots,
        "way": kit.text["clockwise" if template.turn > 0 else "counter_clockwise"],
        "layers": kit.guide_layers,
        "hole": millimetres(kit.marker_hole),
        "pin": " / ".join(dict.fromkeys(map(millimetres, dowels))),
        "age": kit.age,
    }
    return {key: text.format(**values) for key, text in kit.text.items()}


def fitted(
    kit: Kit,
    blocks: Sequence[b.Block],
    width: float,
    height: float,
    largest: float = 11,
    ground: Colour = WHITE,
) -> b.Figure:
    """In the largest type that fits, since translations differ in length. Mirrored if need be."""
    for half_points in range(int(2 * largest), 2 * _SMALLEST - 1, -1):
        figure = Typesetter(kit.look, width, half_points / 2, ground=ground).figure(blocks)
        if figure.height <= height:
            rtl = get_language(kit.lang).rtl
            return b.Figure(mirrored(figure.shapes, width) if rtl else figure.shapes, figure.height)
    raise WordgenError(
        "text-too-long",
        "the kit's text does not fit its place. Shorten {@copyright}, or the `text` of {@brand}.",
        field="copyright",
    )


def paper_page(kit: Kit, blocks: Sequence[b.Block]) -> Page:
    paper = kit.paper
    scale = min((paper.width - 2 * _MARGIN) / WIDTH, (paper.height - 2 * _MARGIN) / HEIGHT)
    x, y = (paper.width - scale * WIDTH) / 2, (paper.height - scale * HEIGHT) / 2
    shapes = fitted(kit, blocks, WIDTH, HEIGHT).shapes
    return Page(paper.width, paper.height, [Group(shapes, x, y, scale=scale)])


def picture(shapes: Sequence[Shape], width: float, height: float, caption: str = "") -> b.Figure:
    """Shapes that are centred on their origin, as a block that is never mirrored."""
    box = -width / 2 - 2, -height / 2 - 2, width + 4, height + 4
    placed = Group(shapes, width / 2, height / 2, clip=box, keeps_orientation=True)
    return b.Figure([placed], height, width, caption)


def banner(kit: Kit, title: str, line: str, width: float = WIDTH) -> b.Figure:
    look, in_colour = kit.look, kit.style.in_colour
    ground = look.colours.primary if in_colour else WHITE
    wide, tall = LOGO_BOX
    logo = look.logo((width - wide - 14, (_BANNER - tall) / 2, wide, tall), ground, 1)
    room, ink, fonts = width - 32 - (wide + 8) * bool(logo), kit.style.ink(ground), look.fonts
    shapes: list[Shape] = [
        Rect(0, 0, width, _BANNER, Style(ground, None if in_colour else look.heading_colour), 10),
        Text(16, 33, title, size_to_fit(title, room, 25, fonts.title), fonts.title, ink),
        Text(16, 52, line, size_to_fit(line, room, 10.5, fonts.bold), fonts.bold, ink),
    ]
    return b.Figure([*shapes, *logo], _BANNER)


def steps(kit: Kit, *keys: str, start: int = 1) -> b.Items:
    text = wording(kit)
    return b.Items([text[key] for key in keys], start, badges=True)


def examples(
    kit: Kit, tall: float, mark: diagrams.Mark, steal: diagrams.Mark | None = None
) -> b.Beside:
    """The eight directions, a word found, and a letter changing hands."""
    pictures: dict[str, Sequence[Shape]] = {
        "figure_directions": diagrams.compass(kit, tall),
        "figure_found": [diagrams.example(kit, tall, False, mark, steal)],
        "figure_crossed": [diagrams.example(kit, tall, True, mark, steal)],
    }
    text = wording(kit)
    return b.Beside([picture(one, 1.25 * tall, tall, text[key]) for key, one in pictures.items()])


def rules_banner(kit: Kit, width: float = WIDTH) -> b.Figure:
    text = wording(kit)
    return banner(kit, kit.title, joined(text["rules"], text["players"], text["ages"]), width)


def playing(kit: Kit, mark: diagrams.Mark, tall: float) -> list[b.Block]:
    """From the first turn to the small print. `tall` is the height of its pictures."""
    text = wording(kit)
    small = " ".join(filter(None, (text["assumed"], kit.style.copyright)))
    return [
        b.Heading(text["play_heading"]),
        steps(kit, "play_turn", "play_search", "play_call", "play_cross"),
        examples(kit, tall, mark),
        b.Heading(text["end_heading"]),
        b.Paragraph(text["end"]),
        b.Paragraph(small, 8, colour=kit.look.colours.muted),
    ]


def rules_page(kit: Kit) -> Page:
    text, side = wording(kit), 88 * MM
    ready: list[b.Block] = [
        b.Heading(text["aim_heading"]),
        b.Paragraph(text["aim"]),
        b.Heading(text["setup_heading"]),
        steps(kit, "setup_markers", "setup_card", "setup_start"),
    ]
    game = picture([diagrams.assembled(kit, side, 4, 2)], side, side)
    top = b.Beside([b.Section(ready), game], [None, side])
    rest = playing(kit, lambda player: marker(kit, player).printed, 29 * MM)
    return paper_page(kit, [rules_banner(kit), top, *rest])


def assembly_page(kit: Kit) -> Page:
    text, side, wide = wording(kit), 29 * MM, 0.86 * WIDTH
    pins = "build_pins_low" if kit.pins_under_ring else "build_pins"
    stages: dict[str, Sequence[Shape]] = {
        "build_guides": [diagrams.assembled(kit, side, 1)],
        pins if kit.template.holes else "build_no_pins": [diagrams.assembled(kit, side, 2)],
        "build_card": [diagrams.assembled(kit, side, 3)],
        "build_ring": [diagrams.assembled(kit, side, 4)],
        "build_markers": diagrams.four_markers(kit, side),
    }
    blocks: list[b.Block] = [
        banner(kit, text["build_heading"], text["needs"]),
        b.Space(5),
        steps(kit, "build_cut"),
        *(
            b.Beside([picture(shapes, side, side), steps(kit, key, start=number)], [side])
            for number, (key, shapes) in enumerate(stages.items(), 2)
        ),
        b.Heading(text["section"], 3),
        picture(diagrams.section(kit, wide), wide, 92),
    ]
    return paper_page(kit, blocks)
