"""Choosing a grid that leaves room on the page for all that goes with it."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from wordgen.products.sheets.pages.fitting import grid_room
from wordgen.products.sheets.pages.layout import Sheet
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Remedy
from wordgen.words.entries import Entry
from wordgen.wordsearch import sizing
from wordgen.wordsearch.field import Mask
from wordgen.wordsearch.masks import Outline
from wordgen.wordsearch.puzzle import Puzzle, Word
from wordgen.wordsearch.sizing import Needs, Size


def grid_masks(
    sheet: Sheet,
    blank: Puzzle,
    entries: Sequence[Entry],
    index: int,
    needs: Needs,
    outline: Outline,
    size: Size | None,
    apart: bool,
) -> tuple[tuple[Mask, ...], int]:
    """The grids to try, and how many of the first ones a message must fill exactly."""
    size, most = size or outline.size, sheet.most_cells(blank.message)
    alone = sheet.layout.per_page == 1
    if size:
        _check_page(size, most, sheet)
    if not alone or (sheet.is_large and not size):
        room = grid_room(sheet, replace(blank, words=list(map(Word.of, entries))), index)
        if not alone:
            _check_room(room, size, len(entries), sheet)
            most = room
        elif min(room) > 1 and needs.met_by(outline.at(*sizing.largest(outline, room)), 0.9):
            most = room  # otherwise the bank goes overleaf
    try:
        # An exact fit needs shared letters, and would make a hard grid smaller than an easy one.
        return _masks(needs, outline, size, most, not apart and len(sheet.levels) == 1)
    except WordgenError as error:
        if (message := error.message).code == "page-too-small":
            message = message.offering([*map(Remedy, sheet.more_room), *message.remedies])
        raise WordgenError(message) from None


@lru_cache(maxsize=64)
def _masks(
    needs: Needs, outline: Outline, size: Size | None, most: Size, may_fit_exactly: bool
) -> tuple[tuple[Mask, ...], int]:
    if size:
        return (sizing.given_mask(needs, outline, size),), 0
    exact = sizing.exact_masks(needs, outline, most) if needs.message and may_fit_exactly else ()
    return exact + sizing.chosen_masks(needs, outline, most), len(exact)


def _check_room(room: Size, size: Size | None, words: int, sheet: Sheet) -> None:
    if min(room) < 2:
        raise WordgenError(
            "bank-too-large",
            "its {words:word} leave no room for a grid at {per_page} to a page.",
            field="per_page",
            remedies=[*sheet.more_room, {"pick": max(1, words // 2)}],
            words=words,
            per_page=sheet.layout.per_page,
        )
    if size:
        _check_page(size, room, sheet)


def _check_page(size: Size, most: Size, sheet: Sheet) -> None:
    if size[0] > most[0] or size[1] > most[1]:
        fitting = min(size[0], most[0]), min(size[1], most[1])
        raise WordgenError(
            "grid-too-large",
            "a {cols}x{rows} grid does not fit {per_page} to a page of {paper} with letters of "
            "{points:g} pt.",
            field="size",
            remedies=[{"size": sizing.size_text(fitting)}, *sheet.more_room, {"size": None}],
            cols=size[0],
            rows=size[1],
            per_page=sheet.layout.per_page,
            paper=sheet.paper.name,
            points=sheet.smallest,
        )
