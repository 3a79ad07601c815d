"""Playing one seeded game between two programs, and writing it down."""

import json
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from wordgen.homewords.game import Game, Move, Outcome, Position, Setup
from wordgen.homewords.outlook import Outlook
from wordgen.homewords.plans import Planner
from wordgen.homewords.players import PLAYERS
from wordgen.homewords.tiles import DIE

DRAW_AFTER = 1000
Turn = tuple[int, Move | None]  # the roll, and the move unless the turn passed


@dataclass(frozen=True)
class Match:
    """Who plays. The first named is player 0, who moves first."""

    players: tuple[str, str] = ("greedy", "greedy")
    max_turns: int = DRAW_AFTER


class PlayedGame(NamedTuple):
    setup: Setup
    turns: list[Turn]
    outcome: Outcome


def play_game(planner: Planner, match: Match, seed: str) -> PlayedGame:
    game = planner.game
    rng = Random(seed)
    setup = game.random_setup(rng)
    position = Position(game, setup)
    players = [PLAYERS[name] for name in match.players]
    # One each, so that neither program reads the other's mind.
    outlooks = [Outlook(planner, position, rng) for _ in players]
    turns: list[Turn] = []
    faces = len(DIE)
    for turn in range(match.max_turns):
        player = turn & 1
        roll = int(rng.random() * faces) + 1
        moves = position.legal_moves(player, roll)
        if not moves:
            turns.append((roll, None))
            continue
        move = players[player](outlooks[player], player, moves, rng)
        turns.append((roll, move))
        position.play(move)
        if outcome := position.outcome(player, move):
            return PlayedGame(setup, turns, outcome)
    return PlayedGame(setup, turns, Outcome(None, "draw"))


def record_line(game: Game, played: PlayedGame) -> str:
    """The game as one line of JSON."""
    spaces = game.board.spaces
    setup = [
        {"player": game.owner[tile], **game.tiles[tile]._asdict(), "at": spaces[space]}
        for tile, space in played.setup
    ]
    turns = [
        {"roll": roll, "from": spaces[move[0]], "to": spaces[move[1]]} if move else {"roll": roll}
        for roll, move in played.turns
    ]
    result: dict[str, Any] = {"winner": played.outcome.winner, "by": played.outcome.by}
    if played.outcome.word:
        result["word"] = played.outcome.word
    record = {"setup": setup, "turns": turns, "result": result}
    return json.dumps(record, ensure_ascii=False, separators=(",", ":")) + "\n"
