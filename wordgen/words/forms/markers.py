"""Bullets, numbering and quotation marks round an entry."""

import re
from itertools import pairwise

from wordgen.words.forms.draft import Draft

# Word pastes its bullets as o, § or a private-use symbol.
_BULLET = (
    r"(?:[•·∙‣⁃▪▫■□●○◦◆◇►▶➢➤→✓✔☐☑★☆❖\uf000-\uf8ff]\s*|[-–—*+>]\s+|[o§Øü]\t\s*)"
    r"(?:\[[ xX]?\]\s+)?"
)
_NUMBER = r"(?:\(\d{1,6}\)|\[\d{1,6}\]|#\d{1,6}[.:)]?\s|\d{1,6}(?:\.?\)|\.(?!\d)))\s*"
# These could start an entry (7 seas, E. coli), so they count only as part of a sequence.
_SEQUENCES = (
    r"(\d{1,6})(?:\s*[-–:]\s*|\s+)(?=\D)",
    r"\(?([A-Za-z])[.)]\s+",
    r"(?i)\(?([ivx]{1,6})[.)]\s+",
)
_INITIAL = re.compile(r"[A-Z]\.")
_ROMAN = [
    tens + ones
    for tens in ("", "x", "xx", "xxx")
    for ones in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
]
_WRAPPERS = ('""', "''", "“”", "‘’", "„“", "„”", "«»", "**", "__", "``")


def strip_markers(lines: list[str], draft: Draft | None = None) -> list[str]:
    """The same lines without their bullets or numbering.

    `A. Lincoln` has an initial, unless the lines run A, B, C and a `draft` can be told of it.
    """
    if all(map(str.isalpha, lines)):
        return lines
    marker = re.compile(f"^(?:{_BULLET}|{_NUMBER})+")
    bare = [
        marker.sub("", line) if not line[:1].isalpha() or "\t" in line else line for line in lines
    ]
    for kind, pattern in enumerate(_SEQUENCES):
        found = list(map(re.compile(pattern).match, bare))
        values = [_value(match[1].lower(), kind) for match in found if match]
        steps = sum(after == before + 1 for before, after in pairwise(values))
        counting = steps and 2 * steps >= len(values) - 1 and 2 * len(values) >= len(bare)
        if counting and any(match and _INITIAL.match(match[0]) for match in found):
            counting = bool(draft) and values == list(range(1, len(values) + 1))
            if draft and counting and kind == 1:
                draft.note("A., B. and so on were taken as numbering. Write initials as A.Lincoln.")
        if counting and (min(values) <= 1 or (len(values) > 2 and max(values) < 1000)):  # no years
            return [
                line[match.end() :] if match else line
                for line, match in zip(bare, found, strict=True)
            ]
    if sum(line[:1] in "-*" for line in bare) >= max(2, len(bare) - 1):
        return [line[1:] if line[:1] in "-*" and line[1:2].isalnum() else line for line in bare]
    return bare


def _value(label: str, kind: int) -> int:
    if kind == 0:
        return int(label)
    if kind == 1:
        return ord(label) - ord("a") + 1
    return _ROMAN.index(label) if label in _ROMAN else 0


def split_run_on(line: str) -> list[str]:
    """Part `1. cat 2. dog` and `cat • dog`, as a list in columns is pasted."""
    if re.match(r"\d{1,3}[.)]\s*\D", line):
        parts = re.split(r"[\s,;]+(?=\d{1,3}[.)]\s*[^\W\d])", line)
        numbers = [int(re.split(r"\D", part)[0]) for part in parts]
        if all(before < after for before, after in pairwise(numbers)) and ": " not in line:
            return parts
    if "•" in line[1:]:
        return ["• " + part.strip() for part in line.split("•") if part.strip()]
    return [line]


def unwrap(text: str) -> str:
    """Text on one line, without the quotation marks or Markdown emphasis round all of it."""
    if text.isalpha():
        return text
    text = " ".join(text.split())
    while len(text) > 2 and text[0] + text[-1] in _WRAPPERS:
        inner = text[1:-1]
        if text[0] not in "*_" and (text[0] in inner or text[-1] in inner):
            break
        text = inner.strip()
    return text
