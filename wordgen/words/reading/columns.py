"""Which columns hold the words and the clues, by what is in them, where no heading tells."""

import re
from statistics import fmean
from typing import NamedTuple

from wordgen.words.language import get_language
from wordgen.words.reading.hidden import is_phrase, is_sentence, without_notes
from wordgen.words.reading.language import is_english
from wordgen.words.reading.lines import is_list
from wordgen.words.reading.table import SAMPLE, Doubt, Table, most

_ONE_LIST = {"column": "all", "lists_by": "none"}


class Column(NamedTuple):
    at: int
    heading: str
    role: str | None  # by its heading
    cells: list[str]  # a sample

    @property
    def number(self) -> str:
        return str(self.at + 1)

    @property
    def length(self) -> float:
        """In words a cell."""
        return fmean(len(without_notes(cell).split()) for cell in self.cells)

    @property
    def prose(self) -> bool:
        """Whether it holds sentences, sums or gaps to fill, which cannot be the words."""
        cells = [cell for cell in self.cells if not is_list(cell)]
        return most(is_sentence(cell) or re.search(r"\+|__| .+ .+\?$", cell) for cell in cells)

    @property
    def varied(self) -> bool:
        """Whether it is more than a few labels, such as noun and verb."""
        return 2 * len({*self.cells}) > len(self.cells)


Columns = list[Column]


def wordy(columns: Columns, least: int = 2) -> Columns:
    """The columns that read like clues. The second of a pair does with `least` phrases."""
    shortest, found = min(one.length for one in columns), []
    for one in columns:
        phrases = sum(" " in cell for cell in one.cells)
        article = one.cells[1:] and any(re.match(r"(?i)(an?|the|to) ", cell) for cell in one.cells)
        likely = one is not columns[0] and 2 * phrases >= len(one.cells)
        likely = likely and bool(article or (not columns[2:] and phrases >= least))
        if one.prose or one.length - shortest >= (0.5 if likely else 2.5):
            found.append(one)
    return found if len(found) < len(columns) else found[1:]


def by_content(
    free: Columns, table: Table, lang: str | None, titled: bool
) -> tuple[Columns, Columns]:
    """The columns of words, and of clues. `titled`: another column names each row's list."""
    varied = [one for one in free if one.varied] or free
    if not varied[1:]:
        return varied, []
    first, second, *more = varied
    each = [{"column": a.number, "clue_column": b.number} for a, b in (varied[:2], (second, first))]
    commas = most(map(is_list, second.cells), 0.6)
    spaces = all(cell.split()[3:] and not is_phrase(cell.split()) for cell in second.cells)
    if not (more or titled) and (commas or (spaces and _labels_words(first, second))):
        between = "comma" if commas else "space"
        listed = {"column": second.number, "word_separator": between, "clue_column": "none"}
        choices = [listed | {"list_column": first.number}, listed | {"lists_by": "none"}]
        choices = choices[:: -1 if first.cells[0].islower() else 1]
        raise Doubt("whether each line is a list, or a word with its clue", *choices, each[0])
    if not more and lang and get_language(lang).code != "en":
        foreign = [one for one in varied if not is_english(one.cells)]
        if len(foreign) == 1 and (foreign == [first] or second.length < 3):
            return foreign, [one for one in varied if one not in foreign]
    clues = wordy(varied, 3 if table.separator == "comma" else 2)
    if table.typed and most((is_list(",".join(r.cells), 5) for r in table.body[:SAMPLE]), 0.6):
        clues = [one for one in clues if one.prose]  # a few phrases happen to fall in one column
    words = [one for one in varied if one not in clues]
    if table.separator == "marks" and not first.prose:
        forms = (b.startswith(a[:-1]) for a, b in zip(first.cells, second.cells, strict=False))
        if first in clues or (not clues and second.cells[1:] and most(forms, 0.7)):  # hop → hopped
            raise Doubt("which side is the word", *each, _ONE_LIST)
        return [first], [second]
    if titled and words[2:]:
        return words, clues
    spilt = clues and words[0].at < clues[0].at < words[-1].at and len(words) != len(clues)
    if spilt and (table.typed or not words[3:]):  # the rest of a clue, after its commas
        return words[:1], clues
    if len(words) in (1, len(clues)) and not (first.role == second.role == "language"):
        return words, clues
    return _side_by_side(free, table, each), []


def _labels_words(first: Column, second: Column) -> bool:
    """Whether lines are like `Farm: cow pig hen goat`, and not like definitions."""
    bare = all(cell.replace(" ", "").isalpha() and cell.islower() for cell in second.cells)
    return bool(bare and first.cells[1:] and first.cells[0].istitle() and is_english(second.cells))


def _side_by_side(free: Columns, table: Table, each: list[dict[str, str]]) -> Columns:
    """Several columns of words are one list only if nothing hints at a title or a translation."""
    rows, first = table.body[:SAMPLE], free[0]
    widths = {len(row.filled) for row in rows}
    header = {"header_row": str((table.header or rows[0]).line)}
    by_rows, by_columns = {"lists_by": "rows", "list_column": first.number}, {"lists_by": "columns"}
    capitals = not any(cell[0].islower() for cell in first.cells)
    # As in "Farm, cow, pig" and "Farm, COW, PIG".
    others = [cell for one in free[1:] for cell in one.cells]
    titles = capitals and not (first.cells[0].isupper() or most(map(str.istitle, others), 0.1))
    if table.header:
        choices = [*each, _ONE_LIST]
        choices.insert(2 * (first.role == "language"), by_columns | header)
    elif not rows[1:] or all(re.match(r"\d+[.)] ", cell) for row in rows for cell in row.filled):
        return free
    elif max(widths) > 2:
        regular = capitals and len(widths) == 1 and min(widths) > 7 and len(rows) > 2
        # A spreadsheet's rows or columns may each be a list. Not so if one title is above them
        # all, if the alphabet runs through them, or if a lone row runs over.
        across, down = [c for r in rows for c in r.filled], [c for one in free for c in one.cells]
        ordered = any(cells == sorted(cells, key=str.lower) for cells in (across, down))
        bank = not capitals and (table.rows[0].heading or len(rows) == len(widths) == 2)
        wrapped = not regular if table.typed else ordered or bank
        if len(rows) > 2 and widths in ({3}, {4}) and any(is_english(one.cells) for one in free):
            wrapped = wrapped and all(is_english(one.cells, 0.4) for one in free)  # or translations
        if wrapped and not titles and all(one.varied and not one.prose for one in free):
            table.note("every-cell", "every cell is a word. For a list a row, give {@list_column}.")
            return free
        choices = [_ONE_LIST, by_columns | header, each[0]]
        choices.insert(0 if titles or min(widths) > 3 else 2, by_rows)
        if any(one.prose for one in free):  # so each row is about one word
            choices[:0] = each
    elif table.typed and (not free[1].cells[1:] or all(is_english(one.cells) for one in free)):
        table.note("every-cell", "both columns were taken as words. {@column} chooses one.")
        return free
    elif capitals and not table.typed and all(cell[0].isupper() for cell in rows[0].filled):
        choices = [each[0] | header, each[1] | header, by_columns | header, each[0]]
    else:
        whole = {"separator": "none"} if table.separator == "comma" else by_columns | header
        choices = [*each, _ONE_LIST, whole]
    raise Doubt("which columns hold the words", *choices)
