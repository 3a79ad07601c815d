"""The whole cover: its ground, the back with the blurb and barcode, the spine and the front."""

from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec.structs import astuple, replace

from wordgen.products.book.cover.front import LOGO_BOX, MARGIN, front_panel, solved_card, too_much
from wordgen.products.book.cover.wrap import Wrap, wrap_of
from wordgen.products.book.pages import parts
from wordgen.products.book.pages.front import size_for_words
from wordgen.products.book.pages.pictures import has_front_art
from wordgen.products.book.pages.plan import Book
from wordgen.products.book.pages.sample import sample
from wordgen.products.book.printers import BLEED
from wordgen.render.barcode import ean13
from wordgen.render.colours import WHITE, Colour
from wordgen.render.flow import blocks as b
from wordgen.render.flow.typesetter import Typesetter
from wordgen.render.fonts import text_width
from wordgen.render.look import STANDARD, Colours, Look
from wordgen.render.mirror import mirrored
from wordgen.render.shapes import Box, Capsules, Group, Page, Rect, Shape, Style
from wordgen.render.text import centred, size_to_fit
from wordgen.support.wording import tidy
from wordgen.wordsearch.draw import LEVELS

_BAND = 0.7  # of the height, where the accent colour starts on a cover with no art
_SMALLEST_ON_SPINE = 5.5
_LINE_HEIGHT = 1.3  # in type sizes, from the tops of accents to the feet of descenders


def cover_look(book: Book) -> Look:
    """In process inks, as print on demand has no spot ones."""
    look = book.design.layout.look()

    def process(colour: Any) -> Any:
        if isinstance(colour, tuple):
            return tuple(map(process, colour))
        return Colour(colour.rgb, colour.cmyk) if colour.spot else colour

    return replace(look, colours=Colours(*map(process, astuple(look.colours))))


def cover_page(book: Book) -> Page:
    wrap, look = wrap_of(book), cover_look(book)
    foot = None if look.art.cover else look.colours.accent
    shapes = [
        *_ground(book, wrap, look),
        Group(_back_panel(book, wrap, look, foot), *wrap.back[:2]),
        _barcode(wrap, book.design.layout.isbn),
        *_spine(book, wrap, look, foot),
        Group(front_panel(book, look, foot), *wrap.front[:2]),
    ]
    if book.design.rtl:
        shapes = mirrored(shapes, wrap.width)
    trim = BLEED, BLEED, wrap.width - 2 * BLEED, wrap.trim.height
    whole = 0, 0, wrap.width, wrap.height
    return Page(wrap.width, wrap.height, shapes, trim, whole, book.run.puzzles[0].lang)


def art_box(book: Book, wrap: Wrap) -> Box:
    """An upright picture is for the front alone. Any other wraps round the whole book."""
    left = wrap.front[0] if has_front_art(book.design) else 0
    return left, 0, wrap.width - left, wrap.height


def spine_size(book: Book, wrap: Wrap, look: Look) -> float:
    """The size of the spine's text; 0 if there may be none, or it would be too small to read."""
    largest = min(wrap.spine_text_room / _LINE_HEIGHT, 26)
    length = _BAND * wrap.height - BLEED - 1.6 * MARGIN
    size = size_to_fit(book.design.title, length, largest, look.fonts.heading)
    return size if size >= _SMALLEST_ON_SPINE else 0


def _ground(book: Book, wrap: Wrap, look: Look) -> Iterator[Shape]:
    """Its colours do not change at a fold, where it would show how far out the binding is."""
    primary, accent = look.colours.primary, look.colours.accent
    yield Rect(0, 0, wrap.width, wrap.height, Style(primary))
    if look.art.cover:
        yield look.art.cover.fill(art_box(book, wrap), ground=primary)
        return
    # Rings like a solver's, a shade darker than the ground.
    step, rng = wrap.trim.height / 11, Random(1)
    spans = []
    for row in range(-1, 9):
        for col in range(-12, int(wrap.width / step) + 1):
            if (row + col * col) % 3 == 0:
                reach = step * rng.choice((0.8, 1.4, 2))
                spans.append(((1.3 * col + row) * step, row * step, reach, reach))
    rings = Capsules(spans, 0.27 * step, Style(primary.shade(0.16)))
    yield Group([rings], clip=(0, 0, wrap.width, wrap.height))
    yield Rect(0, _BAND * wrap.height, wrap.width, (1 - _BAND) * wrap.height, Style(accent))


def _barcode(wrap: Wrap, isbn: str) -> Shape:
    if not isbn:
        return Rect(*wrap.barcode, Style(WHITE))  # for the printer's own
    return ean13(isbn.replace("-", ""), wrap.barcode, STANDARD.fonts.body, f"ISBN {isbn}")


def _spine(book: Book, wrap: Wrap, look: Look, foot: Colour | None) -> Iterator[Shape]:
    """Read from the top down: the title, and below it the author if there is room."""
    if not (size := spine_size(book, wrap, look)):
        return
    primary, font, split = look.colours.primary, look.fonts.heading, _BAND * wrap.height
    author, below = tidy(book.design.layout.author), wrap.height - BLEED - split - 1.4 * MARGIN
    lines = [(book.design.title, size, primary, (BLEED + MARGIN / 2 + split) / 2)]
    if (small := size_to_fit(author, below, 0.85 * size, font)) >= _SMALLEST_ON_SPINE and author:
        lines.append((author, small, foot or primary, split + 0.4 * MARGIN + below / 2))
    for text, size, ground, y in lines:
        label: list[Shape] = [centred(0, 0, text, size, font, look.text_on(ground, WHITE))]
        if not foot:  # art may be any colour
            length, depth = text_width(text, size, font) + 1.6 * size, 1.5 * size
            label.insert(0, Rect(-length / 2, -depth / 2, length, depth, Style(ground), depth / 2))
        yield Group(label, wrap.width / 2, y, angle=90, keeps_orientation=True)


def _back_panel(book: Book, wrap: Wrap, look: Look, foot: Colour | None) -> list[Shape]:
    """A card with the blurb, what the book holds and a sample; under it, the logo."""
    width, top = wrap.trim.width - 2 * MARGIN, wrap.barcode[1] - BLEED
    room, pad = top - MARGIN - 14, 0.07 * min(width, top)
    size, blurb = min(width / 25, room / 27), book.design.layout.blurb
    while (card := _blurb(book, look, width - 2 * pad, size)).height > room - 2 * pad:
        if (size := 0.95 * size) < 8:
            raise too_much("blurb" if blurb else "title")
    shapes, height = list(card.shapes), card.height
    side = min(room - height - 3 * pad, 0.42 * width)
    puzzle = sample(book.run, 3, 5) if book.design.layout.has("cover-grid") else None
    if puzzle and side > 80:
        grid = solved_card(puzzle, look, side, book.design.layout.lowercase)
        shapes.append(Group([grid], width / 2 - pad, height + pad + side / 2))
        height += pad + side
    y = MARGIN + 0.4 * (room - height - 2 * pad)
    ground = Style(look.colours.panel, None if foot else look.colours.accent, 2)
    placed: list[Shape] = [
        Rect(MARGIN, y, width, height + 2 * pad, ground, pad / 2),
        Group(shapes, MARGIN + pad, y + pad),
    ]
    wide = min(LOGO_BOX[0], wrap.barcode[0] - BLEED - MARGIN - 12)
    box = MARGIN, wrap.trim.height - MARGIN - LOGO_BOX[1], wide, LOGO_BOX[1]
    return [*placed, *(look.logo(box, foot, align=0) if foot else ())]


def _blurb(book: Book, look: Look, width: float, size: float) -> b.Figure:
    design, puzzles, text = book.design, book.run.puzzles, book.design.text
    fonts, ground = look.fonts, look.colours.panel
    large = size_for_words(design.title, width, 1.8 * size, fonts.title)
    title = parts.centred_text(design.title, large, fonts.title)
    lines = filter(None, map(tidy, (design.layout.blurb or text["blurb"]).splitlines()))
    levels = [text[level] for level in LEVELS if any(one.difficulty == level for one in puzzles)]
    facts = [
        text["subtitle"].format(count=len(puzzles)) * design.layout.has("answers"),
        text["to_find"].format(count=sum(len(puzzle.words) for puzzle in puzzles)),
        " · ".join(levels),
        text["large_print"] * design.layout.large_print,
    ]
    blocks: list[b.Block] = [
        replace(title, colour=look.text_on(ground, look.colours.primary)),
        *(b.Paragraph(line, gap=0.8 * size) for line in lines),
        b.Space(0.6 * size),
        b.Items([b.Paragraph(fact, font=fonts.bold) for fact in facts if fact]),
    ]
    return Typesetter(look, width, size, ground=ground).figure(blocks)
