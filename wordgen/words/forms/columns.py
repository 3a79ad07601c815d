"""Which row of a table is its header, and which columns hold the words and the clues."""

import re
from statistics import fmean
from typing import NamedTuple

from wordgen.words.forms.draft import Draft, Row
from wordgen.words.forms.headings import key, reads_like_title, role

_HEADER_WITHIN = 20  # rows
_SAMPLE_ROWS = 500


class Columns(NamedTuple):
    words: list[int]
    clues: list[int]


def filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def column_of(rows: list[Row], index: int) -> list[str]:
    return [row.cells[index] for row in rows if index < len(row.cells) and row.cells[index]]


def width_of(rows: list[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def find_header(rows: list[Row], column: str | None = None) -> int | None:
    """The index of the row of known headings, or of the row that has the --column heading."""
    best, best_score = None, 0
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        cells = filled(row)
        if column and len(column) > 1 and not column.isdigit() and key(column) in map(key, cells):
            return index if key(column) != "ALL" else best
        if index == len(rows) - 1 and len(rows) > 1:
            break
        roles = [role(cell) for cell in cells]
        known = sum(map(bool, roles))
        below = max((len(filled(other)) for other in rows[index + 1 : index + 20]), default=0)
        if len(cells) == 1:
            fits = roles == ["word"] and index == 0 and below > 1
        elif known > 1 and {"word", "clue", "maybe"}.intersection(roles):
            fits = below > 0 or known == len(cells) or {"word", "clue"} <= set(roles)
        else:
            # One known heading may as well be a listed word, so ask more of the row.
            on_top = all(len(filled(above)) < len(cells) for above in rows[:index])
            short = all(len(cell.split()) <= 2 for cell in cells)
            styled = "word" in roles or "#" in cells or _stands_out(row, rows[index + 1 :])
            numbered = "other" in roles and _heads_numbers(row, rows[index + 1 :])
            fits = known > 0 and on_top and short and 0 < below <= len(row.cells)
            fits = fits and (styled or numbered or "clue" in roles)
        score = known + ("word" in roles)
        if fits and score > best_score and not (best is not None and best_score > 2):
            best, best_score = index, score
    return best


def is_unknown_header(row: Row, body: list[Row]) -> bool:
    """Whether a first row with no known heading still looks like a header."""
    cells = filled(row)
    if not body or len(cells) < 2 or any(len(cell.split()) > 3 for cell in cells):
        return False
    return _stands_out(row, body) or _heads_numbers(row, body) or all(map(reads_like_title, cells))


def _stands_out(row: Row, body: list[Row]) -> bool:
    """Bold above plain rows, or capitalised above rows that are not."""
    if row.bold and not any(other.bold for other in body[:5]):
        return True
    below = [cell for other in body[:_SAMPLE_ROWS] for cell in other.cells if cell[:1].isalpha()]
    capitalised = all(not cell[0].islower() for cell in filled(row))
    return capitalised and len(below) > 3 and all(cell[0].islower() for cell in below)


def _heads_numbers(row: Row, body: list[Row]) -> bool:
    return len(body) > 1 and any(
        cell and not _is_number(cell) and _all_numbers(column_of(body[:_SAMPLE_ROWS], index))
        for index, cell in enumerate(row.cells)
    )


def _is_number(cell: str) -> bool:
    return not any(map(str.isalpha, cell))


def _all_numbers(cells: list[str]) -> bool:
    return bool(cells) and all(map(_is_number, cells))


def by_headings(header: Row) -> Columns:
    roles = [role(cell) if cell else None for cell in header.cells]
    words = [index for index, name in enumerate(roles) if name == "word"]
    words = words or [index for index, name in enumerate(roles) if name == "maybe"]
    return Columns(words, [index for index, name in enumerate(roles) if name == "clue"])


def by_content(rows: list[Row], loose_text: bool = False) -> Columns:
    """Columns of short entries and columns of sentences. Numbers and categories are neither.

    In `loose_text`, commas more often part words than columns, so a clue must look more like one.
    """
    rows = rows[:_SAMPLE_ROWS]
    columns = {index: cells for index in range(width_of(rows)) if (cells := column_of(rows, index))}
    texts = {index: cells for index, cells in columns.items() if not _all_numbers(cells)} or columns
    varied = {i: cells for i, cells in texts.items() if 2 * len(set(cells)) > len(cells)} or texts
    length = {i: fmean(len(cell.split()) for cell in cells) for i, cells in varied.items()}
    shortest = min(length.values(), default=1)
    clues = []
    for index, cells in varied.items():
        phrases = sum(" " in cell for cell in cells)
        if length[index] < shortest + 0.5 or 2 * phrases < len(cells):
            continue
        article = any(re.match(r"(?i)(an?|the|to) ", cell) for cell in cells)
        pairs = len(varied) == 2 and phrases >= (3 if loose_text else 2)
        if length[index] >= shortest + 2.5 or pairs or (article and len(rows) > 1):
            clues.append(index)
    words = [index for index in varied if index not in clues]
    if clues and len(words) > 1 and words[0] < clues[0] < words[1]:
        side_by_side = clues == [index + 1 for index in words]
        words = words if side_by_side else words[:1]
    return Columns(words, clues)


def chosen(column: str, header: Row | None, rows: list[Row], draft: Draft) -> list[int]:
    """The columns that --column names."""
    headings = header.cells if header else []
    wanted = column.strip()
    named = [i for i, cell in enumerate(headings) if key(cell) and key(cell) == key(wanted)]
    if named:
        return named
    width = width_of(rows)
    if wanted.lower() == "all":
        return [index for index in range(width) if not _all_numbers(column_of(rows, index))]
    index = -1
    if re.fullmatch("[0-9]{1,5}", wanted):
        index = int(wanted) - 1
    elif re.fullmatch("[A-Za-z]", wanted):
        index = ord(wanted.upper()) - ord("A")
    if index < 0 or not column_of(rows, index):
        raise draft.error(
            f"--column {column!r} names no column with words in it. "
            f"Choose from {describe(list(range(width)), header or rows[0])}, or all."
        )
    return [index]


def describe(indexes: list[int], top: Row) -> str:
    """Columns by number and top cell, for a message."""
    return ", ".join(
        f"{index + 1} ({top.cells[index][:25]!r})"
        if index < len(top.cells) and top.cells[index]
        else str(index + 1)
        for index in indexes[:8]
    )


def other_columns(header: Row) -> list[int]:
    """Columns whose headings promise neither words nor clues."""
    return [index for index, cell in enumerate(header.cells) if cell and role(cell) == "other"]
