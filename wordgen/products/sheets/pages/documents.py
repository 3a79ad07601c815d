"""A run's worksheets and keys as two documents, drawn a page of keys at a time."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from wordgen.products.job import Job
from wordgen.products.product import Pages
from wordgen.products.sheets.content import content_of
from wordgen.products.sheets.pages.fitting import Fit, fit_sheet
from wordgen.products.sheets.pages.keys import KEYS_A_PAGE, key_pages
from wordgen.products.sheets.pages.layout import Sheet
from wordgen.products.sheets.pages.worksheet import picture_page, worksheet_pages
from wordgen.products.work import PAGES_FOR_WORKERS
from wordgen.render.pdf.content import EncodedPage, encode_page
from wordgen.render.shapes import Page
from wordgen.support.parallel import ordered_map
from wordgen.wordsearch.puzzle import Puzzle


class Documents(NamedTuple):
    sheets: list[EncodedPage]
    keys: list[EncodedPage]
    least_type: float  # on the sheets
    least_in_keys: float
    squeezed: bool  # a sheet had too little room for handwriting


def encoded_documents(sheet: Sheet, puzzles: Sequence[Puzzle], job: Job) -> Documents:
    count = len(puzzles)
    jobs = job.jobs if count > PAGES_FOR_WORKERS else 1
    results = ordered_map(partial(_encode, sheet, puzzles), range(0, count, KEYS_A_PAGE), jobs)
    groups = [
        next(results)
        for index in job.progress(range(count), count, "Drawing sheets")
        if index % KEYS_A_PAGE == 0
    ]
    list(results)  # ends the workers
    return Documents(
        [page for group in groups for page in group.sheets],
        [page for group in groups for page in group.keys],
        min(group.least_type for group in groups),
        min(group.least_in_keys for group in groups),
        any(group.squeezed for group in groups),
    )


def _encode(sheet: Sheet, puzzles: Sequence[Puzzle], first: int) -> Documents:
    fits = _fits(sheet, puzzles, first, KEYS_A_PAGE)
    keys = key_pages(sheet, [fit.content for fit in fits])
    return Documents(
        list(map(encode_page, worksheet_pages(sheet, fits))),
        list(map(encode_page, keys.pages)),
        min(fit.least_type for fit in fits),
        keys.least_type,
        any(map(_is_squeezed, fits)),
    )


def _is_squeezed(fit: Fit) -> bool:
    lines = fit.sheet.style.answer_lines and fit.sheet.layout.bank == "clues" and not fit.overleaf
    return fit.sheet.is_tight and bool(lines or fit.content.puzzle.message)


def _fits(sheet: Sheet, puzzles: Sequence[Puzzle], first: int, count: int) -> list[Fit]:
    group = enumerate(puzzles[first : first + count], first)
    return [fit_sheet(sheet, puzzle, index) for index, puzzle in group]


def lone_page(sheet: Sheet, puzzles: Sequence[Puzzle], index: int) -> Page:
    return picture_page(fit_sheet(sheet, puzzles[index], index))


def previews(sheet: Sheet, puzzles: Sequence[Puzzle], title: str) -> list[Pages]:
    """The sheets and the keys. To count the pages, only one of each kind of puzzle is laid out."""
    each = sheet.layout.per_page

    def sheets(first: int) -> list[Page]:
        return worksheet_pages(sheet, _fits(sheet, puzzles, first, each))

    def keys(first: int) -> list[Page]:
        group = enumerate(puzzles[first : first + KEYS_A_PAGE], first)
        return key_pages(sheet, [content_of(sheet, puzzle, at) for at, puzzle in group]).pages

    return [
        _counted(title, puzzles, each, sheets),
        _counted(f"{title}: answers", puzzles, KEYS_A_PAGE, keys),
    ]


def _counted(
    title: str, puzzles: Sequence[Puzzle], step: int, draw: Callable[[int], list[Page]]
) -> Pages:
    """`draw` gives the pages of the `step` puzzles that start at an index."""
    draw, lengths, counts = lru_cache(maxsize=2)(draw), dict[object, int](), []
    for first in range(0, len(puzzles), step):
        kind = tuple(map(_what_takes_room, puzzles[first : first + step]))
        if kind not in lengths:
            lengths[kind] = len(draw(first))
        counts.append(lengths[kind])
    starts = [0, *accumulate(counts)]

    def page(index: int) -> Page:
        group = bisect_right(starts, index) - 1
        pages = draw(group * step)
        return pages[min(index - starts[group], len(pages) - 1)]

    return Pages(title, starts[-1], page)


def _what_takes_room(puzzle: Puzzle) -> object:
    """A name counts only when it is long enough to take a second line."""
    words = tuple((word.text, word.clue, word.picture) for word in puzzle.words)
    size, name = (len(puzzle.grid), len(puzzle.grid[0])), puzzle.name * (len(puzzle.name) > 16)
    return puzzle.title, puzzle.difficulty, puzzle.directions, size, name, words
