"""Looking for thousands of blocked words in a filled grid at once.

`accidents` is the quicker while a board is mostly empty, and this once every cell has a letter.
"""

from collections.abc import Sequence
from itertools import compress

Spellings = list[tuple[str, bool]]  # each as it stands along a line, and whether it is offensive
_FIVE_BITS = bytes(range(32)) * 8


def both_ways(letters: Sequence[str]) -> tuple[str, ...]:
    """How a word stands along a line, read forwards or backwards, with digraphs whole or split."""
    if isinstance(letters, str):
        return letters, letters[::-1]
    return *both_ways("".join(letters)), "".join(letters[::-1])


class Sieve:
    """Spellings by how they start, so that one look-up at each place of a text tries them all."""

    def __init__(self, spellings: Spellings) -> None:
        self.tiny = [item for item in spellings if len(item[0]) < 3]
        self.by_start: dict[int, Spellings] = {}
        longer = [item for item in spellings if len(item[0]) >= 3]
        keys = _keys("".join([spelling[:4].ljust(4) for spelling, _ in longer]))
        for item, key in zip(longer, keys[::4], strict=True):
            for fourth in range(32) if len(item[0]) == 3 else (0,):  # a space counts as 0
                self.by_start.setdefault(key + fourth, []).append(item)

    def sift(self, text: str) -> list[tuple[int, str, bool]]:
        """Each spelling that stands in the text: where, what, and whether it is offensive."""
        keys = _keys(text)
        found = [
            (at, *item)
            for at in compress(range(len(text)), map(self.by_start.__contains__, keys))
            for item in self.by_start[keys[at]]
            if text.startswith(item[0], at)
        ]
        for item in self.tiny:
            at = -1
            while (at := text.find(item[0], at + 1)) >= 0:
                found.append((at, *item))
        return found


def _keys(text: str) -> list[int]:
    """For each place, a number made of the lowest five bits of the four characters from there."""
    data = bytearray(4 * len(text))
    data[::4] = text.encode("utf-32-le")[::4].translate(_FIVE_BITS)
    lanes = int.from_bytes(data, "little")  # a 32-bit lane for each character
    keys = lanes << 15 | lanes >> 32 << 10 | lanes >> 64 << 5 | lanes >> 96
    return memoryview(keys.to_bytes(len(data), "little")).cast("I").tolist()
