"""One side of a card, drawn about its centre."""

import math
from typing import NamedTuple

from wordgen.products.cards.pages.rim import number_zone, set_words
from wordgen.products.cards.template import Template
from wordgen.render.colours import WHITE, Colour, grey
from wordgen.render.fonts import text_width
from wordgen.render.geometry import arrow, polar, sector
from wordgen.render.phrases import phrases
from wordgen.render.shapes import (
    Capsules,
    Circle,
    Group,
    Image,
    Letters,
    Line,
    Path,
    Shape,
    Style,
)
from wordgen.render.text import ARC_TRACKING, along_circle, centred
from wordgen.render.units import MM
from wordgen.support.errors import WordgenError
from wordgen.support.pictures import open_picture
from wordgen.words.language import get_language
from wordgen.wordsearch.puzzle import Puzzle

_HOLE_CLEARANCE = 3.5 * MM  # a little more than a press's safe zone
_SMALLEST_TYPE = 5.5
_RULE = Style(None, grey(0.55), 0.6)


class Brand(NamedTuple):
    """What a publisher adds to every card."""

    title: str = ""
    copyright: str = ""
    logo: bytes = b""


def card_label(index: int, lang: str) -> str:
    """Games 0 and 1 are the two sides of card 1."""
    text = phrases(lang)
    card, side = (
        text["card"].format(number=index // 2 + 1),
        text["side"].format(side="AB"[index % 2]),
    )
    return f"{card} · {side}"


def accent_of(template: Template, index: int) -> Colour:
    return template.colours.accents[index % len(template.colours.accents)]


def die_line(template: Template, style: Style) -> list[Shape]:
    """The card's outline, then its holes."""
    holes = [Circle(*hole.centre, hole.diameter / 2, style) for hole in template.holes]
    return [Circle(0, 0, template.radius, style), *holes]


def card_face(
    puzzle: Puzzle, index: int, template: Template, brand: Brand, bleed: float
) -> list[Shape]:
    """Everything but the cut line, with colour running `bleed` past the edge."""
    accent, field = accent_of(template, index), template.field
    paint = _outlines if template.style == "outline" else _colours
    return [
        *paint(template, accent, bleed),
        Letters(
            *template.field_corner,
            field.pitch,
            puzzle.rows,
            field.letter_size,
            template.fonts.letters,
        ),
        *_slots(puzzle, template),
        *_title_ring(puzzle, index, template, brand),
    ]


def _band(template: Template) -> tuple[float, float]:
    """The inner and outer radius of the ring behind the title."""
    outer = template.rim.inner_radius
    return max(2 * template.title.radius - outer, template.field_radius), outer


def _wedge(template: Template, slot: int, outer: float, style: Style) -> Path:
    middle, half = template.slot_angle(slot), template.slot_width / 2
    return Path([sector(template.rim.inner_radius, outer, middle - half, middle + half)], style)


def _dividers(template: Template, outer: float, style: Style) -> list[Shape]:
    angles = (
        template.slot_angle(n) + template.slot_width / 2 for n in range(template.rim.slots + 1)
    )
    return [Line([polar(template.rim.inner_radius, a), polar(outer, a)], style) for a in angles]


def _colours(template: Template, accent: Colour, bleed: float) -> list[Shape]:
    edge = template.radius + bleed
    inner, outer = _band(template)
    slots = range(1, template.rim.slots + 1)
    distance, disc = number_zone(template)
    cells = [(x, y, 0.0, 0.0) for x, y in template.cell_centres.values()]
    numbers = [(*polar(distance, template.slot_angle(slot)), 0.0, 0.0) for slot in slots]
    return [
        Circle(0, 0, edge, Style(accent.tint(0.26))),
        *(_wedge(template, slot, edge, Style(accent.tint(0.48))) for slot in slots[1::2]),
        _wedge(template, 0, edge, Style(template.colours.start)),
        *_dividers(template, edge - 0.6, Style(None, WHITE, 1.2)),
        Circle(0, 0, outer, Style(accent, WHITE, 1.2)),
        Circle(0, 0, inner, Style(accent.tint(0.2), WHITE, 1.2)),
        Capsules(cells, 0.46 * template.field.pitch, Style(WHITE)),
        Capsules(numbers, disc, Style(WHITE)),
    ]


def _outlines(template: Template, accent: Colour, bleed: float) -> list[Shape]:
    inner, outer = _band(template)
    return [
        _wedge(template, 0, template.radius + bleed, Style(template.colours.start.tint(0.6))),
        *_dividers(template, template.radius + bleed - 0.3, _RULE),
        Circle(0, 0, outer, _RULE),
        Circle(0, 0, inner, _RULE),
    ]


def _slots(puzzle: Puzzle, template: Template) -> list[Shape]:
    upper = get_language(puzzle.lang, puzzle.accents).upper
    labels = [phrases(puzzle.lang)["start"], *(word.text for word in puzzle.words)]
    words = set_words(template, [upper(label) for label in labels])
    distance, disc = number_zone(template)
    way = 1 if template.rim.order == "clockwise" else -1
    slots: list[Shape] = []
    for slot in range(template.rim.slots + 1):
        shapes: list[Shape] = [*words[slot]] if slot < len(words) else []
        if slot:
            shapes.insert(0, centred(0, -distance, str(slot), 1.32 * disc, "bold"))
        else:
            tail, head = (-way * 2 * disc, -distance), (way * 2 * disc, -distance)
            shapes += arrow(tail, head, grey(1), 0.26 * disc)
        slots.append(Group(shapes, angle=template.slot_angle(slot)))
    return slots


def _title_ring(puzzle: Puzzle, index: int, template: Template, brand: Brand) -> list[Shape]:
    upper = get_language(puzzle.lang, puzzle.accents).upper
    radius, size = template.title.radius, template.title.size
    title = upper(puzzle.title or phrases(puzzle.lang)["wordsearch"])
    label = upper(" · ".join(filter(None, (brand.title, card_label(index, puzzle.lang)))))
    lift = 0.28 * size if brand.copyright else 0
    shapes = [
        _bent(template, title, radius, size, template.fonts.title, False),
        _bent(template, label, radius - lift, 0.58 * size, template.fonts.title, True),
    ]
    if brand.copyright:
        below = radius + 0.38 * size
        shapes.append(
            _bent(template, brand.copyright, below, 0.36 * size, template.fonts.letters, True)
        )
    return shapes + _sides(template, brand.logo)


def _free_arc(template: Template, angle: float) -> float:
    """How far the title ring runs each way from `angle` before it comes near a hole."""
    radius = template.title.radius
    free = math.radians(70) * radius
    for hole in template.holes:
        reach = hole.diameter / 2 + _HOLE_CLEARANCE
        if abs(abs(hole.radius) - radius) < reach + template.title.size / 2:
            x, y = hole.centre
            apart = abs((math.degrees(math.atan2(x, -y)) - angle + 180) % 360 - 180)
            free = min(free, math.radians(apart) * radius - reach)
    return free


def _bent(
    template: Template, text: str, radius: float, size: float, font: str, bottom: bool
) -> Shape:
    # A hole at the very top or bottom moves the text to the nearest place with room for it.
    home = 180 if bottom else 0
    # Free arcs are measured along `title.radius`; nearer the centre, text takes a wider angle.
    width = text_width(text, 1, font, ARC_TRACKING) * max(1, template.title.radius / radius)
    turn = max(
        sorted(range(-50, 51, 10), key=abs),
        key=lambda turn: min(size, 2 * _free_arc(template, home + turn) / width),
    )
    fitted = min(size, 2 * _free_arc(template, home + turn) / width)
    if fitted < min(size, _SMALLEST_TYPE):
        raise WordgenError(
            f"'{text[:40]}' is too long for the card's title ring. Shorten it, or move the "
            "template's `holes` further apart."
        )
    return Group([along_circle(text, radius, fitted, font, bottom)], angle=turn)


def logo_on_disc(logo: bytes, x: float, y: float, radius: float, diagonal: float) -> list[Shape]:
    pixels = open_picture(logo, "the logo").size
    width, height = (diagonal * side / math.hypot(*pixels) for side in pixels)
    picture = Image(x - width / 2, y - height / 2, width, height, logo)
    return [Circle(x, y, radius, Style(WHITE)), picture]


def _sides(template: Template, logo: bytes) -> list[Shape]:
    """The logo, or three dots, at the left and right of the title ring."""
    inner, outer = _band(template)
    radius, disc = template.title.radius, 0.44 * (outer - inner)
    if _free_arc(template, 90) < 1.5 * disc:
        if logo:
            raise WordgenError(
                "the template's `holes` leave no room for a logo at angles 90 and 270."
            )
        return []
    shapes: list[Shape] = []
    for angle in (90, 270):
        x, y = polar(radius, angle)
        if logo:
            shapes += logo_on_disc(logo, x, y, disc, 1.94 * disc)
        elif template.style == "colour":
            step = math.degrees(disc / radius)
            dots = [(*polar(radius, angle + n * step), 0.0, 0.0) for n in (-1, 0, 1)]
            shapes.append(Capsules(dots, 0.17 * disc, Style(WHITE)))
    return shapes
