"""The front of a cover: the title, a solved grid with its pictures, and who made it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wordgen.products.book.pages import parts
from wordgen.products.book.pages.front import size_for_words, subtitle
from wordgen.products.book.pages.pictures import for_cover, has_cover_grid
from wordgen.products.book.pages.plan import Book
from wordgen.products.book.pages.sample import sample
from wordgen.products.grids import letter_scale, shown_rows, word_outlines
from wordgen.render.colours import WHITE, Colour
from wordgen.render.flow import blocks as b
from wordgen.render.flow.typesetter import Typesetter
from wordgen.render.fonts import text_width
from wordgen.render.look import Look
from wordgen.render.shapes import Circle, Group, Letters, Rect, Shape, Style
from wordgen.render.text import centred, size_to_fit
from wordgen.render.units import INCH
from wordgen.support.errors import WordgenError
from wordgen.support.messages import OptionName
from wordgen.support.wording import tidy
from wordgen.wordsearch.puzzle import Puzzle

MARGIN = 0.55 * INCH  # inside the trim; more than any printer asks of text
LOGO_BOX = 1.6 * INCH, 0.55 * INCH
_SMALLEST = 9
_LARGE_TEXT = 3  # WCAG's least contrast for it
_TILT = -4  # of the grid, in degrees
_LIGHTEST = 0.52  # luminance; black letters read well on a colour as light as this
# Where pictures stand on the grid's edge, in shares of its side from its middle.
_PICTURE_PLACES = ((-0.64, -0.34), (0.58, -0.42), (-0.59, 0.42), (-0.62, 0.04), (0.62, -0.06))


def front_panel(book: Book, look: Look, ground: Colour | None) -> list[Shape]:
    """From the top left of the trim. `ground` is the colour at its foot; None if it is art."""
    trim = book.design.trim
    width, height = trim.width - 2 * MARGIN, trim.height - 2 * MARGIN
    titles, credits = _titles(book, look, width, height), _credits(book, look, width, ground)
    gap = 0.035 * height
    room = height - titles.height - credits.height - gap * (1 + bool(credits.height))
    shapes: list[Shape] = [Group(credits.shapes, 0, height - credits.height)]
    puzzle = sample(book.run, 5, 7) if has_cover_grid(book.design) else None
    side = min(0.9 * room, 0.64 * width)
    if not puzzle or side < 0.22 * min(width, height):
        shapes.append(Group(titles.shapes, 0, 0.3 * room if ground else 0))
    else:
        spare = 0.9 * room - side
        middle = titles.height + gap + room / 2 + 0.1 * spare
        shapes.append(Group(titles.shapes, 0, 0.25 * spare))
        shapes.append(Group(_showpiece(book, look, puzzle, side), width / 2, middle))
    return [Group(shapes, MARGIN, MARGIN)]


def solved_card(puzzle: Puzzle, look: Look, side: float, lowercase: bool) -> Group:
    """A grid on a white card that is centred on the origin, with each word in its own colour."""
    rows, ink = shown_rows(puzzle, lowercase), look.text_on(WHITE)
    pitch = side / (len(rows) + 0.5)
    corner, half = -len(rows) * pitch / 2, side / 2
    edge = Style(WHITE, look.colours.primary.shade(0.35), 0.012 * side)
    shapes: list[Shape] = [Rect(-half, -half, side, side, edge, 0.06 * side)]
    rings = [word_outlines([word], corner, corner, pitch, ink) for word in puzzle.words]
    for at, ring in enumerate(rings):
        shapes.append(replace(ring, radius=0.41 * pitch, style=Style(_light(look.palette(at)))))
    shapes += (replace(ring, radius=0.41 * pitch) for ring in rings)
    font = look.fonts.lowercase if lowercase else look.fonts.heading
    shapes.append(
        Letters(corner, corner, pitch, rows, 0.56 * pitch * letter_scale(rows), font, ink)
    )
    return Group(shapes, keeps_orientation=True)


def _light(colour: Colour) -> Colour:
    tints = (colour.tint(step / 20) for step in range(20, 0, -1))
    return next(tint for tint in tints if tint.luminance >= _LIGHTEST)


def _titles(book: Book, look: Look, width: float, height: float) -> b.Figure:
    """As large as leaves the grid its room. On art, which may be any colour, they get a panel."""
    design, ground = book.design, look.colours.primary
    accent, ink = look.colours.accent, look.text_on(ground, WHITE)
    pad = 0.05 * width * bool(look.art.cover)
    setter = Typesetter(look, width - 2 * pad, 10, _SMALLEST, ground)
    size = size_for_words(
        design.title, setter.width, min(width / 4.6, height / 7), look.fonts.title
    )
    small = min(width / 17, height / 23)
    while True:
        title = parts.centred_text(design.title, size, look.fonts.title, 0.5 * small)
        under = parts.centred_text(
            subtitle(design, book.run.puzzles), small, look.fonts.bold, small / 2
        )
        blocks: list[b.Block] = [
            *_banner(book, look, 1.15 * small),
            replace(title, colour=ink, leading=1.08),
            replace(under, colour=accent if accent.contrast(ground) >= _LARGE_TEXT else ink),
        ]
        figure = setter.figure(blocks)
        if figure.height <= 0.36 * height or size < _SMALLEST:
            break
        size, small = 0.94 * size, min(small, 0.6 * size)
    if figure.height > 0.7 * height:
        raise too_much("title")
    border = Style(ground, look.colours.accent, 2)
    panel = [Rect(0, 0, width, figure.height + 2 * pad, border, 0.8 * pad)] if pad else []
    return b.Figure([*panel, Group(figure.shapes, pad, pad)], figure.height + 2 * pad)


def _banner(book: Book, look: Look, size: float) -> Iterator[b.Figure]:
    if book.design.layout.large_print:
        bright = replace(look, colours=replace(look.colours, primary=look.colours.accent))
        yield parts.pill(book.design._replace(look=bright), book.design.text["large_print"], size)


def _credits(book: Book, look: Look, width: float, ground: Colour | None) -> b.Figure:
    """The author over the logo; on art, on a plate of their own."""
    author, plate = tidy(book.design.layout.author), ground or look.colours.primary
    size, pad = min(width / 19, book.design.trim.height / 30), 0 if ground else 9
    name = parts.centred_text(author, size, look.fonts.heading)
    blocks: list[b.Block] = [replace(name, colour=look.text_on(plate, WHITE))]
    across = text_width(author, size, look.fonts.heading)
    if logo := look.logo_for(plate):
        wide, high = logo.size_in(*LOGO_BOX)
        blocks.append(b.Figure(look.logo((0, 0, wide, high), plate), high, wide, gap=6))
        across = max(across, wide)
    figure = Typesetter(look, width - 4 * pad, 10, _SMALLEST, plate).figure(blocks)
    if figure.height > 0.25 * book.design.trim.height:
        raise too_much("author")
    if ground or not figure.height:
        return figure
    across, height = min(width, across + 5 * pad), figure.height + 2 * pad
    back = Rect((width - across) / 2, 0, across, height, Style(plate, look.colours.accent, 1.5), 12)
    return b.Figure([back, Group(figure.shapes, 2 * pad, pad)], height)


def _showpiece(book: Book, look: Look, puzzle: Puzzle, side: float) -> list[Shape]:
    """About the origin: the tilted grid, its words' pictures, and a badge with the count."""
    card = solved_card(puzzle, look, side, book.design.layout.lowercase)
    shapes: list[Shape] = [Group([card], angle=_TILT, keeps_orientation=True)]
    size, radius = 0.22 * side, 0.17 * side
    places = _PICTURE_PLACES[: 5 if book.design.layout.children else 3]
    for picture, (across, down) in zip(for_cover(book.design, book.run), places, strict=False):
        x, y = across * side, down * side
        shapes.append(Circle(x, y, 0.62 * size, Style(WHITE, look.colours.accent, 0.012 * side)))
        shapes.append(picture.draw(x - 0.43 * size, y - 0.43 * size, 0.86 * size))
    if len(book.run.puzzles) > 1:
        shapes.append(Group(_badge(book, look, radius), 0.66 * side, 0.36 * side, angle=-2 * _TILT))
    return shapes


def _badge(book: Book, look: Look, radius: float) -> Sequence[Shape]:
    count, ground, font = len(book.run.puzzles), look.colours.primary, look.fonts.heading
    noun, ink = book.design.text["puzzles"].format(count=count), look.text_on(ground, WHITE)
    large = size_to_fit(str(count), 1.35 * radius, 0.85 * radius, font)
    small = size_to_fit(noun, 1.35 * radius, 0.33 * radius, font)
    return [
        Circle(0, 0, radius, Style(ground, WHITE, 0.07 * radius)),
        centred(0, -0.18 * radius, str(count), large, font, ink),
        centred(0, 0.4 * radius, noun, small, font, ink),
    ]


def too_much(option: str) -> WordgenError:
    text = "{name} is too long for the cover. Shorten it."
    return WordgenError("too-long-for-cover", text, field=option, name=OptionName(option))
