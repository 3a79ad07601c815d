"""Completing the reading that the user stated. Where none is clearly right, this raises `Doubt`."""

import re
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from wordgen.words.language import get_language
from wordgen.words.options import ReadOptions
from wordgen.words.reading.headings import key, language_named, reads_like_title, role
from wordgen.words.reading.hidden import is_phrase, is_sentence, without_notes
from wordgen.words.reading.language import is_english
from wordgen.words.reading.lines import is_list
from wordgen.words.reading.roles import MORE_WORDS, Reading, columns_named
from wordgen.words.reading.table import SAMPLE, Doubt, Table, has_letters, most

_PICTURE = r"(?i).+\.(png|jpe?g|gif|svg|webp)|[\u2190-\u2bff\u200d\U0001f000-\U0001faff]+"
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
        return most(is_sentence(cell) or re.search(r"\+|__", cell) for cell in self.cells)


def complete(table: Table, options: ReadOptions) -> Reading:
    """The reading of an outlined table. It notes the language, if a heading names it."""
    headings = [table.header.cell(at) if table.header else "" for at in range(table.width)]
    columns = [Column(at, name, role(name), table.column(at)) for at, name in enumerate(headings)]
    free = [column for column in columns if column.cells]

    def take(field: str, guessed: list[Column]) -> list[Column]:
        if stated := getattr(options, field):
            guessed = [columns[at] for at in columns_named(stated, table, field)]
        free[:] = [column for column in free if column.at not in {one.at for one in guessed}]
        return guessed

    def headed(name: str) -> list[Column]:
        return [column for column in free if column.role == name]

    everything = (options.column or "").lower() == "all"
    words = [] if everything else take("column", [])
    pictures = [one for one in free if all(re.fullmatch(_PICTURE, cell) for cell in one.cells)]
    picture = take("picture_column", (headed("picture") + pictures)[:1])
    fact, clues = take("fact_column", headed("fact")[:1]), take("clue_column", headed("clue"))
    title = take(
        "list_column", [] if options.lists_by == "none" else _list_column(free, words, table)
    )
    if table.separator != "marks":  # where 1914 may be the word
        free = [one for one in free if has_letters("".join(one.cells))] or ([] if words else free)
    lists_by = options.lists_by
    series = free[1:] and all(reads_like_title(one.heading) and one.role != "word" for one in free)
    if not words and (everything or series or lists_by in ("columns", "rows")):
        words, lists_by = free, lists_by or ("columns" if series and not everything else None)
    words = words or _headed_words(free, options.lang, bool(clues), table)
    free = (
        [
            one
            for one in free
            if one.role in (None, "language") and not reads_like_title(one.heading)
        ]
        if words
        else [one for one in free if one.role not in ("other", "group", "list")] or free
    )
    if not words:
        words, found = _by_content(
            free or [next(c for c in columns if c.cells)], table, options.lang, bool(title)
        )
    else:
        rest = [one for one in free if one not in words]
        paired = len(rest) == 1 and (options.column or rest[0].role)  # a second language
        found = rest if paired else [one for one in _wordy([words[0], *rest]) if one in rest]
    clues = clues or ([] if options.clue_column else found)
    if len(clues) != len(words):
        fact, clues = fact or clues[: bool(title and words[1:])], clues[: not words[1:]]
    if not words[1:] and (code := language_named(words[0].heading)):
        table.about.setdefault("lang", code)
    separator = options.word_separator or _word_separator(words, clues, table, options, bool(title))
    places = ([one.at for one in group] for group in (words, clues, title, fact, picture))
    return Reading._make(
        [*places, lists_by or ("none" if title else _by_headings(table)), separator]
    )


def _list_column(free: list[Column], words: list[Column], table: Table) -> list[Column]:
    """The column that names each row's list: it is headed so, or comes first and repeats."""
    texts = [one for one in free if has_letters("".join(one.cells))]
    if not (words := words or [c for c in free if c.role in ("word", "maybe")] or texts[1:]):
        return []
    rows = len(table.body[:SAMPLE])
    many = (
        texts[3:]
        or words[2:]
        or most(cell.split()[2:] or is_list(cell, 2) for cell in words[0].cells)
    )
    for one in sorted(free, key=lambda one: (one.role != "list", one not in texts)):
        size, before = rows / len({*one.cells}), one.at < words[0].at
        if one.role in ("list", "group"):
            if (size >= 2 or (many and before)) and (before or one.role == "list" or size >= 8):
                return [one]
        elif one in texts[:1] and before and size >= 2 and not (one.role or table.typed):
            runs = len(list(groupby(one.cells))) == len({*one.cells})
            if runs and (len(one.cells) == rows or not texts[2:]):
                return [one]
    return []


def _headed_words(free: list[Column], lang: str | None, clued: bool, table: Table) -> list[Column]:
    code = get_language(lang).code if lang else ""
    named = [one for one in free if one.role == "word"]
    named = named or [one for one in free if language_named(one.heading) == code]
    named = named or [one for one in free if one.role == "maybe"]
    stems = [key(one.heading).rstrip("0123456789") for one in named]  # Word 1, Word 2
    same = [one for one, stem in zip(named, stems, strict=True) if stem == stems[0]]
    if not table.header or not same or (same != named and named[0].role != "word"):
        return []
    # Under a last heading, Words, a row may go on for as many cells as it likes.
    goes_on = not clued and same[-1].at == len(table.header.cells) - 1
    return same + [one for one in free if goes_on and one.at > same[-1].at]


def _wordy(columns: list[Column], least: int = 2) -> list[Column]:
    """The columns that read like clues. One of a pair does with `least` phrases."""
    shortest, found = min(one.length for one in columns), []
    for one in columns:
        phrases = sum(" " in cell for cell in one.cells)
        article = one.cells[1:] and any(re.match(r"(?i)(an?|the|to) ", cell) for cell in one.cells)
        likely = one is not columns[0] and 2 * phrases >= len(one.cells)
        likely = likely and bool(article or (not columns[2:] and phrases >= least))
        if one.prose or one.length - shortest >= (0.5 if likely else 2.5):
            found.append(one)
    return found if len(found) < len(columns) else found[1:]


def _by_content(
    free: list[Column], table: Table, lang: str | None, titled: bool
) -> tuple[list[Column], list[Column]]:
    """The columns of words and of clues, where no heading tells."""
    varied = [one for one in free if 2 * len({*one.cells}) > len(one.cells)] or free
    if not varied[1:]:
        return varied, []
    first, second, *more = varied
    each = [{"column": a.number, "clue_column": b.number} for a, b in (varied[:2], (second, first))]
    if not (more or titled) and most((is_list(cell) for cell in second.cells), 0.6):
        listed = {"column": second.number, "word_separator": "comma", "clue_column": "none"}
        choices = [listed | {"list_column": first.number}, listed | {"lists_by": "none"}]
        choices.sort(key=lambda choice: ("list_column" in choice) == first.cells[0].islower())
        raise Doubt("whether each line is a list, or a word with its clue", *choices, each[0])
    if not more and lang and get_language(lang).code != "en":
        foreign = [one for one in varied if not is_english(one.cells)]
        if len(foreign) == 1 and (foreign == [first] or second.length < 3):
            return foreign, [one for one in varied if one not in foreign]
    clues = _wordy(varied, 3 if table.separator == "comma" else 2)
    words = [one for one in varied if one not in clues]
    if table.separator == "marks" and not first.prose:
        forms = (b.startswith(a[:-1]) for a, b in zip(first.cells, second.cells, strict=False))
        if first in clues or (not clues and second.cells[1:] and most(forms, 0.7)):  # hop → hopped
            raise Doubt("which side is the word", *each, _ONE_LIST)
        return [first], [second]
    if titled and words[2:]:
        return words, clues
    if (
        clues
        and words[0].at < clues[0].at
        and len(words) != len(clues)
        and (table.typed or not words[3:])
    ):
        words = words[:1] if clues[0].at < words[-1].at else words
    if len(words) in (1, len(clues)) and not (first.role == second.role == "language"):
        return words, clues
    return _side_by_side(free, table, each), []


def _side_by_side(free: list[Column], table: Table, each: list[dict[str, str]]) -> list[Column]:
    """Several columns of words are one list only if nothing hints at a title or a translation."""
    rows, first = table.body[:SAMPLE], free[0]
    widths = {len(row.filled) for row in rows}
    by_rows = {"list_column": first.number, "column": f"{first.at + 2}-"}
    by_columns = {"lists_by": "columns", "header_row": str((table.header or rows[0]).line)}
    capitals = not any(cell[0].islower() for cell in first.cells)
    # As in "Farm, cow, pig" and "Farm, COW, PIG".
    titles = (
        capitals
        and not any(cell.istitle() for cell in free[1].cells)
        and not first.cells[0].isupper()
    )
    if table.header:
        choices = [*each, _ONE_LIST]
        choices.insert(2 * (first.role == "language"), by_columns)
    elif not rows[1:]:
        return free
    elif max(widths) > 2:
        wrapped = table.typed or (not capitals and widths != {3})
        if wrapped and not titles and not (capitals and min(widths) > 7):
            return free
        choices = [_ONE_LIST, by_columns, each[0]]
        choices.insert(0 if titles or min(widths) > 3 else 2, by_rows)
    elif table.typed and (not free[1].cells[1:] or all(is_english(one.cells) for one in free)):
        table.note("two-columns", "both columns were taken as words. {@column} chooses one.")
        return free
    else:
        choices = [
            *each,
            _ONE_LIST,
            {"separator": "none"} if table.separator == "comma" else by_columns,
        ]
    raise Doubt("which columns hold the words", *choices)


def _word_separator(
    words: list[Column], clues: list[Column], table: Table, options: ReadOptions, titled: bool
) -> str:
    """Whether the cells of the words' columns each hold several words."""
    cells = [cell.rstrip(",;") for one in words[:20] for cell in one.cells]
    plural = titled or key(words[0].heading) in ("WORDS", "WORDLIST", "SPELLINGS")
    tight = table.typed and any(re.search(r"[;\t|]|,[^\s\d]", cell) for cell in cells)
    mostly = most((is_list(cell, 2 if plural else 3) for cell in cells), 0.6)
    headed = any(row.heading for row in table.rows[1:SAMPLE])
    if tight or mostly or (not clues and any(is_list(cell, 4 - headed) for cell in cells)):
        return "comma"
    spaced = [without_notes(cell).split() for cell in cells]
    run_on = most((parts[2:] and not is_phrase(parts) for parts in spaced), 0.7) and not clues
    if run_on or (most(map(is_sentence, cells)) and not options.column):
        choices = [{"column": one.number} for one in clues] or [{"word_separator": "space"}]
        raise Doubt("whether each entry is one phrase", *choices, {"word_separator": "none"})
    return "none"


def _by_headings(table: Table) -> str:
    """Headings part a file into lists if it starts with one, and each has a few words under it."""
    rows = (row for row in table.rows if not (row.heading and re.match(MORE_WORDS, row.text)))
    runs = [(heading, list(run)) for heading, run in groupby(rows, lambda row: row.heading)]
    several = [
        run[1:] or run[0].cells[2:] or "," in run[0].text for heading, run in runs if not heading
    ]
    return "headings" if runs[0][0] and several[1:] and most(several, 0.75) else "none"
