"""The Wordsearch board game, played thousands of times at once.

Each game is a 16-bit lane of one big integer, so a single addition scores a word in every game.
A flag is an integer with 1 in the lanes where something is true.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from random import Random
from typing import NamedTuple

LANE = 16
MARKERS = 70  # of each colour
_TOP = LANE - 1


class Games(NamedTuple):
    """Who finds each word in each game: `finders[slot][player]` is a flag."""

    ones: int  # 1 in every lane
    finders: list[list[int]]


class Outcome(NamedTuple):
    at_checkpoint: list[int]  # each player's markers on the board
    final: list[int]
    reached_checkpoint: int  # flag: still being played then
    out_of_markers: int  # flag


def deal_games(
    count: int, slots: int, players: int, rng: Random, skill: float | None = None
) -> Games:
    """Games in which the first player finds a share `skill` of the words, or all find alike."""
    first = 1 / players if skill is None else skill
    bounds = [0, *(first + (1 - first) * p / (players - 1) for p in range(players - 1))]
    ones = int.from_bytes(b"\1\0" * count, "little")
    finders = []
    for _ in range(slots):
        rolls = rng.getrandbits(LANE * count) & ones * (2**_TOP - 1)
        above = [at_least(rolls, ones * int(2**_TOP * bound), ones) for bound in bounds]
        finders.append([this ^ higher for this, higher in zip(above, [*above[1:], 0], strict=True)])
    return Games(ones, finders)


def play(
    words: Sequence[Sequence[Hashable]], games: Games, checkpoint: int, markers: int = MARKERS
) -> Outcome:
    """Play words, given as their cells, in order.

    The finder covers a word's cells; markers already there go back to their owners. A game ends
    with the word that takes a player's last marker, and that word counts in full.
    """
    ones, players = games.ones, range(len(games.finders[0]))
    scores = at_checkpoint = [0 for _ in players]
    playing = reached = ones
    holder: dict[Hashable, int] = {}  # for each covered cell, the slot that covered it last
    for slot, cells in enumerate(words):
        taken = Counter(holder[cell] for cell in cells if cell in holder)
        holder.update(dict.fromkeys(cells, slot))
        scores = scores.copy()
        for player in players:
            scores[player] += (games.finders[slot][player] & playing) * len(cells)
            for earlier, lost in taken.items():
                scores[player] -= (games.finders[earlier][player] & playing) * lost
        if len(holder) >= markers:
            for score in scores:
                playing &= ones ^ at_least(score, ones * markers, ones)
        if slot + 1 == checkpoint:
            at_checkpoint, reached = scores, playing
    return Outcome(at_checkpoint, scores, reached, ones ^ playing)


def comebacks(outcome: Outcome, ones: int) -> tuple[int, int]:
    """In how many games the leader at the checkpoint loses, and how many had a sole leader."""
    lost = led = 0
    for player, score in enumerate(outcome.at_checkpoint):
        leads, beaten = outcome.reached_checkpoint, 0
        for other, rival in enumerate(outcome.at_checkpoint):
            if other != player:
                leads &= at_least(score, rival + ones, ones)
                beaten |= at_least(outcome.final[other], outcome.final[player] + ones, ones)
        led += leads.bit_count()
        lost += (leads & beaten).bit_count()
    return lost, led


def at_least(these: int, those: int, ones: int) -> int:
    """Flag the lanes where `these` >= `those`: there the subtraction keeps the lane's top bit."""
    return (these + (ones << _TOP) - those) >> _TOP & ones
