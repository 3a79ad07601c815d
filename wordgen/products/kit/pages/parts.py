"""The tray, base, ring and fittings: how each is printed, and where each is cut."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgen.products.cards.pages.face import logo_on_disc
from wordgen.products.kit.pages.plan import CORNERS, PEG, PLAY, Kit
from wordgen.render.colours import BLACK, WHITE, Colour, grey
from wordgen.render.fonts import text_width
from wordgen.render.geometry import arc, contours, flatten, polar, sector
from wordgen.render.look import STANDARD
from wordgen.render.phrases import phrases
from wordgen.render.shapes import Circle, Group, Line, Path, Rect, Shape, Style
from wordgen.render.text import ARC_TRACKING, along_circle, centred, size_to_fit
from wordgen.render.units import MM
from wordgen.words.language import get_language

NAVY = Colour.parse("#1F3A68 cmyk(95, 75, 20, 25)")
_MARK = Style(WHITE, grey(0.3), 0.6)  # pale and unbroken: black lines and dashes are for cutting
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


def accent(kit: Kit, strength: float = 1) -> Colour:
    """The first card's colour, or bare paper if the template saves ink."""
    first = (kit.template.colours.accents or STANDARD.colours.palette)[0]
    return first.tint(strength * (kit.template.style == "colour"))


def tray(kit: Kit) -> Part:
    side, reach = kit.tray_side, kit.base_radius
    edge = Rect(-side / 2, -side / 2, side, side, Style(accent(kit, 0.3), BLACK, 0.6), 6 * MM)
    places = [Group([Path([kit.guide], _MARK)], angle=a) for a in CORNERS]
    label = _caption(kit.text["tray"], kit.text["tray_hint"], reach)
    printed = [edge, Circle(0, 0, reach, _MARK), *places, *label]
    for angle in CORNERS:
        printed.append(Group([_on_guide(kit, kit.text["guide"])], angle=angle))
    return Part(side, side, side / 2, side / 2, printed, [edge], (), places, label[:1])


def base(kit: Kit) -> Part:
    template, reach = kit.template, kit.base_radius
    edge = Circle(0, 0, reach, Style(accent(kit)))
    seat = Circle(0, 0, template.radius, _MARK)
    half = template.slot_width / 2
    start = Path(
        [sector(template.rim.inner_radius, reach, -half, half)],
        Style(template.colours.start),
    )
    word = get_language(kit.lang).upper(phrases(kit.lang, "cards")["start"])
    at = (template.rim.inner_radius + template.radius) / 2
    size = size_to_fit(word, 1.5 * polar(at, half)[0], template.rim.word_size, "heavy")
    start_word = Group([centred(0, -at, word, size, "heavy")], angle=template.rim.start_angle)
    ribs = Style(None, WHITE if template.style == "colour" else grey(0.5), 1.4)
    count = int(reach / MM / 1.2)
    grip: list[Shape] = [
        Line(
            [polar(reach - 6.5 * MM, 360 * n / count), polar(reach - 2 * MM, 360 * n / count)], ribs
        )
        for n in range(count)
    ]
    pins = [Circle(*h.centre, (h.diameter - PLAY) / 2, Style(NAVY)) for h in template.holes]
    # Named, so that nobody takes one for a joining target.
    names = [
        centred(pin.x, pin.y + pin.radius + 7, kit.text["pin"], 8, "bold", NAVY) for pin in pins
    ]
    hint = kit.text["base_hint" if template.holes else "base_hint_no_pins"]
    label = _caption(kit.text["base"], hint, 0.8 * template.field_radius)
    printed = [edge, seat, *grip, Group([start], angle=template.rim.start_angle), start_word]
    return Part(
        *(2 * reach, 2 * reach, reach, reach),
        [*printed, Circle(0, 0, reach, Style(None, BLACK, 0.6)), *pins, *names, *label],
        [edge],
        score=[*pins, *grip],
        engrave=[start_word, label[0]],
    )


def ring(kit: Kit) -> Part:
    coloured = kit.template.style == "colour"
    openings = [Path([opening], PLAIN) for opening in kit.ring_openings]
    holes = [Circle(x, y, (PEG + PLAY) / 2, PLAIN) for x, y in kit.pegs]
    body = Path(
        [kit.ring_outline, *kit.ring_openings, *(contours(hole)[0] for hole in holes)],
        Style(NAVY if coloured else WHITE, BLACK, 0.6),
    )
    marks = _ring_marks(kit, *((WHITE, accent(kit)) if coloured else (BLACK, BLACK)))
    xs, ys = zip(*flatten(kit.ring_outline), strict=True)
    return Part(
        *(max(xs) - min(xs), max(ys) - min(ys), -min(xs), -min(ys)),
        [body, *marks, *_logos(kit)],
        [Path([kit.ring_outline], PLAIN)],
        [*openings, *holes],
        engrave=marks,
    )


def _band(kit: Kit) -> tuple[float, float]:
    """The middle radius of the ring's band, and its width."""
    return (kit.ring_inner + kit.ring_outer) / 2, kit.ring_outer - kit.ring_inner


def _ring_marks(kit: Kit, ink: Colour, bright: Colour) -> list[Shape]:
    """A pointer over the window, the turning arrow after it and its label before, the title."""
    middle, width = _band(kit)
    upper, font = get_language(kit.lang).upper, kit.template.fonts.title
    tip, back = kit.window_outer + 2.5 * MM, kit.tab_radius - 3 * MM
    wing = min(0.7 * (back - tip), 6 * MM)
    clear = kit.template.slot_width / 2 + 4
    shapes: list[Shape] = [
        Path([[(0, -tip), (-wing, -back), (wing, -back)]], Style(bright)),
        turning_arrow(middle, kit.turn * clear, kit.turn * (clear + 30), 0.17 * width, bright),
    ]

    def bent(text: str, radius: float, size: float, degrees: float, bottom: bool) -> Group:
        room = radius * degrees / 57.3 / text_width(text, 1, font, ARC_TRACKING)
        return along_circle(text, radius, min(size, room), font, bottom, ink)

    label = bent(upper(kit.text["turn"]), middle, 0.3 * width, 32, False)
    shapes.append(Group([label], angle=-kit.turn * (clear + 16)))
    lift = 0.1 * width if kit.brand.copyright else 0
    shapes.append(bent(upper(kit.title), middle - lift, 0.52 * width, 110, True))
    if kit.brand.copyright:
        shapes.append(bent(kit.brand.copyright, middle + 0.31 * width, 0.13 * width, 110, True))
    return shapes


def turning_arrow(radius: float, start: float, end: float, width: float, colour: Colour) -> Path:
    """A bent arrow about the origin, as one outline so that a cutter can engrave it."""
    head = min(3 * width / radius * 57.3, abs(end - start) / 2)
    neck = end - head if end > start else end + head
    barbs = polar(radius + 1.6 * width, neck), polar(radius, end), polar(radius - 1.6 * width, neck)
    outer, inner = arc(radius + width / 2, start, neck), arc(radius - width / 2, neck, start)
    return Path([[*outer, *barbs, *inner]], Style(colour))


def _logos(kit: Kit) -> list[Shape]:
    if not kit.brand.logo:
        return []
    middle, width = _band(kit)
    logo = logo_on_disc(kit.brand.logo, 0, 0, 0.4 * width, 0.76 * width)
    return [Group(logo, *polar(middle, angle)) for angle in (105, 255)]


def guide(kit: Kit) -> Part:
    shape = Path([kit.guide], Style(accent(kit, 0.55), BLACK, 0.6))
    place = Circle(0, -kit.peg_radius, PEG / 2, _MARK)
    xs, ys = zip(*flatten(kit.guide), strict=True)
    box = max(xs) - min(xs), max(ys) - min(ys), -min(xs), -min(ys)
    return Part(*box, [shape, place], [shape], score=[place])


def disc(kit: Kit, diameter: float) -> Part:
    """A peg, or one layer of a pin."""
    shape = Circle(0, 0, diameter / 2, Style(accent(kit), BLACK, 0.6))
    return Part(diameter, diameter, diameter / 2, diameter / 2, [shape], [shape])


def fittings(kit: Kit) -> dict[str, list[Part]]:
    """The small parts, by the key of their heading."""
    pins = [disc(kit, hole.diameter - PLAY) for hole in kit.template.holes]
    return {
        "guides": [guide(kit)] * (len(CORNERS) * kit.guide_layers),
        "pegs": [disc(kit, PEG)] * len(CORNERS),
        "pins": pins * kit.pin_layers,
    }


def _on_guide(kit: Kit, text: str) -> Shape:
    return centred(0, -kit.peg_radius, text, size_to_fit(text, 19 * MM, 9, "bold"), "bold")


def _caption(name: str, hint: str, reach: float) -> list[Shape]:
    """Above the middle, to stay off the joint of a part that is tiled in rows."""
    size = size_to_fit(name, reach, 30, "heavy")
    return [
        centred(0, -0.3 * reach, name, size, "heavy", grey(0.75)),
        centred(
            0, -0.3 * reach + size, hint, size_to_fit(hint, 1.7 * reach, 10), colour=grey(0.75)
        ),
    ]
