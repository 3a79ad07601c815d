"""Words that can be read inside other words."""

from collections.abc import Iterator, Sequence
from typing import TypeVar, cast

_SHORT_LIST = 200  # up to here, searching the joined list beats looking up every substring
Letters = TypeVar("Letters", bound=Sequence[str])  # a word's cells, as `Entry.letters` gives them


def nested_pairs(words: Sequence[Letters]) -> list[tuple[Letters, Letters]]:
    """Each (inner, outer) where inner reads forwards or backwards within outer, in list order.

    Two words that mirror each other (STAR, RATS) are one pair, the earlier word first.
    """
    given = dict(zip(as_strings(words), words, strict=True))
    return [(given[inner], given[outer]) for inner, outer in _nested_strings(list(given))]


def as_strings(words: Sequence[Sequence[str]]) -> Sequence[str]:
    """The words with one character for each cell, so that they can be searched and reversed."""
    if tuple not in map(type, words):
        return cast(Sequence[str], words)
    stand_ins: dict[str, str] = {}
    return [
        "".join([stand_ins.setdefault(cell, chr(0x10000 + len(stand_ins))) for cell in word])
        for word in words
    ]


def _nested_strings(answers: Sequence[str]) -> list[tuple[str, str]]:
    place = {answer: index for index, answer in enumerate(dict.fromkeys(answers)) if answer}
    found = _by_search(list(place)) if len(place) <= _SHORT_LIST else _by_substring(list(place))
    pairs = {
        (inner, outer)
        for inner, outer in found
        if len(inner) < len(outer) or place[inner] < place[outer]
    }
    return sorted(pairs, key=lambda pair: (place[pair[0]], place[pair[1]]))


def _by_search(words: list[str]) -> Iterator[tuple[str, str]]:
    joined = "\n".join(words)
    for inner in words:
        backwards = inner[::-1]
        if joined.count(inner) > 1 or backwards in joined:
            yield from ((inner, outer) for outer in words if inner in outer or backwards in outer)


def _by_substring(words: list[str]) -> Iterator[tuple[str, str]]:
    listed = set(words)
    readings = listed | {word[::-1] for word in words}
    sizes = sorted({len(word) for word in words})
    spans = {
        length: [slice(at, at + size) for size in sizes for at in range(length - size + 1)]
        for length in sizes
    }
    for outer in words:
        for part in readings.intersection(map(outer.__getitem__, spans[len(outer)])):
            yield from ((inner, outer) for inner in (part, part[::-1]) if inner in listed)
