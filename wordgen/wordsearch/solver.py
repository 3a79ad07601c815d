"""The judge of every puzzle: it reads the finished letters, and shares no code with the placer."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from wordgen.words.language import Language, get_language
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle, Word


class Fault(NamedTuple):
    code: str
    message: str


def find_faults(puzzle: Puzzle, blocklist: frozenset[str]) -> list[Fault]:
    """Every way in which the puzzle breaks a promise; none means that it is certified."""
    if problem := _malformed(puzzle):
        return [Fault("malformed", problem)]
    language = get_language(puzzle.lang, puzzle.accents)
    lines = _Lines(puzzle.rows)
    homes = [lines.cells_of(word) for word in puzzle.words]
    return [
        *_listed_words(puzzle, language, lines, homes),
        *_blocked_words(lines, homes, blocklist),
        *_leftovers(puzzle, language, lines, homes),
    ]


class _Lines:
    """All rows, columns and diagonals as one string. A cell is an index into `flat`."""

    def __init__(self, rows: list[str]) -> None:
        self.height, self.stride = len(rows), len(rows[0]) + 1
        self.flat = " ".join(rows) + " "
        cuts, self.cell_at = _cuts(self.height, self.stride)
        self.text = " ".join(map(self.flat.__getitem__, cuts))
        self.both_ways = f"{self.text} {self.text[::-1]}"

    def cells_of(self, word: Word) -> frozenset[int]:
        """The cells that a word claims, or none if they do not spell it."""
        down, across = DIRECTIONS[word.direction]
        reach = len(word.answer) - 1
        rows, cols = (word.row, word.row + down * reach), (word.col, word.col + across * reach)
        if min(rows + cols) < 0 or max(rows) >= self.height or max(cols) >= self.stride - 1:
            return frozenset()
        first, step = word.row * self.stride + word.col, down * self.stride + across
        cells = range(first, first + step * len(word.answer), step)
        spelled = self.flat[first::step][: len(word.answer)]
        return frozenset(cells if spelled == word.answer else ())

    def reads_once(self, word: str) -> bool:
        """A quick answer for most words. If it is no, `readings` settles the matter."""
        return self.both_ways.find(word, self.both_ways.find(word) + 1) < 0

    def readings(self, word: str) -> set[frozenset[int]]:
        """The places where a word reads in any direction. A palindrome's two ways are one."""
        places = set()
        for spelling in (word, word[::-1]):
            at = self.text.find(spelling)
            while at >= 0:
                places.add(frozenset(self.cell_at[at : at + len(word)]))
                at = self.text.find(spelling, at + 1)
        return places

    def describe(self, cells: frozenset[int]) -> str:
        ends = (divmod(cell, self.stride) for cell in sorted({min(cells), max(cells)}))
        return " to ".join(f"row {row} col {col}" for row, col in ends)


@lru_cache(maxsize=32)
def _cuts(height: int, stride: int) -> tuple[list[slice], list[int]]:
    """Slices that read `flat` along each axis; its spare column ends every line."""
    steps = (1, stride - 1, stride, stride + 1)
    cuts = [slice(start, None, step) for step in steps for start in range(step)]
    return cuts, [cell for cut in cuts for cell in (*range(height * stride)[cut], -1)]


def _malformed(puzzle: Puzzle) -> str:
    grid = puzzle.grid
    if not grid or not grid[0] or any(len(row) != len(grid[0]) for row in grid):
        return "the grid is empty, or its rows differ in length"
    for cell in set().union(*grid):
        if cell is not None and (len(cell) != 1 or cell.isspace()):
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
    return ""


def _listed_words(
    puzzle: Puzzle, language: Language, lines: _Lines, homes: list[frozenset[int]]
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
    return language.answer(word.hidden or word.text) == word.answer


def _blocked_words(
    lines: _Lines, homes: list[frozenset[int]], blocklist: frozenset[str]
) -> Iterator[Fault]:
    short, by_opening = _index(blocklist)
    text = lines.text
    # Four letters are one 64-bit number, so a set operation tries all the long words at once.
    data = memoryview((text + "   ").encode("utf-16-le", "surrogatepass"))
    present: set[int] = set()
    for offset in (0, 2, 4, 6):
        whole = (len(data) - offset) // 8 * 8
        present |= by_opening.keys() & data[offset : offset + whole].cast("Q")
    suspects = short + [pair for opening in present for pair in by_opening[opening]]
    for word in sorted({word for spelling, word in suspects if spelling in text}):
        for cells in sorted(lines.readings(word), key=sorted):
            if not any(map(cells.issubset, homes)):
                yield Fault(
                    "offensive", f"the blocked word {word} reads at {lines.describe(cells)}"
                )


_Spellings = list[tuple[str, str]]  # as it would stand in the text, and the word


@lru_cache(maxsize=8)
def _index(blocklist: frozenset[str]) -> tuple[_Spellings, dict[int, _Spellings]]:
    short: _Spellings = []
    by_opening: dict[int, _Spellings] = {}
    for word in blocklist:
        for spelling in (word, word[::-1]):
            if len(word) < 4:
                short.append((spelling, word))
            else:
                opening = memoryview(spelling.encode("utf-16-le")[:8]).cast("Q")[0]
                by_opening.setdefault(opening, []).append((spelling, word))
    return short, by_opening


def _leftovers(
    puzzle: Puzzle, language: Language, lines: _Lines, homes: list[frozenset[int]]
) -> Iterator[Fault]:
    letters = list(lines.flat)
    for cell in frozenset().union(*homes):
        letters[cell] = " "
    leftover = "".join(letters).replace(" ", "")
    message = language.answer(puzzle.message)
    if all(homes) and not leftover.startswith(message):
        yield Fault("message", f"the leftover letters do not spell '{puzzle.message}'")
    filler = leftover[len(message) :]
    own = "".join([word.answer for word in puzzle.words]) + message
    if strangers := set(filler).difference(language.letters, own):
        shown = " ".join(sorted(strangers))
        yield Fault("giveaway", f"the filler has {shown}: in neither {language.name} nor the list")
    if len(filler) >= 40:
        letter, count = Counter(filler).most_common(1)[0]
        if count > 0.6 * len(filler):
            yield Fault("giveaway", f"{count} of the {len(filler)} filler letters are {letter}")
