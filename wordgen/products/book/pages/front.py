"""The title page, its back, the publisher's own pages, and the page for notes that fills a gap."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from wordgen.products.book.pages import parts, pictures
from wordgen.products.book.pages.design import Design
from wordgen.products.book.pages.sample import sample
from wordgen.products.grids import shown_rows, solution
from wordgen.products.runfile import Run
from wordgen.render.flow import blocks as b
from wordgen.render.flow.markdown import Document
from wordgen.render.fonts import text_width
from wordgen.render.shapes import Group, Shape
from wordgen.render.text import size_to_fit, split_unspaced
from wordgen.render.units import INCH
from wordgen.support.errors import WordgenError
from wordgen.support.wording import tidy
from wordgen.wordsearch.puzzle import Puzzle

LOGO_BOX = 1.8 * INCH, 0.8 * INCH


def title_page(design: Design, run: Run[Any]) -> list[Shape]:
    """Long texts first take the ornament's place, and then get smaller."""
    setter = design.typesetter()
    for scale, ornament in ((1, True), (0.8, True), (0.8, False), (0.5, False)):
        titles = _titles(design, run.puzzles, scale)
        upper = setter.figure([*titles, *(_ornament(design, run) if ornament else ())])
        lower = setter.figure(_credits(design, scale))
        spare = design.height - upper.height - lower.height
        if spare >= design.body:
            bottom = design.height - lower.height - 0.1 * spare
            return [Group(upper.shapes, 0, 0.42 * spare), Group(lower.shapes, 0, bottom)]
    raise WordgenError(
        "title-too-long", "the title, subtitle and author do not fit the title page. Shorten them."
    )


def subtitle(design: Design, puzzles: Sequence[Puzzle]) -> str:
    if design.layout.subtitle is not None:
        return tidy(design.layout.subtitle)
    rising = (puzzles[0].difficulty, puzzles[-1].difficulty) == ("easy", "hard")
    if len(puzzles) == 1 or not (rising or design.layout.has("answers")):
        return ""
    return design.text["subtitle_rising" if rising else "subtitle"].format(count=len(puzzles))


def size_for_words(text: str, width: float, size: float, font: str) -> float:
    """`size`, or the smaller one at which no word of the text need be broken."""
    words = [
        part
        for word in text.split()
        for part in (split_unspaced(word) if len(word) > 7 else [word])
    ]
    longest = max(words, key=lambda word: text_width(word, 1, font))
    return size_to_fit(longest, width - 1, size, font)


def imprint_page(design: Design, credit: bool) -> list[Shape]:
    """A line for the owner's name, and the small print. `credit`: for the bundled pictures."""
    layout, size, fonts = design.layout, design.small, design.look.fonts
    lines = [layout.author, *layout.copyright.splitlines()]
    lines += [f"ISBN {layout.isbn}"] * bool(layout.isbn) + [design.text["picture_credit"]] * credit
    notice = design.typesetter().figure(
        [parts.centred_text(design.title, size, fonts.heading)]
        + [parts.centred_text(tidy(line), size, fonts.body, 0.5 * size) for line in lines]
        if layout.has("copyright")
        else []
    )
    top = design.height - notice.height
    if top < 0:
        raise WordgenError(
            "copyright-too-long", "the copyright text is longer than a page. Shorten it."
        )
    shapes: list[Shape] = []
    if layout.has("owner") and top > 0.5 * design.height:
        words = parts.centred_text(design.text["belongs_to"], design.body + 3, fonts.bold)
        owner, y = design.typesetter().figure([words]), 0.25 * design.height
        shapes += Group(owner.shapes, 0, y), parts.rule(design, y + owner.height + 42, 0.15, 0.85)
    return [*shapes, Group(notice.shapes, 0, top)]


def own_pages(design: Design, document: Document) -> list[list[Shape]]:
    return design.typesetter().pages(_in_grey(document.blocks), design.height)


def title_of(document: Document) -> str:
    """Its first heading, if it starts with one."""
    if not isinstance(first := document.blocks[0], b.Heading):
        return ""
    return tidy("".join(part if isinstance(part, str) else part.text for part in first.text))


def notes_page(design: Design) -> list[Shape]:
    head, step = parts.page_heading(design, design.text["notes"]), round(design.body) + 15
    rules = range(round(head.height) + step, int(design.height), step)
    return [*head.shapes, *(parts.rule(design, y) for y in rules)]


def _in_grey(part: Any) -> Any:
    """Blocks again, with every picture in them, however deep, in black ink alone."""
    match part:
        case b.Picture():
            return replace(part, art=part.art.in_grey())
        case b.Section() | b.Panel():
            return replace(part, blocks=_in_grey(part.blocks))
        case b.Items():
            return replace(part, items=_in_grey(part.items))
        case b.Table():
            return replace(part, rows=_in_grey(part.rows))
        case list():
            return list(map(_in_grey, part))
    return part


def _titles(design: Design, puzzles: Sequence[Puzzle], scale: float) -> Iterator[b.Block]:
    title, fonts = design.title, design.look.fonts
    measure = scale * min(design.width, 0.8 * design.height)
    size = size_for_words(
        title, design.width, measure / (7.5 if len(title) < 30 else 10), fonts.title
    )
    yield parts.centred_text(title, max(size, design.body), fonts.title)
    yield parts.centred_text(subtitle(design, puzzles), measure / 23, fonts.body, measure / 28)
    if design.layout.large_print:
        yield replace(parts.pill(design, design.text["large_print"], design.body), gap=16)


def _ornament(design: Design, run: Run[Any]) -> Iterator[b.Block]:
    measure = min(design.width, 0.75 * design.height)
    shown = (
        pictures.assorted(design, run.puzzles[:20], run.files, 4) if design.layout.children else []
    )
    if shown:
        row, width = pictures.in_a_row(shown, measure / 6)
        yield b.Figure(row, measure / 6, width, gap=measure / 12)
    if puzzle := sample(run, 5, 7):
        rows, look = shown_rows(puzzle, design.layout.lowercase), design.look
        pitch = max((0.5 if shown else 0.6) * measure / len(rows), design.smallest / 0.6)
        size, filler = max(0.52 * pitch, design.smallest), design.ink.tint(0.3)
        grid = solution(puzzle, rows, 0, 0, pitch, size, design.letter_font, filler, look)
        side = len(rows) * pitch
        if side <= design.width:
            yield b.Figure([Group(grid, keeps_orientation=True)], side, side, gap=measure / 12)


def _credits(design: Design, scale: float) -> Iterator[b.Block]:
    size = scale * min(design.width, 0.8 * design.height) / 20
    yield parts.centred_text(tidy(design.layout.author), size, design.look.fonts.title)
    if logo := design.look.logo_for():
        height = logo.size_in(*LOGO_BOX)[1]
        yield b.Figure(design.look.logo((0, 0, LOGO_BOX[0], height)), height, LOGO_BOX[0], gap=18)
