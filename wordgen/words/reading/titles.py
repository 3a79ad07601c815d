"""Headings and remarks among a table's rows: those written as such, and those unlike the rest."""

import re
from collections.abc import Callable

from wordgen.words.reading.headings import key, reads_like_title, role
from wordgen.words.reading.hidden import is_sentence
from wordgen.words.reading.lines import is_list
from wordgen.words.reading.table import SAMPLE, Doubt, Row, Table, has_letters, most

_HEADING = re.compile(
    r"#(?!\d+\W|[A-Z/0]+[!?A]$)[# ]*(\w.*?)[# ]*|(?i:title|topic|theme): *([^:]+)"
    r"|[-=*]{2,} *(\w[^*]*?) *[-=*]{2,}:?|\[(\w[^\[\]]+)\]"
)
_COMMENT = r"(?i)//|(name|date|class|score|\w+:) *_{3,}"
_TOTALS = ("TOTAL", "TOTALS", "GRANDTOTAL", "TOTALWORDS", "SUM", "COUNT")


def with_written_headings(rows: list[Row], table: Table) -> list[Row]:
    """Marks headings written `# So`, underlined and the like. Leaves out comments and rules."""
    kept: list[Row] = []
    comments = []
    for row in rows:
        text, apart = row.text, not kept or kept[-1].line < row.line - 1
        if text.isalnum() or (row.filled[1:] and not row.cells[0].startswith("# ")):
            kept.append(row)
        elif re.fullmatch(r"[-=_*~#]{3,}", text):
            if not apart and row is not rows[-1] and (not kept[1:] or kept[-2].line < row.line - 2):
                kept[-1] = kept[-1]._replace(heading=True)
        elif re.match(_COMMENT, text) or (not apart and re.match("# ?[a-z]", text)):
            comments.append(row)
        elif not text[0].islower() and len(text) < 200 and (found := _HEADING.fullmatch(text)):
            kept.append(Row(row.line, [found[found.lastindex or 0]], True))
        else:
            kept.append(row)
    table.left_out(comments, "comments")
    # Bold marks nothing if most rows have it, and in a list with no bold title it marks hard words.
    every = most((row.heading for row in kept[:SAMPLE]), 0.7)
    for at, row in enumerate(kept):
        if row.heading and not reads_like_title(row.text):
            apart = kept[0].heading or kept[at - 1].line < row.line - 1 or len(row.filled) > 1
            kept[at] = row._replace(heading=apart and not every and row is not kept[-1])
    return kept


def _case(text: str) -> str:
    capital = text.lstrip("\"'“¿¡*")[:1].isupper()
    return "upper" if text.isupper() else "capital" if capital else "lower"


def stands_out(row: Row, below: list[Row]) -> bool:
    """Whether a row's capitals set it apart from the rows below."""
    cases = {_case(cell) for other in below for cell in other.filled[: len(row.filled)]}
    return len(cases) == 1 and not {*map(_case, row.filled)} & {"lower", *cases}


class Page:
    """Rows as a reader sees them: in blocks, and mostly alike. `wide` says if one has two cells."""

    def __init__(self, rows: list[Row], wide: Callable[[Row], bool], table: Table) -> None:
        self.rows, self.wide, self.table = rows, wide, table
        body = [row for row in rows[:SAMPLE] if not row.heading]
        self.clued = most(map(wide, body))
        self.prose = most(is_sentence(row.text) and not wide(row) for row in body)
        self.marked = most((row.marked for row in body), 0.4)
        self.numbered = most((row.filled[0].isdigit() for row in body), 0.5)
        self.single = most((row.text.isalpha() for row in body), 0.4)
        self.titles = most((reads_like_title(row.text) for row in body), 0.6)
        # Blank lines part blocks, unless all is double-spaced. Failing those, capitals may.
        starts = [at for at in range(1, len(rows)) if rows[at].line > rows[at - 1].line + 1]
        if not starts and len(rows) < 50 * SAMPLE and self.single:
            capitals = [at for at, row in enumerate(rows) if not row.text[0].islower()]
            runs = zip(capitals, [*capitals[1:], len(rows)], strict=False)
            sure = capitals[2:] or all(rows[at].text.isupper() for at in capitals)
            if sure and capitals[:1] == [0] and all(end - at > 3 for at, end in runs):
                starts = capitals[1:]
        starts = [0, *starts] if 3 * len(starts) < 2 * len(rows) else [0]
        self.ends = dict(zip(starts, [*starts[1:], len(rows)], strict=True))
        self.tops = {at for at, end in self.ends.items() if end - at > 2}
        self.alike = len(self.tops) > 1 and all(
            {"case", "width"} & self.signs(at) for at in self.tops
        )

    def signs(self, at: int) -> set[str]:
        """The weak signs that a row at the top of a block is a title. It takes two."""
        row, apart, wide = self.rows[at], at + 1 in self.ends, self.wide
        below = self.rows[at + 1 : min(self.ends.get(at + apart, len(self.rows)), at + 20)]
        if not below[1:] or row.text[0].islower() or wide(row):
            return set()
        signs = {
            "case": stands_out(row, below),
            "width": all(map(wide, below)),
            "apart": apart,
            "alone above a long list": apart and len(below) > 4 and len(self.ends) == 2,
            "phrase": " " in row.text and not most(" " in r.text and not wide(r) for r in below),
            "the file's name": key(row.text) == key(self.table.stem),
        }
        return {sign for sign, seen in signs.items() if seen}

    def is_heading(self, at: int, top: bool) -> bool:
        """`top`: it starts a block, or follows a heading."""
        row, after = self.rows[at : at + 2]
        text, capital = row.text, not row.text[0].islower()
        if text.endswith(":"):  # in a list with clues, "cat:" only lacks its clue
            return not self.clued or reads_like_title(text) or (top and capital)
        if is_list(text) or row.filled[1:]:
            return False
        if is_list(",".join(after.filled)) and capital and not self.wide(row):
            return self.table.typed or top
        if self.marked and not row.marked:
            above = at < 10 and not any(other.marked for other in self.rows[:at])
            return above or (after.marked and capital)
        if not at and capital and self.ends[0] == 2 and reads_like_title(after.text):
            return not (self.titles and self.clued)  # above its subtitle
        if reads_like_title(text) and not self.titles and not row.marked:
            return top or (any(map(str.isdigit, text)) and not (self.clued and self.wide(row)))
        return top and not row.marked and len(self.signs(at)) + (self.alike and at in self.tops) > 1

    def is_remark(self, at: int, top: bool, after_remark: bool) -> bool:
        """A sentence among words, a letter's greeting or ending, or a total."""
        row = self.rows[at]
        (first, *others), foot = row.filled, top and at > 0 and self.ends.get(at) == len(self.rows)
        if (foot or others) and key(first) in _TOTALS and not first.islower():
            return not has_letters("".join(others))
        if self.numbered and others and not first[0].isdigit():  # such as each column's rule
            return at > 1 and all(cell.count(" ") > 2 for cell in others)
        listed = row.marked or first[-1] == ":" or (self.wide(row) and (self.clued or not top))
        if listed or self.prose or " " not in first or reads_like_title(first):
            return False
        closing = foot and at > len(self.rows) - 3 and first.count(" ") > 1 and not first.istitle()
        aside = (after_remark and at not in self.ends) or (top and first[-1] == ",") or closing
        return is_sentence(first) or bool(aside and self.single and first[0].isupper())

    def with_headings(self, lists_by: str | None) -> list[Row]:
        """The rows with their headings marked, and without remarks."""
        kept, remarks, top, remark = [], [], True, False
        for at, row in enumerate(self.rows):
            top = top or at in self.ends
            if lists_by == "blocks" and at in self.ends:
                row = row._replace(heading=True)
            elif row.heading or (row.text.isalpha() and row.text.islower() and not self.marked):
                remark = False
            elif remark := self.is_remark(at, top, remark):
                remarks.append(row)
                continue
            elif row is not self.rows[-1] and self.is_heading(at, top):
                if at and self.rows[at - 1].heading and row.text.count(" ") > 4:
                    remarks.append(row)  # it describes the list that has just been named
                    continue
                row = row._replace(heading=True)
            kept.append(row)
            top = row.heading
        self.table.left_out(remarks, "remarks, not words")
        if kept and not (lists_by or self.marked or self.clued or any(r.heading for r in kept)):
            self._doubt_the_tops()
        return kept

    def _doubt_the_tops(self) -> None:
        texts = [row.text for row in self.rows]
        capitals = len(self.tops) > 2 and all(texts[at][0].isupper() for at in self.tops)
        phrases = len(self.tops) > 1 and self.tops == {at for at, x in enumerate(texts) if " " in x}
        if phrases or (capitals and texts != sorted(texts)):
            question = "whether the first line of each block is its title"
            raise Doubt(question, {"lists_by": "blocks"}, {"lists_by": "none"})
        if {"case", "apart"} & self.signs(0) and not role(texts[0]):
            text = "{first!r} was taken as a word. If it is the title, put # before it."
            self.table.note("maybe-title", text, self.rows[0].line, first=texts[0])
