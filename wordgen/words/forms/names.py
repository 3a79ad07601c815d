"""The pupils of a class, from a register in any of the forms that lists take."""

import re
from typing import Any

from wordgen.support import limits
from wordgen.words.forms import columns
from wordgen.words.forms.delimited import find_separator, read_rows
from wordgen.words.forms.dispatch import check_size, too_many
from wordgen.words.forms.draft import Draft, Row
from wordgen.words.forms.headings import key, reads_like_title
from wordgen.words.forms.markers import strip_markers, unwrap
from wordgen.words.forms.text import numbered_lines
from wordgen.words.sources import Document

_HEADINGS = {
    "first": "first firstname forename given givenname preferredname vorname prénom keresztnév "
    "utónév voornaam imię όνομα имя імя",
    "last": "last lastname surname family familyname nachname familienname apellido apellidos "
    "nomdefamille vezetéknév achternaam cognome sobrenome nazwisko επώνυμο фамилия прізвище",
    "whole": "name names fullname pupil pupils student students child children learner learners "
    "nombre nom nome naam név alumno alumnos élève élèves schüler tanuló ученик фио",
}
_ROLES = {key(name): role for role, names in _HEADINGS.items() for name in names.split()}


def names_in(document: Document) -> list[str]:
    check_size(document, limits.PUZZLES)
    draft = Draft(document.source)
    rows = _rows(document, draft)
    at = next((i for i, row in enumerate(rows[:10]) if any(map(_role, row.cells))), None)
    if at is not None:
        wanted = _name_columns(rows[at])
        rows = [row for row in rows[at + 1 :] if row.cells != rows[at].cells]
    else:
        rows = _without_title(rows)
        wanted = _text_columns(rows)
        if len(wanted) > 3:
            raise draft.error("cannot tell which columns hold the names. Put Name above them.")
    names = [" ".join(row.cells[i] for i in wanted if i < len(row.cells)).strip() for row in rows]
    names = [unwrap(name) for name in strip_markers([name for name in names if name]) if name]
    if not names:
        raise draft.error("no names found. Put one name on each line.")
    if len(names) > limits.PUZZLES:
        raise too_many(document.source, limits.PUZZLES)
    if any(len(name) > limits.ENTRY_CHARACTERS for name in names):
        raise draft.error(
            f"a name is longer than {limits.ENTRY_CHARACTERS} characters. Put one on each line."
        )
    return names


def _role(heading: str) -> str | None:
    name = key(heading[:60])
    return _ROLES.get(name) or _ROLES.get(re.sub("^(STUDENT|PUPIL|CHILD|LEGAL)S?", "", name))


def _name_columns(header: Row) -> list[int]:
    found: dict[str | None, int] = {}
    for index, cell in enumerate(header.cells):
        found.setdefault(_role(cell), index)
    if "first" in found:
        # Beside Prénom or Vorname, Nom or Name is the surname; beside Apellido, Nombre is not.
        whole = found.get("whole")
        surname = (
            whole if whole is not None and key(header.cells[whole]) in ("NOM", "NAME") else None
        )
        last = found.get("last", surname)
        if last is None:
            return [found["first"] if whole is None else whole]
        hungarian = key(header.cells[last]) == "VEZETEKNEV"
        return [last, found["first"]] if hungarian else [found["first"], last]
    return [found[role] for role in ("whole", "last") if role in found]


def _text_columns(rows: list[Row]) -> list[int]:
    """Columns that could be part of a name: no numbers, addresses, initials or class labels."""
    wanted = []
    for index in range(columns.width_of(rows)):
        cells = columns.column_of(rows, index)
        odd = sum(bool(re.search(r"[\d@]|^.$", cell)) for cell in cells)
        if 2 * odd < len(cells):
            wanted.append(index)
    return wanted or [0]


def _without_title(rows: list[Row]) -> list[Row]:
    rows = [row for row in rows if not columns.filled(row)[0].startswith("#")]
    if len(rows) > 1 and len(columns.filled(rows[0])) == 1:
        text = columns.filled(rows[0])[0]
        apart = (
            len(rows) > 2 and rows[1].line > rows[0].line + 1 and rows[2].line == rows[1].line + 1
        )
        labelled = re.search(r"(?i)\d|\b(class|register|group)\b", strip_markers([text])[0])
        bold = rows[0].bold and not rows[1].bold
        if text.endswith(":") or reads_like_title(text) or bold or (apart and labelled):
            return rows[1:]
    return rows


def _rows(document: Document, draft: Draft) -> list[Row]:
    if document.kind == "xlsx":
        from wordgen.words.forms.workbook import read_workbook

        sheets = read_workbook(document, limits.PUZZLES + 100)
        if len(sheets) > 1:
            raise draft.error("has several sheets. Save the class that you want by itself.")
        return next(iter(sheets.values()), [])
    if document.kind in ("yaml", "json"):
        from wordgen.words.forms.structured import parse

        return _from_values(parse(document), draft)
    lines = _without_title([Row(line.line, [line.text]) for line in numbered_lines(document.text)])
    separator = find_separator(document.text)
    if not separator:
        return lines if document.kind != "table" else read_rows(document.text, ",", draft)
    rows = read_rows(document.text, separator, draft)
    if any(_role(cell) for row in rows[:10] for cell in row.cells):
        return rows
    rows = _without_title(rows)
    if len(rows) == 1 or (document.kind != "table" and len(_text_columns(rows)) > 2):
        return [Row(row.line, [cell]) for row in rows for cell in columns.filled(row)]
    if document.kind != "table" and separator == ",":  # Smith, Ann
        return [Row(row.line, [row.cells[0].strip(", ") or "#"]) for row in lines]
    return rows


def _from_values(value: Any, draft: Draft) -> list[Row]:
    from wordgen.words.decoding import clean

    if isinstance(value, dict):
        lists = [part for part in value.values() if isinstance(part, list)]
        value = lists[0] if len(lists) == 1 else None
    table = None
    if isinstance(value, list) and all(isinstance(entry, str) for entry in value):
        table = [["Name"], *([entry] for entry in value)]
    elif isinstance(value, list) and all(isinstance(entry, dict) for entry in value):
        names = list(dict.fromkeys(name for entry in value for name in entry if _role(name)))
        table = [names, *([entry.get(name) or "" for name in names] for entry in value)]
    if not table or not table[0] or not all(isinstance(cell, str) for row in table for cell in row):
        raise draft.error(
            "this is not one list of names. Put one name on each line of a text file."
        )
    return [Row(0, [clean(cell, draft.source) for cell in row]) for row in table]
