"""A finished grid read along every row, column and diagonal, for the solver."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from wordgen.wordsearch.puzzle import DIRECTIONS, Word

Place = frozenset[int]  # cells, as indexes into `Lines.flat`


class Lines:
    """A grid in which each cell is one character. All its lines make one string, `text`."""

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self.height, self.stride = len(rows), len(rows[0]) + 1
        self.cuts, self.cell_at = _cuts(self.height, self.stride)
        self.flat: Sequence[str] = ""  # the cells row by row, with a space after each row
        self._read(rows)

    def _read(self, rows: Sequence[Sequence[str]]) -> None:
        self.flat = flat = " ".join(map(str, rows)) + " "
        self.text = " ".join(map(flat.__getitem__, self.cuts))
        self.both_ways = f"{self.text} {self.text[::-1]}"

    def cells_of(self, word: Word) -> Place:
        """The cells that a word claims, or none if they do not spell it."""
        down, across = DIRECTIONS[word.direction]
        row, col, reach = word.row, word.col, word.length - 1
        if not (0 <= row < self.height and 0 <= row + down * reach < self.height):
            return frozenset()
        if not (0 <= col < self.stride - 1 and 0 <= col + across * reach < self.stride - 1):
            return frozenset()
        first, step = row * self.stride + col, down * self.stride + across
        cells = range(first, first + step * (reach + 1), step)
        spelled = "".join(self.flat[first::step][: reach + 1])
        return frozenset(cells if spelled == word.answer else ())

    def reads_once(self, answer: str) -> bool:
        """A quick answer for most words. If it is no, `readings` settles the matter."""
        return self.both_ways.find(answer, self.both_ways.find(answer) + 1) < 0

    def readings(self, answer: str) -> set[Place]:
        """The places where a word reads in any direction. A palindrome's two ways are one."""
        places = set()
        for spelling in (answer, answer[::-1]):
            at = self.text.find(spelling)
            while at >= 0:
                places.add(frozenset(self.cell_at[at : at + len(answer)]))
                at = self.text.find(spelling, at + 1)
        return places

    def present(self, answers: frozenset[str]) -> set[str]:
        """Those of many words that may be readable."""
        shortest, by_opening = _index(answers)
        # Four letters are one 32-bit number, so a set operation tries all the words at once.
        data = self.text.encode("utf-16-le", "surrogatepass")[::2] + b"   "
        size = len(data) // 4 * 4
        fours = b"".join([data[at : at + size].ljust(size) for at in range(4)])
        threes = bytearray(fours)
        threes[3::4] = bytes(size)
        openings = by_opening.keys() & memoryview(fours + threes).cast("I")
        suspects = shortest + [pair for opening in openings for pair in by_opening[opening]]
        return {answer for spelling, answer in suspects if spelling in self.text}

    def describe(self, cells: Place) -> str:
        ends = (divmod(cell, self.stride) for cell in sorted({min(cells), max(cells)}))
        return " to ".join(f"row {row} col {col}" for row, col in ends)


class ClusterLines(Lines):
    """A grid with cells of several characters. A reading takes whole cells, however it is split."""

    def _read(self, rows: Sequence[Sequence[str]]) -> None:
        self.flat = [cell for row in rows for cell in (*row, " ")]
        self.cell_at = self.cell_at + self.cell_at[::-1]
        cells = [self.flat[cell] for cell in self.cell_at]
        self.both_ways = "".join(cells)
        offsets = accumulate(map(len, cells), initial=0)
        self.cell_starting_at = {offset: index for index, offset in enumerate(offsets)}

    def readings(self, answer: str) -> set[Place]:
        places, starting = set(), self.cell_starting_at
        at = self.both_ways.find(answer)
        while at >= 0:
            if at in starting and at + len(answer) in starting:
                places.add(frozenset(self.cell_at[starting[at] : starting[at + len(answer)]]))
            at = self.both_ways.find(answer, at + 1)
        return places

    def present(self, answers: frozenset[str]) -> set[str]:
        return {answer for answer in answers if answer in self.both_ways}


def lines_of(rows: Sequence[Sequence[str]]) -> Lines:
    """`rows` are as `Puzzle.rows` gives them."""
    return Lines(rows) if isinstance(rows[0], str) else ClusterLines(rows)


@lru_cache(maxsize=32)
def _cuts(height: int, stride: int) -> tuple[list[slice], list[int]]:
    """Slices that read `flat` along each axis; its spare column ends every line."""
    steps = (1, stride - 1, stride, stride + 1)
    cuts = [slice(start, None, step) for step in steps for start in range(step)]
    return cuts, [cell for cut in cuts for cell in (*range(height * stride)[cut], -1)]


_Spellings = list[tuple[str, str]]  # as it would stand in the text, and the answer


@lru_cache(maxsize=8)
def _index(answers: frozenset[str]) -> tuple[_Spellings, dict[int, _Spellings]]:
    """The words of under three letters, and the others by their first four."""
    shortest: _Spellings = []
    by_opening: dict[int, _Spellings] = {}
    for answer in answers:
        for spelling in (answer, answer[::-1]):
            if len(answer) < 3:
                shortest.append((spelling, answer))
            else:
                opening = int.from_bytes(spelling.encode("utf-16-le")[:8:2], "little")
                by_opening.setdefault(opening, []).append((spelling, answer))
    return shortest, by_opening
