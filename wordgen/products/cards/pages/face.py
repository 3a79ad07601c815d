"""One side of a card, drawn about its centre: the rim of words, the title band and the field."""

from functools import lru_cache

from wordgen.products.cards.pages.band import band
from wordgen.products.cards.pages.ornaments import watermark
from wordgen.products.cards.pages.rim import rim
from wordgen.products.cards.style import CardStyle, Scheme
from wordgen.products.cards.template import Template
from wordgen.products.grids import MOST_LETTER_SHARE
from wordgen.render.colours import BLACK, WHITE, Colour
from wordgen.render.geometry import arc
from wordgen.render.shapes import (
    Capsules,
    Circle,
    Group,
    Letters,
    Path,
    Reused,
    Shape,
    Style,
)
from wordgen.wordsearch.puzzle import Puzzle


def card_face(puzzle: Puzzle, index: int, style: CardStyle, bleed: float) -> list[Shape]:
    """Game `index` without its cut line, with colour running `bleed` past the edge."""
    template, scheme = style.template, style.scheme(puzzle, index)
    pictures = style.pictures(puzzle)
    edge = template.radius + bleed
    shapes: list[Shape] = []
    if style.in_colour and (art := style.look.art.card):
        disc = Path([arc(edge, 0, 360)], Style())
        shapes.append(art.fill((-edge, -edge, 2 * edge, 2 * edge), disc))
    shapes += rim(puzzle, style, scheme, edge)
    shapes += _grounds(style, scheme, pictures)
    shapes += band(puzzle, index, style, scheme, pictures)
    ink = style.ink(scheme.field if style.in_colour else WHITE)
    return [*shapes, field_letters(puzzle, style, ink)]


def field_letters(puzzle: Puzzle, style: CardStyle, ink: Colour = BLACK) -> Letters:
    corner, field = style.template.field_corner, style.template.field
    size: float = field.letter_size
    if style.lowercase:  # small letters look smaller than capitals of the same size
        size = min(1.2 * size, MOST_LETTER_SHARE * field.pitch)
    return Letters(*corner, field.pitch, style.rows(puzzle), size, style.letter_font, ink)


def die_line(template: Template, style: Style) -> list[Shape]:
    """The card's outline, then its holes."""
    holes = [Circle(*hole.centre, hole.diameter / 2, style) for hole in template.holes]
    return [Circle(0, 0, template.radius, style), *holes]


def _grounds(style: CardStyle, scheme: Scheme, pictures: list[str]) -> list[Shape]:
    """Of the band and the field."""
    template = style.template
    inner, outer = template.band_radius, template.rim.inner_radius
    if not style.in_colour:
        rule = Style(None, style.look.colours.rule, 0.7)
        return [Circle(0, 0, outer, rule), Circle(0, 0, inner, rule)]
    shapes: list[Shape] = []
    if not style.look.art.card:
        shapes.append(Circle(0, 0, outer, Style(scheme.band, WHITE, 1.4)))
    shapes.append(Circle(0, 0, inner, Style(scheme.field, WHITE, 2)))
    if not pictures:
        return [*shapes, Group(_cell_discs(template))]
    return [*shapes, watermark(pictures[0], 0.88 * inner, style.profile)]


@lru_cache(maxsize=4)
def _cell_discs(template: Template) -> Reused:
    cells = [(x, y, 0.0, 0.0) for x, y in template.cell_centres.values()]
    return Reused([Capsules(cells, 0.46 * template.field.pitch, Style(WHITE))])
