"""Answer keys for worksheets, several to a page."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordgen.products.grids import (
    FRAME_PADDING,
    MOST_LETTER_SHARE,
    frame,
    framed,
    letter_scale,
    solution,
)
from wordgen.products.sheets.content import Content
from wordgen.products.sheets.pages.head import heading
from wordgen.products.sheets.pages.layout import EASY_TYPE, Sheet
from wordgen.render.fonts import text_width
from wordgen.render.mirror import mirrored
from wordgen.render.shapes import Group, Line, Page, Shape, Style, Text
from wordgen.render.units import MM
from wordgen.support.errors import WordgenError

if TYPE_CHECKING:
    from wordgen.render.flow.blocks import Block

KEYS_A_PAGE = 4  # or fewer, where the letters would be too small
_MARGIN = 13 * MM
_GAP = 8 * MM
_ARRANGEMENTS = ((2, 2), (1, 2), (1, 1))  # columns, rows


class Keys(NamedTuple):
    pages: list[Page]
    least_type: float


class _Key(NamedTuple):
    parts: list[list[Shape]]  # more than one, if its list has no room under its grid
    letter_size: float


def key_pages(sheet: Sheet, contents: Sequence[Content]) -> Keys:
    """The keys of up to KEYS_A_PAGE puzzles."""
    paper, first, size = sheet.layout.paper, contents[0], max(11, sheet.smallest)
    look, width, top = first.look, paper.width - 2 * _MARGIN, _MARGIN + 2 * size + _GAP / 2
    ink, rule = look.heading_colour, top - _GAP / 2
    head: list[Shape] = [
        Text(
            _MARGIN, _MARGIN + 1.2 * size, first.text["answers"], 1.5 * size, look.fonts.title, ink
        ),
        Line([(_MARGIN, rule), (_MARGIN + width, rule)], Style(None, ink, 1.5)),
    ]
    for columns, rows in _ARRANGEMENTS[0 if sheet.numbered else 2 :]:
        step_x, step_y = (width + _GAP) / columns, (paper.height - _MARGIN - top + _GAP) / rows
        room = step_x - _GAP, step_y - _GAP
        keys = [key for one in contents if (key := _key(sheet, one, *room, size, rows == 1))]
        if len(keys) == len(contents):
            break
    else:
        raise WordgenError(
            "key-too-large",
            "an answer key does not fit {paper} at {points:g} pt or more.",
            remedies=[*sheet.more_room, {"size": None}],
            paper=paper.name,
            points=sheet.smallest,
        )
    parts, pages = [part for key in keys for part in key.parts], []
    head = mirrored(head, paper.width) if first.rtl else head
    for start in range(0, len(parts), columns * rows):
        shapes = head.copy()
        for place, part in enumerate(parts[start : start + columns * rows]):
            row, col = divmod(place, columns)
            col = columns - 1 - col if first.rtl else col
            shapes.append(Group(part, _MARGIN + col * step_x, top + row * step_y))
        pages.append(Page(paper.width, paper.height, shapes, lang=first.puzzle.lang))
    return Keys(pages, min(key.letter_size for key in keys))


def _key(
    sheet: Sheet, content: Content, width: float, height: float, size: float, whole_page: bool
) -> _Key | None:
    """None if it does not fit."""
    puzzle, look, rows = content.puzzle, content.look, content.rows
    head, top = heading(sheet, look, content.key_title, content.label, width, size + 1, size)
    down, room = framed(len(rows)), height - top - 5
    widest = min((width - 2) / framed(len(rows[0])), 16 * MM)
    # Outlines need more room round a letter than the bare grid does, where there is any to give.
    least = max(sheet.smallest, EASY_TYPE - 1) / MOST_LETTER_SHARE * 1.15
    least = 0.999 * sheet.least_pitch if whole_page else least
    notes: Sequence[Shape] = ()
    overleaf: list[list[Shape]] = []
    if puzzle.message or sheet.layout.bank not in ("words", "both"):
        from wordgen.render.flow.typesetter import Typesetter

        setter = Typesetter(look, width, size if whole_page else max(EASY_TYPE, sheet.smallest))
        blocks = _notes(sheet, content, width, setter.size)
        figure = setter.figure(blocks)
        if whole_page and (room - figure.height - setter.size / 2) / down < least:
            overleaf = [[*head, Group(page, 0, top)] for page in setter.pages(blocks, room)]
        else:
            notes, room = figure.shapes, room - figure.height - setter.size / 2
    if (pitch := min(widest, room / down)) < least:
        return None
    x, y = (width - len(rows[0]) * pitch) / 2, top + 3 + FRAME_PADDING * pitch
    letter = max(
        0.56 * pitch * letter_scale(rows), min(EASY_TYPE, MOST_LETTER_SHARE * pitch), sheet.smallest
    )
    grid = frame(rows, x, y, pitch, 0.75, look) + solution(
        puzzle, rows, x, y, pitch, letter, look=look
    )
    below: list[Shape] = [Group(notes, 0, top + 5 + down * pitch + size / 2)]
    parts = [head, below, *overleaf]
    if content.rtl:
        parts = [mirrored(part, width) for part in parts]
    return _Key([[*parts[0], *grid, *parts[1]], *parts[2:]], letter)


def _notes(sheet: Sheet, content: Content, width: float, size: float) -> list["Block"]:
    """The message, and the words that the sheet itself does not show."""
    from wordgen.render.flow.blocks import Beside, Items, Paragraph, Span

    puzzle = content.puzzle
    blocks: list[Block] = []
    words = [word.text for word in puzzle.words]
    if sheet.layout.bank == "clues":
        widest = max(text_width(word, size, content.look.fonts.body) for word in words) + 4 * size
        rows = -(-len(words) // max(1, min(4, int(width / widest))))
        if rows * 1.7 * size > sheet.height / 2:  # one column can run on to further pages
            rows = len(words)
        lists = [Items(words[at : at + rows], at + 1) for at in range(0, len(words), rows)]
        blocks.append(Beside(lists, gutter=size) if len(lists) > 1 else lists[0])
    elif sheet.layout.bank not in ("words", "both"):
        blocks.append(Paragraph(" · ".join(words)))
    if puzzle.message:
        blocks.append(Paragraph([Span(f"{content.text['message']}: ", bold=True), puzzle.message]))
    return blocks
