"""Finding a grid of letters in a file, among its title, labels and word bank."""

import re
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from wordgen.support import limits
from wordgen.support.sources import Source
from wordgen.words.guessing import guess_language
from wordgen.words.language import Language, get_language
from wordgen.words.options import ReadOptions
from wordgen.words.reading.files import tables_in, text_of
from wordgen.words.reading.table import Row, Table, has_letters, most, rows_of

_GAPS = ".·•#*-_"  # stand for a cell outside the shape
_KEY_TITLE = r"(?i)\W*(answers?|solutions?|(answer )?key)\W*$"
_LEAST = 3  # rows, and cells in the widest


class GridFile(NamedTuple):
    cells: list[list[str]]  # as typed, and "" outside the shape
    title: str
    rest: list[Table]  # all else in the file, where the words may be


class _Line(NamedTuple):
    number: int
    cells: dict[int, str]  # those that may be a grid's, by column or by place in the line
    others: list[str]


def read_grid(source: Source, options: ReadOptions) -> GridFile:
    """The first grid in a file. What is odd about it is noted on the first table of the rest."""
    tables = tables_in(source, options, limits.PUZZLES)
    for table in tables:
        rows = table.rows
        if table.typed and source.suffix in ("", ".txt"):
            # A shaped grid needs the spaces at the start of its lines.
            lines = text_of(source, options, Table(source.name)).split("\n")
            rows = [Row(row.line, [lines[row.line - 1]]) for row in rows]
        rows = [row for row in rows if not re.fullmatch(r"[\W_]*(---|===|──)[\W_]*", row.text)]
        language = get_language(options.lang or guess_language("".join(r.text for r in rows)))
        blocks = _blocks([_spaced(row, language) for row in rows]) or _solid_blocks(rows, language)
        if blocks:
            cells, others = _cells(blocks[0], table), [one for one in tables if one is not table]
            title, rest = _around(blocks, table, bool(others))
            return GridFile(cells, title, [replace(table, rows=rest, header=None), *others])
    text = (
        "no grid found. Give each of its rows a line, with or without spaces between the letters."
    )
    raise Table(source.name).error("no-grid", text)


def _spaced(row: Row, language: Language) -> _Line:
    """The longest run of single letters in a row."""
    if row.cells[1:] or "\t" in row.cells[0]:
        cells = row.cells if row.cells[1:] else row.cells[0].split("\t")
        parts = [(at, cell.strip()) for at, cell in enumerate(cells) if cell.strip()]
    else:
        parts = [(m.start(), m[0]) for m in re.finditer(r"[^\s,;|│\[\]\"']+", row.cells[0])]

    def single(part: tuple[int, str]) -> bool:
        text = part[1]
        label = re.fullmatch(r"\d\d?[.:)]?", text)
        return (
            bool(label)
            or len(text) == 1
            or (text == text.strip(":.)") and len(language.cells(text)) == 1)
        )

    runs = [dict(run) for is_cell, run in groupby(parts, single) if is_cell]
    cells_of = max([{}, *runs], key=len)
    others = [text for at, text in parts if at not in cells_of]
    if others and len(cells_of) < _LEAST:
        return _Line(row.line, {}, [])
    if others and not row.cells[1:] and "\t" not in row.cells[0]:  # a bank beside it, as typed
        text, last = row.cells[0], max(cells_of)
        others = [
            text[: min(cells_of)].strip(" |"),
            text[last + len(cells_of[last]) :].strip(" |,;"),
        ]
    return _Line(row.line, cells_of, list(filter(None, others)))


def _blocks(lines: list[_Line]) -> list[list[_Line]]:
    """Runs of lines with cells. A blank line ends one that is about as tall as it is wide."""
    blocks: list[list[_Line]] = [[]]
    for line in lines:
        block = blocks[-1]
        if block[1:] and line.cells and line.number > block[-1].number + 1:
            step = min(b.number - a.number for a, b in pairwise(block[:9]))
            tall = len(block) >= max(_LEAST, 0.6 * max(len(one.cells) for one in block[:99]))
            if tall and line.number - block[-1].number > step:
                blocks.append([])
        blocks += [] if line.cells else [[]]
        blocks[-1] += [line] * bool(line.cells)
    return [b for b in blocks if len(b) >= _LEAST and max(len(x.cells) for x in b) >= _LEAST]


def _solid_blocks(rows: list[Row], language: Language) -> list[list[_Line]]:
    """Rows typed with no spaces are told from words by being as long as their neighbours."""
    lines = []
    for row in rows:
        first, *others = row.filled if row.cells[1:] else row.text.split(maxsplit=1)
        cells = (
            language.cells(first) if not first.isascii() or language.alphabet.digraphs else first
        )
        cells = first if isinstance(cells, str) else cells
        letters = re.fullmatch(rf"(?:[^\W_]|[{re.escape(_GAPS)}])+", first) or cells != first
        lines.append(_Line(row.line, dict(enumerate(cells)) if letters else {}, others))
    found = []
    for block in _blocks(lines):
        widths = [len(line.cells) for line in block]
        usual = max(widths, key=lambda width: (widths.count(width) * width, -widths.index(width)))
        # A row a letter short or long, among full ones, is a slip in the grid.
        places = [at for at, width in enumerate(widths) if width == usual]
        end = next(
            (a for a, b in pairwise(places) if b > a + 2 or abs(widths[a + 1] - usual) > 1),
            places[-1],
        )
        found.append(block[places[0] : end + 1])
    return sorted((b for b in found if len(b) >= _LEAST), key=lambda b: -len(b) * len(b[0].cells))[
        :1
    ]


def _counts(labels: list[str]) -> bool:
    """Whether these run 1, 2, 3 or A, B, C."""
    values = [
        int(x.rstrip(".:)")) if x[0] in "0123456789" else ord(x.upper()[0]) - 64 for x in labels
    ]
    return (
        len(values) >= _LEAST
        and values[0] in (0, 1)
        and all(b % 10 == (a + 1) % 10 for a, b in pairwise(values))
    )


def _cells(block: list[_Line], table: Table) -> list[list[str]]:
    """A block's cells in columns, without the labels of its rows and columns."""
    labels = [line for line in (block[0], block[-1]) if _counts(list(line.cells.values()))]
    block = [line for line in block if line not in labels]
    rows = [dict(line.cells) for line in block]
    for end in min, max:
        if all(len(row) > 1 for row in rows) and _counts([row[end(row)] for row in rows]):
            rows = [{at: cell for at, cell in row.items() if at != end(row)} for row in rows]
    widths = list(map(len, rows))
    usual = max(widths, key=widths.count)
    if len({*widths}) == 1 and table.typed:
        rows = [dict(enumerate(row.values())) for row in rows]
    elif most((width == usual for width in widths), 0.7) and len({min(row) for row in rows}) == 1:
        for line, width in zip(block, widths, strict=True):
            if width != usual:
                text = "this row of the grid has {width} cells, and most have {usual}."
                table.note("uneven-grid", text, line.number, width=width, usual=usual)
    columns = sorted({at for row in rows for at in row})
    table.within(max(len(rows), len(columns)), 4 * limits.GRID_SIDE, "cells a side")
    return [[row.get(at, "").strip(_GAPS) for at in columns] for row in rows]


def _is_bank(text: str) -> bool:
    """Whether a line has too many words, all in one case, to be a title."""
    return text.count(" ") > 4 and (text.isupper() or text.islower())


def _around(blocks: list[list[_Line]], table: Table, other_tabs: bool) -> tuple[str, list[Row]]:
    """The title of the first grid, and the rows in which its words may be."""
    start = blocks[0][0].number
    beside = {line.number: line.others for block in blocks for line in block}
    rest = [
        new
        for r in table.rows
        for new in (rows_of(r.line, beside[r.line]) if r.line in beside else [r])
    ]
    if has_letters("".join(blocks[0][1].cells.values())):
        rest = [row for row in rest if has_letters(row.text)]  # not its size, or a page number
    if blocks[1:]:
        text = "only the first of its {count} grids was read."
        table.note("several-grids", text, count=len(blocks))
        rest = [row for row in rest if not re.match(_KEY_TITLE, row.text)]
        if any(start <= row.line < blocks[1][0].number for row in rest):
            rest = [row for row in rest if row.line < blocks[1][0].number]  # not the next puzzle's
    above = [row for row in rest if row.line < start]
    # What stands above is a title, unless it is a list and no words come anywhere else.
    listed = above[2:] or any("," in row.text or _is_bank(row.text) for row in above)
    if listed and not other_tabs and len(rest) <= len(above) + 1:
        return "", rest
    titles = (row.text.strip("#*=- ") for row in above if row.text[-1] != ":")
    return next(titles, ""), rest[len(above) :]
