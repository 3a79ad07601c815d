"""A dictionary as plain text: a word a line, with or without a definition after it."""

import re

from wordgen.words.forms.draft import Draft, Item, items_from, quoted
from wordgen.words.forms.headings import role
from wordgen.words.forms.markers import strip_markers, unwrap
from wordgen.words.forms.titles import without_headings

_SAMPLE_LINES = 1000
_TOP_LINES = 50
_DEFINITION = re.compile(r"[\t:—=]|[,;](?!\d{3}\b)| (?:[ (\[]|[-–|]+ )")
_SEVERAL_CELLS = re.compile(
    r"[^\s,;|]+\s*([,;|]\s*[^\s,;|]+\s*){2,}[,;]?$"  # words side by side
    r"|[^\W\d]+(\t[^\W\d]+){2,}$"
    r'|(\d+|".*")\s*[,;\t|]\s*\S|\|'  # a number, a quoted cell or a bar before the word
)


def read_dictionary_text(text: str, draft: Draft) -> bool:
    """Fill `draft`, or return False if the text is a table or has several words a line."""
    lines = list(map(str.strip, text.split("\n")))
    numbers = [number for number, line in enumerate(lines, 1) if line]
    lines = list(filter(None, lines))
    step = 1 + len(lines) // _SAMPLE_LINES
    if not lines or _is_table(lines[::step], lines[:5]):
        return False
    start = _title_lines(items_from(numbers[:_TOP_LINES], lines[:_TOP_LINES]), draft)
    numbers, lines = numbers[start:], lines[start:]
    sample = lines[::step]
    if 2 * sum(a != b for a, b in zip(sample, strip_markers(sample), strict=True)) > len(sample):
        lines = [bare or line for bare, line in zip(strip_markers(lines), lines, strict=True)]
    # Where most lines have more than a word and no mark before it, a space starts the definition.
    # Elsewhere "ice cream" is an entry, for validation to report.
    sample = [line for line in lines[::step] if not line.startswith("#")]
    unmarked = sum(" " in _DEFINITION.split(line, maxsplit=1)[0].strip() for line in sample)
    by_space = 2 * unmarked > len(sample)
    words = [line if line.isalpha() else _headword(line, by_space) for line in lines]
    draft.items = items_from(numbers, words)
    if words != lines:
        draft.items = [item for item in draft.items if item.text]
        _note_changes(lines, words, draft)
    return True


def _headword(line: str, by_space: bool) -> str:
    """The entry of a line, or nothing for a comment."""
    first = line.partition(" ")[0]
    if by_space and first.isalpha():
        return first
    if line.startswith(("#", "//")):
        return ""
    head = _DEFINITION.split(line, maxsplit=1)[0].strip() or line
    if head.isalpha():
        return head
    first, *rest = head.split(" ", 4)
    sentence = head == line and len(rest) > 2
    shouted = len(first) > 1 and first.isupper() and not head.isupper()
    return unwrap(first if by_space or sentence or shouted else head)


def _note_changes(lines: list[str], words: list[str], draft: Draft) -> None:
    if comments := [line for line, word in zip(lines, words, strict=True) if not word]:
        draft.note(f"left out as comments: {quoted(comments, 2)}.")
    pairs = zip(lines, words, strict=True)
    if defined := [word for line, word in pairs if word and len(line) > len(word) + 2]:
        draft.note(f"the rest of the line was taken as a definition after {quoted(defined, 2)}.")


def _title_lines(top: list[Item], draft: Draft) -> int:
    """How many lines a title takes. It is never one word: AA above a blank line is an entry."""
    first = top[0].text
    if first.startswith("#") or (first.isalpha() and role(first) != "word"):
        return 0
    kept = without_headings(top, Draft(draft.source))
    start = top.index(kept[0]) if kept else 0
    for line in top[:start]:
        draft.take_title(line.text.rstrip(":"), line.line)
    return start


def _is_table(sample: list[str], top: list[str]) -> bool:
    for line in top:
        roles = [role(unwrap(cell)) for cell in re.split(r"[,;\t|]", line, maxsplit=50)]
        if "word" in roles and sum(map(bool, roles)) > 1:
            return True
    several = sum(bool(_SEVERAL_CELLS.match(line[:2000])) for line in sample)
    return 2 * several >= len(sample) or (len(sample) == 1 and "," in sample[0])
