"""Playing HomeWords. The page holds the game, and sends it whole with each request.

Tiles, spaces and sides are the engine's numbers: see homewords/state.py.
"""

from functools import lru_cache
from random import Random
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from wordgen.homewords import limits
from wordgen.homewords.game import Game, Position, Setup
from wordgen.homewords.review.check_tiles import require_playable
from wordgen.homewords.state import GameState, Turn, program_setup, read_record
from wordgen.homewords.tilefile import parse_tile_set, tile_set_yaml
from wordgen.homewords.tiles import DIE
from wordgen.products.homewords.inputs import Inputs
from wordgen.products.job import Job
from wordgen.studio.forms import Form, changes_for
from wordgen.studio.voice import all_shown

Program = Literal["casual", "search", "expert"]
_ADVISER = "expert"


class Design(Struct, frozen=True):
    """All that the rules need, so that a dictionary is sent and read only once."""

    tiles: str  # the tile set, in YAML
    words: tuple[str, ...]  # those that win
    familiar: tuple[str, ...]
    least: int  # tiles in a word


class Prepare(Form, tag="prepare", tag_field="step"):
    """Read a tile set and a dictionary. The values are those of `Inputs`."""


class Arrange(Struct, tag="arrange", tag_field="step"):
    """Suggest a set-up for each side."""

    design: Design
    seed: int
    programs: tuple[Program, Program]  # whose habits to follow


class Advance(Struct, tag="advance", tag_field="step"):
    """Check the turns so far, play the program's, and roll for the next person."""

    design: Design
    seed: int
    setup: Setup
    turns: Annotated[list[Turn], Meta(max_length=limits.TURNS)]
    program: Program | None = None
    program_side: Literal[0, 1] = 1


class Replay(Struct, tag="replay", tag_field="step"):
    design: Design
    record: str  # one line of a file of recorded games


def play(request: Prepare | Arrange | Advance | Replay, job: Job) -> Any:
    if isinstance(request, Prepare):
        return _prepared(request, job)
    game = _game(request.design)
    if isinstance(request, Arrange):
        rng = Random(request.seed)
        return [program_setup(game, side, name, rng) for side, name in enumerate(request.programs)]
    if isinstance(request, Replay):
        return _history(read_record(game, request.record))
    return _advanced(game, request)


def _prepared(request: Prepare, job: Job) -> dict[str, Any]:
    inputs = Inputs().changed(changes_for(Inputs(), request.values), request.folder)
    lexicon = inputs.read(job)
    require_playable(lexicon, inputs.tiles_name)
    words, least = tuple(lexicon.playable), lexicon.lengths.start
    design = Design(tile_set_yaml(lexicon.tile_set, ""), words, tuple(lexicon.familiar), least)
    game = _game(design)
    board = game.board
    return {
        "design": design,
        "lang": game.tile_set.lang,
        "masked": {word: shown for word in words if (shown := lexicon.shown(word)) != word},
        "tiles": [
            {**tile._asdict(), "side": side, "vowel": vowel}
            for tile, side, vowel in zip(game.tiles, game.owner, game.is_vowel, strict=True)
        ],
        "spaces": [
            {"row": row, "place": place, "column": board.column(space)}
            for space, (row, place) in enumerate(board.spaces)
        ],
        "room": [game.setup_room(side) for side in (0, 1)],
        "notes": all_shown([*inputs.ignored(), *lexicon.dictionary.notes]),
    }


@lru_cache(maxsize=2)  # the expert's tables for a game take far longer than a move
def _game(design: Design) -> Game:
    return Game(parse_tile_set(design.tiles, ""), design.words, design.familiar, design.least)


def _advanced(game: Game, request: Advance) -> dict[str, Any]:
    state = GameState(game, request.setup, request.turns)
    while not state.outcome:
        # The seed and the turn fix the roll, so that undoing a move cannot win a better one.
        rng = Random(f"{request.seed} {len(state.turns)}")
        roll = rng.choice(DIE)
        if not request.program or state.player != request.program_side:
            moves, advice = state.legal_moves(roll), state.suggest(roll, _ADVISER, rng)
            return _history(state) | {"next": {"roll": roll, "moves": moves, "advice": advice}}
        state.play(roll, state.suggest(roll, request.program, rng))
    return _history(state)


def _history(state: GameState) -> dict[str, Any]:
    """Enough for the page to draw the board after any turn without knowing the rules."""
    position, turns = Position(state.game, state.setup), []
    for roll, move in state.turns:
        tile = position.stacks[move[0]][-1] if move else None
        captured = position.play(move) if move else None
        turns.append({"roll": roll, "move": move, "tile": tile, "captured": captured})
    outcome = state.outcome and state.outcome._asdict() | {"spaces": _winning_spaces(state)}
    return {"setup": state.setup, "turns": turns, "outcome": outcome, "record": state.record()}


def _winning_spaces(state: GameState) -> list[int]:
    """Where the winning word stands; nowhere, for another ending."""
    if not (state.outcome and state.outcome.word) or (winner := state.outcome.winner) is None:
        return []
    row = state.position.letters_shown(winner)
    word = state.game.spelling_in(row)
    start = next(at for at in range(len(row)) if row[at : at + len(word)] in (word, word[::-1]))
    return list(state.game.goal[winner][start : start + len(word)])
