"""The answer booklet that goes in the box: a cover, the contents, then each game solved.

It is made of panels, each half a sheet. A desk printer gets two to a page, so that a page holds a
card. A press gets one to a page, since a whole sheet would not fit the box.
"""

from wordgen.products.cards.deck import Deck
from wordgen.products.cards.pages.answers import answers
from wordgen.products.cards.pages.ornaments import line_drawing, sparkle, sticker
from wordgen.products.cards.style import CardStyle
from wordgen.render.colours import WHITE, Colour
from wordgen.render.fonts import text_width
from wordgen.render.mirror import mirrored
from wordgen.render.shapes import Circle, Group, Line, Page, Point, Rect, Shape, Style, Text
from wordgen.render.text import centred, paragraph, size_to_fit
from wordgen.render.units import MM, PAPERS
from wordgen.words.language import get_language

_SIDE, _TOP = 13 * MM, 9 * MM  # a panel's margins
_BAR = 30  # the height of a panel's heading
_CONTENTS_ROWS = 10
_COVER_PICTURES = 7
COVER_LOGO = 60 * MM, 14 * MM


def booklet_length(deck: Deck) -> int:
    """For a press it is a multiple of four, as a stapled booklet must be."""
    panels = _front_panels(deck) + len(deck.puzzles)
    return -(-panels // 4) * 4 if deck.layout.press else -(-panels // 2)


def booklet_size(deck: Deck) -> tuple[float, float]:
    """A booklet is for reading, so it stays desk-sized beside large cards."""
    paper = PAPERS["letter" if deck.paper.is_american else "a4"]
    return paper.width, paper.height / (2 if deck.layout.press else 1)


def booklet_page(deck: Deck, number: int) -> Page:
    (width, height), count = booklet_size(deck), 1 if deck.layout.press else 2
    if deck.layout.press:  # a press would break small grey letters into dots
        deck = deck._replace(style=deck.style.with_solid_text())
    shapes: list[Shape] = []
    lang = deck.puzzles[0].lang
    for place in range(count):
        index = number * count + place - _front_panels(deck)
        size = width - 2 * _SIDE, height / count - 2 * _TOP
        page_lang = deck.lang
        if index == -_front_panels(deck):
            panel = _cover(deck, *size)
        elif index < 0:
            panel = _contents(deck, (index + _front_panels(deck) - 1) * _CONTENTS_ROWS, *size)
        elif index < len(deck.puzzles):
            panel, lang = _game(deck, index, *size), deck.puzzles[index].lang
            page_lang = deck.style.lang(deck.puzzles[index])
        else:
            continue
        if get_language(page_lang).rtl:
            panel = mirrored(panel, size[0])
        shapes.append(Group(panel, _SIDE, _TOP + place * height / count))
    return Page(width, height, shapes, lang=lang)


def _front_panels(deck: Deck) -> int:
    """The cover and contents: an even number, so that a card's two sides stay together."""
    return (2 + -(-deck.cards // _CONTENTS_ROWS)) // 2 * 2


def _panel(style: CardStyle, colour: Colour, width: float, height: float, radius: float) -> Rect:
    paint = Style(colour) if style.in_colour else Style(WHITE, style.look.colours.text, 0.9)
    return Rect(0, 0, width, height, paint, radius)


def _picture(deck: Deck, index: int, at: Point, size: float, tilt: float = 0) -> list[Shape]:
    """A game's first picture, if it has one."""
    style = deck.style
    return [
        sticker(name, at, size / 2, tilt, style.profile)
        if style.in_colour
        else line_drawing(name, at, 0.8 * size, tilt)
        for name in style.pictures(deck.puzzles[index])[:1]
    ]


def _cover(deck: Deck, width: float, height: float) -> list[Shape]:
    style, look, text = deck.style, deck.style.look, deck.style.text(deck.puzzles[0])
    panel = _panel(style, look.colours.primary, width, height, 16)
    ground, middle = panel.style.fill or WHITE, width / 2
    ink = style.ink(ground)
    accent = look.colours.accent if look.colours.accent.contrast(ground) > 1.6 else ink
    title, word = style.title or text["wordsearch"], text["answers"]
    font = look.fonts.title
    size = size_to_fit(word, 0.6 * width, 24, font)
    tag = text_width(word, size, font) + 56
    tag_ground = accent if style.in_colour else WHITE
    games = text["games"].format(count=len(deck.puzzles))
    shapes: list[Shape] = [
        panel,
        centred(middle, 0.42 * height, title, size_to_fit(title, width - 70, 46, font), font, ink),
        Rect(middle - tag / 2, 0.59 * height - 21, tag, 42, Style(tag_ground, accent, 0.9), 21),
        centred(middle, 0.59 * height, word, size, font, style.ink(tag_ground)),
        centred(middle, 0.71 * height, games, 12, look.fonts.bold, ink),
    ]
    shapes += (
        sparkle((middle + way * (tag / 2 + 26), 0.59 * height), 11, accent) for way in (-1, 1)
    )
    firsts: dict[str, int] = {}
    for index, puzzle in enumerate(deck.puzzles[: 3 * _COVER_PICTURES]):
        firsts |= {name: index for name in style.pictures(puzzle)[:1] if name not in firsts}
    shown = list(firsts.values())[:_COVER_PICTURES]
    for place, index in enumerate(shown):
        away = place - (len(shown) - 1) / 2
        at = middle + away * width / (_COVER_PICTURES + 0.6), 0.16 * height + 2.6 * away**2
        shapes += _picture(deck, index, at, 64, 5 * away)
    wide, tall = COVER_LOGO
    shapes += look.logo((middle - wide / 2, 0.77 * height, wide, tall), ground)
    if icon := look.art.icon:
        shapes.append(Circle(34, height - 34, 21, Style(WHITE)))
        shapes.append(icon.place((18, height - 50, 32, 32)))
    if line := style.copyright:
        size = size_to_fit(line, width - 130, 7.5, look.fonts.letters)
        shapes.append(centred(middle, height - 17, line, size, look.fonts.letters, ink))
    return shapes


def _contents(deck: Deck, first: int, width: float, height: float) -> list[Shape]:
    """A row for each card from `first`, with its two games."""
    style, look, text = deck.style, deck.style.look, deck.style.text(deck.puzzles[0])
    if first >= deck.cards:
        return []
    ink, bold, font = look.text_on(WHITE), look.fonts.bold, look.fonts.title
    left, step = 0.2 * width, (height - 64) / _CONTENTS_ROWS
    column = (width - left) / 2
    shapes: list[Shape] = []
    for side in range(2):
        heading = text["side"].format(side="AB"[side])
        shapes.append(Text(left + side * column, 10, heading, 10, bold, ink))
    bottom = 18.0
    for card in range(first, min(deck.cards, first + _CONTENTS_ROWS)):
        middle = bottom + step / 2
        shapes.append(Line([(0, bottom), (width, bottom)], Style(None, look.colours.rule, 0.4)))
        name = text["card"].format(number=style.card_number(2 * card))
        shapes.append(Text(0, middle + 4, name, size_to_fit(name, left - 8, 11, bold), bold, ink))
        for index in range(2 * card, min(2 * card + 2, len(deck.puzzles))):
            x, title = left + index % 2 * column, style.theme_title(deck.puzzles[index])
            picture = _picture(deck, index, (x + 12, middle), 0.86 * step)
            x += 32 * bool(picture)
            size = size_to_fit(title, column - 40, 12, font)
            shapes += [*picture, Text(x, middle + 0.36 * size, title, size, font, ink)]
        bottom += step
    shapes.append(Line([(0, bottom), (width, bottom)], Style(None, look.colours.rule, 0.4)))
    return [*shapes, *paragraph(0, bottom + 10, width, text["key"], 9.5, look.fonts.body, ink)[0]]


def _game(deck: Deck, index: int, width: float, height: float) -> list[Shape]:
    puzzle, style, fonts = deck.puzzles[index], deck.style, deck.style.look.fonts
    scheme = style.scheme(puzzle, index)
    bar = _panel(style, scheme.band if scheme.plaque == WHITE else scheme.plaque, width, _BAR, 15)
    ink = style.ink(bar.style.fill or WHITE)
    picture = _picture(deck, index, (24, _BAR / 2), 38 if style.in_colour else 28, -8)
    title, left = style.theme_title(puzzle), 50 if picture else 16
    label = deck.label(index)
    room = width - left - 30 - text_width(label, 11, fonts.bold)
    size = size_to_fit(title, room, 16, fonts.title)
    return [
        bar,
        *picture,
        Text(left, _BAR / 2 + 0.36 * size, title, size, fonts.title, ink),
        Text(width - 16, _BAR / 2 + 4, label, 11, fonts.bold, ink, "right"),
        Group(answers(puzzle, style, width, height - _BAR - 10), 0, _BAR + 10),
    ]
