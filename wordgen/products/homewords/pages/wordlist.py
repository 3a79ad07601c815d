"""The agreed dictionary for the table: winning words by length, then by first letter."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from wordgen.homewords.lexicon import Lexicon
from wordgen.products.homewords.pages import pieces
from wordgen.products.homewords.pages.diagrams import laid_out
from wordgen.products.homewords.pages.edition import Edition
from wordgen.products.homewords.pages.rulesheet import banner
from wordgen.products.homewords.pages.sheet import WIDTH, printable
from wordgen.render.colours import WHITE
from wordgen.render.flow.blocks import Block, Figure, Panel, Paragraph, Section, Space
from wordgen.render.flow.typesetter import Typesetter
from wordgen.render.fonts import text_width
from wordgen.render.shapes import Group, Page, Rect, Shape, Style, Text
from wordgen.render.text import centred, size_to_fit

_BAND = 22.0  # the height of a length's heading


def word_pages(edition: Edition, lexicon: Lexicon, words: Sequence[str], size: float) -> list[Page]:
    """`words` can win, and are in alphabetical order."""
    blocks: list[Block] = []
    for length in sorted({len(lexicon.spelled[word]) for word in words}):
        group = [word for word in words if len(lexicon.spelled[word]) == length]
        first, *rest = _rows(edition, lexicon, group, size)
        blocks += [Section([_band(edition, length, len(group)), first], together=True), *rest]
    return _pages(edition, lexicon, blocks)


def spelling_pages(edition: Edition, lexicon: Lexicon, left_out: Sequence[str]) -> list[Page]:
    """For a class: each word that can win, over the tiles that spell it."""
    look, words = edition.look, sorted(lexicon.playable, key=lambda w: len(lexicon.spelled[w]))
    longest = len(lexicon.spelled[words[-1]])
    columns = 2 if len(words) <= 14 or longest > 6 else 3
    pitch = WIDTH / columns
    step = min(34, (pitch - 16) / longest)
    blocks: list[Block] = []
    for start in range(0, len(words), columns):
        shapes: list[Shape] = []
        for column, word in enumerate(words[start : start + columns]):
            text, font = lexicon.entries[word].text, look.fonts.words
            size = size_to_fit(text, pitch - 16, 15, font)
            shapes.append(Text(column * pitch, 13, text, size, font, look.text_on(WHITE)))
            tiles = [
                shape
                for index, tile in enumerate(laid_out(lexicon.tile_set, lexicon.spelled[word]))
                for shape in pieces.tile(edition, ((index + 0.5) * step, 0), step * 0.95, 0, *tile)
            ]
            shapes.append(Group(tiles, column * pitch, 19 + step * 0.55, keeps_orientation=True))
        blocks.append(Figure(shapes, 19 + step * 1.1, gap=14))
    notes = [Paragraph(edition.say("draw"), 11)]
    if left_out:
        listed = printable(", ".join(left_out), look.fonts.body)
        notes.append(Paragraph(edition.say("left_out", words=listed), 11))
    return _pages(edition, lexicon, [*blocks, Space(12), Panel(notes)])


def _pages(edition: Edition, lexicon: Lexicon, blocks: Sequence[Block]) -> list[Page]:
    look, title = edition.look, edition.say("words")
    setter, y, ink = Typesetter(look, WIDTH), edition.height + 20, look.text_on(WHITE)
    head = banner(edition, title, edition.say("words_text"), 18)
    bodies = setter.pages([head, *blocks], edition.height)
    names = dict.fromkeys((title, lexicon.dictionary.name, lexicon.tile_set.name))
    caption = edition.quote(" · ".join(names))
    font = look.fonts.body
    foot: list[Shape] = [
        setter.rule(y - 11),
        Text(0, y, caption, size_to_fit(caption, WIDTH - 60, 7.5, font), font, ink),
    ]
    return [
        edition.page([*body, *foot, Text(WIDTH, y, f"{n}/{len(bodies)}", 7.5, font, ink, "right")])
        for n, body in enumerate(bodies, 1)
    ]


def _rows(edition: Edition, lexicon: Lexicon, words: list[str], size: float) -> Iterator[Figure]:
    """Words in rows, with each first letter on a plate in the margin."""
    look, language, side = edition.look, lexicon.tile_set.language, edition.sides[0]
    font, ink, leading = look.fonts.words, look.text_on(WHITE), size * 1.3
    indent, gutter = size * 2.9, size * 0.8
    widest = max(text_width(word, size, font) for word in words)
    count = max(1, int((WIDTH - indent + gutter) // (widest + gutter)))
    pitch = (WIDTH - indent + gutter) / count
    initials = {word: language.cells(word)[0] for word in words}
    ordered = sorted(words, key=lambda word: language.sort_key(initials[word]))
    for letter, same in groupby(ordered, key=initials.__getitem__):
        group = list(same)
        for start in range(0, len(group), count):
            shapes: list[Shape] = [
                Text(indent + column * pitch, size, word, size, font, ink)
                for column, word in enumerate(group[start : start + count])
            ]
            if not start:
                shapes += [
                    Rect(0, 0, size * 2.1, leading, Style(side.colour), 3),
                    centred(
                        size * 1.05, leading / 2, letter, size, look.fonts.letters, side.lettering
                    ),
                ]
            yield Figure(shapes, leading, gap=0 if start else size * 0.55)


def _band(edition: Edition, length: int, count: int) -> Figure:
    fonts, ink = edition.look.fonts, edition.sides[1].lettering
    shapes: list[Shape] = [
        Rect(0, 0, WIDTH, _BAND, Style(edition.dark), 4),
        Text(10, 15.3, edition.say("letters", count=length), 12, fonts.heading, ink),
        Text(
            WIDTH - 10, 14.6, edition.say("word_count", count=count), 10, fonts.body, ink, "right"
        ),
    ]
    return Figure(shapes, _BAND, gap=12)
