"""Words on a field while a layout is being searched for."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Any

from wordgen.words.nesting import nested_pairs
from wordgen.wordsearch.field import Field

UNPLACED = -1


class Board:
    """Words are known by their index, and a word's place by the field's bit where it starts."""

    def __init__(
        self,
        field: Field,
        words: Sequence[Sequence[str]],
        dealt: Sequence[str],
        apart: bool = False,
    ) -> None:
        """Each word is given as its letters, one for each cell.

        `dealt` holds one direction for each word, which any of the words may take. With `apart`,
        no two words share a cell.
        """
        self.field, self.words, self.apart = field, words, apart
        self.starts = [UNPLACED] * len(words)
        self.grid = [""] * len(field.bits_of)
        self.owners = [0] * len(field.bits_of)  # for each cell, a bit for each word on it
        self.letters: dict[str, int] = defaultdict(int)
        self.empty = field.everywhere
        self.quota = {name: dealt.count(name) for name in field.heading}
        # The bits of the directions that still have words due to them.
        self.under_quota = sum(field.heading[name] for name in set(dealt))
        self._lanes = [0] * len(words)  # for each word, the bits that it runs along, both ways
        self.short_words = [index for index, word in enumerate(words) if len(word) <= 3]
        nested = {word for pair in nested_pairs(words) for word in pair}
        self.nested = [word in nested for word in words]

    def cells(self, index: int) -> list[int]:
        start = self.starts[index]
        return self.field.cell_at[start : start + len(self.words[index])]

    def direction(self, index: int) -> str:
        return self.field.direction_at[self.starts[index]]

    def unplaced(self) -> list[int]:
        return [index for index, start in enumerate(self.starts) if start == UNPLACED]

    def free_cells(self) -> int:
        return self.empty.bit_count() // 8

    def fits(self, index: int, allowed: int, share_lanes: bool = False) -> int:
        """The starts among `allowed` where a word agrees with every letter in its way.

        Only with `share_lanes` may it overlap a word on its own line. Words that nest never do,
        which gives each a place of its own.
        """
        word, letters, empty = self.words[index], self.letters, self.empty
        if len(word) == 1:
            return allowed & empty
        starts = -1
        if self.apart:
            for _ in word:
                starts = (starts >> 1) & empty
        elif share_lanes and not self.nested[index]:
            for letter in word[::-1]:
                starts = (starts >> 1) & (letters[letter] | empty)
        else:
            clear = self.field.everywhere ^ self.lanes()
            for letter in word[::-1]:
                starts = (starts >> 1) & (letters[letter] | empty) & clear
        return starts & allowed

    def nearly_fits(self, index: int, allowed: int) -> int:
        """The starts among `allowed` where just one letter is in a word's way."""
        letters, empty, inside = self.letters, self.empty, self.field.everywhere
        exact = near = -1
        for letter in self.words[index][::-1]:
            agrees = letters[letter] | empty
            exact >>= 1
            near = ((near >> 1) & agrees) | (exact & inside)
            exact &= agrees
        return (near ^ exact) & allowed

    def crossing_any(self, index: int, starts: int) -> int:
        """Those of `starts` where a word would share a cell."""
        clear, empty = starts, self.empty
        for offset in range(len(self.words[index])):
            clear &= empty >> offset
        return starts ^ clear

    def crossing(self, index: int, starts: int) -> list[int]:
        """`starts`, then those that share at least 1 cell, 2 cells and so on, while any do."""
        taken = self.field.everywhere ^ self.empty
        one = two = three = four = 0
        for _ in self.words[index]:
            if here := taken & starts:
                if again := one & here:
                    four |= three & here
                    three |= two & here
                    two |= again
                one |= here
            taken >>= 1
        return [level for level in (starts, one, two, three, four) if level]

    def put(self, index: int, start: int) -> None:
        field, grid, owners, letters = self.field, self.grid, self.owners, self.letters
        word, owner, empty = self.words[index], 1 << index, self.empty
        for letter, cell in zip(word, field.cell_at[start : start + len(word)]):  # noqa: B905
            if not owners[cell]:
                grid[cell] = letter
                bits = field.bits_of[cell]
                letters[letter] |= bits
                empty ^= bits
            owners[cell] |= owner
        self.empty = empty
        self.starts[index] = start
        direction = field.direction_at[start]
        self.quota[direction] -= 1
        if not self.quota[direction]:
            self.under_quota ^= field.heading[direction]
        self._lanes[index] = field.lane(start, len(word))

    def lift(self, index: int) -> None:
        grid, owners, letters, owner = self.grid, self.owners, self.letters, 1 << index
        bits_of, empty = self.field.bits_of, self.empty
        for cell in self.cells(index):
            owners[cell] ^= owner
            if not owners[cell]:
                letters[grid[cell]] ^= bits_of[cell]
                empty |= bits_of[cell]
                grid[cell] = ""
        self.empty = empty
        direction = self.direction(index)
        if not self.quota[direction]:
            self.under_quota ^= self.field.heading[direction]
        self.quota[direction] += 1
        self.starts[index] = UNPLACED
        self._lanes[index] = 0

    def lanes(self) -> int:
        """The bits that placed words run along, both ways."""
        return reduce(or_, filter(None, self._lanes), 0)

    def save(self) -> tuple[Any, ...]:
        """The state, for one later `restore`. It begins with `starts`."""
        lists = self.starts.copy(), self.grid.copy(), self.owners.copy()
        tables = self.letters.copy(), self.quota.copy()
        return *lists, *tables, self.empty, self.under_quota, self._lanes.copy()

    def restore(self, saved: tuple[Any, ...]) -> None:
        self.starts, self.grid, self.owners, self.letters, self.quota = saved[:5]
        self.empty, self.under_quota, self._lanes = saved[5:]


def each_bit(bits: int) -> Iterator[int]:
    while bits:
        top = bits.bit_length() - 1
        yield top
        bits ^= 1 << top


def any_bit(bits: int, random: Callable[[], float]) -> int:
    """One of the set bits, each as likely as the others."""
    count = bits.bit_count()
    skip = int(random() * count)
    low = 0
    while skip > 6:  # halve the integer until few bits are left to step over
        half = bits.bit_length() >> 1
        upper = bits >> half
        above = upper.bit_count()
        if skip < above:
            bits, low = upper, low + half
        else:
            bits, skip = bits ^ (upper << half), skip - above
    for _ in range(skip):
        bits ^= 1 << (bits.bit_length() - 1)
    return low + bits.bit_length() - 1
