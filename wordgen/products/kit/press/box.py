"""The wraps of the lid and the base, each about its centre."""

from functools import partial
from itertools import chain, zip_longest

from wordgen.products.cards.pages.face import card_face
from wordgen.products.cards.pages.ornaments import sparkle, sticker
from wordgen.products.cards.style import joined
from wordgen.products.kit.pages import leaflet
from wordgen.products.kit.pages.parts import standing_out
from wordgen.products.kit.pages.plan import Kit
from wordgen.products.kit.press import artwork
from wordgen.products.kit.press.plan import MARGIN, BoxedGame, Piece
from wordgen.render.barcode import ean13
from wordgen.render.colours import WHITE
from wordgen.render.flow import blocks as b
from wordgen.render.fonts import text_width
from wordgen.render.geometry import polar
from wordgen.render.outlines import outline
from wordgen.render.shapes import Box, Circle, Group, Path, Rect, Shape, Style
from wordgen.render.text import centred, size_to_fit, wrap
from wordgen.render.units import MM

LOGO_BOX = 70 * MM, 17 * MM
_EDGE = 10 * MM  # of the base's ground, round its panel
_PAD = 8 * MM
_BANNER = 1.4  # times the leaflet's
_FOOT = 30 * MM
_BARCODE, _MARKS = 46 * MM, 46 * MM  # the widths of their places
# Each picture's centre and radius, in hundredths of the lid's side, and its tilt.
_STICKERS = ((-40, -9, 6.5, -14), (40, -9, 6.5, 12), (-41, 35, 5.5, 10), (41, 35, 5.5, -10))
_SPARKLES = (
    (-29, -14, 2),
    (30, -15, 1.6),
    (-46, 1, 1.3),
    (46, 2, 1.8),
    (-30, 38, 1.5),
    (31, 38, 2),
)


def barcode_box(game: BoxedGame) -> Box:
    corner = game.outside["box-base"][0] / 2 - _EDGE - _PAD
    return corner - _BARCODE, corner - _FOOT, _BARCODE, _FOOT


def marks_box(game: BoxedGame) -> Box:
    """Left clear for the safety marks, which only whoever has tested the toy may add."""
    corner = game.outside["box-base"][0] / 2 - _EDGE - _PAD
    return -corner, corner - _FOOT, _MARKS, _FOOT


def facts(game: BoxedGame) -> list[str]:
    text = leaflet.wording(game.kit)
    return [text["ages"], text["players"], game.kit.card_text["games"].format(count=game.games)]


def lid(game: BoxedGame, piece: Piece, page: int) -> list[Shape]:
    kit, (side, depth) = game.kit, game.outside[piece.kind]
    unit, look = side / 100, kit.look
    shapes: list[Shape] = [artwork.flooded(piece, look.colours.primary, game.bleed)]
    shapes += [_backdrop(kit, side), *_cards_behind(kit, unit)]
    halo = max(
        (*look.colours.palette[1:2], WHITE),
        key=lambda one: min(one.contrast(look.colours.primary), 3),
    )
    shapes.append(Circle(0, 13 * unit, 32.5 * unit, Style(halo, WHITE, 0.5 * unit)))
    shapes.append(Group([artwork.in_play(game, 61 * unit, 4, framed=False)], 0, 13 * unit))
    for name, (x, y, radius, tilt) in zip(_pictures(kit), _STICKERS, strict=False):
        shapes.append(sticker(name, (x * unit, y * unit), radius * unit, tilt, kit.style.profile))
    bright = standing_out(kit, look.colours.primary)
    shapes += (sparkle((x * unit, y * unit), size * unit, bright) for x, y, size in _SPARKLES)
    shapes += _walls(game, side, depth, upside_down=False)
    shapes += _masthead(kit, unit)
    for place, fact in enumerate(facts(game), -1):
        shapes += _pill(kit, fact, 28 * place * unit, 44.6 * unit, 26 * unit, 5 * unit, fixed=True)
    return shapes


def _backdrop(kit: Kit, side: float) -> Group:
    """The brand's cover art, or else rays from behind the wheel. It runs over the folds."""
    box = -side / 2 - MARGIN, -side / 2 - MARGIN, side + 2 * MARGIN, side + 2 * MARGIN
    if art := kit.look.art.cover:
        return art.fill(box, ground=kit.look.colours.primary)
    rays = [
        [(0.0, 0.13 * side), *(polar(side, angle + step, 0, 0.13 * side) for step in (-4, 4))]
        for angle in range(0, 360, 15)
    ]
    return Group([Path(rays, Style(kit.look.colours.primary.tint(0.88)))], clip=box)


def _cards_behind(kit: Kit, unit: float) -> list[Shape]:
    radius, shapes = kit.template.radius, []
    for way, (index, puzzle) in zip((-1, 1), enumerate(kit.games[1:3], 1), strict=False):
        edge = Circle(0, 0, radius, Style(WHITE, WHITE, 0.04 * radius))
        card = artwork.outlined([edge, *card_face(puzzle, index, kit.style, 0)])
        shapes.append(Group(card, way * 29 * unit, 14 * unit, way * 24, 18.5 * unit / radius))
    return [*shapes]


def _pictures(kit: Kit) -> list[str]:
    """Of the first games, taking from each in turn."""
    by_turn = zip_longest(*map(kit.style.pictures, kit.games[:8]))
    return list(dict.fromkeys(filter(None, chain(*by_turn))))


def _masthead(kit: Kit, unit: float) -> list[Shape]:
    """The logo, title and tagline. On art, which may be any colour, they get a panel."""
    look, ground, font = kit.look, kit.look.colours.primary, kit.look.fonts.title
    shapes: list[Shape] = []
    top, bottom, width = -45.5 * unit, -24 * unit, 84 * unit
    if look.art.cover:
        border = Style(ground, look.colours.accent, 0.5 * unit)
        shapes.append(Rect(-45 * unit, -46.5 * unit, 90 * unit, 26 * unit, border, 3 * unit))
    if look.logo_for(ground):
        shapes += look.logo((-LOGO_BOX[0] / 2, top + unit / 2, *LOGO_BOX), ground)
        top += LOGO_BOX[1] + unit
    size = min(17 * unit, (bottom - top) / 1.1)
    size = min(size, *(size_to_fit(word, width, size, font) for word in kit.title.split()))
    while len(lines := wrap(kit.title, width + 0.01, size, font)) * 1.1 * size > bottom - top + 1:
        size *= 0.97
    ink = kit.style.ink(ground)
    shadow = ground.shade(0.55) if ink == WHITE else WHITE
    for number, line in enumerate(lines):
        y = (top + bottom) / 2 + (number - (len(lines) - 1) / 2) * 1.1 * size
        shapes.append(outline(centred(0.03 * size, y + 0.05 * size, line, size, font, shadow)))
        shapes.append(centred(0, y, line, size, font, ink))
    return shapes + _pill(kit, kit.text["tagline"], 0, -20.5 * unit, 80 * unit, 5.6 * unit)


def _pill(
    kit: Kit, text: str, x: float, y: float, width: float, height: float, fixed: bool = False
) -> list[Shape]:
    """Text on the accent colour, as wide as `width` if it is `fixed`, and otherwise no wider."""
    font, ground = kit.look.fonts.heading, kit.accent()
    size = size_to_fit(text, width - height, 0.54 * height, font)
    width = width if fixed else text_width(text, size, font) + 1.2 * height
    style = Style(ground, WHITE, 0.06 * height)
    return [
        Rect(x - width / 2, y - height / 2, width, height, style, height / 2),
        centred(x, y, text, size, font, kit.style.ink(ground)),
    ]


def _walls(game: BoxedGame, side: float, depth: float, upside_down: bool) -> list[Shape]:
    """Each reads on a shelf. The base's face is underneath, so its walls stand the other way."""
    kit, look = game.kit, game.kit.look
    ground, tall = look.colours.primary, min(depth, 45 * MM)
    ink, line, room = kit.style.ink(ground), joined(*facts(game)), 0.5 * side
    size = artwork.title_size(kit, room, 0.36 * tall)
    small = size_to_fit(line, room, 0.12 * tall, look.fonts.bold)
    wall: list[Shape] = []
    names = _pictures(kit)
    for way in (-1, 1):
        x, wide = way * 0.365 * side, 0.19 * side
        if logo := look.logo((x - wide / 2, -0.24 * tall, wide, 0.48 * tall), ground) * (way > 0):
            wall += logo
        elif names:
            name = names[(way > 0) % len(names)]
            wall.append(sticker(name, (x, 0), 0.32 * tall, 10 * way, kit.style.profile))
    wall += [
        centred(0, -0.1 * tall, kit.title, size, look.fonts.title, ink),
        centred(0, 0.24 * tall, line, small, look.fonts.bold, ink),
    ]
    placed = Group(wall, 0, (side + depth) / 2, 180 * upside_down)
    plain = Rect(-side / 2, side / 2 + MARGIN, side, depth - MARGIN, Style(ground))
    return [Group([plain, placed], angle=angle) for angle in (0, 90, 180, 270)]


def base(game: BoxedGame, piece: Piece, page: int) -> list[Shape]:
    kit, (side, depth) = game.kit, game.outside[piece.kind]
    look, text, half = kit.look, leaflet.wording(kit), side / 2 - _EDGE
    width, ground = 2 * (half - _PAD), look.colours.panel
    scale = max(1, width / (220 * MM))  # a larger box has the same design, enlarged
    room, wide = width / scale, 0.42 * width / scale
    story: list[b.Block] = [
        b.Heading(text["aim_heading"]),
        b.Paragraph(text["aim"]),
        *artwork.contents_blocks(game, 2),
    ]
    picture = leaflet.picture([artwork.in_play(game, wide, 4, framed=True)], wide, wide)
    banner = leaflet.banner(kit, kit.title, text["tagline"], room / _BANNER)
    blocks: list[b.Block] = [
        b.Figure([Group(banner.shapes, scale=_BANNER)], _BANNER * banner.height),
        b.Beside([b.Section(story), picture], [None, wide]),
        leaflet.examples(kit, 32 * MM, partial(artwork.marker, game)),
    ]
    height = (width - _FOOT - 5 * MM) / scale
    figure = leaflet.fitted(kit, blocks, room, height, 15, ground)
    return [
        artwork.flooded(piece, look.colours.primary, game.bleed),
        _backdrop(kit, side),
        *_walls(game, side, depth, upside_down=True),
        Rect(-half, -half, 2 * half, 2 * half, Style(ground, look.colours.accent, 3), 6 * MM),
        Group(figure.shapes, -width / 2, -width / 2, scale=scale),
        *_small_print(game),
    ]


def _small_print(game: BoxedGame) -> list[Shape]:
    kit, marks, code = game.kit, marks_box(game), barcode_box(game)
    left, fonts = marks[0] + _MARKS + 5 * MM, kit.look.fonts
    blocks = [
        b.Paragraph(joined(*facts(game)), font=fonts.heading),
        b.Paragraph(kit.text["warning"], font=fonts.bold),
        b.Paragraph(kit.style.copyright),
    ]
    figure = leaflet.fitted(kit, blocks, code[0] - 5 * MM - left, _FOOT, 10, kit.look.colours.panel)
    return [
        Rect(*marks, Style(WHITE, kit.look.colours.rule, 0.5), 2 * MM),
        Rect(*code, Style(WHITE)),
        *([ean13(game.barcode, code, fonts.body)] if game.barcode else []),
        Group(figure.shapes, left, marks[1]),
    ]
