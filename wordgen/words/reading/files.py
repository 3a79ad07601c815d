"""Any file as tables of cells."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Any

from wordgen.support import limits
from wordgen.support.decoding import decode
from wordgen.support.sources import Source
from wordgen.words.language import get_language
from wordgen.words.options import ReadOptions
from wordgen.words.reading.headings import role
from wordgen.words.reading.lines import SEPARATORS, typed_rows
from wordgen.words.reading.table import Row, Table, most, rows_of

ZIP = b"PK\x03\x04"
RECORDS = (".json", ".jsonl", ".ndjson", ".yaml", ".yml")
_LIKE_RECORDS = r'[\[\s]*\{\s*"|\s*\[\s*(\[|\n *")|(---\n)?(\w+: .*\n){0,3}words: *(\[|\n +- )'
_OTHER_FORMATS = {
    "a PDF": rb"%PDF-",
    "rich text (RTF)": rb"\{\\rtf",
    "an old or password-protected Word or Excel file": rb"\xd0\xcf\x11\xe0",
    "a picture": rb"\x89PNG|\xff\xd8\xff|GIF8",
    "a web page (HTML)": rb"(?i)\W{0,9}<(!doctype html|html|table)",
    "XML": rb"\W{0,9}<(\?xml|!|[\w:]{3,}>\s*<)",
}
_MARKUP = r"</?(?:b|i|u|em|strong|span|font|su[bp])\b[^<>]*>|\[sound:[^\[\]]*\]|^```\w* *$"
_BREAKS = r"</?(?:br|div|p|img)\b[^<>]*>"


def tables_in(source: Source, options: ReadOptions, limit: int) -> list[Table]:
    """A table for each tab or list of a file. `limit` is the most entries that it may hold."""
    source = unpacked(source)
    # The dot in "Unit 3.2" starts no ending.
    stem = source.file_name if source.suffix[1:].isdigit() else source.stem
    table = Table(source.name, stem=stem, folder=source.folder)
    if source.data.startswith(ZIP):
        from wordgen.words.reading.office import office_tables

        return office_tables(source.data, table, options.tab)
    if options.tab:
        table.note("no-effect", "has no tabs, so {@tab} has no effect.")
    text = text_of(source, options, table)
    # Counted roughly, before any row is made, so that a vast file is refused at once.
    lines = text.count("\n") - text.count("\n\n")
    if source.suffix in RECORDS:
        lines //= 2  # a record takes several
    table.within(max(lines, sum(map(text.count, ",;\t|•[{")) // 5), limit, "entries")
    if source.suffix in RECORDS or re.match(_LIKE_RECORDS, text[:2000]):
        from wordgen.words.reading.records import record_tables

        return record_tables(text, source.suffix, table)
    if long := re.search(rf"(?m)^.{{{limits.LINE_CHARACTERS + 1}}}", text):
        line = text.count("\n", 0, long.start()) + 1
        table.within(len(long[0]), limits.LINE_CHARACTERS, "characters in a line", line)
    if is_hunspell(source):
        raise table.error("wrong-format", "this is a spelling dictionary, not a word list.")
    if source.suffix in (".md", ".markdown"):
        from wordgen.words.reading.markdown import markdown_rows

        table.rows, table.typed = markdown_rows(text), True
    else:
        _fill(table, text, source.suffix in (".csv", ".tsv", ".tab"), options.separator)
    return [table]


def is_hunspell(source: Source) -> bool:
    """It starts with a count. Word's custom dictionaries, also named .dic, do not."""
    return source.suffix == ".dic" and bool(re.match(rb"(\xef\xbb\xbf)?\s*\d+\s", source.data))


def unpacked(source: Source) -> Source:
    """A gzipped file as the file inside it."""
    if not source.data.startswith(b"\x1f\x8b"):
        return source
    import gzip
    import zlib

    table = Table(source.name)
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(source.data)).read(limits.UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise table.error("damaged-file", "damaged or cut short. Compress it again.") from None
    table.within_unpacked(len(data))
    return source._replace(name=re.sub(r"(?i)\.gz$", "", source.name), data=data)


def text_of(source: Source, options: ReadOptions, table: Table) -> str:
    """A file's clean text. A legacy encoding is noted on `table`."""
    for kind, signature in _OTHER_FORMATS.items():
        if re.match(signature, source.data[:200].replace(b"\0", b"")):
            text = "this is {kind}, not a word list. Save the words as text, CSV, .xlsx or .docx."
            raise table.error("wrong-format", text, kind=kind)
    pages = get_language(options.lang).alphabet.code_pages if options.lang else ()
    return table.clean(decode(source, options.encoding, pages, table.notes))


def _fill(table: Table, text: str, named_csv: bool, stated: str | None) -> None:
    """The rows of CSV, or else a row of one cell for each line."""
    text, declared = _without_declarations(text, table)
    stated = None if named_csv and stated in ("space", "marks") else stated  # within the cells
    mark = SEPARATORS.get(stated, stated) if stated else declared or _csv_separator(text, named_csv)
    if mark and len(mark) == 1 and mark != '"' and (named_csv or declared or not stated):
        table.separator = mark
        table.rows = list(_csv_rows(text, table))
    else:
        table.typed, table.rows = True, typed_rows(text)
    if re.search(f"(?m){_MARKUP}|{_BREAKS}|&#?\\w+;", text):
        table.rows = [new for r in table.rows for new in rows_of(r.line, map(_no_html, r.cells))]
        table.note("markup", "formatting, such as <b> or &nbsp;, was taken out.")


def _no_html(text: str) -> str:
    from html import unescape

    text = re.sub(_BREAKS, " ", re.sub(_MARKUP, "", text))
    return re.sub(r"&#?\w+;", lambda found: unescape(found[0]), text).replace("\xa0", " ")


def _without_declarations(text: str, table: Table) -> tuple[str, str | None]:
    """Takes in Excel's `sep=;` and Anki's `#separator:tab` lines. Gives the separator they name."""
    if found := re.match(r'"?sep=(.)"?(?=\n)', text):
        return text[found.end() :], found[1]
    found = re.match(r"(#(separator|html|tags|columns|deck|notetype|\w+ column):.*\n)+", text)
    if not found:
        return text, None
    declared = dict(line[1:].rstrip(" ").split(":", 1) for line in found[0].splitlines())
    others = {at: key for key, at in declared.items() if key.endswith(" column")}
    fields, headings = iter(("Front", "Back")), {"deck column": "Deck"}
    places = map(str, range(1, len(others) + 3))
    names = [
        headings.get(others[at], "Tags") if at in others else next(fields, "") for at in places
    ]
    table.header, name = Row(0, names), declared.get("separator", "tab").lower()
    marks = SEPARATORS | {"space": " ", "colon": ":"}
    return "\n" * len(declared) + text[found.end() :], marks.get(name, name[:1])


def _csv_separator(text: str, named_csv: bool) -> str | None:
    """The separator that parts most lines. A file not named as CSV must have a header too."""
    lines = text[:100_000].strip().split("\n")[:200]
    if most((re.match(r'[^,;\t"]+: \S', line) for line in lines), 0.6):
        return None  # `word: clue`, whatever the file's name
    scores: dict[str, float] = {}
    marks = "\t;|," if named_csv else "\t;,"  # on a tie, the least likely to be in a clue
    for mark in filter(text.__contains__, marks):
        rows = [row for line in lines for row in csv.reader([line], delimiter=mark) if row[1:]]
        known = [[role(cell.strip()) for cell in row] for row in rows[:10]]
        if rows and (named_csv or (rows[1:] and any(map(all, known)))):
            headed = any(sum(map(bool, roles)) > 1 for roles in known)
            stray_quotes = sum(any(cell.count('"') % 2 for cell in row) for row in rows)
            trailing = sum(not any(row[1:]) for row in rows)
            scores[mark] = len(rows) * (1 + headed) - (stray_quotes + trailing) / 2
    return max(scores, key=scores.__getitem__, default="," if named_csv else None)


def _csv_rows(text: str, table: Table) -> Iterator[Row]:
    # A spreadsheet writes ="007" to keep it from becoming a number.
    lines = io.StringIO(
        re.sub(r'=(?<![^\n,;\t]=)(?=")| (?<=" ) *(?=[\n,;\t])', "", text)
    ).readlines()
    dialect: dict[str, Any] = {"delimiter": table.separator, "skipinitialspace": True}
    reader, line = csv.reader(lines, **dialect), 1
    try:
        for cells in reader:
            if reader.line_num > line:  # an open quotation mark may have swallowed rows
                list(csv.reader(lines[line - 1 : reader.line_num], strict=True, **dialect))
            yield from rows_of(line, (c[2:-1] if c.startswith('="') else c for c in cells))
            line = reader.line_num + 1
    except csv.Error:
        text = "a quotation mark is never closed, or a cell is far too long. Check this row."
        raise table.error("open-quote", text, line) from None
