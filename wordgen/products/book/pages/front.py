"""The title page, its back, and the page for notes that fills a gap."""

from collections.abc import Sequence

from wordgen.products.book.pages import parts
from wordgen.products.book.pages.design import Design
from wordgen.products.book.pages.guide import specimen
from wordgen.products.book.pages.parts import Block
from wordgen.products.grids import solution
from wordgen.render.colours import grey
from wordgen.render.fonts import text_width
from wordgen.render.shapes import Group, Image, Line, Shape
from wordgen.render.text import paragraph, size_to_fit, wrap
from wordgen.render.units import INCH
from wordgen.support.errors import WordgenError
from wordgen.support.pictures import open_picture
from wordgen.support.wording import tidy
from wordgen.wordsearch.puzzle import Puzzle

_LOGO_BOX = 1.8 * INCH, 0.8 * INCH


def title_page(design: Design, puzzles: Sequence[Puzzle]) -> list[Shape]:
    """Long texts first take the ornament's place, and then get smaller."""
    for scale, ornament in ((1, True), (0.8, True), (0.8, False), (0.5, False)):
        upper = _titles(design, puzzles, scale) + ([_ornament(design)] if ornament else [])
        lower = _credits(design, scale)
        spare = design.height - _height(upper) - _height(lower)
        if spare >= 0:
            return [
                *_stack(upper, 0.42 * spare),
                *_stack(lower, design.height - _height(lower) - 0.1 * spare),
            ]
    raise WordgenError(
        "title-too-long", "the title, subtitle and author do not fit the title page. Shorten them."
    )


def imprint_page(design: Design) -> list[Shape]:
    """A line for the owner's name, and the small print."""
    layout, size = design.layout, design.small
    notice = [_centre(design, design.title, size, design.title_font)]
    for line in filter(None, map(tidy, (layout.author, *layout.copyright.splitlines()))):
        notice.append(_centre(design, line, size, design.text_font, 0.4 * size))
    top = design.height - _height(notice)
    if top < 0:
        raise WordgenError(
            "copyright-too-long", "the copyright text is longer than a page. Shorten it."
        )
    shapes: list[Shape] = []
    if top > 0.5 * design.height:
        y = 0.3 * design.height
        shapes += _stack([_centre(design, design.text["belongs_to"], design.body + 3, "bold")], y)
        ends = [(share * design.width, y + design.body + 48) for share in (0.15, 0.85)]
        shapes.append(Line(ends, parts.HAIRLINE))
    return shapes + _stack(notice, top)


def notes_page(design: Design) -> list[Shape]:
    head, step = parts.page_heading(design, design.text["notes"]), round(design.body) + 15
    rules = range(round(head.height) + step - 8, int(design.height), step)
    return [
        *head.shapes,
        *(Line([(0.5, y), (design.width - 0.5, y)], parts.HAIRLINE) for y in rules),
    ]


def logo_size(logo: bytes) -> tuple[float, float, float]:
    """Its printed width and height, and its dots per inch at that size."""
    across, down = open_picture(logo, "the logo").size
    scale = min(_LOGO_BOX[0] / across, _LOGO_BOX[1] / down)
    return across * scale, down * scale, INCH / scale


def _titles(design: Design, puzzles: Sequence[Puzzle], scale: float) -> list[Block]:
    title, font = design.title, design.title_font
    size = scale * design.width / (7.5 if len(title) < 30 else 10)
    longest = max(title.split(), key=lambda word: text_width(word, 1, font))
    size = max(size_to_fit(longest, design.width - 1, size, font), design.smallest, design.body)
    blocks = [_centre(design, title, size, font, leading=1.12)]
    if subtitle := _subtitle(design, puzzles):
        size = max(scale * design.width / 23, design.smallest)
        blocks.append(_centre(design, subtitle, size, design.text_font, 0.9 * size))
    if design.layout.large_print:
        shapes, width = parts.pill(design.text["large_print"], design.body)
        blocks.append(Block([Group(shapes, (design.width - width) / 2)], 1.6 * design.body, 16))
    return blocks


def _subtitle(design: Design, puzzles: Sequence[Puzzle]) -> str:
    if design.layout.subtitle is not None:
        return tidy(design.layout.subtitle)
    if len(puzzles) == 1:
        return ""
    rising = (puzzles[0].difficulty, puzzles[-1].difficulty) == ("easy", "hard")
    return design.text["subtitle_rising" if rising else "subtitle"].format(count=len(puzzles))


def _ornament(design: Design) -> Block:
    puzzle = specimen(design, "ornament")
    rows = puzzle.rows
    pitch = max(0.8 * design.width / len(rows[0]), 28)
    x = (design.width - len(rows[0]) * pitch) / 2
    shapes = solution(
        puzzle, rows, x, 0, pitch, max(0.48 * pitch, design.smallest), "heavy", grey(0.3)
    )
    return Block(shapes, len(rows) * pitch, 1.3 * pitch)


def _credits(design: Design, scale: float) -> list[Block]:
    blocks = []
    if author := tidy(design.layout.author):
        size = max(scale * design.width / 20, design.smallest)
        blocks.append(_centre(design, author, size, design.title_font, size))
    if design.logo:
        width, height, _ = logo_size(design.logo)
        picture = Image((design.width - width) / 2, 0, width, height, design.logo)
        blocks.append(Block([picture], height, 18))
    return blocks


def _centre(
    design: Design, text: str, size: float, font: str, gap: float = 0, leading: float = 1.35
) -> Block:
    """Centred lines of about the same length."""
    width, count = design.width, len(wrap(text, design.width, size, font))
    longest = max(text_width(word, size, font) for word in text.split())
    while count > 1 and width - 8 > longest and len(wrap(text, width - 8, size, font)) == count:
        width -= 8
    lines, _ = paragraph((design.width - width) / 2, 0, width, text, size, font, align="centre")
    for index, line in enumerate(lines):
        line.y = size * (1 + index * leading)
    return Block(lines, lines[-1].y + 0.3 * size, gap)


def _height(blocks: Sequence[Block]) -> float:
    return sum(block.gap + block.height for block in blocks)


def _stack(blocks: Sequence[Block], y: float) -> list[Shape]:
    shapes: list[Shape] = []
    for block in blocks:
        shapes.append(Group(block.shapes, 0, y + block.gap))
        y += block.gap + block.height
    return shapes
