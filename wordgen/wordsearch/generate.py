"""From a request to a certified puzzle, or to the reason why there is none."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from wordgen.support.errors import WordgenError
from wordgen.words.blocklist import load_blocklist
from wordgen.words.entries import Entry
from wordgen.words.language import get_language
from wordgen.wordsearch import sizing, wheel
from wordgen.wordsearch.accidents import Blocked, prepare
from wordgen.wordsearch.board import Board
from wordgen.wordsearch.field import Field, Mask, field_of
from wordgen.wordsearch.filler import fill
from wordgen.wordsearch.masks import Outline
from wordgen.wordsearch.message import break_up
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle, Word
from wordgen.wordsearch.scatter import scatter
from wordgen.wordsearch.solver import find_faults
from wordgen.wordsearch.squeeze import Squeeze
from wordgen.wordsearch.weave import weave

COVERED_PER_MARKER = 1.33  # covering more cells than this ends too many two-player games early
_CARD_TRIES = 4
_LAYOUTS = 60


class Request(Struct, frozen=True):
    """All that decides one puzzle, so that any process makes the same one."""

    seed: str
    entries: Sequence[Entry]
    masks: tuple[Mask, ...]  # tried in order; only the last gets a long search
    dealt: tuple[str, ...]  # a direction for each word; kept to unless the grid is too full
    blank: Puzzle  # the title, language, directions and so on, with no grid yet
    decoys: int = 0
    markers: int = 0  # of each colour, for a card of the board game
    exact: int = 0  # on this many of the first masks, the message must use every leftover cell
    block: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    source: str = ""  # names the list in an error
    outline: Outline | None = None  # of the masks, if an error may suggest another size
    hasty: bool = False  # give up early, as when trying out a remedy


@lru_cache(maxsize=8)
def blocklist_for(
    lang: str, accents: str, block: tuple[str, ...], allow: tuple[str, ...]
) -> frozenset[str]:
    return load_blocklist(get_language(lang, accents), block, allow)


def generate(request: Request) -> Puzzle:
    blank = request.blank
    blocklist = blocklist_for(blank.lang, blank.accents, request.block, request.allow)
    rng = Random(request.seed)
    certified: list[tuple[float, Puzzle]] = []
    for puzzle in _candidates(request, prepare(blocklist), rng):
        shortfall = _order_for_play(puzzle, request, rng) if request.markers else 0
        if not find_faults(puzzle, blocklist):
            certified.append((shortfall, puzzle))
            if not shortfall or len(certified) == _CARD_TRIES:
                break
    if not certified:
        raise _no_fit(request)
    return min(certified, key=lambda pair: pair[0])[1]


def _no_fit(request: Request) -> WordgenError:
    blank, field = request.blank, field_of(request.masks[-1])
    message = get_language(blank.lang, blank.accents).answer(blank.message)
    needs = sizing.Needs.of(request.entries, blank.directions, len(message))
    size = field.cols, field.rows
    remedies = [*sizing.remedies(needs, request.outline, size)] if request.outline else []
    advice = "Reword the message, which may spell a listed or blocked word. " * bool(message)
    return WordgenError(
        "no-fit",
        "no way was found to fit {words:word} ({letters} letters) into {cells} cells, each word "
        "readable once and nothing blocked readable at all. {advice}About {fitting} letters fit "
        "well.",
        source=request.source,
        remedies=remedies,
        words=needs.words,
        letters=needs.letters + needs.message,
        cells=len(field.cells),
        advice=advice,
        fitting=int(0.8 * len(field.cells)),
    )


def _candidates(request: Request, blocked: Blocked, rng: Random) -> Iterator[Puzzle]:
    language = get_language(request.blank.lang, request.blank.accents)
    message = language.answer(request.blank.message)
    for index, mask in enumerate(request.masks):
        field = field_of(mask)
        spare = range(
            len(message), 1 + (len(message) if index < request.exact else len(field.cells))
        )
        patient = index == len(request.masks) - 1 and not request.hasty
        allowed = sum(field.heading[name] for name in request.blank.directions)
        for board in _layouts(request, field, allowed, spare, blocked, rng, patient):
            if message:
                break_up(board, message, blocked, rng, allowed, spare)
            if grid := fill(board, language, blocked, rng, request.decoys, message):
                yield _puzzle(request, board, grid)


def _layouts(
    request: Request,
    field: Field,
    allowed: int,
    spare: range,
    blocked: Blocked,
    rng: Random,
    patient: bool,
) -> Iterator[Board]:
    """Layouts of all the words, by the cheapest means that works, until none does."""
    answers = [entry.answer for entry in request.entries]
    effort = 1.0 if patient else min(0.08, 50 / len(answers) ** 2)
    for attempt in range(_LAYOUTS):
        thorough = attempt > 0  # the filler looks thoroughly anyway, and seldom sends one back
        board = Board(field, answers, request.dealt)
        placed = scatter(board, blocked, rng, 0.8 if request.markers else 0.5, thorough)
        if not placed or board.free_cells() not in spare:
            effort = Squeeze(board, blocked, rng, spare).finish(allowed, effort)
            if not effort:
                return
        if request.markers:
            weave(board, blocked, rng, int(request.markers * COVERED_PER_MARKER), thorough)
        yield board


def _puzzle(request: Request, board: Board, letters: list[str]) -> Puzzle:
    field = board.field
    cells: list[str | None] = [letter or None for letter in letters]
    puzzle = replace(request.blank)
    puzzle.grid = [cells[at : at + field.cols] for at in range(0, len(cells), field.stride)]
    puzzle.words = []
    for entry, start in zip(request.entries, board.starts, strict=True):
        row, col = divmod(field.cell_at[start], field.stride)
        puzzle.words.append(
            Word(entry.text, entry.answer, row, col, field.direction_at[start], entry.clue)
        )
    if any(board.quota.values()) and not request.markers:
        # Too full for an even share of directions, so the arrows must not promise them all.
        used = {word.direction for word in puzzle.words}
        puzzle.directions = tuple(name for name in puzzle.directions if name in used)
    return puzzle


def _order_for_play(puzzle: Puzzle, request: Request, rng: Random) -> float:
    """Put the words in wheel order and measure the game. Returns how far it falls short."""
    familiarity = [entry.familiarity or 0 for entry in request.entries]
    words = puzzle.words = wheel.order_wheel(puzzle.words, familiarity, rng)
    puzzle.figures = wheel.measure(words, request.markers, rng)
    count = len(words)
    return (
        3 * sum(kept < wheel.KEPT_CELLS for kept in wheel.kept_cells(words))
        + max(0, 0.9 * count - wheel.crossing_words(words))
        + min(count, len(DIRECTIONS))
        - len({word.direction for word in words})
        + max(0, 1.2 * puzzle.figures.comeback_shuffled - puzzle.figures.comeback)
    )
