"""A dictionary as plain text: a word a line, with or without a definition after it."""

import re

from wordgen.words.forms.draft import Draft, Item, quoted
from wordgen.words.forms.headings import role
from wordgen.words.forms.markers import strip_markers, unwrap
from wordgen.words.forms.text import numbered_lines
from wordgen.words.forms.titles import without_headings

_SAMPLE_LINES = 1000
_TOP_LINES = 50
_DEFINITION = re.compile(r"\t| {2,}|:|\s+[-–—=|]+\s|\s[(\[]|[,;](?!\d{3}\b)|—|=")


def read_dictionary_text(text: str, draft: Draft) -> bool:
    """Fill `draft`, or return False if the text is a table or has several words a line."""
    lines = numbered_lines(text)
    sample = [line.text for line in lines[:: 1 + len(lines) // _SAMPLE_LINES]]
    if not lines or _is_table(sample, [line.text for line in lines[:5]]):
        return False
    lines = _without_top(lines, draft)
    if 2 * sum(a != b for a, b in zip(sample, strip_markers(sample), strict=True)) > len(sample):
        bare = strip_markers([line.text for line in lines])
        lines = [Item(line.line, text) for line, text in zip(lines, bare, strict=True) if text]
        sample = strip_markers(sample)
    # Where most lines have more than a word and no mark before it, a space starts the definition.
    # Elsewhere "ice cream" is an entry, for validation to report.
    unmarked = sum(" " in _DEFINITION.split(line, maxsplit=1)[0] for line in sample)
    by_space = 2 * unmarked > len(sample)
    comments, defined = [], []
    for line in lines:
        if line.text.isalpha():
            draft.items.append(line)
        elif line.text.startswith(("#", "//")):
            comments.append(line.text)
        else:
            word = _headword(line.text, by_space)
            draft.items.append(Item(line.line, unwrap(word)))
            if word != line.text.rstrip(",;"):
                defined.append(word)
    if comments:
        draft.note(f"left out as comments: {quoted(comments, 2)}.")
    if defined:
        draft.note(f"what follows the word was taken as a definition after {quoted(defined, 2)}.")
    return True


def _headword(line: str, by_space: bool) -> str:
    head = _DEFINITION.split(line, maxsplit=1)[0].strip() or line
    first, *rest = head.split(" ", 4)
    sentence = head == line and len(rest) > 2
    shouted = len(first) > 1 and first.isupper() and not head.isupper()
    return first if by_space or sentence or shouted else head


def _without_top(lines: list[Item], draft: Draft) -> list[Item]:
    """Take off a title, but never a single word: AA above a blank line is an entry."""
    top = lines[:_TOP_LINES]
    first = top[0].text
    if first.isalpha() and role(first) != "word":
        return lines
    count = next((i for i, line in enumerate(top) if not line.text.startswith("#")), len(top))
    if count:
        return lines
    trial = Draft(draft.source)
    kept = without_headings(top, trial)
    if not kept or kept[0] == top[0]:
        return lines
    start = top.index(kept[0])
    for line in top[:start]:
        draft.take_title(line.text.rstrip(":"), line.line)
    return lines[start:]


def _is_table(sample: list[str], top: list[str]) -> bool:
    for line in top:
        cells = [cell for cell in map(unwrap, re.split(r"[,;\t|]", line)) if cell]
        roles = [role(cell) for cell in cells]
        if "word" in roles and sum(map(bool, roles)) > 1:
            return True
    # Several words a line, or a number or a quoted cell before the word.
    listed = re.compile(
        r'[^\s,;|]+\s*([,;|]\s*[^\s,;|]+\s*){2,}[,;]?$|(\d+|".*")\s*[,;\t|]\s*\S|\|'
    )
    tabbed = re.compile(r"[^\W\d]+(\t[^\W\d]+){2,}$")
    several = sum(bool(listed.match(line) or tabbed.match(line)) for line in sample)
    return 2 * several >= len(sample) or (len(sample) == 1 and "," in sample[0])
