"""Which rows of a table are its header, its headings and remarks, and which hold the words."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wordgen.words.options import ReadOptions
from wordgen.words.reading import lines
from wordgen.words.reading.headings import key, reads_like_title, role
from wordgen.words.reading.hidden import is_sentence
from wordgen.words.reading.table import SAMPLE, Doubt, Row, Table, has_letters, most, rows_of

_HEADING = re.compile(
    r"#(?!\d+\W|[A-Z/0]+[!?A]$)[# ]*(\w.*?)[# ]*|(?i:title|topic|theme): *([^:]+)"
    r"|[-=*]{2,} *(\w[^*]*?) *[-=*]{2,}:?|\[(\w[^\[\]]+)\]"
)
_COMMENT = r"(?i)//|(name|date|class|score|\w+:) *_{3,}"
_TOTALS = ("TOTAL", "TOTALS", "GRANDTOTAL", "TOTALWORDS", "SUM", "COUNT")


def outlined(table: Table, options: ReadOptions) -> Table:
    """A copy with its lines parted into cells, its header apart, and its headings marked."""
    first, last = options.lines or (0, 10**9)
    rows = [r for r in table.rows if first <= r.line <= last or r.line == options.header_row]
    table = replace(table, rows=rows, notes=list(table.notes), about=dict(table.about))
    if table.header:
        return table
    if not options.lines and _has_grid(rows):
        text = (
            "this is a finished puzzle. Proofread it with solve, or give the {@lines} of its words."
        )
        raise table.error("puzzle-not-list", text)
    rows, separator = _with_written_headings(rows, table), "none"
    if any(row.filled[1:] for row in rows[:SAMPLE]):
        table.typed = False
    else:
        rows = _bare_lines(rows, options.separator != "none")
        used = lines.SEPARATORS.get(options.separator or "", options.separator) == table.separator
        stated = None if used else options.separator
        separator = table.separator = stated or _separator(rows, table.typed)
    if not options.lines:
        rows = _with_guessed_headings(rows, separator, options.lists_by, table)
    rows = [
        part._replace(marked=row.marked)
        for row in rows
        for part in rows_of(row.line, _cells(row, separator), row.heading)
    ]
    if (at := _header_place(rows, table.typed, options)) is not None:
        table.header = header = rows[at]
        above = [Row(row.line, [row.text], True) for row in rows[:at]]
        rows = above + [row for row in rows[at + 1 :] if row.cells != header.cells]
        if not header.filled[1:] or not any(map(role, header.filled)):
            table.note("header", "{text!r} was taken as a header.", header.line, text=header.text)
    table.rows = [r._replace(heading=False) if r.heading and r.filled[1:] else r for r in rows]
    return table


def _has_grid(rows: list[Row]) -> bool:
    texts = [re.sub(r"[\s,;|]+", " ", row.text).strip() for row in rows[:SAMPLE]]
    spaced = "".join("x" if re.fullmatch(r"\w( \w){3,}", text) else " " for text in texts)
    # Unspaced, its rows differ from words in capitals by their long runs of consonants.
    solid = [text for text in texts if re.fullmatch("[A-Z]{8,}", text)]
    square = solid[7:] and most(len(text) == len(solid[0]) for text in solid)
    return "xxxx" in spaced or bool(
        square and most((re.search("[^AEIOUY]{4}", t) for t in solid), 0.4)
    )


def _with_written_headings(rows: list[Row], table: Table) -> list[Row]:
    """Marks headings written `# So`, underlined and the like. Leaves out comments and rules."""
    kept: list[Row] = []
    comments = []
    for row in rows:
        apart = not kept or kept[-1].line < row.line - 1
        if row.text.isalnum() or (row.filled[1:] and not row.cells[0].startswith("# ")):
            kept.append(row)
        elif re.fullmatch(r"[-=_*~#]{3,}", row.text):
            if not apart and row is not rows[-1] and (not kept[1:] or kept[-2].line < row.line - 2):
                kept[-1] = kept[-1]._replace(heading=True)
        elif re.match(_COMMENT, row.text) or (not apart and re.match("# ?[a-z]", row.text)):
            comments.append(row)
        elif rows[1:] and not row.text[0].islower() and (found := _HEADING.fullmatch(row.text)):
            kept.append(Row(row.line, [found[found.lastindex or 0]], True))
        else:
            kept.append(row)
    table.left_out(comments, "comments")
    # Bold marks nothing if most rows have it, and in a list with no bold title it marks hard words.
    every = most((row.heading for row in kept[:SAMPLE]), 0.7)
    for at, row in enumerate(kept):
        among = at and not (kept[0].heading or kept[at - 1].line < row.line - 1 or row.filled[1:])
        if row.heading and (every or row is kept[-1] or (among and not reads_like_title(row.text))):
            kept[at] = row._replace(heading=False)
    return kept


def _bare_lines(rows: list[Row], run_on: bool) -> list[Row]:
    rows = [row._replace(cells=row.filled) if row.cells[1:] else row for row in rows]
    rows = list(lines.one_entry_a_row(rows)) if run_on else rows
    pairs = zip(rows, lines.without_markers([row.text for row in rows]), strict=True)
    return [
        r if bare == r.text else Row(r.line, [bare], r.heading, True) for r, bare in pairs if bare
    ]


def _separator(rows: list[Row], typed: bool) -> str:
    rows = [row for row in rows[:SAMPLE] if not row.heading and row.text[-1] != ":"]
    marked = most((row.marked for row in rows), 0.6)
    texts = [row.text for row in rows if row.marked or not marked]
    found = lines.guess_separator(texts)
    # Where only some cells or bullets have a comma, it is part of a phrase.
    return (
        "marks"
        if found == "comma" and (marked or not typed) and not all("," in t for t in texts)
        else found
    )


def _cells(row: Row, separator: str) -> list[str]:
    whole = row.cells[1:] or (row.heading and separator == "marks")
    return row.cells if whole else lines.cells_in(row.text, separator)


def _case(text: str) -> str:
    return (
        "upper"
        if text.isupper()
        else "capital"
        if text.lstrip("\"'“¿¡*")[:1].isupper()
        else "lower"
    )


def _stands_out(row: Row, below: list[Row]) -> bool:
    """Whether a row's capitals set it apart from the rows below."""
    cases = {_case(cell) for other in below for cell in other.filled[: len(row.filled)]}
    return len(cases) == 1 and not {*map(_case, row.filled)} & {"lower", *cases}


def _with_guessed_headings(
    rows: list[Row], separator: str, lists_by: str | None, table: Table
) -> list[Row]:
    """Marks each row that is unlike the rows under it, and leaves out remarks."""

    def wide(row: Row) -> bool:
        return sum(map(bool, _cells(row, separator))) > 1

    def signs(at: int) -> Iterator[str]:
        """The weak signs that a row at the top of a block is a title. It takes two."""
        apart = at + 1 in ends
        row, below = rows[at], rows[at + 1 : min(ends.get(at + apart, len(rows)), at + 20)]
        if below[1:] and not row.text[0].islower() and not wide(row):
            yield from ["case"] * _stands_out(row, below) + ["width"] * all(map(wide, below))
            yield from ["apart"] * apart * (1 + (len(below) > 4 and len(ends) == 2))
            yield from ["phrase"] * (
                " " in row.text and not most(" " in r.text and not wide(r) for r in below)
            )
            yield from ["name"] * (key(row.text) == key(table.stem))

    def is_heading(at: int, top: bool) -> bool:
        row, text, after = rows[at], rows[at].text, rows[at + 1]
        if text.endswith(":"):  # in a list with clues, "cat:" only lacks its clue
            return not clued or reads_like_title(text) or (top and not text[0].islower())
        if lines.is_list(text) or row.filled[1:]:
            return False
        if marked:
            above = top and at < 10 and not any(other.marked for other in rows[:at])
            return not row.marked and (above or (after.marked and not text[0].islower()))
        if reads_like_title(text) and not titled and not (clued and wide(row) and at):
            return top or any(map(str.isdigit, text))
        if lines.is_list(",".join(after.filled)) and not wide(row) and not text[0].islower():
            return table.typed or top
        return top and not row.marked and len([*signs(at)]) + (alike and at in tops) > 1

    body = [row for row in rows[:SAMPLE] if not row.heading]
    clued, prose = (
        most(map(wide, body)),
        most(is_sentence(row.text) and not wide(row) for row in body),
    )
    marked = most((row.marked for row in body), 0.6)
    titled = most((reads_like_title(row.text) for row in body), 0.6)
    # Blocks of rows between blank lines. A double-spaced list is one block.
    gaps = [at for at in range(1, len(rows)) if rows[at].line > rows[at - 1].line + 1]
    starts = [0, *gaps] if 3 * len(gaps) < 2 * len(rows) else [0]
    ends = dict(zip(starts, [*starts[1:], len(rows)], strict=True))
    tops = {at for at, end in ends.items() if end - at > 2}
    alike = len(tops) > 1 and all({"case", "width"}.intersection(signs(at)) for at in tops)

    kept, remarks, top = [], [], True
    for at, row in enumerate(rows):
        top = top or at in ends
        if (
            not prose
            and not row.heading
            and _is_remark(row, wide(row) and (clued or not top), top and row is rows[-1])
        ):
            remarks.append(row)
            continue
        told = lists_by == "blocks" and at in ends
        if told or (not row.heading and row is not rows[-1] and is_heading(at, top)):
            row = row._replace(heading=True)
        kept.append(row)
        top = row.heading
    table.left_out(remarks, "remarks, not words")
    if not (lists_by or marked or clued or any(row.heading for row in kept)):
        texts = [row.text for row in body]
        if (
            len(tops) > 2
            and texts != sorted(texts)
            and all(rows[at].text[0].isupper() for at in tops)
        ):
            question = "whether the first line of each block is its title"
            raise Doubt(question, {"lists_by": "blocks"}, {"lists_by": "none"})
        if rows[1:] and {"case", "apart"}.intersection(signs(0)) and not role(rows[0].text):
            text = "{first!r} was taken as a word. If it is the title, put # before it."
            table.note("maybe-title", text, rows[0].line, first=rows[0].text)
    return kept


def _is_remark(row: Row, wide: bool, foot: bool) -> bool:
    """A sentence among words, or a total."""
    first, *others = row.filled
    if (foot or others) and key(first) in _TOTALS and not first.islower():
        return not has_letters("".join(others))
    listed = wide or row.marked or first[-1] == ":"
    return not listed and is_sentence(first) and not reads_like_title(first)


def _header_place(rows: list[Row], typed: bool, options: ReadOptions) -> int | None:
    """A header is a row of known headings, or a first full row that is unlike the others."""
    if options.header_row is not None:
        return next((at for at, row in enumerate(rows) if row.line == options.header_row), None)
    stated = (options.column, options.clue_column, options.list_column)
    named = {key(name) for name in stated if name and re.search(r"[^\W\d]{2}", name)} - {
        "ALL",
        "NONE",
    }
    width = max((len(row.filled) for row in rows[:SAMPLE]), default=0)
    for at, row in enumerate(rows[:20]):
        cells, below = row.filled, [r for r in rows[at + 1 : at + SAMPLE] if not r.heading]
        roles = [name for name in map(role, cells) if name]
        unlike = row.heading or (bool(below[1:]) and _stands_out(row, below))
        formal = not typed or unlike or cells[0].istitle()  # else "word, letter" may be words
        if named.intersection(map(key, cells)) or {"word", "clue"} <= {*roles}:
            return at
        if not below or row.marked:
            break
        if not cells[1:]:
            if roles == ["word"] and formal and (width == 1 or not at):
                return at
            if width == 1 and not (row.heading or cells[0].istitle() or " " in cells[0]):
                break
            continue
        known = {*roles} - {"other", "group"} if roles[1:] else {*roles} & {"word", "clue", "list"}
        numbers = [
            all(r.cell(i) and not has_letters(r.cell(i)) for r in below)
            for i, cell in enumerate(row.cells)
            if has_letters(cell)
        ]
        series = all(map(reads_like_title, cells[1:])) and not reads_like_title(below[0].filled[-1])
        short = all(len(cell.split()) < 4 - (len(roles) == 1 and not unlike) for cell in cells)
        if (known and formal and (short or roles[1:])) or (
            short and (unlike or series or (below[1:] and any(numbers)))
        ):
            return at
        if len(cells) >= width - 1 or options.lists_by == "columns":  # else part of the title
            return at if options.lists_by == "columns" else None
    return None
