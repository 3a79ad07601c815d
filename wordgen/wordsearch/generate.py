"""From a request to a certified puzzle, or to the reason why there is none."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from wordgen.support.errors import WordgenError
from wordgen.support.messages import Message
from wordgen.words.blocklist import list_lengths, load_blocklists
from wordgen.words.entries import Entry
from wordgen.words.language import Language, get_language
from wordgen.wordsearch import sizing, wheel
from wordgen.wordsearch.accidents import Blocked, prepare
from wordgen.wordsearch.board import Board
from wordgen.wordsearch.field import Field, Mask, field_of
from wordgen.wordsearch.filler import fill
from wordgen.wordsearch.masks import Outline
from wordgen.wordsearch.message import break_up, inner_words, move_past
from wordgen.wordsearch.puzzle import EASY, Puzzle, Word, for_readers
from wordgen.wordsearch.scatter import scatter
from wordgen.wordsearch.solver import find_faults
from wordgen.wordsearch.squeeze import Squeeze
from wordgen.wordsearch.weave import weave

_CARD_TRIES = 4
_LAYOUTS = 60
_DIGIT_TRIES = 10  # layouts of a list of numbers, before letters are tried as its filler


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
    apart: bool = False  # no two words share a letter


def generate(request: Request) -> Puzzle:
    """The first puzzle that the solver certifies or, for a card, the first that also plays well."""
    language = get_language(request.blank.lang, request.blank.accents)
    blocklists = load_blocklists(language, request.block, request.allow)
    rng = Random(request.seed)
    certified: list[tuple[float, Puzzle]] = []
    for puzzle in _candidates(request, language, prepare(blocklists, language), rng):
        if not find_faults(puzzle, *blocklists):
            shortfall = wheel.shortfall(puzzle.words) if request.markers else 0
            certified.append((shortfall, puzzle))
            if not shortfall or len(certified) == _CARD_TRIES:
                break
    if not certified:
        raise _no_fit(request)
    puzzle = min(certified, key=lambda pair: pair[0])[1]
    if request.markers:
        puzzle.figures = wheel.measure(puzzle.words, request.markers, rng)
    return puzzle


def _no_fit(request: Request) -> WordgenError:
    blank, field = request.blank, field_of(request.masks[-1])
    message = get_language(blank.lang, blank.accents).cells(blank.message)
    needs = sizing.Needs.of(request.entries, blank.directions, len(message))
    size = field.cols, field.rows
    remedies = [*sizing.remedies(needs, request.outline, size)] if request.outline else []
    words = [entry.letters for entry in request.entries]
    advice: Message | str = ""
    if message and (inner := inner_words(words)):
        text = "{words} can be circled inside other words, so need room after the message. "
        advice = Message("inner-words", text, words=[request.entries[at].text for at in inner])
    elif message:
        text = "Reword the message, which may spell a listed or blocked word. "
        advice = Message("reword-message", text)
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
        fitting=int((0.6 if request.apart else 0.8) * len(field.cells)),
    )


def _candidates(
    request: Request, language: Language, blocked: Blocked, rng: Random
) -> Iterator[Puzzle]:
    message = language.cells(request.blank.message)
    inner = inner_words([entry.letters for entry in request.entries]) if message else []
    for index, mask in enumerate(request.masks):
        exact = index < request.exact
        if exact and inner:  # they need room beyond the message
            continue
        field = field_of(mask, language.rtl)
        spare = range(len(message), 1 + (len(message) if exact else len(field.cells)))
        patient = index == len(request.masks) - 1 and not request.hasty
        allowed = sum(field.heading[name] for name in request.blank.directions)
        layouts = _layouts(request, field, allowed, spare, blocked, rng, patient)
        for attempt, board in enumerate(layouts):
            order: Sequence[int] = range(len(board.words))
            if request.markers:
                order = weave(board, blocked, rng, request.markers, attempt > 0)
            if inner and not move_past(board, inner, len(message), rng, allowed):
                continue
            if message:
                break_up(board, message, blocked, rng, allowed, spare)
            no_digits = attempt >= _DIGIT_TRIES
            if grid := fill(board, language, blocked, rng, request.decoys, message, no_digits):
                yield _puzzle(request, language, board, grid, order, rng)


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
    words = [entry.letters for entry in request.entries]
    effort = 1.0 if patient else min(0.08, 50 / len(words) ** 2)
    for attempt in range(_LAYOUTS):
        thorough = attempt > 0  # the filler looks thoroughly anyway, and seldom sends one back
        board = Board(field, words, request.dealt, request.apart)
        placed = scatter(board, blocked, rng, 0.8 if request.markers else 0.5, thorough)
        if not placed or board.free_cells() not in spare:
            effort = Squeeze(board, blocked, rng, spare).finish(allowed, effort)
            if not effort:
                return
        yield board


def _puzzle(
    request: Request,
    language: Language,
    board: Board,
    letters: list[str],
    order: Sequence[int],
    rng: Random,
) -> Puzzle:
    field = board.field
    cells: list[str | None] = [letter or None for letter in letters]
    puzzle = replace(request.blank, blocklists=list_lengths(language))
    puzzle.grid = [cells[at : at + field.cols] for at in range(0, len(cells), field.stride)]
    puzzle.words = []
    for index in order:
        row, col = divmod(field.cell_at[board.starts[index]], field.stride)
        puzzle.words.append(Word.of(request.entries[index], row, col, board.direction(index)))
    if request.markers:
        familiarity = [request.entries[index].familiarity or 0 for index in order]
        easy = for_readers(EASY, language)
        puzzle.words = wheel.order_wheel(puzzle.words, familiarity, request.markers, easy, rng)
    elif any(board.quota.values()):
        # Too full for an even share of directions, so the arrows must not promise them all.
        used = {word.direction for word in puzzle.words}
        puzzle.directions = tuple(name for name in puzzle.directions if name in used)
    return puzzle
