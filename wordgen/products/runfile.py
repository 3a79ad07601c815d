"""The run file: the puzzles themselves, and all that is needed to print them again."""

from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from wordgen import __version__
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.inputs import read_text
from wordgen.support.schema import explain
from wordgen.wordsearch.generate import blocklist_for
from wordgen.wordsearch.puzzle import Puzzle
from wordgen.wordsearch.solver import Fault, find_faults

FORMAT = "wordgen-run"
VERSION = 1


class Run(Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    kind: Literal["cards", "sheets", "book"]
    seed: int = 0
    made_by: str = f"wordgen {__version__}"
    block: tuple[str, ...] = ()  # words added to the blocklist
    allow: tuple[str, ...] = ()  # and taken off it
    layout: dict[str, Any] = {}  # paper and the other choices of the product's printing
    template: dict[str, Any] = {}  # resolved: it extends nothing
    files: dict[str, bytes] = {}  # the user's fonts and logo, by the names used above
    puzzles: list[Puzzle]

    @property
    def answers(self) -> frozenset[str]:
        return frozenset(word.answer for puzzle in self.puzzles for word in puzzle.words)

    def faults(self, puzzle: Puzzle) -> list[Fault]:
        """What the solver finds wrong with a puzzle, under this run's blocklist."""
        try:
            blocklist = blocklist_for(puzzle.lang, puzzle.accents, self.block, self.allow)
        except WordgenError as error:
            return [Fault("malformed", str(error))]
        return find_faults(puzzle, blocklist)


def encode_run(run: Run) -> bytes:
    """JSON with a line for each key and each puzzle, so that two runs compare line by line."""
    encode = msgspec.json.encode
    head = msgspec.structs.asdict(run)
    puzzles = b",\n  ".join(map(encode, head.pop("puzzles")))
    lines = b"".join(b' "%b": %b,\n' % (key.encode(), encode(head[key])) for key in head)
    return b'{\n%b "puzzles": [\n  %b\n ]\n}\n' % (lines, puzzles)


class _Heading(Struct):
    format: Any = None
    version: Any = None


def load_run(path: Path) -> Run:
    text = read_text(path, limits.RUN_FILE_BYTES)
    remedy = "Use the .json file that wordgen wrote beside the PDF."
    try:
        heading = msgspec.json.decode(text, type=_Heading)
    except (msgspec.DecodeError, RecursionError) as error:
        raise WordgenError(f"{path}: not a run file ({error}). {remedy}") from None
    if heading.format != FORMAT:
        raise WordgenError(f"{path}: not a run file (`format` is not {FORMAT}). {remedy}")
    if type(heading.version) is not int:
        raise WordgenError(f"{path}: `version` must be a whole number, such as 1. {remedy}")
    if heading.version != VERSION:
        raise WordgenError(
            f"{path}: its format `version` is {heading.version}, and this wordgen reads {VERSION}. "
            "Upgrade wordgen."
        )
    try:
        run = msgspec.json.decode(text, type=Run)
    except msgspec.ValidationError as error:
        raise WordgenError(f"{path}: {explain(error, Run)}") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise WordgenError(f"{path}: not a run file ({error}). {remedy}") from None
    if not 1 <= len(run.puzzles) <= limits.PUZZLES:
        raise WordgenError(f"{path}: a run has 1 to {limits.PUZZLES:,} puzzles. {remedy}")
    for number, puzzle in enumerate(run.puzzles, 1):
        sides = len(puzzle.grid), *map(len, puzzle.grid)
        if max(sides) > limits.GRID_SIDE or len(puzzle.words) > limits.PUZZLE_WORDS:
            raise WordgenError(
                f"{path}: puzzle {number} is past the limit of {limits.GRID_SIDE} cells a side or "
                f"{limits.PUZZLE_WORDS} words. {remedy}"
            )
    return run
