"""Rows of cells from text, whatever separates them."""

import csv
import io
import re

from wordgen.support import limits
from wordgen.words.forms.draft import Draft, Row
from wordgen.words.forms.headings import role

_SEPARATORS = "\t;|,"  # on a tie, the one least likely to be part of a clue
_SAMPLE_LINES = 200


def find_separator(text: str) -> str | None:
    """The separator that divides the most lines; a row of known headings counts extra."""
    if declared := re.match(r'"?sep=(.)"?\n', text):
        return declared[1]
    lines = text[:100_000].split("\n")[:_SAMPLE_LINES]
    scores = {}
    for separator in _SEPARATORS:
        try:
            rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error:
            continue
        rows = [row for row in rows if len(row) > 1]
        if rows:
            headed = any(sum(bool(role(cell.strip())) for cell in row) > 1 for row in rows[:10])
            stray_quotes = sum(any(cell.count('"') % 2 for cell in row) for row in rows)
            scores[separator] = len(rows) * (1 + headed) - stray_quotes / 2
    return max(scores, key=scores.__getitem__, default=None)


def read_rows(text: str, separator: str, draft: Draft) -> list[Row]:
    """The rows that hold anything, each without its empty cells at the end."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    tidy = _without_formula if '="' in text else str.strip
    lines: list[str] = []
    rows, line, size = [], 1, 0
    try:
        for cells in reader:
            size += len(cells)
            if size > limits.TABLE_CELLS:
                raise draft.error(f"more than {limits.TABLE_CELLS:,} cells. Split the file.")
            if reader.line_num > line:
                lines = lines or text.split("\n")
                if _swallows_rows(lines[line - 1 : reader.line_num], separator):
                    raise draft.error("a quotation mark is never closed. Close or remove it.", line)
            cells = trimmed(list(map(tidy, cells)))
            if separator == "|" and not "".join(cells).strip("-: "):
                cells = []  # the rule under a Markdown table's heading
            if cells and not (line == 1 and cells[0].startswith("sep=")):
                rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise draft.error(
            "a cell is far too long, or a quotation mark is never closed. Check this row.", line
        ) from None
    return rows


def _swallows_rows(lines: list[str], separator: str) -> bool:
    """Whether a cell runs over several lines only because of a stray quotation mark."""
    tidy = re.sub(f'" +(?={re.escape(separator)}|$)', '"', "\n".join(lines))
    try:
        list(csv.reader(io.StringIO(tidy), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return True
    return False


def _without_formula(text: str) -> str:
    text = text.strip()
    # Exports write ="007" to keep a spreadsheet from making a number of it.
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


def trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1]:
        cells.pop()
    return cells
