"""What a move is worth to a player: the judgement that greedy and search share."""

from functools import lru_cache
from random import Random

from wordgen.homewords.board import Board
from wordgen.homewords.game import CAPTURED, Move, Position
from wordgen.homewords.players.plans import Plan, Planner

WIN = 10_000
PLAN_STEP = 20  # a step of a planned tile towards its space
COVER = 24  # burying a planned tile
CROWD = 16  # leaving another tile on a planned space
ADVANCE = 3  # a row gained by any other tile: it gives more words to choose from
CAPTURE = 12
PLANNED_CAPTURE = 60
VOWEL_CAPTURE = 60  # shared among the vowels that are left
REPLAN_TURNS = 6


@lru_cache(maxsize=8)
def _advance(board: Board, player: int) -> list[int]:
    """The worth of each space to a tile with no part in the plan."""
    return [ADVANCE * (-row if player else row) for row, _ in board.spaces]


@lru_cache(maxsize=64)
def _nearness(board: Board, target: int) -> list[int]:
    """The worth of each space to a tile that is bound for `target`."""
    return [-PLAN_STEP * board.distance(space, target) for space in range(len(board.spaces))]


class Outlook:
    """Each player's current plan, turned into tables that price a move in a few look-ups."""

    def __init__(self, planner: Planner, position: Position, rng: Random) -> None:
        self.planner = planner
        self.position = position
        self.rng = rng
        self.game = game = position.game
        self.bound_for: dict[int, int] = {}
        self.wanted: list[set[int]] = [set(), set()]
        self.plans: list[Plan] = [(), ()]
        self.age = [REPLAN_TURNS, REPLAN_TURNS]
        self.advance = [_advance(game.board, player) for player in (0, 1)]
        self.worth = [self.advance[player] for player in game.owner]

    def refresh(self, player: int) -> None:
        """Plan again every few turns, and at once when a planned tile is captured."""
        self.age[player] += 1
        space_of = self.position.space_of
        ruined = CAPTURED in [space_of[tile] for tile, _ in self.plans[player]]
        if self.age[player] < REPLAN_TURNS and not ruined:
            return
        self.age[player] = 0
        for tile, _ in self.plans[player]:
            self.worth[tile] = self.advance[player]
            del self.bound_for[tile]
        self.plans[player] = plan = self.planner.best(self.position, player, self.rng)
        self.wanted[player] = {space for _, space in plan}
        for tile, space in plan:
            self.worth[tile] = _nearness(self.game.board, space)
            self.bound_for[tile] = space

    def gain(self, player: int, move: Move) -> int:
        """How much better off a move leaves its player; plus or minus WIN if it ends the game."""
        source, target = move
        position, game, bound_for = self.position, self.game, self.bound_for
        stack, onto = position.stacks[source], position.stacks[target]
        tile = stack[-1]
        worth = self.worth[tile]
        gain = worth[target] - worth[source]
        may_end = target in game.goal[player]
        if may_end and tile not in bound_for:
            wanted = self.wanted[player]
            gain += CROWD * ((source in wanted) - (target in wanted))
        if len(stack) > 1:
            if game.owner[stack[-2]] != player:
                may_end = True
            elif stack[-2] in bound_for:
                gain += COVER
        if onto:
            top = onto[-1]
            if game.owner[top] != player:
                gain += PLANNED_CAPTURE if top in bound_for else CAPTURE
                if game.is_vowel[top]:
                    gain += VOWEL_CAPTURE // position.vowels_left[1 - player]
                    may_end = True
            elif top in bound_for:
                gain -= COVER if bound_for[top] == target or tile not in bound_for else COVER // 2
        if may_end:
            captured = position.play(move)
            outcome = position.outcome(player, move)
            position.undo(move, captured)
            if outcome:
                return WIN if outcome.winner == player else -WIN
        return gain
