"""A run of puzzles, and the run file that holds all that is needed to print it again."""

import json
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, cast

import msgspec
from msgspec import Struct

from wordgen import __version__
from wordgen.products.product import find_product
from wordgen.support import limits
from wordgen.support.errors import WordgenError, about
from wordgen.support.schema import bad_keys
from wordgen.support.sources import Folder, Source
from wordgen.support.spec import Spec
from wordgen.wordsearch.puzzle import Puzzle
from wordgen.wordsearch.solver import Fault, check_puzzle

if TYPE_CHECKING:
    from wordgen.products.puzzles import PuzzleProduct

FORMAT = "wordgen-run"
VERSION = 1
MADE_BY = f"wordgen {__version__}"

RunKind = Literal["cards", "sheets", "book"]
Layout = TypeVar("Layout", bound=Spec)


@dataclass
class Run(Generic[Layout]):
    kind: str  # its product's name
    layout: Layout  # the options that can still change once the puzzles are made
    puzzles: list[Puzzle]
    seed: int = 0
    block: tuple[str, ...] = ()  # words added to the blocklist
    allow: tuple[str, ...] = ()  # and taken off it
    files: dict[str, bytes] = field(default_factory=dict)  # the pictures that its puzzles name
    made_by: str = MADE_BY

    @property
    def product(self) -> "PuzzleProduct[Any, Layout]":
        return cast("PuzzleProduct[Any, Layout]", find_product(self.kind))

    @property
    def answers(self) -> frozenset[str]:
        return frozenset(word.answer for puzzle in self.puzzles for word in puzzle.words)

    def faults(self, puzzle: Puzzle) -> list[Fault]:
        """What the solver finds wrong with a puzzle, under this run's blocklist."""
        return check_puzzle(puzzle, self.block, self.allow)


class _Stored(Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    kind: RunKind
    seed: int = 0
    made_by: str = ""
    block: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    layout: dict[str, Any] = {}
    template: dict[str, Any] = {}  # the layout's, which has a key of its own for its size
    files: dict[str, bytes] = {}  # by the names used above and in the puzzles
    puzzles: list[Puzzle]


def encode_run(run: Run[Any]) -> bytes:
    """JSON with a line for each key and each puzzle, so that two runs compare line by line."""
    files = dict(run.files)
    layout = run.layout.stored(files)
    head = {"format": FORMAT, "version": VERSION} | {
        key: getattr(run, key) for key in ("kind", "seed", "made_by", "block", "allow")
    }
    head |= {"layout": layout, "template": layout.pop("template", {}), "files": files}
    encode = msgspec.json.encode
    puzzles = b",\n  ".join(map(encode, run.puzzles))
    lines = b"".join(b' "%b": %b,\n' % (key.encode(), encode(head[key])) for key in head)
    return b'{\n%b "puzzles": [\n  %b\n ]\n}\n' % (lines, puzzles)


def decode_run(source: Source) -> Run[Any]:
    with about(source.name):
        stored = _checked(_parsed(source))
        run: Run[Any] = Run(
            stored.kind, Spec(), stored.puzzles, stored.seed, stored.block, stored.allow
        )
        keys = stored.layout | ({"template": stored.template} if stored.template else {})
        try:
            run.layout = run.product.layout().changed(keys, Folder(stored.files))
        except WordgenError as error:  # here its options are keys, whatever the front end
            where = f"`layout.{error.message.field}`".replace(".`", "`")
            raise WordgenError("bad-key", "{problem}", source=where, problem=str(error)) from None
    of_layout: dict[str, bytes] = {}
    run.layout.stored(of_layout)
    run.files = {name: data for name, data in stored.files.items() if name not in of_layout}
    run.made_by = stored.made_by or run.made_by
    return run


class Heading(Struct):
    format: Any = None
    version: Any = None


def _parsed(source: Source) -> _Stored:
    try:
        text = source.data.decode(json.detect_encoding(source.data))
        heading = msgspec.json.decode(text, type=Heading)
    except (UnicodeError, msgspec.DecodeError, RecursionError) as error:
        raise _not_a_run(str(error)) from None
    if heading.format != FORMAT:
        raise _not_a_run(f"`format` is not {FORMAT}")
    if type(heading.version) is not int:
        raise _not_a_run("`version` must be a whole number, such as 1")
    if heading.version != VERSION:
        raise WordgenError(
            "newer-format",
            "its format `version` is {found}, and this wordgen reads {known}. Upgrade wordgen.",
            found=heading.version,
            known=VERSION,
        )
    try:
        return msgspec.json.decode(text, type=_Stored)
    except msgspec.ValidationError as error:
        raise bad_keys(error, _Stored, "") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise _not_a_run(str(error)) from None


def _checked(stored: _Stored) -> _Stored:
    if not 1 <= len(stored.puzzles) <= limits.PUZZLES:
        raise _not_a_run(f"a run has 1 to {limits.PUZZLES:,} puzzles")
    for number, puzzle in enumerate(stored.puzzles, 1):
        sides = len(puzzle.grid), *map(len, puzzle.grid)
        if max(sides) > limits.GRID_SIDE or len(puzzle.words) > limits.PUZZLE_WORDS:
            raise _not_a_run(
                f"puzzle {number} is past the limit of {limits.GRID_SIDE} cells a side or "
                f"{limits.PUZZLE_WORDS} words"
            )
    return stored


def _not_a_run(problem: str) -> WordgenError:
    return WordgenError(
        "not-a-run",
        "not a run file ({problem}). Use the .json file that wordgen wrote beside the PDF.",
        problem=problem,
    )
