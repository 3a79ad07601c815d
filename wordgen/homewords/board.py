"""The board: centred rows of hexagonal spaces."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from wordgen.support.messages import Message

SETUP_ROWS = 3
MAX_HEIGHT = 3


@dataclass(frozen=True)
class Board:
    """Spaces are numbered row by row. Player 0's home row is row 0."""

    rows: tuple[int, ...]

    @cached_property
    def spaces(self) -> tuple[tuple[int, int], ...]:
        """Each space's row and its place in that row."""
        return tuple((row, place) for row, size in enumerate(self.rows) for place in range(size))

    @property
    def longest_word(self) -> int:
        return min(self.rows[0], self.rows[-1])

    def shape_fault(self) -> Message | None:
        """Why these rows do not make a fair board of hexagons, if they do not."""
        for number, (first, second) in enumerate(pairwise(self.rows), 1):
            if abs(first - second) != 1:
                return Message(
                    "",
                    "rows {row} and {next} have {first} and {second} spaces, "
                    "but hexagons fit together only when the next row has one more or one fewer",
                    row=number,
                    next=number + 1,
                    first=first,
                    second=second,
                )
        if self.rows != self.rows[::-1]:
            return Message("", "its two ends differ, so the players would not face the same board")
        return None

    def capacity(self) -> int:
        """The most tiles that a player can set up: none if the players' rows overlap."""
        if len(self.rows) < 2 * SETUP_ROWS:
            return 0
        return min(
            rows[0] + MAX_HEIGHT * sum(rows[1:SETUP_ROWS]) for rows in (self.rows, self.rows[::-1])
        )

    def row_from(self, player: int, distance: int) -> range:
        """The spaces that lie `distance` rows in front of a player's home row."""
        row = len(self.rows) - 1 - distance if player else distance
        start = sum(self.rows[:row])
        return range(start, start + self.rows[row])

    def home_row(self, player: int) -> range:
        return self.row_from(player, 0)

    def middle(self, player: int) -> int:
        """The middle space of a player's home row. On a narrow board, every word covers it."""
        space = self.rows[0] // 2
        return len(self.spaces) - 1 - space if player else space

    def outwards(self, player: int, distance: int) -> list[int]:
        """The spaces of `row_from`, nearest to the centre line first."""
        row = self.row_from(player, distance)
        return sorted(row, key=lambda space: abs(self.column(space) + (0.1 if player else -0.1)))

    def column(self, space: int) -> int:
        """Distance right of the centre line, in half spaces."""
        row, place = self.spaces[space]
        return 2 * place + 1 - self.rows[row]

    def steps(self, player: int) -> list[tuple[int, ...]]:
        """For each space, the spaces one step forward or sideways."""
        index = {(row, self.column(space)): space for space, (row, _) in enumerate(self.spaces)}
        ahead = -1 if player else 1
        offsets = (ahead, -1), (ahead, 1), (0, -2), (0, 2)
        return [
            tuple(index[row + r, col + c] for r, c in offsets if (row + r, col + c) in index)
            for row, col in index
        ]

    def distance(self, source: int, target: int) -> int:
        """Steps between two spaces of an empty board."""
        rows = abs(self.spaces[source][0] - self.spaces[target][0])
        columns = abs(self.column(source) - self.column(target))
        return rows + max(0, columns - rows) // 2


BOARDS = {
    "default": Board((5, 6, 7, 8, 9, 8, 7, 6, 5)),
    "compact": Board((4, 5, 6, 7, 6, 5, 4)),
}
