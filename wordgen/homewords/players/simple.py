"""The programs that set up at random and do not defend."""

from collections.abc import Sequence
from random import Random

from wordgen.homewords.game import Game, Move, Position, Setup
from wordgen.homewords.players.outlook import WIN, Outlook
from wordgen.homewords.players.plans import Planner, planner_for
from wordgen.homewords.tiles import DIE


class Player:
    """One side of one game. This one leaves everything to chance; the others build on it."""

    def __init__(self, position: Position, side: int, rng: Random) -> None:
        self.position, self.side, self.rng = position, side, rng

    @classmethod
    def setup(cls, game: Game, side: int, rng: Random) -> Setup:
        """Where the side's tiles start."""
        return scatter(game.tiles_of(side), game.setup_room(side), rng)

    def choose(self, moves: list[Move]) -> Move:
        """One of the legal moves for a roll. There is at least one."""
        return moves[int(self.rng.random() * len(moves))]


class Greedy(Player):
    """Aims at the word that it is nearest to spelling, with no thought of the reply."""

    def __init__(self, position: Position, side: int, rng: Random) -> None:
        super().__init__(position, side, rng)
        self.outlook = Outlook(self.planner(position.game), position, rng)

    def planner(self, game: Game) -> Planner:
        return planner_for(game, game.words)

    def choose(self, moves: list[Move]) -> Move:
        self.outlook.refresh(self.side)
        values = self.values(moves)
        top = max(values)
        return super().choose([m for m, value in zip(moves, values, strict=True) if value == top])

    def values(self, moves: list[Move]) -> list[int]:
        return [self.outlook.gain(self.side, move) for move in moves]


class Casual(Greedy):
    """Greedy, but it aims only at familiar words."""

    def planner(self, game: Game) -> Planner:
        return planner_for(game, game.familiar)


class Search(Greedy):
    """Expectimax: a move's gain, less the opponent's best reply averaged over the six rolls."""

    def values(self, moves: list[Move]) -> list[int]:
        self.outlook.refresh(1 - self.side)
        values = []
        for move, gain in zip(moves, super().values(moves), strict=True):
            # Sums over the die stand for averages, which keeps the values whole numbers.
            value = gain * len(DIE)
            if gain == WIN:
                return [other == move for other in moves]
            if gain != -WIN:
                captured = self.position.play(move)
                value -= self._replies()
                self.position.undo(move, captured)
            values.append(value)
        return values

    def _replies(self) -> int:
        """The gains of the opponent's best move for each roll, added up. A pass gains nothing."""
        gain, legal_moves, other = self.outlook.gain, self.position.legal_moves, 1 - self.side
        return sum(
            max([gain(other, move) for move in legal_moves(other, roll)], default=0) for roll in DIE
        )


def scatter(tiles: Sequence[int], room: dict[int, int], rng: Random) -> Setup:
    """Each tile dropped on any space that has room, which is used up."""
    setup, free = [], [space for space in room if room[space]]
    for tile in rng.sample(tiles, len(tiles)):
        space = rng.choice(free)
        setup.append((tile, space))
        room[space] -= 1
        if not room[space]:
            free.remove(space)
    return setup
