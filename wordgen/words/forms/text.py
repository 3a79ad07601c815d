"""Lists as people type them: a word a line, words with separators, or words with clues."""

import re

from wordgen.words.forms import columns
from wordgen.words.forms.delimited import find_separator, read_rows
from wordgen.words.forms.draft import Draft, Item, Row, quoted
from wordgen.words.forms.headings import role
from wordgen.words.forms.markers import split_run_on, strip_markers, unwrap
from wordgen.words.forms.tables import read_table
from wordgen.words.forms.titles import CLUE_SEPARATOR, without_headings

_SEPARATOR = r"[;\t|]|,(?!(?<=\d,)\d{3}\b)"  # not the comma in 1,000


def read_text(text: str, draft: Draft, column: str | None = None) -> None:
    """Fill `draft` from a text file, which may turn out to be a table."""
    text = re.sub(r"(?<=\S) {3,}(?=\S)", "\t", text)  # columns lined up with spaces
    if not re.search(r"[,;:.\t]", text) and re.search(r"\S  \S+  \S", text):
        text = text.replace("  ", "\t")
    separator = find_separator(text)
    if separator and (column or _has_header(text, separator)):
        read_rows_as_list(read_rows(text, separator, draft), draft, column, separator)
    else:
        read_lines(numbered_lines(text), draft)


def numbered_lines(text: str) -> list[Item]:
    lines = enumerate(map(str.strip, text.split("\n")), 1)
    return [Item(number, line) for number, line in lines if line]


def _has_header(text: str, separator: str) -> bool:
    if text.startswith("sep="):
        return True
    lines = numbered_lines(text[:20_000])[:30]
    rows = [Row(line.line, list(map(unwrap, line.text.split(separator)))) for line in lines]
    used = [row for row in rows if columns.filled(row)]
    at = columns.find_header(used)
    if at is None:
        return False
    cells = columns.filled(used[at])
    # In loose text, "word, letter, sound" is more likely three words than a header.
    known = sum(bool(role(cell)) for cell in cells)
    return len(rows) > 1 and len(cells) > 1 and (known == len(cells) or not cells[0].islower())


def read_rows_as_list(
    rows: list[Row], draft: Draft, column: str | None, separator: str = ""
) -> None:
    """Fill `draft` from CSV or a worksheet. One column is read like lines of text."""
    if not rows:
        return
    if any(len(columns.filled(row)) > 1 for row in rows):
        read_table(rows, draft, column, separator)
        return
    lines = [Item(row.line, " ".join(columns.filled(row)[0].split())) for row in rows]
    at = _lone_heading(rows, lines, column)
    if at is not None:
        for line in lines[:at]:
            draft.take_title(line.text.strip("#: "), line.line)
        draft.note(
            f"{quoted([lines[at].text])} was taken as a heading, not a word.", lines[at].line
        )
        lines = lines[at + 1 :]
    elif rows[0].bold and len(rows) > 1 and not any(row.bold for row in rows[1:]):
        draft.take_title(lines[0].text.rstrip(":"), lines[0].line)
        lines = lines[1:]
    elif column:
        columns.chosen(column, None, rows, draft)
    read_lines(lines, draft, cells_are_entries=True)


def _lone_heading(rows: list[Row], lines: list[Item], column: str | None) -> int | None:
    """Where "Word" heads a single column, at the top or under a title."""
    for index, line in enumerate(lines[:5]):
        if column and line.text.casefold() == column.casefold():
            return index
        titled = all(" " in above.text or above.text.istitle() for above in lines[:index])
        if role(line.text) == "word" and titled:
            return index
    return None


def read_lines(lines: list[Item], draft: Draft, cells_are_entries: bool = False) -> None:
    lines = without_headings(lines, draft)
    lines = [Item(line.line, part) for line in lines for part in split_run_on(line.text)]
    bare = strip_markers([line.text for line in lines], draft)
    marked = bool(lines) and all(text != line.text for text, line in zip(bare, lines, strict=True))
    lines = [Item(line.line, text) for line, text in zip(lines, bare, strict=True) if text]
    if len(lines) == 1:
        lines = [_single_line(lines[0], draft)]

    clued = [_with_clue(line) for line in lines]
    clues = sum(item is not None and not re.search(_SEPARATOR, item.text) for item in clued)
    if 2 * clues < len(lines):
        clued = [item if item and not re.search(_SEPARATOR, item.text) else None for item in clued]
        if _read_as_table(lines, draft):
            return
        # A colon is the documented mark; a lone dash or bracket may have been part of a phrase.
        pairs = zip(clued, lines, strict=True)
        if odd := [item for item, line in pairs if item and item.clue and ": " not in line.text]:
            draft.note(f"what follows {quoted(item.text for item in odd)} was taken as a clue.")
    rows = [_cells(line.text) if not item else [] for line, item in zip(lines, clued, strict=True)]
    several = [line for line, cells in zip(lines, rows, strict=True) if len(cells) > 1]
    # A comma in the odd line of a word-a-line list is part of a phrase.
    phrases = (3 * len(several) <= len(lines) or (marked and len(several) < len(lines))) and all(
        not re.search(r"[;\t|]|,\S", line.text) for line in several
    )
    phrases = phrases or (cells_are_entries and len(several) < len(lines))
    for line, item, cells in zip(lines, clued, rows, strict=True):
        if item:
            draft.items += _clued_items(line, item)
        elif phrases and len(cells) > 1:
            draft.items.append(Item(line.line, unwrap(line.text.strip(", "))))
        else:
            draft.items += (Item(line.line, cell) for cell in _without_and(cells, line, draft))
    if several and phrases:
        draft.note(
            f"kept as one entry, comma and all: {quoted(line.text for line in several)}. "
            "To part them, give each word its own line.",
            several[0].line,
        )
    elif len(several) > 1 and {len(cells) for cells in rows} == {2}:
        draft.note("both columns were taken as words. For one of them, give --column 1 or 2.")


def _single_line(line: Item, draft: Draft) -> Item:
    """The whole list on one line, perhaps after its title."""
    head, colon, tail = line.text.partition(":")
    cells = _cells(tail)
    short = len(cells) > 2 and sum(len(cell.split()) for cell in cells) < 2 * len(cells)
    if colon and short and ":" not in tail and not re.search(_SEPARATOR, head):
        draft.take_title(head, line.line)
        return Item(line.line, tail.strip())
    if not colon and len(parts := re.split(r"\s+[-–/]\s+", line.text)) > 2:
        return Item(line.line, "\t".join(parts))
    if re.fullmatch(r"\w+( \w+){2,}", line.text):
        draft.note("the whole line was taken as one phrase. Put commas between separate words.")
    return line


def _with_clue(line: Item) -> Item | None:
    if line.text.isalnum():
        return None
    word, *clue = re.split(CLUE_SEPARATOR, line.text, maxsplit=1)
    if bracketed := None if clue else re.fullmatch(r"([^()]+) \(([^()]{3,})\)", line.text):
        word, clue = bracketed[1], [bracketed[2]]
    if not clue or not word:
        return None
    if word.startswith("**") and clue[0].startswith("**") and not word.endswith("**"):
        word, clue = word[2:], [clue[0][2:]]
    return Item(line.line, word, unwrap(clue[0]) or None)


def _clued_items(line: Item, item: Item) -> list[Item]:
    """One item, or several where a line runs `cat: purrs; dog: barks`."""
    parts = [part.strip() for part in re.split("[;,]", line.text) if part.strip()]
    if len(parts) > 1 and all(re.fullmatch(r"[^:]+: [^:]+", part) for part in parts):
        pairs = (part.split(": ") for part in parts)
        return [Item(line.line, unwrap(word), unwrap(clue)) for word, clue in pairs]
    return [Item(item.line, unwrap(item.text), item.clue)]


def _cells(text: str) -> list[str]:
    """The entries of a line. Quotation marks keep a separator inside one."""
    if text.isalnum():
        return [text]
    if text.startswith("[") and text.endswith("]"):
        text = text[1:-1]
    parts = re.split(f'((?<![^\\s,;|])"[^"]*")|{_SEPARATOR}', text)
    cells = [""]
    for part in parts:
        if part is None:
            cells.append("")
        else:
            cells[-1] += part
    return [cell for cell in map(unwrap, cells) if cell]


def _without_and(cells: list[str], line: Item, draft: Draft) -> list[str]:
    """The last entry of `cat, dog, and hen` is hen. Of `cat, dog and hen` we cannot be sure."""
    if len(cells) > 2 and cells[-1].startswith(("and ", "& ")):
        draft.note(f"{quoted(cells[-1:])} was taken without its first word.", line.line)
        return [*cells[:-1], cells[-1].split(" ", 1)[1]]
    if len(cells) > 1 and " and " in cells[-1]:
        draft.note(f"{quoted(cells[-1:])} is one entry. For two, use a comma.", line.line)
    return cells


def _read_as_table(lines: list[Item], draft: Draft) -> bool:
    """Read lines such as `magma, molten rock` or `7, magma` as a table, if they are one."""
    sample = [re.sub(r"(?<=\d),(?=\d{3}\b)", "", line.text) for line in lines[:200]]
    separator = find_separator("\n".join(sample))
    if not separator or 2 * sum(separator in text.rstrip(separator) for text in sample) < len(
        sample
    ):
        return False
    texts = {line.line: line.text for line in lines}
    if len(texts) < len(lines) or any(text.count('"') % 2 for text in texts.values()):
        return False
    whole = "\n".join(texts.get(number, "") for number in range(1, lines[-1].line + 1))
    rows = read_rows(whole, separator, draft)
    layout = columns.by_content(rows, loose_text=separator == ",")
    numbers = len(rows) > 1 and len(layout.words) == 1 and columns.width_of(rows) > 1
    if not layout.clues and not numbers:
        return False
    if len(layout.words) not in (1, len(layout.clues)):
        return False
    read_table(rows, draft, None, separator)
    return True
