"""Completing the reading that the user stated. Where none is clearly right, this raises `Doubt`."""

import re
from itertools import groupby

from wordgen.words.language import get_language
from wordgen.words.options import ReadOptions
from wordgen.words.reading.columns import Column, Columns, by_content, wordy
from wordgen.words.reading.headings import key, language_named, reads_like_title, role
from wordgen.words.reading.hidden import is_phrase, is_sentence, without_notes
from wordgen.words.reading.lines import is_list
from wordgen.words.reading.roles import MORE_WORDS, Reading, columns_named
from wordgen.words.reading.table import SAMPLE, Doubt, Table, has_letters, most

_PICTURE = r"(?i).+\.(png|jpe?g|gif|svg|webp)|[\u2190-\u2bff\u200d\U0001f000-\U0001faff]+"
_LABELS = ("other", "group", "list", "chapter")


def complete(table: Table, options: ReadOptions) -> Reading:
    """The reading of an outlined table. It notes the language, if a heading names it."""
    headings = [table.header.cell(at) if table.header else "" for at in range(table.width)]
    columns = [Column(at, name, role(name), table.column(at)) for at, name in enumerate(headings)]
    free = [column for column in columns if column.cells]

    def take(field: str, guessed: Columns) -> Columns:
        if stated := getattr(options, field):
            guessed = [columns[at] for at in columns_named(stated, table, field)]
        free[:] = [column for column in free if column.at not in {one.at for one in guessed}]
        return guessed

    def headed(name: str) -> Columns:
        return [column for column in free if column.role == name]

    everything, lists_by = (options.column or "").lower() == "all", options.lists_by
    words = [] if everything else take("column", [])
    pictures = [one for one in free if all(re.fullmatch(_PICTURE, cell) for cell in one.cells)]
    picture = take("picture_column", (headed("picture") + pictures)[:1])
    facts = headed("fact") + [one for one in free if lists_by == "rows" and one.prose]
    fact, clues = take("fact_column", facts[:1]), take("clue_column", headed("clue"))
    title = [] if lists_by == "none" else _list_column(free, words, table)
    title = take("list_column", title + [c for c in headed("chapter") if title and c not in title])
    if table.separator != "marks":  # where 1914 may be the word
        free = [one for one in free if most(map(has_letters, one.cells), 0.3)] or (
            [] if words else free
        )

    series = free[1:] and all(reads_like_title(one.heading) and one.role != "word" for one in free)
    if not words and (everything or series or lists_by in ("columns", "rows")):
        words, lists_by = free, lists_by or ("columns" if series and not everything else None)
    if words := words or _headed_words(free, options.lang, bool(clues), table):
        found = _clues_for(words, free, bool(options.column))
    else:
        likely = [one for one in free if one.role not in _LABELS] or free
        likely = likely or [next(column for column in columns if column.cells)]
        words, found = by_content(likely, table, options.lang, bool(title))
    clues = clues or ([] if options.clue_column else found)
    if len(clues) != len(words):  # beside a row of words, a sentence is about them all
        fact, clues = fact or clues[: bool(title and words[1:])], clues[: not words[1:]]
    if not words[1:] and (code := language_named(words[0].heading)):
        table.about.setdefault("lang", code)
    separator = options.word_separator or _word_separator(words, clues, table, options, bool(title))
    places = ([one.at for one in group] for group in (words, clues, title, fact, picture))
    lists_by = lists_by or ("none" if title else _by_headings(table))
    return Reading._make([*places, lists_by, separator])


def _list_column(free: Columns, words: Columns, table: Table) -> Columns:
    """The column that names each row's list: it is headed so, or comes first and repeats."""
    texts = [one for one in free if has_letters("".join(one.cells))]
    if not (words := words or [c for c in free if c.role in ("word", "maybe")] or texts[1:]):
        return []
    rows = len(table.body[:SAMPLE])
    several = most(cell.split()[2:] or is_list(cell, 2) for cell in words[0].cells)
    typed = table.typed and table.separator != "tab"
    whole = several or texts[3:] or words[2:]  # each row is a whole list
    for one in sorted(free, key=lambda one: (one.role != "list", one not in texts)):
        size, before = rows / len({*map(key, one.cells)}), one.at < words[0].at
        if one.role in ("list", "group", "chapter"):
            if (size >= 2 or (before and (whole or size > 1.3))) and (
                before or one.role != "group" or size >= 8
            ):
                return [one]
        elif one in texts[:1] and before and size >= 2 and not (one.role or typed):
            runs = len(list(groupby(one.cells))) == len({*one.cells})
            if runs and (len(one.cells) == rows or not texts[2:]):
                return [one]
    return []


def _headed_words(free: Columns, lang: str | None, clued: bool, table: Table) -> Columns:
    code = get_language(lang).code if lang else ""
    named = [one for one in free if one.role == "word"]
    named = named or [one for one in free if language_named(one.heading) == code]
    named = named or [one for one in free if one.role == "maybe"]
    stems = [key(one.heading).rstrip("0123456789") for one in named]  # Word 1, Word 2
    same = [one for one, stem in zip(named, stems, strict=True) if stem == stems[0]]
    if not table.header or not same or (same != named and named[0].role != "word"):
        return []
    # Under a last heading, Words, a row may go on for as many cells as it likes.
    goes_on = (
        not clued and table.separator != "marks" and same[-1].at == len(table.header.cells) - 1
    )
    return same + [one for one in free if goes_on and one.at > same[-1].at]


def _clues_for(words: Columns, free: Columns, chosen: bool) -> Columns:
    """A second language, the other of a pair of which one was `chosen`, or else sentences."""
    rest = [one for one in free if one not in words and one.role in (None, "language")]
    rest = [one for one in rest if not reads_like_title(one.heading)]
    if len(rest) == 1 and (chosen or rest[0].role):
        return rest
    return [one for one in wordy([words[0], *rest]) if one in rest]


def _word_separator(
    words: Columns, clues: Columns, table: Table, options: ReadOptions, titled: bool
) -> str:
    """Whether the cells of the words' columns each hold several words."""
    cells = [cell.rstrip(",;") for one in words[:20] for cell in one.cells]
    plural = titled or key(words[0].heading) in ("WORDS", "WORDLIST", "SPELLINGS")
    tight = table.typed and any(re.search(r"[;\t|]|,[^\s\d]", cell) for cell in cells)
    mostly = most((is_list(cell, 2 if plural else 3) for cell in cells), 0.6)
    headed = any(row.heading for row in table.rows[1:SAMPLE])
    if tight or mostly or (not clues and any(is_list(cell, 4 - headed) for cell in cells)):
        return "comma"
    # Three words with capitals are a name, as often as not.
    spaced = [(without_notes(cell).split(), cell.istitle() and not plural) for cell in cells]
    run_on = most((parts[2 + name :] and not is_phrase(parts) for parts, name in spaced), 0.7)
    sizes = {len(parts) for parts, _ in spaced[:-1]}  # phrases would not all be of one length
    run_on = run_on or bool(spaced[3:] and len(sizes) == 1 and min(sizes) > 3)
    if (run_on and not clues) or (most(map(is_sentence, cells)) and not options.column):
        choices = [{"column": one.number} for one in clues] or [{"word_separator": "space"}]
        raise Doubt("whether each entry is one phrase", *choices, {"word_separator": "none"})
    return "none"


def _by_headings(table: Table) -> str:
    """Headings part a file into lists if it starts with one, and each has a few words under it."""
    rows = (row for row in table.rows if not (row.heading and re.match(MORE_WORDS, row.text)))
    runs = [(heading, list(run)) for heading, run in groupby(rows, lambda row: row.heading)]
    under = [run for heading, run in runs if not heading]
    several = most((run[1:] or run[0].cells[2:] or "," in run[0].text for run in under), 0.75)
    return "headings" if runs[0][0] and under[1:] and several else "none"
