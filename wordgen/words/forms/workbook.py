"""Rows of cells from an Excel workbook."""

import datetime
import io
import re
import warnings
import zipfile
from typing import Any

from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.words.decoding import clean
from wordgen.words.forms.delimited import trimmed
from wordgen.words.forms.draft import Row, quoted
from wordgen.words.sources import Document, too_large_unpacked


def read_workbook(document: Document, most_rows: int) -> dict[str, list[Row]]:
    """The rows of each visible worksheet that has any, by the worksheet's name."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not need
            return _read(document, most_rows)
    except WordgenError:
        raise
    except Exception:  # openpyxl raises whatever its zip and XML parsers do
        raise WordgenError(
            f"{document.source}: the workbook is damaged. Open it and save it again as .xlsx."
        ) from None


def _read(document: Document, most_rows: int) -> dict[str, list[Row]]:
    has_formulas = _inspect(document)

    import openpyxl

    def load(values: bool) -> Any:
        return openpyxl.load_workbook(io.BytesIO(document.data), read_only=True, data_only=values)

    formulas = load(False) if has_formulas else None
    sheets = {}
    budget = limits.TABLE_CELLS
    for sheet in load(True).worksheets:
        if sheet.sheet_state != "visible":
            document.notes.append(f"{document.source}: left out the hidden sheet {sheet.title!r}.")
            continue
        source = f"{document.source}, sheet {sheet.title!r}"
        sheet.reset_dimensions()  # some programs record the wrong size
        twins = None
        if formulas:
            formulas[sheet.title].reset_dimensions()
            twins = formulas[sheet.title].iter_rows()
        rows: list[Row] = []
        odd: list[str] = []
        for line, cells in enumerate(sheet.iter_rows(), 1):
            budget -= len(cells) or 1
            if budget < 0 or len(rows) > most_rows:
                raise WordgenError(
                    f"{source}: more than {most_rows:,} rows or {limits.TABLE_CELLS:,} cells. "
                    "Copy the words to a new workbook, or split it."
                )
            if twins:
                odd += _uncalculated(cells, next(twins))
            used = [cell for cell in cells if cell.value is not None]
            odd += (cell.coordinate for cell in used if cell.data_type == "e")
            if used and (
                texts := trimmed([_text(cell, f"{source}, line {line}") for cell in cells])
            ):
                bold = len(rows) < 30 and all(cell.font and cell.font.b for cell in used)
                rows.append(Row(line, texts, bold))
        if odd:
            document.notes.append(
                f"{source}: left out {quoted(odd)}: an error, or a formula with no saved result. "
                "If words are missing, open the workbook, mend it and save it again."
            )
        if rows:
            sheets[sheet.title] = rows
    return sheets


def _inspect(document: Document) -> bool:
    """Refuse other kinds of zip file and bombs. True if the workbook has formulas."""
    with zipfile.ZipFile(io.BytesIO(document.data)) as archive:
        # zipfile reads no more of a member than its stated size.
        if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
            raise too_large_unpacked(document.source)
        names = archive.namelist()
        if not any(re.fullmatch(r"xl/workbook\w*\.xml", name) for name in names):
            raise WordgenError(
                f"{document.source}: this is a document or zip file, not an .xlsx workbook. "
                "Save the words as plain text (.txt), CSV or .xlsx."
            )
        sheets = (archive.read(name) for name in names if name.startswith("xl/worksheets/"))
        return any(re.search(rb"<(\w+:)?f[ >]", sheet) for sheet in sheets)


def _uncalculated(cells: Any, twins: Any) -> list[str]:
    return [
        twin.coordinate
        for cell, twin in zip(cells, twins, strict=False)
        if twin.data_type == "f" and cell.value is None and cell.data_type != "str"
    ]


def _text(cell: Any, where: str) -> str:
    value = cell.value
    if value is None or cell.data_type == "e":
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return clean(str(value).replace("_x000D_", ""), where).strip()
