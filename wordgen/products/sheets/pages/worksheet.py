"""The pages that pupils get."""

from collections.abc import Sequence

from wordgen.products.grids import (
    FRAME_PADDING,
    LETTER_SHARE,
    cell_lines,
    framed,
    outlined,
    word_outlines,
)
from wordgen.products.sheets.pages.fitting import Fit, bank_padding, room_for
from wordgen.products.sheets.pages.layout import EASY_TYPE, Sheet
from wordgen.render.colours import WHITE
from wordgen.render.mirror import mirrored
from wordgen.render.shapes import Capsules, Circle, Group, Letters, Line, Page, Rect, Shape, Style
from wordgen.render.units import MM

_DOT = 0.35 * MM  # the radius of each dot of a level's mark
_SHADE = 0.6  # of the accent colour, behind a first letter


def worksheet_pages(sheet: Sheet, fits: Sequence[Fit]) -> list[Page]:
    """The run's only puzzle fills its page with copies."""
    paper, each = sheet.paper, sheet.layout.per_page
    parts = [(fit, part) for fit in fits for part in _parts(fit)] * (1 if sheet.numbered else each)
    pages = []
    for start in range(0, len(parts), each):
        shapes = _tint(sheet, paper.width, paper.height)
        for place, (_, part) in enumerate(parts[start : start + each]):
            row, col = divmod(place, sheet.columns)
            x, y = col * paper.width / sheet.columns, row * paper.height / sheet.rows
            shapes.append(Group(part, x + sheet.margin, y + sheet.margin))
        content = parts[start][0].content
        cut = Style(None, content.look.colours.rule, 0.5, (4, 4))
        if sheet.columns > 1:
            shapes.append(Line([(paper.width / 2, 0), (paper.width / 2, paper.height)], cut))
        if sheet.rows > 1:
            shapes.append(Line([(0, paper.height / 2), (paper.width, paper.height / 2)], cut))
        pages.append(Page(paper.width, paper.height, shapes, lang=content.puzzle.lang))
    return pages


def picture_page(fit: Fit) -> Page:
    """One puzzle alone, for a slide or a document."""
    sheet, parts = fit.sheet, _parts(fit)
    edge, step = sheet.margin, sheet.height + sheet.margin
    size = sheet.width + 2 * edge, len(parts) * step + edge
    shapes = [Group(part, edge, edge + place * step) for place, part in enumerate(parts)]
    return Page(*size, [*_tint(sheet, *size), *shapes], lang=fit.content.puzzle.lang)


def _tint(sheet: Sheet, width: float, height: float) -> list[Shape]:
    return [Rect(0, 0, width, height, Style(sheet.ground))] if sheet.style.tint else []


def _parts(fit: Fit) -> list[list[Shape]]:
    """One puzzle's sheet, and any that its bank goes on to."""
    sheet, content, bank, pitch = fit.sheet, fit.content, fit.bank, fit.pitch
    height = framed(len(content.rows)) * pitch
    spare = fit.bottom - fit.top - room_for(sheet, bank) - height
    top = fit.top + min(spare / 3, 3 * sheet.body)
    below = top + height + min(spare / 6, sheet.body)
    foot = [*_bank(fit, below), *_level_mark(fit)]
    if fit.blanks:
        foot.append(
            Group(fit.blanks, 0, min(fit.bottom, below + room_for(sheet, bank) + sheet.body))
        )
    head, parts = fit.head, [foot, *fit.overleaf]
    if content.rtl:
        head, *parts = (mirrored(part, sheet.width) for part in (head, *parts))
    x = (sheet.width - framed(len(content.rows[0])) * pitch) / 2  # in the middle, so not mirrored
    return [[*head, Group(_grid(fit), x, top), *parts[0]], *parts[1:]]


def _grid(fit: Fit) -> list[Shape]:
    """With its frame, from (0, 0)."""
    sheet, content, pitch = fit.sheet, fit.content, fit.pitch
    look, rows = content.look, content.rows
    if sheet.style.cell_lines:
        x = y = FRAME_PADDING * pitch
        shapes = cell_lines(rows, x, y, pitch, Style(None, look.colours.primary.tint(0.6), 0.75))
    else:
        least, line = max(sheet.smallest, EASY_TYPE) / LETTER_SHARE, max(1.2, sheet.body / 8)
        shapes, x, y, pitch = outlined(content.puzzle, pitch, least, line, look, sheet.ground)
    if content.shaded:
        middles = {(x + (w.col + 0.5) * pitch, y + (w.row + 0.5) * pitch) for w in content.shaded}
        shade = look.colours.accent.tint(_SHADE)
        while shade.contrast(WHITE) > 1.7:
            shade = shade.tint(0.8)
        edge = look.colours.text if sheet.style.black_only else None  # a copier may lose the shade
        spots = [(*middle, 0.0, 0.0) for middle in sorted(middles)]
        shapes.append(Capsules(spots, 0.41 * pitch, Style(shade, edge, 0.5)))
    if content.example:
        shapes.append(word_outlines([content.example], x, y, pitch, look.colours.primary))
    size = fit._replace(pitch=pitch).letter_size
    letters = Letters(x, y, pitch, rows, size, look.fonts.letters, look.colours.text)
    return [*shapes, letters]


def _bank(fit: Fit, top: float) -> list[Shape]:
    sheet, bank, colours = fit.sheet, fit.bank, fit.content.look.colours
    if not bank.items:
        return []
    gap, padding = bank_padding(sheet, bank)
    shapes = bank.draw((sheet.width - bank.width) / 2, top + gap + padding)
    if sheet.is_tight:
        return shapes
    plain = colours.panel == sheet.ground
    style = Style(None, colours.rule, 0.75) if plain else Style(colours.panel)
    panel = Rect(0, top + gap, sheet.width, bank.height + 2 * padding, style, 0.8 * sheet.body)
    return [panel, *shapes]


def _level_mark(fit: Fit) -> list[Shape]:
    """One, two or three dots in the bottom corner, which a teacher can sort by."""
    sheet, ink = fit.sheet, Style(fit.content.look.colours.muted)
    y = sheet.height + min(3 * MM, 0.3 * sheet.margin)
    return [
        Circle(sheet.width - (1 + 4 * n) * _DOT, y, _DOT, ink) for n in range(fit.content.level)
    ]
