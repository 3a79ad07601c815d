"""The table of contents, and the page that opens a chapter."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from wordgen.products.book.chapters import Section
from wordgen.products.book.pages import parts, pictures
from wordgen.products.book.pages.design import Design
from wordgen.render.flow import blocks as b
from wordgen.render.fonts import text_width
from wordgen.render.shapes import Group, Line, Shape, Style, Text
from wordgen.render.text import paragraph
from wordgen.support.wording import tidy
from wordgen.wordsearch.puzzle import Puzzle

_GUTTER = 22
_SPACINGS = (0.5, 0.25, 0)  # between lines, of the type size
_MOST_ILLUSTRATED = 6  # chapters or levels; more fill the page by themselves
_NARROWEST = 15  # a column, in type sizes


def contents_pages(
    design: Design,
    puzzles: Sequence[Puzzle],
    sections: Sequence[Section],
    puzzle_pages: Sequence[int],
    ending: Sequence[tuple[str, int]],
    files: Mapping[str, bytes],
) -> list[list[Shape]]:
    """One page: with every title if they fit, and otherwise with chapters or levels alone.

    `ending` is the title and page of each part after the puzzles. Only a book with very many
    chapters takes more pages, and the page numbers do not change how many.
    """
    head = [parts.page_heading(design, design.text["contents"])]
    titles = sum(len(list(_titles(puzzles, section.puzzles))) for section in sections)
    for with_titles in True, False:
        for size, columns, spacing in _settings(design):
            lines = (len(sections) + titles * with_titles) / columns
            if with_titles and lines * (1.35 + spacing) * size > design.height:
                continue
            width = (design.width - _GUTTER * (columns - 1)) / columns
            rows = _Rows(design, width, size, spacing * size, len(puzzles))
            blocks: list[b.Block] = []
            for section in sections:
                page = puzzle_pages[section.puzzles[0]] - has_opening(design, section)
                listed = rows.titles(puzzles, section.puzzles, puzzle_pages) if with_titles else []
                if section.title:
                    own = {tidy(puzzles[at].title) for at in section.puzzles}
                    alone = not listed or own == {section.title}
                    heading = rows.heading(section, page, with_span=alone)
                    listed = [b.Section([heading, *listed[: not alone]], True), *listed[1:]]
                blocks += listed
                if not with_titles and len(sections) <= _MOST_ILLUSTRATED:
                    height = min(design.width / 8, 0.4 * design.height / len(sections))
                    blocks += _illustration(
                        design, [puzzles[at] for at in section.puzzles], files, 5, height
                    )
            blocks += [rows.heading(Section(title, range(0)), page) for title, page in ending]
            pages = design.typesetter(size).pages(blocks, design.height, head, columns, _GUTTER)
            if len(pages) == 1:
                return pages
    return pages


def has_opening(design: Design, section: Section) -> bool:
    return bool(section.number) and design.layout.has("chapter-pages")


def chapter_page(
    design: Design,
    puzzles: Sequence[Puzzle],
    chapter: Section,
    puzzle_pages: Sequence[int],
    files: Mapping[str, bytes],
) -> list[Shape]:
    """Its number and title, some of its pictures, and its puzzles if they fit."""
    label = design.text["chapter"].format(number=chapter.number)
    size = design.width / (9 if len(chapter.title) < 30 else 14)
    blocks: list[b.Block] = [
        parts.pill(design, label, design.body),
        parts.centred_text(chapter.title, size, design.look.fonts.title, design.body),
    ]
    if chapter.level:
        stars = parts.stars(design, chapter.level, 0, 0.4 * size, 0.8 * size)
        blocks.append(b.Figure(stars, 0.8 * size, parts.stars_width(0.8 * size)))
    side = min(design.width, design.height) / 4.4
    blocks += _illustration(design, [puzzles[at] for at in chapter.puzzles], files, 3, side)
    width = min(design.width, 24 * design.body)
    rows = _Rows(design, width, design.body, 0.3 * design.body, len(puzzles))
    titles = design.typesetter().figure(rows.titles(puzzles, chapter.puzzles, puzzle_pages))
    listing = b.Figure(titles.shapes, titles.height, width, gap=size)
    whole = design.typesetter().figure([*blocks, listing])
    if whole.height > design.height or len(titles.shapes) < 2:
        whole = design.typesetter().figure(blocks)
    scale = min(1, design.height / whole.height)
    return [Group(whole.shapes, 0, 0.35 * (design.height - scale * whole.height), scale=scale)]


def _illustration(
    design: Design, puzzles: Sequence[Puzzle], files: Mapping[str, bytes], most: int, side: float
) -> list[b.Block]:
    """A row of the puzzles' pictures, if they have any."""
    if not (shown := pictures.assorted(design, puzzles, files, most)):
        return []
    row, width = pictures.in_a_row(shown, side)
    return [b.Figure(row, 1.3 * side, width, gap=0.4 * side)]


def _settings(design: Design) -> Iterator[tuple[float, int, float]]:
    """Type sizes, columns and spacings, from the most open."""
    for columns in 1, 2:
        for size in dict.fromkeys((design.body, max(design.smallest, design.body - 1.5))):
            if columns == 1 or design.width / columns > _NARROWEST * size:
                yield from ((size, columns, spacing) for spacing in _SPACINGS)


def _titles(puzzles: Sequence[Puzzle], within: range) -> Iterator[tuple[str, range]]:
    for title, group in groupby(within, lambda index: tidy(puzzles[index].title)):
        indexes = list(group)
        yield title, range(indexes[0], indexes[-1] + 1)


class _Rows:
    """Lines that lead from a title to its page, in a column `width` wide."""

    def __init__(self, design: Design, width: float, size: float, gap: float, count: int) -> None:
        self.design, self.width, self.size, self.gap = design, width, size, gap
        self.fonts = design.look.fonts
        self.digits = len(str(count))

    def titles(
        self, puzzles: Sequence[Puzzle], within: range, pages: Sequence[int]
    ) -> list[b.Block]:
        size, bold, found = self.size, self.fonts.bold, list(_titles(puzzles, within))
        spans = any(len(span) > 1 for _, span in found)
        indent = text_width("–".join(["0" * self.digits] * (1 + spans)), size, bold) + 0.7 * size
        rows: list[b.Block] = []
        for title, span in found:
            title = title or self.design.text["title"]
            shapes, height = self._line(title, self.fonts.body, indent, pages[span[0]])
            number = Text(0, size, parts.span(span), size, bold, self.design.ink)
            rows.append(b.Figure([number, *shapes], height, gap=self.gap))
        return rows

    def heading(self, section: Section, page: int, with_span: bool = False) -> b.Figure:
        size, title, marks = self.size, section.title, []
        if section.level:
            marks = parts.stars(self.design, section.level, 0, 0.66 * size, 0.9 * size)
        elif section.number:
            title = f"{self.design.text['chapter'].format(number=section.number)}: {title}"
        if with_span:
            title = f"{title} ({parts.span(section.puzzles)})"
        indent = parts.stars_width(size) if marks else 0
        shapes, height = self._line(title, self.fonts.heading, indent, page)
        return b.Figure([*shapes, *marks], height, gap=0.6 * size + 1.5 * self.gap)

    def _line(self, title: str, font: str, indent: float, page: int) -> tuple[list[Shape], float]:
        size, bold, ink = self.size, self.fonts.bold, self.design.ink
        end = self.width - text_width("000", size, bold) - 0.4 * size
        lines, height = paragraph(indent, 0, end - indent, title, size, font, ink)
        start, y = indent + text_width(lines[-1].text, size, font) + 0.5 * size, lines[-1].y
        shapes: list[Shape] = [*lines, Text(self.width, y, str(page), size, bold, ink, "right")]
        if start < end:
            dots = Style(None, self.design.look.colours.rule, 1, (0.01, 3.5))
            shapes.append(Line([(end, y - 0.5), (start, y - 0.5)], dots))  # so that the dots align
        return shapes, height
