"""Words and clues from the rows of a table."""

from wordgen.words.forms import columns
from wordgen.words.forms.columns import Columns, column_of, filled
from wordgen.words.forms.draft import Draft, Item, Row, quoted
from wordgen.words.forms.headings import WORD, key, reads_like_title
from wordgen.words.forms.markers import strip_markers, unwrap

_TOTALS = ("TOTAL", "TOTALS", "GRANDTOTAL", "TOTALWORDS", "SUM", "COUNT")


def read_table(rows: list[Row], draft: Draft, column: str | None, separator: str = "") -> None:
    """Fill `draft` from rows of two or more columns."""
    header, body = _split_top(rows, draft, column)
    body = _without_extras(body, header, draft)
    if not body:
        return
    layout = _layout(header, body, draft, column)
    clue_of = _pair(layout)
    width = len(header.cells) if header else min(len(row.cells) for row in body)
    # A clue with an unquoted comma spills into further cells.
    spills = bool(separator) and len(layout.words) == 1 and layout.clues[:1] >= [max(width - 1, 0)]
    found, wordless = [], []
    for row in body:
        cells = row.cells
        for index in layout.words:
            text = cells[index] if index < len(cells) else ""
            at = clue_of.get(index, len(cells))
            clue = f"{separator} ".join(cells[at : None if spills and at > index else at + 1])
            if text:
                found.append(Item(row.line, text, " ".join(clue.split()) or None))
            elif clue or (len(layout.words) == 1 and any(map(str.isalpha, "".join(cells)))):
                wordless.append(row)
    texts = strip_markers([item.text for item in found], draft)
    for item, text in zip(found, texts, strict=True):
        draft.items.append(Item(item.line, unwrap(text), item.clue))
    if wordless and len(column or "") == 0:
        examples = quoted(" ".join(filled(row)) for row in wordless)
        draft.note(f"left out, as the word column is empty: {examples}.", wordless[0].line)
    used = {*layout.words, *clue_of.values()}
    last = max(used) + 1 if spills and max(used) in layout.clues else columns.width_of(body)
    unused = [
        index
        for index in range(last)
        if index not in used and any(map(str.isalpha, "".join(column_of(body[:500], index))))
    ]
    if not column and (unused or not header):
        top = header or body[0]
        rest = f"; left out column {columns.describe(unused, top)}" if unused else ""
        draft.note(
            f"words are from column {columns.describe(layout.words, top)}{rest}. "
            "Give --column to choose another, or --column all."
        )


def _split_top(rows: list[Row], draft: Draft, column: str | None) -> tuple[Row | None, list[Row]]:
    """The header, if any, and the rows below it. What stands above becomes the title."""
    at = columns.find_header(rows, column)
    start = at if at is not None else _title_rows(rows)
    for row in rows[:start]:
        draft.take_title(" ".join(filled(row)).strip("#: "), row.line)
    if at is not None:
        return rows[at], rows[at + 1 :]
    first, *body = rows[start:]
    if columns.is_unknown_header(first, body):
        draft.note(f"{quoted(filled(first))} were taken as headings, not words.", first.line)
        return first, body
    return None, rows[start:]


def _title_rows(rows: list[Row]) -> int:
    """How many rows of one cell stand above a table with no known header as its title."""
    count = next((index for index, row in enumerate(rows) if len(filled(row)) > 1), 0)
    if not count:
        return 0
    first, text = rows[0], filled(rows[0])[0]
    apart = rows[count].line > rows[count - 1].line + 1
    marked = first.bold or text.endswith(":") or text.startswith("#") or reads_like_title(text)
    full = all(len(filled(row)) > 1 for row in rows[count:])
    if count <= 5 and (apart or columns.is_unknown_header(rows[count], rows[count + 1 :])):
        return count
    lower = all(filled(row)[0][0].islower() for row in rows[1:50])
    return int(marked or (count == 1 and full and not text[0].islower() and (lower or " " in text)))


def _without_extras(body: list[Row], header: Row | None, draft: Draft) -> list[Row]:
    """Leave out comments, a header that is repeated, and a total or remark at the foot."""
    kept: list[Row] = []
    extras: list[Row] = []
    for index, row in enumerate(body):
        first = row.cells[0] or filled(row)[0]
        extra = first.startswith("# ") or (header is not None and row.cells == header.cells)
        if index and index >= len(body) - 3 and not extra:
            others = filled(row)[1:]
            apart = row.line > body[index - 1].line + 1 or body[index - 1] in extras[-1:]
            total = key(first) in _TOTALS and not first.islower() and index == len(body) - 1
            total = total and (apart or bool(others)) and not any(map(str.isalpha, "".join(others)))
            extra = total or (apart and not others and (len(first.split()) > 3 or ": " in first))
        (extras if extra else kept).append(row)
    if extras:
        examples = quoted(" ".join(filled(row)) for row in extras)
        draft.note(f"left out, as remarks or headings: {examples}.", extras[0].line)
    return kept


def _layout(header: Row | None, body: list[Row], draft: Draft, column: str | None) -> Columns:
    named = columns.by_headings(header) if header else Columns([], [])
    if column:
        words = columns.chosen(column, header, body, draft)
        clues = named.clues or columns.by_content(body).clues
        if column.lower() == "all":
            return Columns([index for index in words if index not in named.clues], named.clues)
        return Columns(words, [index for index in clues if index not in words])
    if header and named.words:
        same = len({key(header.cells[index]).rstrip("0123456789") for index in named.words}) == 1
        if same or key(header.cells[named.words[0]]) in WORD:
            words = named.words if same else named.words[:1]
            return Columns(words, named.clues or _sentences(body, header, words))
    seen = columns.by_content(body)
    words = [index for index in seen.words if index not in named.clues]
    if header and len(words) > 1:
        words = [i for i in words if i not in columns.other_columns(header)] or words
    clues = named.clues or seen.clues
    if len(words) == 1 or (words and (len(words) == len(clues) or (not header and _ragged(body)))):
        return Columns(words, clues)
    options = columns.describe(words or list(range(columns.width_of(body))), header or body[0])
    raise draft.error(
        f"the words could be in column {options}. Choose with --column and a number or heading, "
        "or use --column all."
    )


def _sentences(body: list[Row], header: Row, words: list[int]) -> list[int]:
    """Columns that read like clues, under a heading that says nothing either way."""
    taken = {*words, *columns.other_columns(header)}
    return [index for index in columns.by_content(body).clues if index not in taken]


def _ragged(body: list[Row]) -> bool:
    """One row, or rows as uneven as wrapped text: words side by side, not columns of meaning."""
    widths = {len(filled(row)) for row in body}
    return len(body) == 1 or (len(widths) > 1 and max(widths) > 2) or min(widths) > 3


def _pair(layout: Columns) -> dict[int, int]:
    """The clue column of each word column."""
    if len(layout.words) == 1 or len(layout.words) == len(layout.clues):
        return dict(zip(layout.words, layout.clues, strict=False))
    return {index: index + 1 for index in layout.words if index + 1 in layout.clues}
