"""A finished puzzle, in the form that run files store."""

from msgspec import Struct

# Steps as (row, column); north is up.
DIRECTIONS = {
    "E": (0, 1),
    "S": (1, 0),
    "SE": (1, 1),
    "NE": (-1, 1),
    "W": (0, -1),
    "N": (-1, 0),
    "NW": (-1, -1),
    "SW": (1, -1),
}

Cell = tuple[int, int]


class Word(Struct, omit_defaults=True, gc=False):
    text: str  # as the user spelled it
    answer: str  # what its cells spell
    row: int
    col: int
    direction: str
    clue: str | None = None

    @property
    def cells(self) -> list[Cell]:
        down, across = DIRECTIONS[self.direction]
        return [(self.row + i * down, self.col + i * across) for i in range(len(self.answer))]


class Figures(Struct):
    """How a card plays in simulation. The shares are of two-player games unless said."""

    checkpoint: int  # the number of words after which "behind" is judged
    comeback: float  # the player behind wins
    comeback_shuffled: float  # the same, with the words in random orders
    out_of_markers: float
    comeback_three: float  # three players: the leader at the checkpoint loses
    comeback_four: float


# Not `omit_defaults`: it compares by identity, which a worker's copy of a default fails.
class Puzzle(Struct):
    title: str
    lang: str
    grid: list[list[str | None]]  # None outside the shape
    words: list[Word]  # on a card, in wheel order
    directions: tuple[str, ...] = tuple(DIRECTIONS)  # those that words were allowed to take
    accents: str = "auto"
    difficulty: str = ""
    theme: str = ""  # the bundled theme that its words came from
    message: str = ""  # spelled by the first leftover cells
    name: str = ""  # the pupil's
    figures: Figures | None = None
    edits: tuple[str, ...] = ()  # what `redraw` has done to it, with the seeds

    @property
    def rows(self) -> list[str]:
        """The grid as text, with a space for each cell outside the shape."""
        return [
            "".join([cell or " " for cell in row] if None in row else row)  # type: ignore[arg-type]
            for row in self.grid
        ]

    @property
    def mask(self) -> tuple[str, ...]:
        return tuple("".join(["#" if cell else "." for cell in row]) for row in self.grid)

    @property
    def leftover_count(self) -> int:
        """How many cells no word covers."""
        cells = sum(len(row) - row.count(None) for row in self.grid)
        return cells - len({cell for word in self.words for cell in word.cells})
