"""Words that can be read inside other words."""

from collections.abc import Iterator, Sequence

_SHORT_LIST = 200  # up to here, searching the joined list beats looking up every substring


def nested_pairs(answers: Sequence[str]) -> list[tuple[str, str]]:
    """Each (inner, outer) where inner reads forwards or backwards within outer, in list order.

    Two words that mirror each other (STAR, RATS) are one pair, the earlier word first.
    """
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
