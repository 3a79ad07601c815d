"""Every word of a build in one table, for a proofreader."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

from wordgen.products.runfile import Run
from wordgen.support.archives import without_dates
from wordgen.support.csvfile import csv_bytes
from wordgen.support.output import File

Row = tuple[str | int | None, ...]

# Each heading, with its width in the workbook.
_COLUMNS = {"product": 16, "language": 11, "game": 8, "card": 7, "side": 7, "slot": 7} | {
    "title": 24,
    "word": 22,
    "answer": 22,
    "row": 7,
    "column": 10,
    "direction": 11,
    "clue": 50,
}
_WORKBOOK_ROWS = 1_048_576


def proof_files(runs: Mapping[str, Run[Any]]) -> Iterator[File]:
    rows = list(_rows(runs))
    yield "words.csv", csv_bytes(_COLUMNS, rows)
    if len(rows) < _WORKBOOK_ROWS:
        yield "words.xlsx", _workbook(rows)


def _rows(runs: Mapping[str, Run[Any]]) -> Iterator[Row]:
    """Rows and columns count from 1, as in the answer booklet."""
    for name, run in runs.items():
        for index, puzzle in enumerate(run.puzzles):
            position = run.product.position(index)
            card: Row = position.get("card"), position.get("side")
            for slot, word in enumerate(puzzle.words, 1):
                game: Row = name, puzzle.lang, index + 1, *card, slot, puzzle.title
                place: Row = word.row + 1, word.col + 1, word.direction
                yield *game, word.text, word.answer, *place, word.clue


def _workbook(rows: list[Row]) -> bytes:
    """For Excel in countries where it expects semicolons, and with every word exactly as it is."""
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell
    from openpyxl.utils import get_column_letter
    from openpyxl.writer.excel import ExcelWriter

    book = Workbook(write_only=True)
    book.properties.creator = "wordgen"
    book.properties.created = book.properties.modified = datetime(2000, 1, 1)
    sheet = book.create_sheet("Words")
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(_COLUMNS))}{len(rows) + 1}"
    for number, width in enumerate(_COLUMNS.values(), 1):
        sheet.column_dimensions[get_column_letter(number)].width = width

    def as_text(text: str) -> object:
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", text))
        cell.data_type = "s"  # or one that starts with = is stored as a formula
        return cell

    for row in (tuple(_COLUMNS), *rows):
        sheet.append([as_text(cell) if isinstance(cell, str) else cell for cell in row])
    ExcelWriter(book, zipfile.ZipFile(dated := io.BytesIO(), "w")).save()
    return without_dates(dated)
