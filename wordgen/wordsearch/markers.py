"""What to change when a card's words are so long that players run out of markers."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from wordgen.words.entries import Entry
from wordgen.wordsearch.wheel import MARGIN

_CROSSINGS = 0.6  # for each word: the cells that a layout is sure to save


class Cures(NamedTuple):
    """Either is enough to bring early endings under 3% of two-player games."""

    markers: int  # of each colour, with all the words; a multiple of 5
    leave_out: list[Entry]  # with the markers as they are; the longest words


def cures(entries: Sequence[Entry], markers: int) -> Cures:
    kept = sorted(entries, key=lambda entry: entry.length)
    needed, leave_out = _markers_needed(kept), []
    while len(kept) > 1 and _markers_needed(kept) > markers:
        leave_out.append(kept.pop())
    return Cures(5 * math.ceil(needed / 5), leave_out)


def _markers_needed(entries: Sequence[Entry]) -> float:
    """A player's score is a sum of coin tosses, each for the cells that one word keeps."""
    worths = [entry.length - _CROSSINGS for entry in entries]
    return (sum(worths) + MARGIN * math.hypot(*worths)) / 2
