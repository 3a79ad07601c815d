"""Answer keys for worksheets, several to a page."""

from collections.abc import Sequence

from wordgen.products.grids import FRAME_PADDING, frame, framed, shown_rows, solution
from wordgen.products.sheets.pages.layout import Sheet
from wordgen.products.sheets.pages.worksheet import heading, number_label
from wordgen.render.colours import BLACK
from wordgen.render.phrases import phrases
from wordgen.render.shapes import Group, Line, Page, Shape, Style, Text
from wordgen.render.text import paragraph
from wordgen.render.units import MM
from wordgen.support.errors import WordgenError
from wordgen.wordsearch.puzzle import Puzzle

KEYS_A_PAGE = 4  # or fewer, where the letters would be too small
_MARGIN = 13 * MM
_GAP = 8 * MM
_ARRANGEMENTS = ((2, 2), (1, 2), (1, 1))  # columns, rows


def key_pages(sheet: Sheet, first: int, puzzles: Sequence[Puzzle]) -> list[Page]:
    """The keys of up to KEYS_A_PAGE puzzles; `first` is the first one's index in the run."""
    paper = sheet.layout.paper
    size = max(11, sheet.smallest)
    width, top = paper.width - 2 * _MARGIN, _MARGIN + 2 * size + _GAP / 2
    head: list[Shape] = [
        Text(
            _MARGIN, _MARGIN + 1.2 * size, phrases(puzzles[0].lang)["answers"], 1.5 * size, "heavy"
        ),
        Line(
            [(_MARGIN, top - _GAP / 2), (_MARGIN + width, top - _GAP / 2)], Style(None, BLACK, 1.5)
        ),
    ]
    for columns, rows in _ARRANGEMENTS[0 if sheet.numbered else 2 :]:
        step_x, step_y = (width + _GAP) / columns, (paper.height - _MARGIN - top + _GAP) / rows
        room = step_x - _GAP, step_y - _GAP
        keys = [_key(sheet, puzzle, at, *room, size) for at, puzzle in enumerate(puzzles, first)]
        if all(keys):
            break
    else:
        keys = [
            key or _key(sheet, p, at, *room, size, False)
            for at, (key, p) in enumerate(zip(keys, puzzles, strict=True), first)
        ]
    if not all(keys):
        raise WordgenError(
            "key-too-large",
            "an answer key does not fit {paper} at {points} pt or more.",
            remedies=[*sheet.more_room, {"size": None}],
            paper=paper.name,
            points=sheet.smallest,
        )
    pages = []
    for start in range(0, len(keys), columns * rows):
        placed = [
            Group(key, _MARGIN + place % columns * step_x, top + place // columns * step_y)
            for place, key in enumerate(keys[start : start + columns * rows])
        ]
        pages.append(Page(paper.width, paper.height, head + placed))
    return pages


def _key(
    sheet: Sheet,
    puzzle: Puzzle,
    index: int,
    width: float,
    height: float,
    size: float,
    listed: bool = True,
) -> list[Shape]:
    """Nothing, if it does not fit."""
    text = phrases(puzzle.lang)
    title = " · ".join(filter(None, (puzzle.title or text["wordsearch"], puzzle.name)))
    shapes, top = heading(sheet, title, number_label(sheet, puzzle, index), width, size + 1, size)
    notes = [f"{text['message']}: {puzzle.message}"] if puzzle.message else []
    if listed and sheet.layout.bank == "clues":
        notes.append(" ".join(f"{n}. {word.text}" for n, word in enumerate(puzzle.words, 1)))
    elif listed and sheet.layout.bank != "words":
        notes.append(", ".join(word.text for word in puzzle.words))
    below: list[Shape] = []
    notes_height, note_size = 0.0, max(9 if sheet.numbered else size, sheet.smallest)
    for note in notes:
        lines, notes_height = paragraph(
            0, notes_height + 3, width, note, note_size, sheet.word_font
        )
        below += lines
    rows = shown_rows(puzzle, sheet.layout.lowercase)
    down = framed(len(rows))
    pitch = min(
        (width - 2) / framed(len(rows[0])),
        (height - top - 5 - notes_height) / down,
        16 * MM,
    )
    # Outlines need more room round a letter than the bare grid does, where there is any to give.
    if pitch < sheet.least_pitch * (1.2 if height < sheet.paper.height / 2 else 0.999):
        return []
    x, y = (width - len(rows[0]) * pitch) / 2, top + 3 + FRAME_PADDING * pitch
    shapes += frame(rows, x, y, pitch, 0.75)
    shapes += solution(
        puzzle, rows, x, y, pitch, max(0.56 * pitch, sheet.smallest), sheet.letter_font
    )
    return [*shapes, Group(below, 0, top + 5 + down * pitch)]
