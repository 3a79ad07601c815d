"""One face to a page: for the press, for the die maker, and as a print-on-demand picture."""

import math
from collections.abc import Sequence

from wordgen.products.cards.deck import Deck
from wordgen.products.cards.pages.face import die_line
from wordgen.products.cards.press.safe_zone import check_safe_zone
from wordgen.products.cards.style import joined
from wordgen.products.cards.template import Template
from wordgen.render.colours import DIE_LINE
from wordgen.render.cutting import Cutting
from wordgen.render.marks import MARK_LENGTH, crop_marks, slug
from wordgen.render.press import Press
from wordgen.render.shapes import Group, Page, Point, Shape, Style
from wordgen.render.units import MM

DIE = Style(None, DIE_LINE, 0.5)
_MARK_GAP = 1 * MM  # between the bleed and the crop marks


def press_face(deck: Deck, index: int) -> list[Shape]:
    """A side with its bleed and die line, about its centre. Ink runs across the pin holes."""
    press = deck.layout
    return deck.face(index, press.bleed) + (die_line(deck.template, DIE) if press.die_line else [])


def press_page(deck: Deck, revision: str, index: int) -> Page:
    look = deck.style.look
    text = look.phrases(deck.lang, "press")
    blank = text["blank"] * (index >= len(deck.puzzles))
    line = joined(deck.title, deck.label(index), blank, text["revision"].format(revision=revision))
    check_safe_zone(deck, index, deck.layout.safe_zone)
    page = _boxed(deck.template, deck.layout, press_face(deck, index), line, look.fonts.letters)
    page.lang = deck.puzzles[min(index, len(deck.puzzles) - 1)].lang
    return page


def die_page(template: Template, press: Press) -> Page:
    """The same size as a card's page, so that one lies over the other."""
    return _boxed(template, press, die_line(template, DIE), "", "")


def _boxed(template: Template, press: Press, card: Sequence[Shape], line: str, font: str) -> Page:
    """`line` is the slug, which goes between the crop marks."""
    trim, bled = template.diameter, template.diameter + 2 * press.bleed
    edge = _MARK_GAP + MARK_LENGTH + 2 * MM if press.crop_marks else 0
    side = bled + 2 * edge
    near = edge + press.bleed
    shapes: list[Shape] = [Group(card, side / 2, side / 2)]
    if press.crop_marks:
        start, span = edge - _MARK_GAP, bled + 2 * _MARK_GAP
        cuts = (near, near + trim)
        shapes += crop_marks(cuts, cuts, (start, start, span, span))
        if line:
            shapes.append(slug(line, (side / 2, side - 4 * MM), trim - 6 * MM, font))
    return Page(side, side, shapes, (near, near, trim, trim), (edge, edge, bled, bled))


def face_page(deck: Deck, index: int) -> Page:
    """A square with no marks. Colour fills its corners, since shops trim it by their own shape."""
    side = deck.template.diameter + 2 * deck.layout.bleed
    to_corner = side / math.sqrt(2) + 1 - deck.template.radius
    face = Group(deck.face(index, to_corner), side / 2, side / 2)
    return Page(side, side, [face], lang=deck.puzzles[min(index, len(deck.puzzles) - 1)].lang)


def die_cutting(
    template: Template, width: float, height: float, centres: Sequence[Point]
) -> Cutting:
    outline, *holes = die_line(template, DIE)
    return Cutting(
        width,
        height,
        [Group([outline], *centre) for centre in centres],
        [Group(holes, *centre) for centre in centres],
    )
