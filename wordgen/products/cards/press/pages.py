"""One face to a page: for the press, for the die maker, and as a print-on-demand picture."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from wordgen.products.cards.deck import Deck
from wordgen.products.cards.pages.booklet import booklet_page
from wordgen.products.cards.pages.face import card_label, die_line
from wordgen.products.cards.press.safe_zone import check_safe_zone
from wordgen.products.cards.template import Template
from wordgen.render.colours import BLACK, DIE_LINE, INK_LIMIT, KNOCKOUT, Colour
from wordgen.render.cutting import Cutting
from wordgen.render.marks import MARK_LENGTH, SLUG_SIZE, crop_marks
from wordgen.render.press import Press
from wordgen.render.shapes import Group, Letters, Page, Point, Shape, Style, Text
from wordgen.render.text import size_to_fit
from wordgen.render.units import MM

DIE = Style(None, DIE_LINE, 0.5)
_MARK_GAP = 1 * MM  # between the bleed and the crop marks


def overprints(template: Template) -> bool:
    """Whether black text can lie on top of the template's colours within the ink limit."""
    colours = template.colours
    under = [colours.start, *colours.accents]
    if template.style == "outline":
        under = [colours.start.tint(0.6)]
    return all(sum(colour.cmyk[:3]) + 1 <= INK_LIMIT + 1e-6 for colour in under)


def _ink(template: Template) -> Colour:
    return BLACK if overprints(template) else KNOCKOUT


def _text_in(shapes: Sequence[Shape], colour: Colour) -> list[Shape]:
    changed: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Group):
            shape = replace(shape, shapes=_text_in(shape.shapes, colour))
        elif isinstance(shape, Text | Letters):
            shape = replace(shape, colour=colour)
        changed.append(shape)
    return changed


def press_face(deck: Deck, press: Press, index: int) -> list[Shape]:
    """A side with its bleed and die line, about its centre. Ink runs across the pin holes."""
    shapes = _text_in(deck.face(index, press.bleed), _ink(deck.template))
    return shapes + (die_line(deck.template, DIE) if press.die_line else [])


def press_page(deck: Deck, press: Press, index: int) -> Page:
    slug = f"{card_label(index, 'en')} · seed {deck.seed}"
    blank = " · blank" if index >= len(deck.puzzles) else ""
    check_safe_zone(deck, index, press.safe_zone)
    return _boxed(deck.template, press, press_face(deck, press, index), slug + blank)


def press_booklet_page(deck: Deck, number: int) -> Page:
    """Grey text is made solid, since a press would break small letters into dots."""
    page = booklet_page(deck, number)
    return replace(page, shapes=_text_in(page.shapes, _ink(deck.template)))


def die_page(template: Template, press: Press) -> Page:
    """The same size as a card's page, so that one lies over the other."""
    return _boxed(template, press, die_line(template, DIE), "")


def _boxed(template: Template, press: Press, card: Sequence[Shape], slug: str) -> Page:
    trim, bled = template.diameter, template.diameter + 2 * press.bleed
    edge = _MARK_GAP + MARK_LENGTH + 2 * MM if press.crop_marks else 0
    side = bled + 2 * edge
    near = edge + press.bleed
    shapes: list[Shape] = [Group(card, side / 2, side / 2)]
    if press.crop_marks:
        start, span = edge - _MARK_GAP, bled + 2 * _MARK_GAP
        cuts = (near, near + trim)
        shapes += crop_marks(cuts, cuts, (start, start, span, span))
        size = size_to_fit(slug, trim - 6 * MM, SLUG_SIZE)
        shapes.append(Text(near + 3 * MM, side - 3 * MM, slug, size))
    return Page(side, side, shapes, (near, near, trim, trim), (edge, edge, bled, bled))


def face_page(deck: Deck, press: Press, index: int) -> Page:
    """A square with no marks. Colour fills its corners, since shops trim it by their own shape."""
    side = deck.template.diameter + 2 * press.bleed
    to_corner = side / math.sqrt(2) + 1 - deck.template.radius
    return Page(side, side, [Group(deck.face(index, to_corner), side / 2, side / 2)])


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
