"""Playing one seeded game between two programs."""

from dataclasses import dataclass
from random import Random

from wordgen.homewords.game import Game, Outcome, Position
from wordgen.homewords.players import PLAYERS
from wordgen.homewords.state import PlayedGame, Turn
from wordgen.homewords.tiles import DIE

DRAW_AFTER = 1000


@dataclass(frozen=True)
class Match:
    """Who plays. The first named is player 0, who moves first."""

    players: tuple[str, str] = ("greedy", "greedy")
    max_turns: int = DRAW_AFTER
    paired: bool = False  # the seed alone fixes the rolls, so that two designs get the same


def play_game(game: Game, match: Match, seed: str) -> PlayedGame:
    rng = Random(seed)
    dice = Random(f"dice {seed}") if match.paired else rng
    kinds = [PLAYERS[name] for name in match.players]
    setup = [placed for side, kind in enumerate(kinds) for placed in kind.setup(game, side, rng)]
    position = Position(game, setup)
    players = [kind(position, side, rng) for side, kind in enumerate(kinds)]
    turns: list[Turn] = []
    faces = len(DIE)
    for turn in range(match.max_turns):
        side = turn & 1
        roll = int(dice.random() * faces) + 1
        moves = position.legal_moves(side, roll)
        if not moves:
            turns.append((roll, None))
            continue
        move = players[side].choose(moves)
        turns.append((roll, move))
        position.play(move)
        if outcome := position.outcome(side, move):
            row = position.letters_shown(outcome.winner or 0) if outcome.word else ()
            return PlayedGame(setup, turns, outcome, game.spelling_in(row))
    return PlayedGame(setup, turns, Outcome(None, "draw"))
