"""The rules again, plainly, sharing no code with the engine.

A board is a dict from (row, place) to a list of (player, letter, number), bottom first.
"""


class Reference:
    def __init__(self, tile_set, words, setup):
        self.rows = tile_set.board.rows
        self.vowels = tile_set.vowels
        self.rules = tile_set.rules
        self.words = words
        self.board = {(r, p): [] for r, size in enumerate(self.rows) for p in range(size)}
        for tile in setup:
            self.board[tuple(tile["at"])].append((tile["player"], tile["letter"], tile["number"]))

    def home_row(self, player):
        return len(self.rows) - 1 if player else 0

    def steps(self, player, space):
        row, place = space
        steps = [(row, place - 1), (row, place + 1)]
        ahead = row - 1 if player else row + 1
        if 0 <= ahead < len(self.rows):
            left = place if self.rows[ahead] > self.rows[row] else place - 1
            steps += [(ahead, left), (ahead, left + 1)]
        return [step for step in steps if step in self.board]

    def may_land(self, player, source, target):
        strength, stack = len(self.board[source]), self.board[target]
        if not stack:
            return True
        if stack[-1][0] != player:
            return len(stack) < strength
        if self.rules.stacking == "weaker" and len(stack) >= strength:
            return False
        if target[0] == self.home_row(player):
            return len(stack) < self.rules.home_row_stack
        return len(stack) < 3

    def legal_moves(self, player, roll):
        return [
            (source, target)
            for source, stack in self.board.items()
            if stack and stack[-1][0] == player and stack[-1][2] == roll
            for target in self.steps(player, source)
            if self.may_land(player, source, target)
        ]

    def play(self, source, target):
        tile = self.board[source].pop()
        if self.board[target] and self.board[target][-1][0] != tile[0]:
            self.board[target].pop()
        self.board[target].append(tile)

    def word(self, player):
        row = self.home_row(1 - player)
        stacks = [self.board[row, place] for place in range(self.rows[row])]
        text = "".join(s[-1][1] if s and s[-1][0] == player else " " for s in stacks)
        found = [
            line[start:end]
            for line in (text, text[::-1])
            for start in range(len(line))
            for end in range(start + 1, len(line) + 1)
            if line[start:end] in self.words
        ]
        return min(found, key=lambda word: (-len(word), word), default=None)

    def has_vowel(self, player):
        tiles = [tile for stack in self.board.values() for tile in stack]
        return any(owner == player and letter in self.vowels for owner, letter, _ in tiles)

    def outcome(self, mover):
        if word := self.word(mover):
            return mover, "word", word
        if not self.has_vowel(1 - mover):
            return mover, "vowels", None
        if word := self.word(1 - mover):
            return 1 - mover, "word", word
        return None


def random_game(tile_set, words, rng, max_turns=1000):
    """A whole game of random moves from a random set-up, for the benchmark. Gives its length."""
    rows = tile_set.board.rows
    game = Reference(tile_set, words, [])
    for player in (0, 1):
        home = game.home_row(player)
        spaces = [(r, p) for r, size in enumerate(rows) for p in range(size) if abs(r - home) < 3]
        for letter, number in rng.sample(tile_set.tiles, len(tile_set.tiles)):
            free = [s for s in spaces if len(game.board[s]) < (1 if s[0] == home else 3)]
            game.board[rng.choice(free)].append((player, letter, number))
    for turn in range(max_turns):
        if moves := game.legal_moves(turn % 2, rng.randint(1, 6)):
            game.play(*rng.choice(moves))
            if game.outcome(turn % 2):
                return turn + 1
    return max_turns
