"""Lines as people type them: bullets, numbering, and what parts a line into cells."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from wordgen.words.reading.headings import reads_like_title
from wordgen.words.reading.hidden import LABEL
from wordgen.words.reading.language import is_english
from wordgen.words.reading.table import SAMPLE, Doubt, Row, most

SEPARATORS = {"tab": "\t", "semicolon": ";", "pipe": "|", "comma": ","}
_UNBRACKETED = r"(?![^()]{0,80}\))"
# Not the comma in 1,000, in "der Hund, -e" or in "chien, m."
_COMMA = r"[,，、،](?!(?<=\d,)\d{3}\b| ?-\w{1,3}\b(?!, ?-))" + f"(?! {LABEL})" + _UNBRACKETED
LIST_MARK = rf"(?:[;；\t|\n•]| · ){_UNBRACKETED}|{_COMMA}"
_ANY_LIST_MARK = re.compile("[;；\t|\n•·,，、،]")
_PATTERNS = {
    "marks": r"(?:\s(?:[-–—=]+>?|>)\s|[—=→：]>?|(?:(?<!\d)(?<!Err):|:(?!\d))(?!//)|(?<=\?) (?=\w)"
    r"|(?<=\w)[-–]\s(?!and |und ))" + _UNBRACKETED,
    "tab": r"\t|(?<![-–—=:,;. ]) {2,}(?![-–—=:(\s])",  # or columns lined up with spaces
    "comma": _COMMA,
    "space": " ",
}
_OWN = re.compile(r"([/\\:|;#~@^%$>=])\1+|(?<= )[~/](?= )|(?<=\w)[~^@#](?=\w)(?![\w-]+\.\w)")
_NOT_LATIN = "[\u0370-\u1cff\u3040-\ud7ff]"
# Where a word ends, with no separator: at a label or sound, at dots, or where the script changes.
_WORD_END = (
    r" (?=[(\[/]\S.{0,40}[)\]/] \w)| ?\.{3,} ?(?=\w)|(?<=\w{4})\. (?=\w)"
    rf"|(?<=[a-z]) (?={_NOT_LATIN})|(?<={_NOT_LATIN}) (?=[a-zA-Z])"
)
_WORD_THEN_CLUE = r"([^\sA-Z]+ [A-Z]\S*|[^\sa-z]{2,} \S*[a-z]\S*|\S+ (an?|to)) \S"
# Word pastes its bullets as o, § or a private-use symbol.
_MARKER = re.compile(
    r"^(?:(?:[•·∙‣⁃▪▫■□●○◦◆◇►▶➢➤→✓✔☐☑★☆❖\uf000-\uf8ff]\s*|[-–—*+>]\s+|[o§Øü]\t\s*)"
    r"(?:\[[ xX]?\]\s+)?"
    r"|(?:\(\d{1,6}\)|\[\d{1,6}\]|#\d{1,6}[.:)]?\s|\d{1,6}(?:\.?\)|\.(?!\d)))\s*)+"
)
_ONES = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
# These could start an entry (7 seas, E. coli), so they count only as part of a sequence.
_SEQUENCES = {
    r"(\d{1,6})(?:\s*[-–:]\s*|\s+)(?=\D)": {},
    r"\(?([A-Za-z])[.)]\s+": {chr(96 + number): number for number in range(1, 27)},
    r"(?i)\(?([ivx]{1,6})[.)]\s+": {"x" * (n // 10) + _ONES[n % 10]: n for n in range(40)},
}
_WRAPPERS = ('""', "''", "“”", "‘’", "„“", "„”", "«»", "**", "__", "``")


def typed_rows(text: str) -> list[Row]:
    """A row of one cell for each line. A line above two indented ones is a heading."""
    lines = [
        pair for pair in enumerate(text.replace("\n\t", "\n  ").split("\n"), 1) if pair[1].strip()
    ]
    depths = [len(line) - len(line.lstrip()) for _, line in lines] + [0, 0]
    return [
        Row(number, [line.strip()], depths[at] + 1 < depths[at + 1] == depths[at + 2])
        for at, (number, line) in enumerate(lines)
    ]


def without_markers(lines: list[str], people: bool = False) -> list[str]:
    """Without bullets or numbering. A. is an initial for `people`, or out of turn."""
    if all(map(str.isalpha, lines)):
        return lines
    bare = [line if line.isalpha() else _MARKER.sub("", line) for line in lines]
    for pattern, numbers in _SEQUENCES.items():
        found = list(map(re.compile(pattern).match, bare))
        values = [numbers.get(m[1].lower(), 0) if numbers else int(m[1]) for m in found if m]
        initials = any(m and re.match(r"[A-Z]\.", m[0]) for m in found)
        if initials and (people or values != list(range(1, len(values) + 1))):
            continue
        counts = 2 * len(values) >= len(bare) and most(b == a + 1 for a, b in pairwise(values))
        if counts and (values[0] <= 1 or (not numbers and values[2:] and values[0] < 1000)):
            return [line[m.end() :] if m else line for line, m in zip(bare, found, strict=True)]
    if sum(line[:1] in "-*" for line in bare) >= max(2, len(bare) - 1):
        return [re.sub(r"^[-*](?=\w[^*]*$)", "", line) for line in bare]
    return bare


def unwrap(text: str) -> str:
    """Text on one line, without the quotation marks or emphasis round all of it."""
    text = text if text.isalpha() else " ".join(text.replace("**", "").split())
    if (
        len(text) > 2
        and text[0] + text[-1] in _WRAPPERS
        and not {text[0], text[-1]} & {*text[1:-1]}
    ):
        return text[1:-1].strip()
    return text


def one_entry_a_row(rows: list[Row]) -> Iterator[Row]:
    """Parts lines that run on, as `1. cat 2. dog` does, and `Pets: cat, dog` from its heading."""
    alone = len(rows) == 1
    clued = not alone and most(_has_clue(row.text) for row in rows[:SAMPLE] if not row.heading)
    for row in rows:
        label, _, tail = row.text.partition(": ")
        if row.heading or row.text.isalpha():
            yield row
        elif (alone and is_list(tail)) or (
            is_list(tail, 2) and (label == "Words" or (not clued and reads_like_title(label)))
        ):
            yield from [Row(row.line, [label], True)] * (label != "Words")
            yield from (Row(row.line, ["• " + word]) for word in words_in(tail, "comma"))
        else:
            yield from (Row(row.line, [part.strip()]) for part in _run_on(row.text, alone))


def _run_on(text: str, alone: bool) -> list[str]:
    if re.match(r"\d{1,3}[.)]\s*\D", text) and ": " not in text:
        parts = re.split(r"(?<![\s,;])[\s,;]+(?=\d{1,3}[.)]\s*[^\W\d])", text)
        if all(a < b for a, b in pairwise(int(re.split(r"\D", part)[0]) for part in parts)):
            return parts
    if "•" in text[1:]:
        return ["• " + part for part in text.split("•") if part.strip()]
    # Flash cards, as Quizlet exports them: cat,gato;dog,perro
    for between, within in ((";", r": |\t" + "|,| - " * alone), (",", ": ")):
        parts = [part for part in text.split(between) if part.strip()]
        if parts[1:] and all(len(re.findall(within, part)) == 1 for part in parts):
            return parts
    parts = re.split(r" [-–/] ", text)
    if alone and parts[2:] and ":" not in text:
        return parts
    return [re.sub(r"^\[(.+)\]$", r"\1", text) if alone else text]


def is_list(text: str, least: int = 3) -> bool:
    """Whether a text is so many short items with commas or the like between them."""
    items = words_in(text, "comma") if len(_ANY_LIST_MARK.findall(text)) >= least - 1 else []
    return (
        len(items) >= least and len(" ".join(items).split()) < 1.7 * len(items) and ":" not in text
    )


def words_in(text: str, separator: str) -> list[str]:
    """The words of one cell. `separator` is as the option `word_separator` has it."""
    pattern = {"comma": LIST_MARK, "space": rf"\s|{LIST_MARK}"}.get(separator)
    if separator == "none" or (pattern and text.isalpha()):
        return [text]
    return [word for word in _split(text, pattern or _pattern(separator)) if word]


def cells_in(text: str, separator: str) -> list[str]:
    """The cells of one line. `separator` is as the option of that name has it."""
    if separator == "none" or text.isalpha():
        return [text]
    if separator in ("marks", "space"):
        ended = separator == "space" and re.search(_WORD_END, text)
        pattern = _WORD_END if ended else _PATTERNS[separator]
        cells = [cell.strip() for cell in re.split(pattern, text, maxsplit=1)]
        return cells if cells[0] and not is_list(cells[0]) else [text]
    if separator in ("|", "pipe"):  # a Markdown table
        text = text.strip("|") if text.strip("|-: ") else ""
    return _split(text, _pattern(separator))


def _pattern(separator: str) -> str:
    name = next((name for name, mark in SEPARATORS.items() if mark == separator), separator)
    return _PATTERNS.get(name) or re.escape(SEPARATORS.get(name, name))


def _split(text: str, pattern: str) -> list[str]:
    """Quotation marks keep a separator inside a cell. The last of `a, b, and c` is c."""
    cells, start = [], 0
    for found in re.finditer(f'(?<![^\\s,;|])"[^"]*"|({pattern})', text):
        if found[1]:
            cells.append(text[start : found.start()].strip())
            start = found.end()
    return [*cells, re.sub(r"^ *(and|&) (?=\S+$)" if cells[1:] else "^", "", text[start:]).strip()]


def _has_clue(text: str) -> bool:
    word, *clue = cells_in(text, "marks")
    return any(clue) and not re.search(r"[;\t|]", word)


def _parts_a_pair(mark: str, lines: list[str]) -> bool:
    """Whether a mark with no spaces round it comes before a translation or a clue on most lines."""
    pairs = [m for line in lines if (m := re.match(rf"([^-/]{{3,}}){mark}(\w\w.+)", line))]
    left, right = ([pair[side] for pair in pairs] for side in (1, 2))
    if len({*left}) < max(3, 0.9 * len(lines)):
        return False
    clues = all(" " in x for x in right) and any(x.count(" ") > 1 for x in right)
    return clues or is_english(left, 0.5) != is_english(right)


def guess_separator(lines: list[str]) -> str:
    """What parts most of these lines. "marks" is also the answer where nothing does."""
    lines = [line.rstrip(",; ") for line in lines]
    runs = Counter(run for line in lines for run in {found[0] for found in _OWN.finditer(line)})
    own = [run for run, count in runs.most_common(1) if count >= max(2, 0.8 * len(lines))]
    for name in (*own, "tab", "marks", " - ", "pipe", "semicolon", "comma"):
        if most(_has_clue(x) if name == "marks" else cells_in(x, name)[1:] for x in lines):
            return name
    for mark in "-/":
        if _parts_a_pair(mark, lines):
            whole = {"separator": "none", "column": "1"}
            raise Doubt("where each word ends", whole | {"separator": mark}, whole)
    unparted = (re.match(_WORD_THEN_CLUE, x) or re.search(_WORD_END, x) for x in lines)
    numbers = [found[2] for line in lines if (found := re.fullmatch(r"(\d+ \D+)|\D+( \d+)", line))]
    if len(numbers) == len(lines) > 3 or (lines[1:] and most(unparted, 0.7)):
        words = {"separator": "space", "column": "2" if numbers and not numbers[0] else "1"}
        raise Doubt("where each word ends", words, {"separator": "none", "column": "1"})
    return "marks"
