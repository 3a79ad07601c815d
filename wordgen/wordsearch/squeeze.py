"""Placing words in a crowded grid, by annealing. Effort is counted in steps, never in seconds."""

import math
from random import Random

from wordgen.wordsearch.accidents import Trie, accidents
from wordgen.wordsearch.board import UNPLACED, Board, any_bit


class Squeeze:
    """A search that can be run on for more steps. The board never holds an accident."""

    def __init__(self, board: Board, blocked: Trie, rng: Random, spare: range) -> None:
        """`spare` is the number of cells that must be left empty."""
        self.board, self.blocked, self.rng, self.spare = board, blocked, rng, spare
        self.fewest_left_out = len(board.words)

    def run(self, steps: int, allowed: int | None) -> bool:
        """True once all words are in. With no `allowed` bits, directions keep to their quotas."""
        board, random, words = self.board, self.rng.random, self.board.words
        missing = board.unplaced()
        cost = self.cost(missing)
        for _ in range(steps):
            if not missing and board.free_cells() in self.spare:
                return True
            saved = board.save()
            waiting = missing.copy()
            for _ in range(1 + int(random() * 4)):
                index = int(random() * len(words))
                if board.starts[index] != UNPLACED:
                    board.lift(index)
                    waiting.append(index)
            waiting.sort(key=lambda index: -len(words[index]) - 3 * random())
            left = [index for index in waiting if not self.place(index, allowed)]
            new = self.cost(left)
            if new <= cost - 0.5 * math.log(1 - random()) and (
                board.starts == saved[0] or not accidents(board, self.blocked)
            ):
                missing, cost = left, new
                self.fewest_left_out = min(self.fewest_left_out, len(missing))
            else:
                board.restore(saved)
        return not missing and board.free_cells() in self.spare

    def cost(self, missing: list[int]) -> float:
        letters = sum(len(self.board.words[index]) for index in missing)
        free = self.board.free_cells()
        return letters - 0.7 * free + 1.4 * max(0, free - letters - self.spare[-1])

    def place(self, index: int, allowed: int | None) -> bool:
        board = self.board
        starts = board.fits(index, allowed or board.under_quota(), share_lanes=bool(allowed))
        if not starts:
            return False
        if starts & (starts - 1) and (len(self.spare) > 1 or self.rng.random() < 0.3):
            starts = board.crossing(index, starts)[-1]
        board.put(index, any_bit(starts, self.rng.random))
        return True

    def finish(self, allowed: int, effort: float) -> float:
        """Returns what is left of `effort` (1 is a full search), or 0 on failure."""
        if self.run(200, None):
            return effort * 0.98
        for spent in range(1, int(effort * 100) + 1):
            if self.run(1000, allowed):
                return max(effort - spent / 100, 0.001)
            if self.fewest_left_out > 30 / spent + 1:
                break
        return 0
