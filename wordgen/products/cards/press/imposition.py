"""Cards arranged on press sheets, so that each back lands behind its front."""

import math
from typing import NamedTuple

from wordgen.products.cards.deck import Deck
from wordgen.products.cards.pages.face import die_line
from wordgen.products.cards.press.pages import DIE, press_face
from wordgen.products.cards.spec import DeckLayout
from wordgen.products.cards.style import joined
from wordgen.products.cards.template import Template
from wordgen.render.marks import (
    MARK_LENGTH,
    colour_bar,
    crop_marks,
    registration_mark,
    slug,
    spot_inks,
)
from wordgen.render.shapes import Group, Page, Point, Shape
from wordgen.render.units import MM, millimetres
from wordgen.support.errors import WordgenError
from wordgen.support.wording import tidy

_GAP = 1 * MM
_BAND = MARK_LENGTH + 2 * _GAP  # for the marks and the slug line, along both long edges


class Imposition(NamedTuple):
    """A grid of cards centred on an upright sheet, so that one die fits it whichever way up."""

    name: str
    width: float
    height: float
    margin: float
    flip: str
    columns: int
    rows: int
    cell: float  # a card with its bleed
    gutter: float

    @property
    def up(self) -> int:
        return self.columns * self.rows

    @property
    def xs(self) -> list[float]:
        return self._spread(self.columns, self.width)

    @property
    def ys(self) -> list[float]:
        return self._spread(self.rows, self.height)

    @property
    def centres(self) -> list[Point]:
        return [(x, y) for y in self.ys for x in self.xs]

    def _spread(self, count: int, side: float) -> list[float]:
        step = self.cell + self.gutter
        return [side / 2 + (place - (count - 1) / 2) * step for place in range(count)]

    def sheet_count(self, cards: int) -> int:
        return math.ceil(cards / self.up)

    def cards_on(self, sheet: int, cards: int) -> list[int]:
        """In reading order. A last sheet that is half empty or more repeats its cards."""
        own = list(range(sheet * self.up, min(cards, (sheet + 1) * self.up)))
        return own * (self.up // len(own))

    def run_lengths(self, cards: int, copies: int) -> list[int]:
        """How many of each sheet make `copies` decks, with nothing added for spoilage."""
        sheets = (self.cards_on(sheet, cards) for sheet in range(self.sheet_count(cards)))
        return [math.ceil(copies / on.count(on[0])) for on in sheets]


def impose(template: Template, press: DeckLayout) -> Imposition | None:
    """None where the run has no sheet."""
    if not (sheet := press.press_sheet):
        return None
    width, height = sorted((sheet.width, sheet.height))
    name = tidy(sheet.name) or f"{width / MM:.0f}x{height / MM:.0f}mm"
    cell = template.diameter + 2 * press.bleed
    columns, rows = (
        math.floor((room - 2 * sheet.margin + sheet.gutter) / (cell + sheet.gutter) + 1e-6)
        for room in (width - 2 * _BAND, height)
    )
    if min(columns, rows) < 1:
        least = math.ceil((cell + 2 * (sheet.margin + _BAND)) / MM - 1e-6)
        raise WordgenError(
            "sheet-too-small",
            "a card of {size} with its bleed does not fit the {name} sheet beside its `margin` and "
            "marks, and is never scaled.",
            field="sheet",
            remedies=[{"sheet": f"{least}x{least}mm"}, {"sheet": "none"}],
            size=millimetres(cell),
            name=name,
        )
    flip = press.flip or sheet.flip
    return Imposition(name, width, height, sheet.margin, flip, columns, rows, cell, sheet.gutter)


def sheet_page(deck: Deck, plan: Imposition, revision: str, number: int) -> Page:
    """Pages 0 and 1 are the front and back of the first sheet."""
    sheet, back = divmod(number, 2)
    cards = plan.cards_on(sheet, deck.cards)
    shapes: list[Shape] = []
    for card, (x, y) in zip(cards, plan.centres, strict=False):
        face = press_face(deck, 2 * card + back)
        if not back:
            shapes.append(Group(face, x, y))
        elif plan.flip == "long-edge":
            shapes.append(Group(face, plan.width - x, y))
        else:  # a card turns left to right, so on a tumbled sheet its back stands on its head
            shapes.append(Group(face, x, plan.height - y, 180))
    look = deck.style.look
    text = look.phrases(deck.lang, "press")
    first, last = (deck.style.card_number(2 * card) for card in (min(cards), max(cards)))
    line = joined(
        deck.title,
        text["revision"].format(revision=revision),
        text["press_sheet"].format(sheet=sheet + 1, sheets=plan.sheet_count(deck.cards)),
        text["back" if back else "front"],
        text["on_sheet"].format(count=last - first + 1, first=first, last=last),
        text["flip_" + plan.flip.replace("-", "_")],
        plan.name,
        deck.layout.print_condition[0],
    )
    # The slug runs up the left edge and the colour bars down the right, between the marks.
    x = plan.xs[0] - plan.cell / 2 - _GAP - MARK_LENGTH / 2
    room = max(0.9 * plan.cell - 4 * MARK_LENGTH, plan.cell / 2)
    spots = spot_inks(shapes)
    shapes += _marks(deck.template, plan)
    shapes += (colour_bar((plan.width - x, y), room, spots, 90) for y in plan.ys)
    shapes.append(slug(line, (x, plan.ys[0]), room, look.fonts.letters, -90))
    return Page(plan.width, plan.height, shapes, lang=deck.puzzles[2 * cards[0]].lang)


def sheet_die_page(template: Template, plan: Imposition) -> Page:
    dies = [Group(die_line(template, DIE), *centre) for centre in plan.centres]
    return Page(plan.width, plan.height, [*dies, *_marks(template, plan)])


def _marks(template: Template, plan: Imposition) -> list[Shape]:
    """The same on both sides, so that a sheet held to the light shows any drift."""
    left, top = (first - plan.cell / 2 - _GAP for first in (plan.xs[0], plan.ys[0]))
    clear = (left, top, plan.width - 2 * left, plan.height - 2 * top)
    xs, ys = (
        [centre + way * template.radius for centre in centres for way in (-1, 1)]
        for centres in (plan.xs, plan.ys)
    )
    shapes = crop_marks(xs if top - MARK_LENGTH >= plan.margin else (), ys, clear)
    x, y = left - MARK_LENGTH / 2, plan.ys[0] - template.radius + 1.2 * MARK_LENGTH
    for across in (x, plan.width - x):
        for down in (y, plan.height - y):
            shapes += registration_mark((across, down))
    return shapes
