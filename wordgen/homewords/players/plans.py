"""Finding the word that a player is nearest to spelling.

A plan names a tile for each of some neighbouring spaces of the far row. There are thousands, so
their costs are kept as the bytes of one long integer: one addition then prices a tile's place on
the board into every plan at once.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice, permutations, product
from operator import mul
from random import Random

from wordgen.homewords.board import MAX_HEIGHT
from wordgen.homewords.game import CAPTURED, Game, Position
from wordgen.homewords.tiles import Rules, Spelling, TileSet

Plan = tuple[tuple[int, int], ...]  # tile and the space it is bound for

MOST_PLANS = 12_000
LONGEST_PLAN = 12
TILE_CHOICES = 24  # ways to spell one word, where letters repeat
STEP_COST, BURIED_COST, BLOCKED_COST, SHARED_NUMBER_COST = 2, 2, 3, 4
_OTHER_COSTS = SHARED_NUMBER_COST + (MAX_HEIGHT - 1) * BURIED_COST + MAX_HEIGHT * BLOCKED_COST
_HOPELESS = 255


class Planner:
    """The plans for a game's shortest words, and for longer ones until there are `most`."""

    def __init__(self, game: Game, most: int = MOST_PLANS) -> None:
        self.game = game
        self.plans = _plans(game, most)
        self.size = len(self.plans)
        uses = Counter(t for _, tiles in self.plans if len(tiles) == game.shortest for t in tiles)
        # By tile: its uses in the shortest words, as a share of the most used tile's.
        self.usefulness = [uses[t] / max(uses.values(), default=1) for t in range(game.hand)] * 2
        places = range(len(game.goal[0]))
        lanes = [[bytearray(self.size) for _ in places] for _ in range(game.hand)]
        for index, (start, tiles) in enumerate(self.plans):
            for place, tile in enumerate(tiles, start):
                lanes[tile][place][index] = 1
        self.bound_for = [[int.from_bytes(lane, "little") for lane in row] for row in lanes]
        uses_tile = [sum(row) for row in self.bound_for]
        self.uses_place = [sum(row[place] for row in self.bound_for) for place in places]
        self.ruined = [uses * _HOPELESS for uses in uses_tile]
        self.buried = [[uses * BURIED_COST * n for n in range(MAX_HEIGHT)] for uses in uses_tile]
        # Tiles of one number wait for the same rolls.
        shared = (len(t) - len({game.tiles[n].number for n in t}) for _, t in self.plans)
        self.base = int.from_bytes(bytes(shared), "little") * SHARED_NUMBER_COST
        # A plan's cost must fit its byte, which caps what each letter's journey may add.
        longest = max((len(tiles) for _, tiles in self.plans), default=1)
        cap = (_HOPELESS - 1) // longest - _OTHER_COSTS
        self.journeys = [
            [
                bytes(min(cap, STEP_COST * game.board.distance(space, to)) for to in goal)
                for space in range(len(game.board.spaces))
            ]
            for goal in game.goal
        ]
        self._travel: list[dict[bytes, int]] = [{} for _ in range(game.hand)]

    def best(self, position: Position, player: int, rng: Random) -> Plan:
        """The cheapest plan, by lot among equals. Empty when captures have ruined them all."""
        game = self.game
        journeys = self.journeys[player]
        total, ruined = self.base, 0
        for index, tile in enumerate(game.tiles_of(player)):
            space = position.space_of[tile]
            if space == CAPTURED:
                ruined |= self.ruined[index]
                continue
            total += self._travel[index].get(journeys[space]) or self._price(index, journeys[space])
            stack = position.stacks[space]
            if stack[-1] != tile:
                total += self.buried[index][len(stack) - 1 - stack.index(tile)]
        for place, space in enumerate(game.goal[player]):
            if stack := position.stacks[space]:
                blocked = self.uses_place[place]
                if game.owner[stack[-1]] == player:
                    blocked -= self.bound_for[stack[-1] % game.hand][place]
                total += blocked * (BLOCKED_COST * len(stack))
        costs = (total | ruined).to_bytes(self.size, "little")
        for cost in range(_HOPELESS):
            if (first := costs.find(cost)) >= 0:
                later = costs.find(cost, rng.randrange(self.size))
                start, tiles = self.plans[max(first, later)]
                offset = player * game.hand
                goal = game.goal[player][start:]
                return tuple(zip([tile + offset for tile in tiles], goal, strict=False))
        return ()

    def _price(self, index: int, journeys: bytes) -> int:
        price: int = sum(map(mul, self.bound_for[index], journeys))
        self._travel[index][journeys] = price
        return price


def planner_for(game: Game, words: frozenset[str], most: int = MOST_PLANS) -> Planner:
    """The planner of a player who knows `words`. It is slow to make, so games share it."""
    return _shared_planner(replace(game.tile_set, rules=Rules()), words, game.least, most)


@lru_cache(maxsize=6)
def _shared_planner(tile_set: TileSet, words: frozenset[str], least: int, most: int) -> Planner:
    return Planner(Game(tile_set, words, least=least), most)


def _plans(game: Game, most: int) -> list[tuple[int, tuple[int, ...]]]:
    """First place and tiles, in a fixed shuffled order. A vast dictionary is sampled."""
    rng = Random(0)
    width = len(game.goal[0])
    words = sorted(game.direct_spellings())
    rng.shuffle(words)
    words.sort(key=len)
    plans: dict[tuple[int, tuple[int, ...]], None] = {}
    for word in words:
        limit = MOST_PLANS if len(word) == game.shortest else most
        if len(plans) >= limit or len(word) > LONGEST_PLAN:
            break
        for tiles in islice(_tile_choices(game, word), TILE_CHOICES):
            for start in range(width - len(word) + 1):
                plans[start, tiles] = plans[start, tiles[::-1]] = None
    return rng.sample(list(plans), len(plans))


def _tile_choices(game: Game, word: Spelling) -> Iterator[tuple[int, ...]]:
    """Each choice of tiles for a word."""
    bearing = defaultdict(list)
    for index, tile in enumerate(game.tile_set.tiles):
        bearing[tile.letter].append(index)
    letters = list(dict.fromkeys(word))
    choices = [islice(permutations(bearing[c], word.count(c)), TILE_CHOICES) for c in letters]
    for choice in product(*choices):
        supply = dict(zip(letters, map(iter, choice), strict=True))
        yield tuple(next(supply[letter]) for letter in word)
