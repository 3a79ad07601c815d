"""A reading gives each column its role. Applied to a table, it gives the lists."""

import re
from typing import NamedTuple

from wordgen.words.reading.headings import key
from wordgen.words.reading.lines import SEPARATORS, unwrap, without_markers, words_in
from wordgen.words.reading.table import Draft, Item, Row, Table, has_letters

# Words under such a heading belong to the list above it.
MORE_WORDS = r"(?i)(bonus|challenge|extra|extension|optional|tricky|review|more)\b"


class Reading(NamedTuple):
    """Named as the options that state it are. Columns count from 0."""

    column: list[int]
    clue_column: list[int]  # one, or one beside each column of words
    list_column: list[int]  # the title, and then any chapter
    fact_column: list[int]
    picture_column: list[int]
    lists_by: str
    word_separator: str

    def options(self, table: Table) -> dict[str, str]:
        """As users write them, without those that say nothing."""
        names = {mark: name for name, mark in SEPARATORS.items()}
        stated = {
            "separator": names.get(table.separator, table.separator) if table.width > 1 else "",
            "header_row": str(table.header.line or "") if table.header else "",
        }
        for name, value in self._asdict().items():
            stated[name] = (
                value if isinstance(value, str) else ",".join(str(at + 1) for at in value)
            )
        if self.column[2:] and self.column == list(range(self.column[0], table.width)):
            stated["column"] = f"{self.column[0] + 1}-"
        return {n: v for n, v in stated.items() if v and (v != "none" or n == "separator")}


def columns_named(wanted: str, table: Table, field: str) -> list[int]:
    """The columns of a heading, number, letter or range, or of several with commas between."""
    headings = table.header.cells if table.header else []
    named = [
        at
        for at, cell in enumerate(headings)
        if key(cell) == key(wanted) != "" and table.column(at)
    ]
    if (named and not re.fullmatch(r"\d{1,2}\W.*", wanted)) or (
        wanted.lower() == "none" and field != "column"
    ):
        return named
    if "," in wanted:
        return [at for part in wanted.split(",") for at in columns_named(part, table, field)]
    numbered = re.sub(r"\b[A-Z]\b", lambda letter: str(ord(letter[0]) - 64), wanted.upper().strip())
    if found := re.fullmatch(r"([1-9]\d{0,4})(-(\d{0,5}))?", numbered):
        places = range(int(found[1]) - 1, int(found[3] or (table.width if found[2] else found[1])))
        if used := [at for at in places if table.column(at)]:
            return used
    text = "it has no column {wanted!r} with anything in it. Choose from {all}, or all."
    every = _described(list(range(table.width)), table)
    raise table.error("no-column", text, field=field, wanted=wanted, all=every)


def _described(places: list[int], table: Table) -> str:
    """Columns by number and top cell, for a message."""
    top = table.header or table.body[0]
    return ", ".join(f"{at + 1} ({top.cell(at)[:25]!r})" for at in places[:8])


def drafts_of(table: Table, reading: Reading) -> list[Draft]:
    """The lists of an outlined table. What is left out is noted on it."""
    words, clues = reading.column, reading.clue_column
    clue_of = dict(zip(words, clues, strict=False))
    named, fact, picture = (next(iter(places), None) for places in reading[2:5])
    # A clue with an unquoted comma spills into further cells.
    width = len(table.header.cells) if table.header else min(len(row.cells) for row in table.body)
    joint = SEPARATORS.get(table.separator, table.separator)
    spills = joint in (",", ";") and not words[1:] and clues[:1] >= [max(width - 1, words[0] + 1)]
    # A row of many words is a list, so its fact and picture are the list's.
    whole = bool(words[1:]) or reading.word_separator != "none"

    drafts: dict[object, Draft] = {}
    if reading.lists_by == "columns":
        drafts = {at: Draft(table.header.cell(at) if table.header else "") for at in words}
    title = chapter = ""
    group: object = None
    for row in table.rows:
        if row.heading:
            if reading.lists_by in ("headings", "blocks") and not re.match(MORE_WORDS, row.text):
                chapter = chapter if group in drafts else title  # a heading above a heading
                title, group = _title(row), row.line
            continue
        chapter = unwrap("".join(map(row.cell, reading.list_column[1:]))) or chapter
        if title_cell := unwrap(row.cell(named)):  # a merged cell fills only its first row
            label = table.header.cell(named) if table.header and title_cell.isdigit() else ""
            title, group = f"{label.strip(' #')} {title_cell}".strip(), (chapter, key(title_cell))
        about = unwrap(row.cell(fact)), row.cell(picture)
        for at in filter(row.cell, words):
            place = {"rows": row.line, "columns": at}.get(reading.lists_by, group)
            draft = drafts.get(place) or drafts.setdefault(place, Draft(title, chapter=chapter))
            clue = unwrap(
                f"{joint} ".join(row.cells[clues[0] :]) if spills else row.cell(clue_of.get(at))
            )
            for word in words_in(row.cells[at], reading.word_separator):
                draft.items.append(Item(row.line, word, clue, *(() if whole else about)))
            if whole:
                draft.fact, draft.picture = draft.fact or about[0], draft.picture or about[1]
    chapters = {draft.chapter for draft in drafts.values()}
    for draft in drafts.values():
        draft.chapter *= len(chapters) > 1  # a lone one is the whole file's title
        texts = [item.text for item in draft.items]
        if (bare := list(map(unwrap, texts if table.typed else without_markers(texts)))) != texts:
            draft.items = [i._replace(text=text) for i, text in zip(draft.items, bare, strict=True)]
        if texts[1:] and len(facts := {item.fact for item in draft.items}) == 1:
            draft.fact = draft.fact or facts.pop()  # given again on each of its rows
    used = {at for places in (words, clues, *reading[2:5]) for at in places}
    _note_the_rest(
        table,
        words,
        list(drafts.values()),
        used | {*range(clues[0], table.width)} if spills else used,
    )
    return list(drafts.values())


def _title(row: Row) -> str:
    return unwrap(row.text.strip(":,; ")).strip(":")


def _note_the_rest(table: Table, words: list[int], drafts: list[Draft], used: set[int]) -> None:
    """Gives a lone list its title, and says what became of other headings, rows and columns."""
    if drafts[1:]:
        text = "read as {count} lists. To make them one, set {@lists_by} to none."
        table.note("several-lists", text, count=len(drafts))
    elif drafts and table.rows[0].heading and not drafts[0].title:
        drafts[0].title = title = _title(table.rows[0])
        table.note("title", "{title!r} was taken as the title.", table.rows[0].line, title=title)
    titles = {name for draft in drafts for name in (draft.title, draft.chapter)}
    table.left_out([r for r in table.rows if r.heading and _title(r) not in titles], "headings")
    wordless = [row for row in table.body if not any(map(row.cell, words))]
    table.left_out([row for row in wordless if row.text not in titles], "no word in the row")
    if others := [
        i for i in range(table.width) if i not in used and has_letters("".join(table.column(i)))
    ]:
        text = "words are from column {words}; left out column {others}. {@column} chooses another."
        table.note(
            "unused-column", text, words=_described(words, table), others=_described(others, table)
        )
