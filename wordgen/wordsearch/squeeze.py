"""Placing words in a crowded grid, by annealing. Effort is counted in steps, never in seconds."""

import math
from random import Random

from wordgen.wordsearch.accidents import Blocked, undo_all
from wordgen.wordsearch.board import UNPLACED, Board, any_bit, each_bit

_TEMPERATURE = 0.5
_FREE_CELL = 0.7  # its worth, in letters left out
_OFF_QUOTA = 1.0  # the cost of a direction having a word too many or too few
_EVICTING = 0.7  # share of the steps
_ROUND = 1000  # steps
_MOST_ROUNDS = 600
_SWEEP = 100  # steps between looks for every accident; a step itself looks only for short ones
_MANY_WORDS = 80  # with fewer, a step can afford to look for them all once that proves needed


class Squeeze:
    """A search that can be run on for more steps."""

    def __init__(self, board: Board, blocked: Blocked, rng: Random, spare: range) -> None:
        """`spare` is the number of cells that must be left empty."""
        self.board, self.blocked, self.rng, self.spare = board, blocked, rng, spare
        self.fewest_left_out = len(board.words)
        self.thorough = False
        self.balancing = True  # whether directions still due a word are favoured
        # The cost of leaving each word out. Long words are the hardest to get back in.
        self.weights = [
            max(1, size - 1.5) + 0.1 * max(0, size - 4) ** 2 for size in map(len, board.words)
        ]

    def finish(self, allowed: int, effort: float) -> float:
        """Returns what is left of `effort` (1 is a full search), or 0 on failure."""
        if self.run(200, None):
            return effort * 0.98
        # Few words have few layouts to try, and with many each step is slow.
        count = len(self.board.words)
        rounds = max(40, min(count**2 / 4, _MOST_ROUNDS, 50 * _MOST_ROUNDS / count))
        for spent in range(1, int(effort * rounds) + 1):
            before, self.balancing = self.fewest_left_out, spent <= 2
            if self.run(_ROUND, allowed):
                return max(effort - spent / rounds, 0.001)
            # Once it stops gaining, the further it is from done the sooner it gives up.
            within_reach = 1 + max(1, count / 50) ** 1.25 * (0.2 * rounds / spent) ** 0.6
            if before == self.fewest_left_out > within_reach:
                break
        return 0

    def run(self, steps: int, allowed: int | None) -> bool:
        """True once all words are in. With no `allowed` bits, directions keep to their quotas."""
        board, random, words = self.board, self.rng.random, self.board.words
        missing = board.unplaced()
        cost = self.cost(missing)
        for step in range(steps):
            done = not missing and board.free_cells() in self.spare
            if done or step % _SWEEP == _SWEEP - 1:
                missing += undo_all(board, self.blocked, True, self.rng)
                if done and not missing:
                    return True
                self.thorough |= done and len(words) < _MANY_WORDS
                cost = self.cost(missing)
            saved = board.save()
            waiting = missing.copy()
            if allowed and random() < _EVICTING:
                self.force_in(waiting, allowed)
            else:
                for _ in range(1 + int(random() * 4)):
                    index = int(random() * len(words))
                    if board.starts[index] != UNPLACED:
                        board.lift(index)
                        waiting.append(index)
            waiting.sort(key=lambda index: -len(words[index]) - 3 * random())
            left = [index for index in waiting if not self.place(index, allowed)]
            new, most = self.cost(left), cost - _TEMPERATURE * math.log(1 - random())
            if new <= most and board.starts != saved[0]:
                # Lifting, not refusing: a word whose one free place makes an accident would
                # otherwise spoil every step.
                left += undo_all(board, self.blocked, self.thorough, self.rng)
                new = self.cost(left)
            if new <= most:
                missing, cost = left, new
                self.fewest_left_out = min(self.fewest_left_out, len(missing))
            else:
                board.restore(saved)
        return False

    def force_in(self, waiting: list[int], allowed: int) -> None:
        """Put a word where one letter is in its way, and add the words it evicts to `waiting`."""
        board, random = self.board, self.rng.random
        if waiting and random() < 0.4:
            index = waiting[int(random() * len(waiting))]
        else:
            index = int(random() * len(board.words))
        if board.starts[index] != UNPLACED:
            board.lift(index)
            waiting.append(index)
        starts = 0 if board.nested[index] or board.apart else board.nearly_fits(index, allowed)
        if not starts:
            return
        start, word = any_bit(board.crossing(index, starts)[-1], random), board.words[index]
        for letter, cell in zip(word, board.field.cell_at[start : start + len(word)], strict=True):
            if board.grid[cell] != letter:
                for other in each_bit(board.owners[cell]):
                    board.lift(other)
                    waiting.append(other)
        board.put(index, start)
        waiting.remove(index)

    def cost(self, missing: list[int]) -> float:
        left_out = sum([self.weights[index] for index in missing])
        free = self.board.free_cells()
        cost = left_out - _FREE_CELL * free
        if self.balancing:
            cost += _OFF_QUOTA * sum(map(abs, self.board.quota.values()))
        if free > self.spare[-1]:  # a message has to use them all up
            letters = sum([len(self.board.words[index]) for index in missing])
            cost += 2 * _FREE_CELL * max(0, free - letters - self.spare[-1])
        return cost

    def place(self, index: int, allowed: int | None) -> bool:
        board = self.board
        starts = board.fits(index, allowed or board.under_quota, share_lanes=bool(allowed))
        if not starts:
            return False
        if self.balancing:
            starts = starts & board.under_quota or starts
        if starts & (starts - 1) and (len(self.spare) > 1 or self.rng.random() < 0.3):
            starts = board.crossing(index, starts)[-1]
        board.put(index, any_bit(starts, self.rng.random))
        return True
