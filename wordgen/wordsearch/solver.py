"""The judge of every puzzle: it reads the finished letters, and shares no code with the placer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress, count
from string import ascii_uppercase
from typing import NamedTuple

from wordgen.support.errors import WordgenError
from wordgen.words.blocklist import load_blocklists
from wordgen.words.language import Language
from wordgen.wordsearch.lines import Lines, Place, lines_of
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle, Word


class Fault(NamedTuple):
    code: str
    message: str


def check_puzzle(
    puzzle: Puzzle, block: Sequence[str] = (), allow: Sequence[str] = ()
) -> list[Fault]:
    """The puzzle's faults, under the bundled lists as it recorded them and the user's changes."""
    try:
        blocklists = load_blocklists(puzzle.language, block, allow, puzzle.blocklists)
    except WordgenError as error:
        return [Fault("malformed", str(error))]
    return find_faults(puzzle, *blocklists)


def find_faults(
    puzzle: Puzzle, offensive: frozenset[str], unfit: frozenset[str] = frozenset()
) -> list[Fault]:
    """Every way in which the puzzle breaks a promise; none means that it is certified."""
    if problem := _malformed(puzzle):
        return [Fault("malformed", problem)]
    language, lines = puzzle.language, lines_of(puzzle.rows)
    homes = [lines.cells_of(word) for word in puzzle.words]
    leftover = _leftover(lines, homes, language.rtl)
    filler = leftover[len(language.cells(puzzle.message)) :]
    return [
        *_listed_words(puzzle, language, lines, homes),
        *_blocked_words(lines, homes, filler, offensive, unfit),
        *_message(puzzle, lines, homes, leftover),
        *_giveaways(puzzle, language, list(map(lines.flat.__getitem__, filler))),
    ]


def _malformed(puzzle: Puzzle) -> str:
    grid = puzzle.grid
    if not grid or not grid[0] or any(len(row) != len(grid[0]) for row in grid):
        return "the grid is empty, or its rows differ in length"
    for cell in set().union(*grid):
        if cell is not None and (cell.isspace() or (len(cell) != 1 and not _is_unit(cell, puzzle))):
            return "a cell must hold one letter, or null outside the shape"
    if unknown := set(puzzle.directions).difference(DIRECTIONS):
        return f"`directions` has the unknown '{min(unknown)}'"
    if not puzzle.words:
        return "it lists no words"
    for word in puzzle.words:
        if word.direction not in DIRECTIONS:
            return f"{word.answer} has the unknown direction '{word.direction}'"
        if not word.answer or " " in word.answer:
            return f"the answer of '{word.text}' is empty or has a space"
        if word.units and "".join(word.units) != word.answer:
            return f"the `units` of '{word.text}' do not spell its answer"
    return ""


def _is_unit(cell: str, puzzle: Puzzle) -> bool:
    return puzzle.language.cells(cell) == (cell,)


def _listed_words(
    puzzle: Puzzle, language: Language, lines: Lines, homes: list[Place]
) -> Iterator[Fault]:
    seen = set()
    for index, (word, home) in enumerate(zip(puzzle.words, homes, strict=True)):
        answer = word.answer
        if not _spells(word, language):
            yield Fault("wrong-text", f"'{word.text}' is listed, but its answer is {answer}")
        if answer in seen:
            yield Fault("listed-twice", f"{answer} is listed twice")
            continue
        seen.add(answer)
        if not home:
            place = f"row {word.row} col {word.col} going {word.direction}"
            if lines.readings(answer):
                yield Fault("misplaced", f"{answer} is in the grid, but not at {place}")
            else:
                yield Fault("missing", f"{answer} is not in the grid; it should be at {place}")
            continue
        if word.direction not in puzzle.directions:
            yield Fault("direction", f"{answer} runs {word.direction}, which the puzzle rules out")
        if sum(map(home.issubset, homes)) > 1:
            yield Fault("no-own-place", f"{answer} lies wholly inside another listed word")
        if not lines.reads_once(answer):
            others = homes[:index] + homes[index + 1 :]
            for cells in sorted(lines.readings(answer) - {home}, key=sorted):
                if not any(map(cells.issubset, others)):
                    yield Fault("ambiguous", f"{answer} also reads at {lines.describe(cells)}")


def _spells(word: Word, language: Language) -> bool:
    """Whether the answer is the word's text, or the part of it that is said to be hidden."""
    if word.hidden:
        shown = iter(language.answer(word.text))
        if not all(letter in shown for letter in word.answer):
            return False
    answer = language.answer(word.hidden or word.text)
    return word.answer in (answer, answer.replace("ẞ", "SS"))  # as the first release spelled it


def _blocked_words(
    lines: Lines,
    homes: list[Place],
    filler: list[int],
    offensive: frozenset[str],
    unfit: frozenset[str],
) -> Iterator[Fault]:
    for word in sorted(lines.present(_either(offensive, unfit))):
        for cells in sorted(lines.readings(word), key=sorted):
            if word in offensive and not any(map(cells.issubset, homes)):
                yield Fault(
                    "offensive", f"the blocked word {word} reads at {lines.describe(cells)}"
                )
            elif not cells.isdisjoint(filler):
                yield Fault(
                    "unfit", f"filler letters help to spell {word} at {lines.describe(cells)}"
                )


@lru_cache(maxsize=8)
def _either(these: frozenset[str], those: frozenset[str]) -> frozenset[str]:
    return these | those


def _leftover(lines: Lines, homes: list[Place], rtl: bool) -> list[int]:
    """The cells that no word covers, in reading order."""
    cells = sorted(set(compress(count(), map(" ".__ne__, lines.flat))).difference(*homes))
    return sorted(cells, key=lambda cell: (cell // lines.stride, -cell)) if rtl else cells


def _message(
    puzzle: Puzzle, lines: Lines, homes: list[Place], leftover: list[int]
) -> Iterator[Fault]:
    if not puzzle.message or not all(homes):
        return
    message = list(puzzle.language.cells(puzzle.message))
    cells = leftover[: len(message)]
    if [lines.flat[cell] for cell in cells] != message:
        yield Fault("message", f"the leftover letters do not spell '{puzzle.message}'")
    elif puzzle.blocklists:  # the first release did not promise this
        # SUN may be circled inside SUNNY instead, and then its own letters are left over.
        sure = [
            home
            for word, home in zip(puzzle.words, homes, strict=True)
            if len(lines.readings(word.answer)) == 1
        ]
        if _leftover(lines, sure, puzzle.language.rtl)[: len(message)] != cells:
            yield Fault("message", "circling one word inside another would spoil the message")


def _giveaways(puzzle: Puzzle, language: Language, filler: list[str]) -> Iterator[Fault]:
    if strangers := set(filler).difference(language.letters):
        listed = {letter for word in puzzle.words for letter in word.letters}
        strangers -= {*listed, *language.cells(puzzle.message)}
        if all(map(str.isdecimal, listed)):
            strangers = {cell for cell in strangers if not cell.isdecimal()}
        elif all(map(str.isascii, listed)) and language.script != "Latin":
            strangers.difference_update(ascii_uppercase)
    if strangers:
        shown = " ".join(sorted(strangers))
        yield Fault("giveaway", f"the filler has {shown}: in neither {language.name} nor the list")
    if len(filler) >= 40:
        letter, times = Counter(filler).most_common(1)[0]
        if times > 0.6 * len(filler):
            yield Fault("giveaway", f"{times} of the {len(filler)} filler letters are {letter}")
