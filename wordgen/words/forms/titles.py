"""Titles, headings and comments among the lines of a text list."""

import re

from wordgen.words.forms.draft import Draft, Item, quoted
from wordgen.words.forms.headings import WORD, key, reads_like_title
from wordgen.words.forms.markers import strip_markers, unwrap

CLUE_SEPARATOR = r"\s+[-–—=]+>?\s+|\s*(?:—|=|(?<!\d):|:(?!\d))\s*|(?<=\w)[-–]\s+(?!and |und )"
_TITLE_LINES = 5


def without_headings(lines: list[Item], draft: Draft) -> list[Item]:
    """The lines that hold words. The title goes to `draft`, with a note of all that is left out."""
    lines = _without_comments(lines, draft)
    while len(lines) > 1 and (count := _title_lines(lines, bool(draft.title))):
        for line in lines[:count]:
            text = re.sub(r"(?i)^(title|topic|theme):\s*(?=.)", "", line.text)
            text = unwrap(text.rstrip(":,;\t ")).rstrip(":")
            if key(text) in WORD:
                draft.note(f"{quoted([text])} was taken as a heading, not a word.", line.line)
            else:
                draft.take_title(text, line.line)
        lines = lines[count:]
        if len(draft.notes) > 2 * _TITLE_LINES:
            break
    if not draft.title and _may_be_title(lines):
        draft.note(
            f"{quoted([lines[0].text])} was taken as a word. If it is the title, put # before it.",
            lines[0].line,
        )
    # "Bonus words:" heads a section, but in a list with clues "cat:" only lacks its clue.
    colons = [line for line in lines if line.text.endswith(":")]
    if colons and len(colons) < len(lines):
        clued = any(re.search(r":\s*\S", line.text) for line in lines)
        headings = {line for line in colons if not clued or reads_like_title(line.text)}
        headings.discard(lines[-1])
        for line in sorted(headings):
            draft.note(f"{quoted([line.text])} was taken as a heading, not a word.", line.line)
        lines = [line for line in lines if line not in headings]
    return lines


def _may_be_title(lines: list[Item]) -> bool:
    if len(lines) < 3 or not lines[0].text[0].isupper() or _is_list(lines[0].text):
        return False
    return _apart(lines, 1) or all(line.text[0].islower() for line in lines[1:50])


def _without_comments(lines: list[Item], draft: Draft) -> list[Item]:
    kept: list[Item] = []
    comments = []
    for line in lines:
        if re.match(r"\w+:? *_{3,}", line.text):  # Name: ______
            comments.append(line)
        elif line.text[0].isalnum():
            kept.append(line)
        elif re.fullmatch(r"[-=_*~#]{3,}", line.text):
            if len(kept) == 1 and kept[0].line == line.line - 1 and line is not lines[-1]:
                draft.take_title(kept.pop().text.rstrip(":"), line.line - 1)  # underlined
        elif not re.match(r"#(?!\d+\W)|//", line.text):
            kept.append(line)
        elif kept or draft.title or line.text.startswith("//"):
            comments.append(line)
        else:
            draft.title = unwrap(re.sub(r"(?i)^#+\s*(title:)?|\s#+$", "", line.text))
    if comments:
        draft.note(f"left out as comments: {quoted(c.text for c in comments)}.", comments[0].line)
    return kept


def _apart(lines: list[Item], count: int) -> bool:
    """Whether a blank line sets the first lines apart from a list that is not double-spaced."""
    rest = lines[count : count + 50]
    if not rest or rest[0].line == lines[count - 1].line + 1:
        return False
    return len(rest) == 1 or rest[-1].line - rest[0].line < 2 * (len(rest) - 1)


def _title_lines(lines: list[Item], titled: bool) -> int:
    """How many of the first lines are a title and not words."""
    first = lines[0].text
    rest = [line.text for line in lines[1:50]]
    if len(rest) > 2:
        rest = rest[:1] + [line for line in rest[1:] if not line.endswith(":")]
    bare_first, *bare_rest = strip_markers([first, *rest])
    if re.match(r"(?i)title:\s*\S", first) and not all(": " in line for line in rest):
        return 1
    if bare_first != first and not first.startswith("**"):
        return 0
    clued = [bool(re.search(f"(?:{CLUE_SEPARATOR})\\S", line)) for line in rest]
    if first.rstrip("*").endswith(":"):
        if not rest[0].endswith(":") and (not any(clued) or not first[0].islower()):
            return 1
        return int(reads_like_title(first))
    if reads_like_title(first) and not _is_list(first) and not _is_clued_like(first, clued):
        return 1
    marked = sum(bare != line for bare, line in zip(bare_rest, rest, strict=True))
    if marked == len(rest) and not _is_list(first):
        return 1
    if first[0].islower() or _is_list(first) or _is_clued_like(first, clued):
        return 0
    lower = len(rest) > 1 and all(not line[:1].isupper() for line in bare_rest)
    if key(first) in WORD and (lower or first.rstrip(":").istitle()):
        return 1
    if len(rest) > 1 and all(clued) and (lower or " " in first):
        return 1
    if not titled and all(map(_is_list, rest)):
        return int(not re.search(r"[,;\t]\s*\S", first) and not re.search(CLUE_SEPARATOR, first))
    for count in range(1, min(_TITLE_LINES, len(lines) - 1) + 1):
        if _apart(lines, count):
            return count if _stand_above(lines[:count], lines[count:50], titled) else 0
    return 0


def _stand_above(top: list[Item], below: list[Item], titled: bool) -> bool:
    """Whether lines that a blank line sets apart look unlike the list below."""
    texts = strip_markers([line.text for line in below])
    listed = len(below) > 1 or _is_list(texts[0])
    phrases = sum(" " in text and not _is_list(text) for text in texts)
    if len(top) > 1 or titled:
        wordy = all(re.search(r"[\d:]| [A-Z]| .* ", line.text) for line in top)
        return listed and wordy and 2 * phrases < len(texts)
    lower = all(not text[0].isupper() for text in texts if text)
    return listed and (lower or (" " in top[0].text and 2 * phrases < len(texts)))


def _is_list(text: str) -> bool:
    return len(re.findall(r"[,;\t]\s*[^\s,;]", text)) > 1


def _is_clued_like(first: str, clued: list[bool]) -> bool:
    return 2 * sum(clued) > len(clued) and bool(re.search(f"(?:{CLUE_SEPARATOR})\\S", first))
