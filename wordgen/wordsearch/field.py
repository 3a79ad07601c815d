"""The cells of a puzzle, unrolled so that one integer can describe them in all 8 directions.

Every line of the field, in every direction, is laid end to end with a gap after it. A bit of an
integer then stands for a cell *and* a direction, and "the next cell" is always the next bit.
"""

from functools import cache, lru_cache

from wordgen.wordsearch.puzzle import DIRECTIONS

Mask = tuple[str, ...]  # rows of equal length: "#" is a cell, "." is outside
GAP = -1


class Field:
    """Cells are numbered `row * stride + col`, with one spare column so that rows do not touch."""

    def __init__(self, mask: Mask, rtl: bool = False) -> None:
        self.mask = mask
        self.rows, self.cols = len(mask), len(mask[0])
        self.stride = self.cols + 1
        self.cells = [index for index, mark in enumerate(".".join(mask)) if mark == "#"]
        if rtl:  # they are in reading order, which a secret message follows
            self.cells.sort(key=lambda cell: (cell // self.stride, -cell))
        self.cell_at: list[int] = []  # for each bit, its cell or GAP
        self.direction_at: list[str] = []
        self.longest: dict[str, int] = {}
        names = list(DIRECTIONS)
        inside = set(self.cells)
        for name, opposite in zip(names[:4], names[4:], strict=True):
            step = DIRECTIONS[name][0] * self.stride + DIRECTIONS[name][1]
            longest = 0
            for cell in self.cells:
                if cell - step not in inside:
                    start = len(self.cell_at)
                    while cell in inside:
                        self.cell_at.append(cell)
                        cell += step
                    longest = max(longest, len(self.cell_at) - start)
                    self.cell_at.append(GAP)
            self.longest[name] = self.longest[opposite] = longest
            self.direction_at += [name] * (len(self.cell_at) - len(self.direction_at))
        # The second half mirrors the first, and so holds the four opposite directions.
        opposites = dict(zip(names[:4], names[4:], strict=True))
        self.cell_at += self.cell_at[::-1]
        self.direction_at += [opposites[name] for name in reversed(self.direction_at)]
        self.bits_of = [0] * (self.rows * self.stride)  # for each cell, its 8 bits
        self.heading = dict.fromkeys(DIRECTIONS, 0)  # for each direction, its bits
        for bit, cell in enumerate(self.cell_at):
            if cell != GAP:
                self.bits_of[cell] |= 1 << bit
                self.heading[self.direction_at[bit]] |= 1 << bit
        self.everywhere = sum(self.heading.values())
        self._lines: dict[int, list[int]] = {}

    def lane(self, start: int, length: int) -> int:
        """The bits that a word runs along, both ways."""
        if length == 1:
            return self.bits_of[self.cell_at[start]]
        run = (1 << length) - 1
        return run << start | run << (len(self.cell_at) - start - length)

    def lines_through(self, cell: int) -> list[int]:
        """The cells of the four lines that cross at a cell, each followed by a GAP."""
        if cell not in self._lines:
            lines = self._lines[cell] = []
            for step in (1, self.stride - 1, self.stride, self.stride + 1):
                at = cell
                while at - step >= 0 and self.bits_of[at - step]:
                    at -= step
                while at < len(self.bits_of) and self.bits_of[at]:
                    lines.append(at)
                    at += step
                lines.append(GAP)
        return self._lines[cell]


@lru_cache(maxsize=16)
def field_of(mask: Mask, rtl: bool = False) -> Field:
    return Field(mask, rtl)


@cache
def longest_line(mask: Mask, directions: tuple[str, ...]) -> int:
    """The most letters that a word can have in this shape."""
    flat, stride = ".".join(mask), len(mask[0]) + 1
    steps = {abs(DIRECTIONS[name][0] * stride + DIRECTIONS[name][1]) for name in directions}
    lines = ".".join(flat[start::step] for step in steps for start in range(step))
    return max(map(len, lines.split(".")))


def cell_count(mask: Mask) -> int:
    return "".join(mask).count("#")
