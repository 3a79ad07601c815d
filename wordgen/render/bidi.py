"""Which way each character of a line runs, by Unicode's bidirectional algorithm (UAX #9).

The libraries for this are under the LGPL, or have no build for a browser. The algorithm's codes for
embedding and isolating are left out, since a word list has no use for them; the direction marks
work. The letters and numbers in comments name its rules.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from unicodedata import bidirectional

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
_CLOSING = dict(zip("([{（［｛〈《「『【", ")]}）］｝〉》」』】", strict=True))
# Right-to-left text draws each of these as its partner.
PARTNERS = str.maketrans("()[]{}<>«»‹›≤≥", ")(][}{><»«›‹≥≤")
_NEUTRAL = ("B", "S", "WS", "ON", "ES", "ET", "CS")
_UNSEEN = ("BN", "LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def direction(text: str) -> str:
    """The way that its first letter runs, "ltr" or "rtl", or "" if it has no letter."""
    for kind in map(bidirectional, text):
        if kind in ("L", "R", "AL"):
            return "ltr" if kind == "L" else "rtl"
    return ""


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(kind in ("R", "AL") for kind in map(bidirectional, text))


def levels(text: str) -> list[int]:
    """A level for each character. Odd ones run right to left, and higher ones nest in lower."""
    base = int(direction(text) == "rtl")
    outer = "LR"[base]
    # A character that the rules pass over goes with the one before it.
    seen = [at for at, character in enumerate(text) if bidirectional(character) not in _UNSEEN]
    shown = "".join(text[at] for at in seen)
    kinds = _settle_numbers([bidirectional(character) or "L" for character in shown], outer)
    _settle_brackets(shown, kinds, outer)
    for start, end in list(_spans(kinds, _NEUTRAL)):  # N1, N2
        before = _side(kinds[start - 1]) if start else outer
        after = _side(kinds[end]) if end < len(kinds) else outer
        kinds[start:end] = [before if before == after else outer] * (end - start)
    level_of = {"L": 2 * base, "R": 1, "EN": 2, "AN": 2}  # I1, I2
    settled = dict(zip(seen, (level_of[kind] for kind in kinds), strict=True))
    found = [base]
    for at in range(len(text)):
        found.append(settled.get(at, found[-1]))
    return found[1:]


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indexes of items with these levels, from left to right (L2)."""
    order = list(range(len(levels)))
    for least in range(max(levels, default=0), 0, -1):
        for start, end in _spans([levels[index] >= least for index in order], (True,)):
            order[start:end] = reversed(order[start:end])
    return order


def _settle_numbers(kinds: list[str], outer: str) -> list[str]:
    """Marks, digits, and the signs between and beside digits (W1 to W7)."""
    letter = outer
    for at, kind in enumerate(kinds):
        if kind in ("L", "R", "AL"):
            letter = kind
        if kind == "NSM":
            kinds[at] = kinds[at - 1] if at else outer
        elif kind == "EN" and letter == "AL":
            kinds[at] = "AN"
    kinds = ["R" if kind == "AL" else kind for kind in kinds]
    for at in range(1, len(kinds) - 1):
        before, kind, after = kinds[at - 1 : at + 2]
        if before == after and (before, kind) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            kinds[at] = before
    for start, end in list(_spans(kinds, ("ET",))):
        if "EN" in kinds[max(start - 1, 0) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    letter = outer
    for at, kind in enumerate(kinds):
        if kind in ("L", "R"):
            letter = kind
        elif kind == "EN" and letter == "L":
            kinds[at] = "L"
    return kinds


def _settle_brackets(text: str, kinds: list[str], outer: str) -> None:
    """Both of a pair of brackets run the same way (N0)."""
    pairs: list[tuple[int, int]] = []
    opened: list[int] = []
    for at, character in enumerate(text):
        if character in _CLOSING:
            opened = [*opened[-62:], at]
        elif partners := [start for start in opened if _CLOSING[text[start]] == character]:
            pairs.append((partners[-1], at))
            del opened[opened.index(partners[-1]) :]
    for start, end in sorted(pairs):
        within = set(map(_side, kinds[start:end])) - {""}
        if within:
            before = next(filter(None, map(_side, reversed(kinds[:start]))), outer)
            kinds[start] = kinds[end] = outer if outer in within else before


def _side(kind: str) -> str:
    """The way that a character pulls its neutral neighbours."""
    return "" if kind in _NEUTRAL else "L" if kind == "L" else "R"


def _spans(items: Sequence[object], wanted: Sequence[object]) -> Iterator[tuple[int, int]]:
    """The start and end of each unbroken stretch of wanted items."""
    start = 0
    for is_wanted, stretch in groupby(items, wanted.__contains__):
        end = start + len(list(stretch))
        if is_wanted:
            yield start, end
        start = end
