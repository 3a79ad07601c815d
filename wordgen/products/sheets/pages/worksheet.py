"""The pages that pupils get."""

from collections.abc import Sequence
from functools import lru_cache

from wordgen.products.grids import (
    FRAME_PADDING,
    LETTER_SHARE,
    cells_in,
    direction_arrow,
    frame,
    framed,
    shown_rows,
)
from wordgen.products.sheets.pages.bank import Bank, bank_items, message_blanks
from wordgen.products.sheets.pages.layout import Sheet
from wordgen.render.colours import BLACK, grey
from wordgen.render.fonts import text_width
from wordgen.render.phrases import phrases
from wordgen.render.shapes import Group, Letters, Line, Page, Shape, Stock, Style, Text
from wordgen.render.text import paragraph, size_to_fit
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.words.language import get_language
from wordgen.wordsearch.puzzle import Puzzle

_WRITING_LINE = Style(None, grey(0.6), 0.75)
_CUT = Style(None, grey(0.4), 0.5, (4, 4))
_BANK_GAP = 1.2  # of the bank's type size
_SHORT_LIST = 16
_INSTRUCTIONS = {
    "words": "find",
    "clues": "find_clues",
    "initials": "find_initials",
    "none": "find_hidden",
}


def worksheet_pages(sheet: Sheet, first: int, puzzles: Sequence[Puzzle]) -> list[Page]:
    """`first` is the index in the run of the first of `puzzles`."""
    parts = [part for at, puzzle in enumerate(puzzles, first) for part in _parts(sheet, puzzle, at)]
    paper, each = sheet.paper, sheet.layout.per_page
    pages = []
    for start in range(0, len(parts), each):
        shapes: list[Shape] = []
        for place, part in enumerate(parts[start : start + each]):
            row, col = divmod(place, sheet.columns)
            x, y = col * paper.width / sheet.columns, row * paper.height / sheet.rows
            shapes.append(Group(part, x + sheet.margin, y + sheet.margin))
        if sheet.columns > 1:
            shapes.append(Line([(paper.width / 2, 0), (paper.width / 2, paper.height)], _CUT))
        if sheet.rows > 1:
            shapes.append(Line([(0, paper.height / 2), (paper.width, paper.height / 2)], _CUT))
        pages.append(Page(paper.width, paper.height, shapes))
    return pages


def picture_page(sheet: Sheet, puzzles: Sequence[Puzzle], index: int) -> Page:
    """One puzzle alone, for a slide or a document."""
    parts, edge = _parts(sheet, puzzles[index], index), sheet.margin
    step = sheet.height + edge
    shapes = [Group(part, edge, edge + place * step) for place, part in enumerate(parts)]
    return Page(sheet.width + 2 * edge, len(parts) * step + edge, shapes)


def heading(
    sheet: Sheet, title: str, label: str, width: float, size: float, label_size: float
) -> tuple[list[Shape], float]:
    """A title with a label at its right, and the y below them. A long title shrinks, then wraps."""
    room = width - (text_width(label, label_size, "bold") + label_size if label else 0)
    size = max(size_to_fit(title, room - 0.1, size, sheet.title_font), 0.65 * size, sheet.smallest)
    lines, bottom = paragraph(0, -0.2 * size, room, title, size, sheet.title_font)
    return [*lines, Text(width, 0.8 * size, label, label_size, "bold", align="right")], bottom


def number_label(sheet: Sheet, puzzle: Puzzle, index: int) -> str:
    return phrases(puzzle.lang)["puzzle"].format(number=index + 1) if sheet.numbered else ""


def grid_room(sheet: Sheet, puzzle: Puzzle, index: int) -> tuple[int, int]:
    """For a puzzle with no grid yet: the most columns and rows that share its page."""
    _, top, bottom = _surround(sheet, puzzle, index)
    items = bank_items(puzzle, sheet.layout.bank, sheet.layout.lowercase)
    bank = Bank.of(items, sheet.width - 2 * sheet.body, _bank_sizes(sheet)[-1], sheet.word_font)
    rows = cells_in(bottom - top - _room_for(bank), sheet.least_pitch)
    return sheet.most_cells("")[0], min(rows, limits.GRID_SIDE)


def _surround(sheet: Sheet, puzzle: Puzzle, index: int) -> tuple[list[Shape], float, float]:
    """All but the grid and the bank, and the top and bottom of the room left for them."""
    text, body, width = phrases(puzzle.lang), sheet.body, sheet.width
    title, label = puzzle.title or text["wordsearch"], number_label(sheet, puzzle, index)
    shapes, top = heading(sheet, title, label, width, min(2.3 * body, 30 + body / 4), body)
    brief, height = _brief(
        sheet, puzzle.lang, puzzle.name, _instruction(sheet, puzzle), puzzle.directions
    )
    shapes.append(Group(brief, 0, top))
    top += height + body
    bottom = sheet.height
    if puzzle.message:
        blanks, height = message_blanks(puzzle, width, body, sheet.word_font)
        bottom -= height + 1.6 * body
        shapes += [
            Text(0, bottom + 1.6 * body, text["message"], body, "heavy"),
            Group(blanks, 0, bottom + 1.6 * body),
        ]
    return shapes, top, bottom


def _parts(sheet: Sheet, puzzle: Puzzle, index: int) -> list[list[Shape]]:
    """One puzzle's sheet, and more only if its bank cannot share a page with its grid."""
    text, body, width = phrases(puzzle.lang), sheet.body, sheet.width
    title = puzzle.title or text["wordsearch"]
    shapes, top, bottom = _surround(sheet, puzzle, index)
    rows = shown_rows(puzzle, sheet.layout.lowercase)
    across, down = framed(len(rows[0])), framed(len(rows))
    widest = min((width - 2) / across, 5 * body)
    items = bank_items(puzzle, sheet.layout.bank, sheet.layout.lowercase)
    bank, pitch = _share_room(sheet, items, bottom - top, down, widest)
    overleaf: list[list[Shape]] = []
    cramped = pitch < max(sheet.least_pitch, min(widest, 1.1 * body))
    if items and cramped and sheet.layout.per_page == 1:
        whole = Bank.of(items, width, body, sheet.word_font)
        again = " · ".join(filter(None, (f"{title} ({text['continued']})", puzzle.name)))
        overleaf = _overleaf(sheet, whole, again, number_label(sheet, puzzle, index))
        bank, pitch = _share_room(sheet, [], bottom - top, down, widest)
    if pitch < sheet.least_pitch - 1e-6:
        raise WordgenError(
            "sheet-too-full",
            "'{title}': the {cols}x{rows} grid with its text does not fit {per_page} to a page of "
            "{paper} at {points} pt or more.",
            remedies=[*sheet.more_room, {"size": None}, {"pick": len(puzzle.words) // 2}],
            title=title[:40],
            cols=len(rows[0]),
            rows=len(rows),
            per_page=sheet.layout.per_page,
            paper=sheet.paper.name,
            points=sheet.smallest,
        )
    spare = bottom - top - _room_for(bank) - down * pitch
    top += min(spare / 3, 5 * body)
    x, y = (width - len(rows[0]) * pitch) / 2, top + FRAME_PADDING * pitch
    letter = max(LETTER_SHARE * pitch * (1.12 if sheet.layout.lowercase else 1), sheet.smallest)
    shapes += frame(rows, x, y, pitch)
    shapes.append(Letters(x, y, pitch, rows, min(letter, 2.6 * body), sheet.letter_font))
    below = top + down * pitch + _BANK_GAP * bank.size + min(spare / 6, body)
    shapes += bank.draw((width - bank.width) / 2, below)
    return [shapes, *overleaf]


def _share_room(
    sheet: Sheet, items: list[str], height: float, down: float, widest: float
) -> tuple[Bank, float]:
    """The bank, and the pitch that it leaves for a grid `down` cells high."""
    body, width = sheet.body, sheet.width - 2 * sheet.body
    comfortable = min(widest, max(1.75 * body, sheet.least_pitch))
    for size in _bank_sizes(sheet):
        bank = Bank.of(items, width, size, sheet.word_font)
        pitch = min(widest, (height - _room_for(bank)) / down)
        if pitch >= comfortable:
            break
    # A short list takes larger type, where the grid has no use for the room.
    if height - down * pitch > 1.5 * _room_for(bank) and len(items) <= _SHORT_LIST:
        larger = Bank.of(items, width, round(1.35 * body), sheet.word_font)
        if _room_for(larger) + body <= height - down * pitch:
            bank = larger
    return bank, pitch


def _bank_sizes(sheet: Sheet) -> range:
    least = max(round(0.75 * sheet.body), round(sheet.smallest))
    return range(round(sheet.body) + 1, least - 1, -1)


def _room_for(bank: Bank) -> float:
    return bank.height + _BANK_GAP * bank.size if bank.items else 0


def _overleaf(sheet: Sheet, bank: Bank, title: str, label: str) -> list[list[Shape]]:
    shapes, top = heading(sheet, title, label, sheet.width, 1.4 * sheet.body, sheet.body)
    parts = []
    while bank.items:
        here, bank = bank.split(sheet.height - top - sheet.body)
        if here.height > sheet.height - top - sheet.body:
            raise WordgenError(
                "clue-too-long",
                "the clue '{start}...' is longer than a page. Shorten it.",
                start=here.items[0][0],
            )
        parts.append([*shapes, *here.draw(0, top + sheet.body)])
    return parts


def _instruction(sheet: Sheet, puzzle: Puzzle) -> str:
    text = phrases(puzzle.lang)
    instruction = text[_INSTRUCTIONS[sheet.layout.bank]].format(count=len(puzzle.words))
    if not puzzle.message:
        return instruction
    letters = len(get_language(puzzle.lang, puzzle.accents).answer(puzzle.message))
    then = text["message_all" if puzzle.leftover_count == letters else "message_first"]
    return f"{instruction} {then.format(count=letters)}"


@lru_cache(maxsize=8)
def _brief(
    sheet: Sheet, lang: str, name: str, instruction: str, directions: tuple[str, ...]
) -> tuple[Stock, float]:
    """The name and date lines, the instruction and the arrows; and their height."""
    text, body, width = phrases(lang), sheet.body, sheet.width
    shapes: list[Shape] = [
        Line([(0, 0.1 * body), (width, 0.1 * body)], Style(None, BLACK, body / 6))
    ]
    y = 2.5 * body
    name_at = text_width(text["name"], body, "bold") + 0.5 * body
    date_at = min(0.66 * width, width - text_width(text["date"], body, "bold") - 5 * body)
    room = date_at - name_at - 1.5 * body
    shapes.append(Text(0, y, text["name"], body, "bold"))
    if name:
        size = max(size_to_fit(name, room - 0.1, 1.15 * body, sheet.word_font), sheet.smallest)
        lines, _ = paragraph(name_at + 0.3 * body, y - size - 1, room, name, size, sheet.word_font)
        shapes += lines
        y = max([y, *(line.y for line in lines)])
    shapes += [
        Line([(name_at, y + 2), (date_at - body, y + 2)], _WRITING_LINE),
        Text(date_at, y, text["date"], body, "bold"),
        Line(
            [(date_at + text_width(text["date"] + "  ", body, "bold"), y + 2), (width, y + 2)],
            _WRITING_LINE,
        ),
    ]
    lines, y = paragraph(0, y + 0.9 * body, width, instruction, body)
    shapes += lines
    # The arrows share the instruction's last line if there is room.
    step = min(1.45 * body, width / 14)
    label = text_width(text["directions"], body) + 0.3 * body
    x = width - label - len(directions) * step
    if x > text_width(lines[-1].text, body) + body:
        y = lines[-1].y
    else:
        x, y = 0, y + 1.1 * body
    shapes.append(Text(x, y, text["directions"], body))
    for place, direction in enumerate(directions):
        arrow = direction_arrow(direction, 0.72 * step)
        shapes.append(Group(arrow, x + label + (place + 0.55) * step, y - 0.33 * body))
    return Stock(shapes), y + 0.3 * body
