"""The programs that play. Each picks one of the legal moves for a roll."""

from collections.abc import Callable
from random import Random

from wordgen.homewords.game import Move
from wordgen.homewords.outlook import WIN, Outlook
from wordgen.homewords.tiles import DIE

Player = Callable[[Outlook, int, list[Move], Random], Move]


def random_player(outlook: Outlook, player: int, moves: list[Move], rng: Random) -> Move:
    return moves[int(rng.random() * len(moves))]


def greedy_player(outlook: Outlook, player: int, moves: list[Move], rng: Random) -> Move:
    """The move that gains most now, with no thought of the reply."""
    outlook.refresh(player)
    return _best(moves, [outlook.gain(player, move) for move in moves], rng)


def search_player(outlook: Outlook, player: int, moves: list[Move], rng: Random) -> Move:
    """Expectimax: a move's gain, less the opponent's best reply averaged over the six rolls."""
    outlook.refresh(player)
    outlook.refresh(1 - player)
    position = outlook.position
    values = []
    for move in moves:
        gain = outlook.gain(player, move)
        if gain == WIN:
            return move
        # Sums over the die stand for averages, which keeps the values whole numbers.
        value = gain * len(DIE)
        if gain != -WIN:
            captured = position.play(move)
            value -= _prospects(outlook, 1 - player)
            position.undo(move, captured)
        values.append(value)
    return _best(moves, values, rng)


def _prospects(outlook: Outlook, player: int) -> int:
    """The gains of a player's best move for each roll, added up. A pass gains nothing."""
    gain, legal_moves = outlook.gain, outlook.position.legal_moves
    return sum(
        max([gain(player, move) for move in legal_moves(player, roll)], default=0) for roll in DIE
    )


def _best(moves: list[Move], values: list[int], rng: Random) -> Move:
    top = max(values)
    best = [move for move, value in zip(moves, values, strict=True) if value == top]
    return best[int(rng.random() * len(best))]


PLAYERS: dict[str, Player] = {
    "random": random_player,
    "greedy": greedy_player,
    "search": search_player,
}
