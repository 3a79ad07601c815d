"""The pupils of a class, from a register in any of the forms that lists take."""

import re
from typing import NamedTuple

from wordgen.words.options import ReadOptions
from wordgen.words.reading.gate import check_text
from wordgen.words.reading.headings import key
from wordgen.words.reading.lines import unwrap, without_markers
from wordgen.words.reading.outline import outlined
from wordgen.words.reading.roles import columns_named
from wordgen.words.reading.table import Doubt, Table, most

_HEADINGS = {
    "first": "first firstname forename given givenname preferredname vorname prénom keresztnév "
    "utónév voornaam imię όνομα имя імя",
    "last": "last lastname surname family familyname nachname familienname apellido apellidos "
    "nomdefamille vezetéknév achternaam cognome sobrenome nazwisko επώνυμο фамилия прізвище",
    "whole": "name names fullname pupil pupils student students child children learner learners "
    "word nombre nom nome naam név alumno alumnos élève élèves schüler tanuló ученик фио enw שם "
    "الاسم اسم نام नाम 名前 氏名 姓名 名字 이름 성명",
    "level": "level difficulty ability nivel niveau livello nível poziom szint уровень lefel",
    "group": "group set grupo groupe gruppe gruppo groep grupa csoport группа",
}
_ROLES = {key(name): role for role, names in _HEADINGS.items() for name in names.split()}
_LEVELS = ("easy", "medium", "hard", "expert")


class Pupil(NamedTuple):
    name: str
    level: str = ""  # as the Level column has it, or else the Group column
    line: int = 0


def pupils_in(table: Table, options: ReadOptions) -> list[Pupil]:
    if options.header_row is None and not table.header:
        cells = ((row.line, re.split(r"[,;\t|]", "\t".join(row.cells))) for row in table.rows[:10])
        lines = [
            line for line, texts in cells if {"first", "last", "whole"} & set(map(_role, texts))
        ]
        options = options.with_values(header_row=lines[0] if lines else 0)
    table = outlined(table, options.with_values(lists_by="none"), people=True)
    table.rows = table.body
    roles: dict[str | None, int] = {}
    for at, cell in enumerate(table.header.cells if table.header else []):
        roles.setdefault(_role(cell), at)
    levels = [
        at
        for at in range(1, table.width)
        if most(key(c).lower() in _LEVELS for c in table.column(at))
    ]
    level = roles.get("level", roles.get("group", next(iter(levels), None)))
    joint = " "
    if options.column and options.column.lower() != "all":
        groups = [columns_named(options.column, table, "column")]
    elif table.header and not options.column:
        groups = [_name_columns(roles, table.header.cells)]
    else:
        # No numbers, addresses, initials or class labels.
        odd = [
            most(re.search(r"[\d@]|^[A-Z]$", c) for c in table.column(at))
            for at in range(table.width)
        ]
        texts = [
            at for at in range(table.width) if not odd[at] and at != level and table.column(at)
        ] or [0]
        apart = options.column or len(table.rows) == 1 or (table.typed and len(texts) > 2)
        labels = table.column(texts[-1])  # a few, repeated, are groups rather than surnames
        if (texts[2:] or (texts[1:] and 2 * len({*labels}) < len(labels))) and not apart:
            first_two = f"{texts[0] + 1},{texts[1] + 1}"
            choices = ({"column": column} for column in (first_two, str(texts[0] + 1), "all"))
            raise Doubt("which columns hold the names", *choices)
        groups = [[at] for at in texts] if apart else [texts]
        joint = ", " if table.typed and table.separator == "comma" else " "  # Smith, Ann
    found = [
        (row, joint.join(filter(None, map(row.cell, group))))
        for row in table.rows
        for group in groups
    ]
    found = [(row, re.sub(r" <\S+@\S+>", "", name)) for row, name in found if name]
    pupils = []
    for (row, _), name in zip(
        found, without_markers([name for _, name in found], True), strict=True
    ):
        check_text(name, table, row.line)
        pupils.append(Pupil(unwrap(name), unwrap(row.cell(level)), row.line))
    return pupils


def _role(heading: str) -> str | None:
    name = key(heading[:60])
    return _ROLES.get(name) or _ROLES.get(
        re.sub("^(STUDENT|PUPIL|CHILD|LEGAL|READING|SPELLING|ABILITY)S?", "", name)
    )


def _name_columns(roles: dict[str | None, int], headings: list[str]) -> list[int]:
    if "first" not in roles:
        return [roles[role] for role in ("whole", "last") if role in roles] or [0]
    # Beside Prénom or Vorname, Nom or Name is the surname; beside Apellido, Nombre is not.
    first, whole = roles["first"], roles.get("whole")
    last = roles.get(
        "last", whole if whole is not None and key(headings[whole]) in ("NOM", "NAME") else None
    )
    if last is None:
        return [first if whole is None else whole]
    return [last, first] if key(headings[last]) == "VEZETEKNEV" else [first, last]
