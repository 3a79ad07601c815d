"""A card's rim: the start space, a numbered slot for each word, and a finish after a short list."""

from msgspec.structs import replace

from wordgen.products.cards.pages.ornaments import sparkle
from wordgen.products.cards.pages.rim_words import number_zone, set_words
from wordgen.products.cards.style import CardStyle, Scheme
from wordgen.products.cards.template import Template
from wordgen.render.colours import WHITE, Colour
from wordgen.render.geometry import arrow, polar, sector
from wordgen.render.shapes import Capsules, Circle, Group, Line, Path, Rect, Shape, Style
from wordgen.render.text import centred
from wordgen.wordsearch.puzzle import Puzzle

_READ_EITHER_WAY_UP = (6, 9)


def slot_labels(puzzle: Puzzle, style: CardStyle) -> list[str]:
    """What the window shows at each turn, from the start space to the last slot in use."""
    start, finish = (
        style.cased(style.text(puzzle)[key], puzzle, fixed=True) for key in ("start", "finish")
    )
    ends_early = len(puzzle.words) < style.template.rim.slots
    return [start, *style.words(puzzle), *[finish] * ends_early]


def rim(puzzle: Puzzle, style: CardStyle, scheme: Scheme, edge: float) -> list[Shape]:
    """Its colour reaches out to the radius `edge`."""
    template = style.template
    labels = set_words(style, slot_labels(puzzle, style))
    on_art = style.in_colour and bool(style.look.art.card)
    shapes: list[Shape] = []
    if style.in_colour and not on_art:
        shapes.append(Circle(0, 0, edge, Style(scheme.rim)))
    for slot, lines in enumerate(labels):
        is_word = 0 < slot <= len(puzzle.words)
        if not is_word:
            ground = scheme.start if style.in_colour else scheme.start.tint(0.5)
        else:
            ground = (scheme.rim_stripe, scheme.rim)[slot % 2] if style.in_colour else WHITE
        ink = style.ink(ground)
        parts: list[Shape] = []
        if on_art:
            parts += _tab(template, ground)
        elif ground != (scheme.rim if style.in_colour else WHITE):
            half = template.slot_width / 2
            parts.append(
                Path([sector(template.rim.inner_radius, edge, -half, half)], Style(ground))
            )
        if is_word:
            parts += _number(style, scheme, slot)
        else:
            parts += _chequers(template, ink) if slot else _turning_arrow(template, ink)
        parts += (replace(line, colour=ink) for line in lines)
        shapes.append(Group(parts, angle=template.slot_angle(slot)))
    if on_art:
        return shapes
    line = Style(None, WHITE, 1.2) if style.in_colour else Style(None, style.look.colours.rule, 0.7)
    for slot in range(len(labels) + (len(labels) <= template.rim.slots)):
        angle = template.slot_angle(slot - 0.5)
        shapes.append(
            Line([polar(template.rim.inner_radius, angle), polar(edge - 0.6, angle)], line)
        )
    return shapes + (_unused(template, scheme, len(labels)) if style.in_colour else [])


def _tab(template: Template, ground: Colour) -> list[Shape]:
    """A slot as a panel with round corners, which leaves the brand's art to show round it."""
    rim, corner = template.rim, 3.0
    half = template.slot_width / 2 - (corner + 1.6) / rim.inner_radius * 57.3
    outline = sector(rim.inner_radius + corner, rim.outer_radius - 1, -half, half)
    edge = Path([outline], Style(None, WHITE, 2 * corner + 1.4))
    return [edge, Path([outline], Style(ground, ground, 2 * corner))]


def _number(style: CardStyle, scheme: Scheme, slot: int) -> list[Shape]:
    distance, disc = number_zone(style.template)
    on_dark = style.in_colour and style.ink(scheme.rim) != style.ink(scheme.band)
    ground = style.behind_small_text(scheme.band) if on_dark else WHITE
    ink = style.ink(ground)
    shapes: list[Shape] = [Capsules([(0, -distance, 0, 0)], disc, Style(ground))] * style.in_colour
    lift = 0.14 * disc * (slot in _READ_EITHER_WAY_UP)
    if lift:
        shapes.append(
            Rect(-0.4 * disc, 0.52 * disc - distance, 0.8 * disc, 0.16 * disc, Style(ink))
        )
    return [
        *shapes,
        centred(0, -distance - lift, str(slot), 1.28 * disc, style.look.fonts.bold, ink),
    ]


def _turning_arrow(template: Template, ink: Colour) -> list[Shape]:
    """The way that the card turns, as the ring's arrow shows it."""
    distance, disc = number_zone(template)
    reach = template.turn * 2.4 * disc
    return arrow((-reach, -distance), (reach, -distance), ink, 0.32 * disc)


def _chequers(template: Template, ink: Colour) -> list[Shape]:
    distance, disc = number_zone(template)
    side = 0.8 * disc
    return [
        Rect((col - 4.5) * side, (row - 1) * side - distance, side, side, Style(ink))
        for row in range(2)
        for col in range(row, 9, 2)
    ]


def _unused(template: Template, scheme: Scheme, first: int) -> list[Shape]:
    """Stars along the stretch between the finish and the start."""
    rim = template.rim
    middle, width = (rim.inner_radius + template.radius) / 2, template.radius - rim.inner_radius
    return [
        sparkle(
            polar(middle, template.slot_angle(first + step / 2)),
            (0.2, 0.1)[step % 2] * width,
            scheme.band,
        )
        for step in range(2 * (rim.slots - first) + 1)
    ]
