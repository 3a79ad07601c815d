"""The simplest defence: pile three spare tiles in the middle of the home row, and leave them."""

from random import Random

from wordgen.homewords.board import MAX_HEIGHT
from wordgen.homewords.game import Game, Move, Position, Setup
from wordgen.homewords.players.outlook import WIN
from wordgen.homewords.players.plans import planner_for
from wordgen.homewords.players.simple import Greedy, scatter

_HABIT = WIN // 4  # outweighs everything but the end of the game


class Fortress(Greedy):
    """Greedy with that one habit. In the default set its guards are J, Y and V."""

    def __init__(self, position: Position, side: int, rng: Random) -> None:
        super().__init__(position, side, rng)
        self.guards = _guards(position.game, side)
        self.middle = position.game.board.middle(side)

    @classmethod
    def setup(cls, game: Game, side: int, rng: Random) -> Setup:
        guards, room = _guards(game, side), game.setup_room(side)
        posts = game.board.outwards(side, 0)[: len(guards)]
        room |= dict.fromkeys(posts, 0)
        others = [tile for tile in game.tiles_of(side) if tile not in guards[: len(posts)]]
        return [*zip(guards, posts, strict=False), *scatter(others, room, rng)]

    def values(self, moves: list[Move]) -> list[int]:
        values = super().values(moves)
        for index, (source, target) in enumerate(moves):
            if self.position.stacks[source][-1] in self.guards:
                values[index] += _HABIT if target == self.middle else -_HABIT
        return values


def _guards(game: Game, side: int) -> list[int]:
    """The least useful vowel, which is safe in the pile, and consonants of two other numbers."""
    usefulness = planner_for(game, game.words).usefulness
    spare = sorted(game.tiles_of(side), key=usefulness.__getitem__)
    guards = [tile for tile in spare if game.is_vowel[tile]][:1]
    for tile in spare:
        numbers = [game.tiles[guard].number for guard in guards]
        if not game.is_vowel[tile] and game.tiles[tile].number not in numbers:
            guards.append(tile)
    return guards[:MAX_HEIGHT]
