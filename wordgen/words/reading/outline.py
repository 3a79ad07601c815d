"""A table made ready to be given roles: cells parted, header apart and headings marked."""

import re
from dataclasses import replace

from wordgen.words.options import ReadOptions
from wordgen.words.reading import lines
from wordgen.words.reading.headings import key, reads_like_title, role
from wordgen.words.reading.table import SAMPLE, Row, Table, has_letters, most, rows_of
from wordgen.words.reading.titles import Page, stands_out, with_written_headings

_MOST_COLUMNS = 2000


def outlined(table: Table, options: ReadOptions, people: bool = False) -> Table:
    """A copy, so that other readings can be tried on the same table."""
    first, last = options.lines or (0, 10**9)
    rows = [r for r in table.rows if first <= r.line <= last or r.line == options.header_row]
    table = replace(table, rows=rows, notes=list(table.notes), about=dict(table.about))
    if table.header:
        return table
    if not options.lines and _has_grid(rows):
        text = "this is a finished puzzle. Proofread it with solve, or give its words' {@lines}."
        raise table.error("puzzle-not-list", text)
    rows, separator, margin = with_written_headings(rows, table), "none", 0
    if any(row.filled[1:] for row in rows[:SAMPLE]):
        table.typed = False
    else:  # one column, which keeps its place
        margin = min((len(row.cells) - 1 for row in rows if not row.heading), default=0)
        stated = options.separator or ""
        lettered = [row.line for row in rows[:SAMPLE] if row.text.startswith("A. ")]
        rows = _bare_lines(rows, stated != "none", people)
        if lettered and any(row.marked and row.line == lettered[0] for row in rows[:SAMPLE]):
            text = "A., B. and so on were taken as numbering. Write initials as A.Lincoln."
            table.note("lettered", text, lettered[0])
        used = lines.SEPARATORS.get(stated, stated) == table.separator  # already, as CSV
        separator = table.separator = stated if stated and not used else _separator(rows, table)
        if rows[2:] and all(re.fullmatch(r"[^,]+(,[^, ][^,]*){3,}", r.text) for r in rows[:SAMPLE]):
            table.typed = False  # CSV under another name

    def parted(row: Row) -> Row:
        whole = row.cells[1:] or row.text.isalpha() or (row.heading and separator == "marks")
        cells = row.cells if whole else lines.cells_in(row.text, separator)
        return row if whole else row._replace(cells=[c for r in rows_of(0, cells) for c in r.cells])

    if not options.lines:
        page = Page(rows, lambda row: len(parted(row).filled) > 1, table)
        rows = page.with_headings(options.lists_by)
    rows = [row for row in map(parted, rows) if row.cells]
    rows = _records_joined(rows, table) if separator == "marks" else rows
    if max((len(row.filled) for row in rows), default=0) > _MOST_COLUMNS:  # words, end to end
        rows = [Row(row.line, [cell], row.heading) for row in rows for cell in row.filled]
    rows = [row._replace(cells=[""] * margin + row.cells) for row in rows] if margin else rows
    if (at := _header_place(rows, table, options)) is not None:
        table.header = header = rows[at]
        above = [Row(row.line, [row.text], True) for row in rows[:at]]
        rows = above + [row for row in rows[at + 1 :] if row.cells != header.cells]
        if not header.filled[1:] or not any(map(role, header.filled)):
            table.note("header", "{text!r} was taken as a header.", header.line, text=header.text)
    table.rows = [r._replace(heading=False) if r.heading and r.filled[1:] else r for r in rows]
    return table


def _records_joined(rows: list[Row], table: Table) -> list[Row]:
    """Lines that run `Word: ...`, `Clue: ...` by turns, as a header and a row for each pair."""
    body = [row for row in rows if not row.heading]
    labels = [row.cells[0] for row in body if row.cells[1:]]
    if len(body) < 4 or labels[:1] == labels[1:2] or labels * 2 != labels[:2] * len(body):
        return rows
    table.separator = "tab"
    joined = [Row(body[0].line, labels[:2], True)]
    joined += (
        Row(a.line, [a.cell(1), b.cell(1)]) for a, b in zip(body[::2], body[1::2], strict=True)
    )
    return sorted([row for row in rows if row.heading] + joined, key=lambda row: row.line)


def _has_grid(rows: list[Row]) -> bool:
    texts = [re.sub(r"[\s,;|]+", " ", row.text).strip() for row in rows[:SAMPLE]]
    spaced = "".join("x" if re.match(r"\w( \w){3,}\b", text) else " " for text in texts)
    # Unspaced, its rows differ from words in capitals by their long runs of consonants.
    solid = [text for text in texts if re.fullmatch("[A-Z]{8,}", text)]
    jumbled = most((re.search("[^AEIOUY]{4}", text) for text in solid), 0.4)
    square = len(solid) > 7 and most(len(text) == len(solid[0]) for text in solid)
    return "xxxx" in spaced or (square and jumbled)


def _bare_lines(rows: list[Row], run_on: bool, people: bool) -> list[Row]:
    rows = [row._replace(cells=row.filled) if row.cells[1:] else row for row in rows]
    rows = list(lines.one_entry_a_row(rows)) if run_on else rows
    pairs = zip(rows, lines.without_markers([row.text for row in rows], people), strict=True)
    return [r if new == r.text else Row(r.line, [new], r.heading, True) for r, new in pairs if new]


def _separator(rows: list[Row], table: Table) -> str:
    rows = [row for row in rows[:SAMPLE] if not row.heading and row.text[-1] != ":"]
    marked = most((row.marked for row in rows), 0.6)
    texts = [row.text for row in rows if row.marked or not marked]
    found = lines.guess_separator(texts)
    # Where only some cells or bullets have a comma, it is part of a phrase.
    phrases = (marked or not table.typed) and not all("," in text for text in texts)
    return "marks" if found == "comma" and phrases else found


def _header_place(rows: list[Row], table: Table, options: ReadOptions) -> int | None:
    """A header is a row of known headings, or a first full row that is unlike the others."""
    if options.header_row is not None:
        return next((at for at, row in enumerate(rows) if row.line == options.header_row), None)
    stated = filter(None, (options.column, options.clue_column, options.list_column))
    named = {key(name) for name in stated if re.match(r"(?i)(?!all$|none$).*[^\W\d]{2}", name)}
    width = max((len(row.filled) for row in rows[:SAMPLE]), default=0)
    for at, row in enumerate(rows[:20]):
        cells, below = row.filled, [r for r in rows[at + 1 : at + SAMPLE] if not r.heading]
        roles = [name for name in map(role, cells) if name]
        unlike = row.heading or (bool(below[1:]) and stands_out(row, below))
        formal = not table.typed or unlike or cells[0].istitle()  # else "word, term" may be words
        if named.intersection(map(key, cells)) or {"word", "clue"} <= {*roles}:
            return at
        if not below or row.marked or (cells[1:] and table.separator == "marks"):
            break
        if not cells[1:]:
            if (
                roles == ["word"]
                and formal
                and (width == 1 or not (at or "word" in map(role, below[0].filled)))
                and not row.text[-1].isdigit()
            ):
                return at
            if width == 1 and not (row.heading or cells[0].istitle() or " " in cells[0]):
                break
            continue
        known = {*roles} - {"other", "group"} if roles[1:] else {*roles} & {"word", "clue", "list"}
        series = all(map(reads_like_title, cells[1:])) and not reads_like_title(below[0].filled[-1])
        short = all(len(cell.split()) < 4 - (len(roles) == 1 and not unlike) for cell in cells)
        if known and formal and (short or roles[1:]):
            return at
        if options.lists_by == "columns" or (
            short and (unlike or series or _heads_numbers(row, below))
        ):
            return at
        if len(cells) >= width - 1:  # a narrower row may be part of the title
            break
    return None


def _heads_numbers(row: Row, below: list[Row]) -> bool:
    places = [at for at, cell in enumerate(row.cells) if has_letters(cell) and below[1:]]
    return any(all(r.cell(at) and not has_letters(r.cell(at)) for r in below) for at in places)
