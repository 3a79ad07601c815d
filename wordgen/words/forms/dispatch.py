"""Reading a document in whichever form it has."""

import re

from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.words.forms import columns
from wordgen.words.forms.delimited import find_separator, read_rows
from wordgen.words.forms.draft import Draft, Row, quoted
from wordgen.words.forms.headings import role
from wordgen.words.forms.text import read_rows_as_list, read_text
from wordgen.words.sources import Document

_UNNAMED_SHEET = r"(?i)(sheet|tabelle|feuil|hoja|munka|blad|foglio|planilha|arkusz|лист) ?\d*"


def read_drafts(document: Document, column: str | None, most: int) -> list[Draft]:
    """The lists in a document: one, but for a workbook, YAML or JSON. `most` limits entries."""
    check_size(document, most)
    if document.kind == "xlsx":
        drafts = _from_workbook(document, column, most)
    elif document.kind in ("yaml", "json"):
        from wordgen.words.forms.structured import read_structured

        drafts = read_structured(document, column)
    else:
        drafts = [_from_text(document, column)]
    if any(len(draft.items) > most for draft in drafts):
        raise too_many(document.source, most)
    drafts[0].notes[:0] = document.notes
    return drafts


def too_many(source: str, most: int) -> WordgenError:
    return WordgenError(
        f"{source}: more than the limit of {most:,} entries. "
        "Check that it is the right file, or split it."
    )


def check_size(document: Document, most: int) -> None:
    """Refuse a huge text before taking it apart. Blank lines and columns are allowed for."""
    text = document.text
    cells = min(10 * most + 1000, limits.TABLE_CELLS)
    lines = cells if document.kind in ("yaml", "json") else 2 * most + 100
    if text.count("\n") > lines or sum(map(text.count, ",;\t|•[{")) > cells:
        raise too_many(document.source, most)
    start, longest = 0, limits.LINE_CHARACTERS
    while document.kind != "json" and len(text) - start > longest:
        end = text.rfind("\n", start, start + longest + 1)
        if end < 0:
            line = text.count("\n", 0, start) + 1
            raise WordgenError(
                f"{document.source}, line {line}: longer than {longest:,} characters. "
                "Put each word on its own line."
            )
        start = end + 1


def _from_text(document: Document, column: str | None) -> Draft:
    draft = Draft(document.source)
    lines = document.text[:20_000].strip().split("\n")
    clued = sum(bool(re.match(r'[^,;\t"]+: \S', line)) for line in lines)
    if document.kind == "table" and 2 * clued <= len(lines):  # else `word: clue`, whatever its name
        separator = find_separator(document.text) or ","
        read_rows_as_list(read_rows(document.text, separator, draft), draft, column, separator)
    else:
        read_text(document.text, draft, column)
    return draft


def _from_workbook(document: Document, column: str | None, most: int) -> list[Draft]:
    from wordgen.words.forms.workbook import read_workbook

    sheets = read_workbook(document, most + 100)
    asides = [name for name, rows in sheets.items() if _is_aside(name, rows)]
    if 0 < len(asides) < len(sheets):
        document.notes.append(f"{document.source}: left out the sheet {quoted(asides)} as notes.")
        sheets = {name: rows for name, rows in sheets.items() if name not in asides}
    drafts = []
    for name, rows in sheets.items():
        draft = Draft(document.source + (f", sheet {name!r}" if len(sheets) > 1 else ""))
        read_rows_as_list(rows, draft, column)
        if len(sheets) > 1 and not draft.title and not re.fullmatch(_UNNAMED_SHEET, name):
            draft.title = name
        drafts.append(draft)
    return drafts or [Draft(document.source)]


def _is_aside(name: str, rows: list[Row]) -> bool:
    """A cover or instructions sheet: no heading of words, and named so or made of sentences."""
    cells = [cell for row in rows[:50] for cell in columns.filled(row)]
    if any(role(cell) == "word" for cell in cells):
        return False
    named = re.fullmatch(r"(?i)notes?|read ?me|instructions|cover|about|info|help|summary", name)
    return bool(named) or all(len(cell.split()) > 3 for cell in cells)
