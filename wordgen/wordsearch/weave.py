"""Laying out a card for play: the words' places and their order are improved together."""

import math
from collections import Counter
from random import Random

from wordgen.wordsearch.accidents import Blocked, accidents
from wordgen.wordsearch.board import Board, any_bit
from wordgen.wordsearch.field import Field
from wordgen.wordsearch.wheel import play_cost

_STEPS_A_WORD = 10
_PLACES = 3  # that are compared in a step
_TEMPERATURE = 0.1  # at the start, in the units of `play_cost`
_BARE_SHARE = 0.04  # of the field's cells, how many may be out of reach of any word
_QUARTER_SHARE = 0.14  # of the covered cells, how many each quarter of the field should have


def weave(board: Board, blocked: Blocked, rng: Random, markers: int, thorough: bool) -> list[int]:
    """Move the words for a good game, and return their indexes in the order that it assumes."""
    layout = _Layout(board, markers)
    steps = _STEPS_A_WORD * min(len(board.words), 20) * (len(board.words) > 1)
    for step in range(steps):
        tolerance = -_TEMPERATURE * (1 - step / steps) * math.log(1 - rng.random())
        layout.move(layout.next_slot(rng), tolerance, blocked, thorough, rng)
        layout.reorder(tolerance, rng)
    return layout.order


def _quarters(field: Field) -> list[int]:
    """A bit for each cell of each quarter of a field, leaving out its middle row and column."""
    quarters: Counter[tuple[bool, bool]] = Counter()
    for cell in field.cells:
        row, col = divmod(cell, field.stride)
        down, across = 2 * row + 1 - field.rows, 2 * col + 1 - field.cols
        if down and across:
            quarters[down > 0, across > 0] |= 1 << cell
    return list(quarters.values()) or [-1]


class _Layout:
    """A board's words in wheel order, each with a bit for every cell that it covers."""

    def __init__(self, board: Board, markers: int) -> None:
        self.board, self.markers = board, markers
        self.order = sorted(range(len(board.words)), key=lambda index: len(board.words[index]))
        self.covers = [self.cover(index, board.starts[index]) for index in self.order]
        self.inside = sum(1 << cell for cell in board.field.cells)
        self.quarters = _quarters(board.field)
        self.dealt = Counter(map(board.direction, self.order))
        self.cost, self.loners = self.judge()

    def cover(self, index: int, start: int) -> int:
        cells = self.board.field.cell_at[start : start + len(self.board.words[index])]
        return sum([1 << cell for cell in cells])

    def next_slot(self, rng: Random) -> int:
        if self.loners and rng.random() < 0.3:
            return rng.choice(self.loners)
        return int(rng.random() * len(self.order))

    def move(
        self, slot: int, tolerance: float, blocked: Blocked, thorough: bool, rng: Random
    ) -> None:
        """Put a word across others elsewhere, unless that costs more than `tolerance`."""
        board, covers, index = self.board, self.covers, self.order[slot]
        home, cover = board.starts[index], covers[slot]
        headings = self.open_headings(board.direction(index))
        board.lift(index)
        levels = board.crossing(index, board.fits(index, headings) & ~(1 << home))
        best, chosen = (self.cost + tolerance, self.loners), home
        for _ in range(_PLACES):
            if not levels:
                break
            start = any_bit(levels[-1], rng.random)
            levels = [rest for level in levels if (rest := level & ~(1 << start))]
            covers[slot] = self.cover(index, start)
            if (judged := self.judge())[0] < best[0]:
                best, chosen = judged, start
        board.put(index, chosen)
        if chosen != home and accidents(board, blocked, thorough):
            board.lift(index)
            board.put(index, chosen := home)
        if chosen == home:
            covers[slot] = cover
        else:
            covers[slot], (self.cost, self.loners) = self.cover(index, chosen), best

    def open_headings(self, own: str) -> int:
        """A direction that was dealt several words may end with one more or one fewer."""
        quota, heading = self.board.quota, self.board.field.heading
        if self.dealt[own] == 1 or quota[own] > 0:
            return heading[own]
        names = [name for name, dealt in self.dealt.items() if dealt > 1 and quota[name] >= 0]
        return sum([heading[name] for name in names if name != own], heading[own])

    def reorder(self, tolerance: float, rng: Random) -> None:
        order, covers = self.order, self.covers
        a, b = int(rng.random() * len(order)), int(rng.random() * len(order))
        covers[a], covers[b] = covers[b], covers[a]
        if (judged := self.judge())[0] < self.cost + tolerance:
            order[a], order[b] = order[b], order[a]
            self.cost, self.loners = judged
        else:
            covers[a], covers[b] = covers[b], covers[a]

    def judge(self) -> tuple[float, list[int]]:
        """What is wrong with the layout, lower being better, and the slots that cross no word."""
        field, covered, shared = self.board.field, 0, 0
        for cover in self.covers:
            shared |= covered & cover
            covered |= cover
        loners = [slot for slot, cover in enumerate(self.covers) if not cover & shared]
        near = covered | covered << 1 | covered >> 1
        near |= near << field.stride | near >> field.stride
        # A short list cannot reach everywhere; a covered cell is near about two bare ones.
        excused = max(_BARE_SHARE * len(field.cells), len(field.cells) - 2.5 * covered.bit_count())
        bare = max(0, (self.inside & ~near).bit_count() - excused)
        emptiest = min([(covered & quarter).bit_count() for quarter in self.quarters])
        bare += 4 * max(0, _QUARTER_SHARE * covered.bit_count() - emptiest)
        spare_loners = len(self.covers) // 10
        lonely = 0.5 * len(loners) + 3 * max(0, len(loners) - spare_loners)
        return play_cost(self.covers, self.markers) + lonely + 0.25 * bare, loners
