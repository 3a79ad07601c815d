"""The tray, base, ring and fittings: how each is printed, and where each is cut."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from wordgen.products.cards.pages.ornaments import sparkle
from wordgen.products.kit.pages.plan import CORNERS, PEG, PLAY, Kit
from wordgen.render.colours import BLACK, WHITE, Colour
from wordgen.render.fonts import text_width
from wordgen.render.geometry import arc, contours, flatten, polar, sector
from wordgen.render.shapes import Circle, Group, Line, Path, Rect, Shape, Style
from wordgen.render.text import ARC_TRACKING, along_circle, centred, size_to_fit
from wordgen.render.units import MM
from wordgen.words.language import get_language

PLAIN = Style()


class Part(NamedTuple):
    """Shapes about an origin that lies at (x, y) in the part's box."""

    width: float
    height: float
    x: float
    y: float
    printed: Sequence[Shape]
    outlines: Sequence[Shape]
    holes: Sequence[Shape] = ()
    score: Sequence[Shape] = ()
    engrave: Sequence[Shape] = ()


def _marking(kit: Kit) -> Style:
    """Pale and unbroken: black lines and dashes are for cutting."""
    return Style(WHITE, kit.look.colours.rule.tint(0.75), 0.6)


def tray(kit: Kit) -> Part:
    side, reach, font = kit.tray_side, kit.base_radius, kit.look.fonts.bold
    edge = Rect(-side / 2, -side / 2, side, side, Style(kit.accent(0.3), BLACK, 0.6), 6 * MM)
    places = [Group([Path([kit.guide], _marking(kit))], angle=a) for a in CORNERS]
    label = caption(kit, kit.text["tray"], kit.text["tray_hint"], reach)
    word = kit.text["guide"]
    name = centred(0, -kit.peg_radius, word, size_to_fit(word, 19 * MM, 9, font), font)
    names = [Group([name], angle=angle) for angle in CORNERS]
    printed = [edge, Circle(0, 0, reach, _marking(kit)), *places, *label, *names]
    return Part(side, side, side / 2, side / 2, printed, [edge], (), places, label[:1])


def base(kit: Kit) -> Part:
    template, reach, look = kit.template, kit.base_radius, kit.look
    edge, seat = (
        Circle(0, 0, reach, Style(kit.accent())),
        Circle(0, 0, template.radius, _marking(kit)),
    )
    dot = Style(look.heading_colour)
    pins = [Circle(*hole.centre, (hole.diameter - PLAY) / 2, dot) for hole in template.holes]
    # Named, so that nobody takes one for a joining target.
    names = [
        centred(pin.x, pin.y + pin.radius + 7, kit.text["pin"], 8, look.fonts.bold) for pin in pins
    ]
    hint = kit.text["base_hint" if template.holes else "base_hint_no_pins"]
    label = caption(kit, kit.text["base"], hint, 0.8 * template.field_radius)
    grip, start = ribs(kit), start_space(kit, reach)
    cut = Circle(0, 0, reach, Style(None, BLACK, 0.6))
    return Part(
        *(2 * reach, 2 * reach, reach, reach),
        [edge, seat, *grip, *start, cut, *pins, *names, *label],
        [edge],
        score=[*pins, *grip],
        engrave=[start[1], label[0]],
    )


def ribs(kit: Kit) -> list[Shape]:
    """Round the base's edge, where a finger turns it."""
    reach = kit.base_radius
    style = Style(None, WHITE if kit.style.in_colour else kit.look.colours.rule, 1.4)
    count = int(reach / MM / 1.2)
    angles = (360 * number / count for number in range(count))
    return [Line([polar(reach - 6.5 * MM, a), polar(reach - 3 * MM, a)], style) for a in angles]


def start_space(kit: Kit, reach: float) -> list[Shape]:
    """Its colour out to the radius `reach`, then its word."""
    rim, half, font = kit.template.rim, kit.template.slot_width / 2, kit.look.fonts.heading
    word, ground = get_language(kit.lang).upper(kit.card_text["start"]), kit.look.colours.start
    at = (rim.inner_radius + kit.template.radius) / 2
    size = size_to_fit(word, 1.5 * polar(at, half)[0], rim.word_size, font)
    shapes: list[Shape] = [
        Path([sector(rim.inner_radius, reach, -half, half)], Style(ground)),
        centred(0, -at, word, size, font, kit.style.ink(ground)),
    ]
    return [Group([shape], angle=rim.start_angle) for shape in shapes]


def ring(kit: Kit) -> Part:
    ground = kit.look.colours.primary if kit.style.in_colour else WHITE
    openings = [Path([opening], PLAIN) for opening in kit.ring_openings]
    holes = [Circle(x, y, (PEG + PLAY) / 2, PLAIN) for x, y in kit.pegs]
    body = Path(
        [kit.ring_outline, *kit.ring_openings, *(contours(hole)[0] for hole in holes)],
        Style(ground, BLACK, 0.6),
    )
    marks = ring_marks(kit, ground, kit.text["turn"])
    xs, ys = zip(*flatten(kit.ring_outline), strict=True)
    return Part(
        *(max(xs) - min(xs), max(ys) - min(ys), -min(xs), -min(ys)),
        [body, *marks, *ring_pictures(kit, ground)],
        [Path([kit.ring_outline], PLAIN)],
        [*openings, *holes],
        engrave=marks,
    )


def _band(kit: Kit) -> tuple[float, float]:
    """The middle radius of the ring's band, and the width that keeps well clear of its edges."""
    width = kit.ring_outer - kit.ring_inner
    return kit.ring_inner + width / 2, max(width - 6.6 * MM, 0.3 * width)


def standing_out(kit: Kit, ground: Colour) -> Colour:
    """For ornaments: the accent, if it shows on `ground`."""
    return kit.accent() if kit.accent().contrast(ground) >= 2.5 else kit.style.ink(ground)


def ring_marks(kit: Kit, ground: Colour, turn: str) -> list[Shape]:
    """A pointer over the window, the turning arrow after it and its label before, the title."""
    (middle, width), way, fonts = _band(kit), kit.template.turn, kit.look.fonts
    upper, ink = get_language(kit.lang).upper, kit.style.ink(ground)
    tip, back = kit.window_outer + 3 * MM, kit.tab_radius - 3 * MM
    wing, bright = min(0.7 * (back - tip), 6 * MM), standing_out(kit, ground)
    clear = kit.template.slot_width / 2 + 4
    shapes: list[Shape] = [
        Path([[(0, -tip), (-wing, -back), (wing, -back)]], Style(bright)),
        turning_arrow(middle, way * clear, way * (clear + 30), 0.27 * width, bright),
    ]

    def bent(text: str, radius: float, size: float, font: str, bottom: bool = True) -> Group:
        length = radius * math.radians(100 if bottom else 32)
        fitted = min(size, length / (text_width(text, 1, font, ARC_TRACKING) or 1))
        return along_circle(text, radius, fitted, font, bottom, ink)

    label = bent(upper(turn), middle, 0.47 * width, fonts.heading, False)
    shapes.append(Group([label], angle=-way * (clear + 16)))
    if not (small := kit.style.copyright):
        return [*shapes, bent(upper(kit.title), middle, 0.75 * width, fonts.title)]
    shapes.append(bent(upper(kit.title), middle - 0.12 * width, 0.56 * width, fonts.title))
    return [*shapes, bent(small, middle + 0.35 * width, 0.19 * width, fonts.bold)]


def ring_logo_box(kit: Kit) -> tuple[float, float]:
    width = _band(kit)[1]
    return 2.9 * width, 0.76 * width


def ring_pictures(kit: Kit, ground: Colour) -> list[Shape]:
    """On either side, the logo or else three stars."""
    (middle, width), (wide, tall) = _band(kit), ring_logo_box(kit)
    if logo := kit.look.logo((-wide / 2, -middle - tall / 2, wide, tall), ground):
        return [Group(logo, angle=angle) for angle in (90, 270)]
    return [
        sparkle(polar(middle, side + step), share * width, standing_out(kit, ground))
        for side in (90, 270)
        for step, share in ((-9, 0.25), (0, 0.45), (9, 0.25))
    ]


def turning_arrow(radius: float, start: float, end: float, width: float, colour: Colour) -> Path:
    """A bent arrow about the origin, as one outline so that a cutter can engrave it."""
    head = min(3 * width / radius * 180 / math.pi, abs(end - start) / 2)
    neck = end - head if end > start else end + head
    barbs = polar(radius + 1.6 * width, neck), polar(radius, end), polar(radius - 1.6 * width, neck)
    outer, inner = arc(radius + width / 2, start, neck), arc(radius - width / 2, neck, start)
    return Path([[*outer, *barbs, *inner]], Style(colour))


def guide(kit: Kit) -> Part:
    shape = Path([kit.guide], Style(kit.accent(0.55), BLACK, 0.6))
    place = Circle(0, -kit.peg_radius, PEG / 2, _marking(kit))
    xs, ys = zip(*flatten(kit.guide), strict=True)
    box = max(xs) - min(xs), max(ys) - min(ys), -min(xs), -min(ys)
    return Part(*box, [shape, place], [shape], score=[place])


def disc(kit: Kit, diameter: float) -> Part:
    """A peg, or one layer of a pin."""
    shape = Circle(0, 0, diameter / 2, Style(kit.accent(), BLACK, 0.6))
    return Part(diameter, diameter, diameter / 2, diameter / 2, [shape], [shape])


def fittings(kit: Kit) -> dict[str, list[Part]]:
    """The small parts, by the key of their heading."""
    pins = [disc(kit, hole.diameter - PLAY) for hole in kit.template.holes]
    return {
        "guides": [guide(kit)] * (len(CORNERS) * kit.guide_layers),
        "pegs": [disc(kit, PEG)] * len(CORNERS),
        "pins": pins * kit.pin_layers,
    }


def caption(kit: Kit, name: str, hint: str, reach: float) -> list[Shape]:
    """Above the middle, to stay off the joint of a part that is tiled in rows."""
    fonts, ink = kit.look.fonts, kit.look.colours.muted
    size = size_to_fit(name, reach, 30, fonts.heading)
    small = size_to_fit(hint, 1.7 * reach, 10, fonts.body)
    return [
        centred(0, -0.3 * reach, name, size, fonts.heading, ink),
        centred(0, -0.3 * reach + 30, hint, small, fonts.body, ink),
    ]
