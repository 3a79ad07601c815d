"""Worksheets: one list or many, for one pupil or a class."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice
from random import Random

from msgspec.structs import replace

from wordgen.products.job import Job, check_count, theme_of
from wordgen.products.pools import draw_words, usable_words
from wordgen.products.runfile import Run
from wordgen.products.sheets.pages.keys import KEYS_A_PAGE, key_pages
from wordgen.products.sheets.pages.layout import Sheet, plan_sheet
from wordgen.products.sheets.pages.worksheet import grid_room, worksheet_pages
from wordgen.products.work import make_and_draw, make_puzzles
from wordgen.render.pdf.content import EncodedPage, encode_page
from wordgen.render.pdf.document import write_pdf
from wordgen.support.errors import WordgenError
from wordgen.support.output import File
from wordgen.support.wording import tidy
from wordgen.words.entries import Entry, WordList
from wordgen.wordsearch import sizing
from wordgen.wordsearch.draw import LEVELS, Drawer, deal
from wordgen.wordsearch.field import Mask
from wordgen.wordsearch.generate import Request
from wordgen.wordsearch.masks import Outline, find_outline
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle, Word

THEME_WORDS = 15  # a theme is a pool, far longer than one sheet's list
_Pages = tuple[list[EncodedPage], list[EncodedPage]]


@dataclass(frozen=True)
class SheetOrder:
    """What to make, as the options of `wordgen sheets` give it."""

    count: int | None = None
    pick: int | None = None
    size: str | None = None
    directions: str | None = None
    difficulty: str | None = None
    shape: str = "rectangle"
    message: str = ""
    title: str | None = None
    names: Sequence[str] = ()


def make_sheets(run: Run, lists: Sequence[WordList], order: SheetOrder, job: Job) -> list[File]:
    """Fill a run that has its layout, and return its PDFs, drawn as the puzzles are made."""
    sheet, requests = _plan(run, lists, order, job)
    drawn = []
    for puzzles, pages in make_and_draw(requests, job, KEYS_A_PAGE, partial(_draw, sheet)):
        run.puzzles += puzzles
        drawn.append(pages)
    return _bind(run, drawn, job)


def fill_sheets(run: Run, lists: Sequence[WordList], order: SheetOrder, job: Job) -> None:
    """The puzzles alone, for a run that may be edited before it is printed."""
    run.puzzles = make_puzzles(_plan(run, lists, order, job)[1], job)


def _plan(
    run: Run, lists: Sequence[WordList], order: SheetOrder, job: Job
) -> tuple[Sheet, list[Request]]:
    count = order.count if order.count is not None else len(order.names) or len(lists) or 1
    check_count(count)
    if count < len(order.names):
        raise WordgenError(
            f"--count {count} is fewer than the {len(order.names)} names. Leave it out."
        )
    if not lists:
        lists = job.any_themes(1, order.pick or THEME_WORDS)
        job.notes.append(f"no words were given, so these come from the {lists[0].source}.")
    sheet = plan_sheet(run.layout, run.files, count)
    requests = list(sheet_requests(job.first(count, lists), count, order, sheet, job))
    run.seed, run.block, run.allow = job.seed, job.block, job.allow
    return sheet, requests


def sheet_files(run: Run, job: Job) -> list[File]:
    """The PDFs of a finished run."""
    sheet = plan_sheet(run.layout, run.files, len(run.puzzles))
    starts = range(0, len(run.puzzles), KEYS_A_PAGE)
    shown = job.progress(starts, len(starts), "Drawing pages")
    return _bind(run, [_draw(sheet, at, run.puzzles[at : at + KEYS_A_PAGE]) for at in shown], job)


def _draw(sheet: Sheet, first: int, puzzles: list[Puzzle]) -> _Pages:
    pages, keys = worksheet_pages(sheet, first, puzzles), key_pages(sheet, first, puzzles)
    return list(map(encode_page, pages)), list(map(encode_page, keys))


def _bind(run: Run, drawn: list[_Pages], job: Job) -> list[File]:
    total = sum(len(pages) for pages, _ in drawn)
    if total > len(run.puzzles):
        job.notes.append(
            f"a word bank has no room under its grid and goes overleaf, so there are {total:,} "
            "pages. Use fewer words (--pick) to keep to one page a sheet."
        )
    titles = {puzzle.title for puzzle in run.puzzles}
    title = (len(titles) == 1 and titles.pop()) or "Word search"
    return [
        (".pdf", write_pdf((page for pages, _ in drawn for page in pages), title)),
        (
            "-answers.pdf",
            write_pdf((key for _, keys in drawn for key in keys), f"{title}: answers"),
        ),
    ]


def sheet_requests(
    lists: Sequence[WordList], count: int, order: SheetOrder, sheet: Sheet, job: Job
) -> Iterator[Request]:
    level = LEVELS.get(order.difficulty or "")
    directions = level.sheet_directions if level else tuple(DIRECTIONS)
    if order.directions is not None:
        directions = sizing.parse_directions(order.directions)
    outline = find_outline(order.shape)
    size = sizing.parse_size(order.size) if order.size is not None else outline.size
    most = sheet.most_cells(order.message)
    if size:
        _check_page(size, most, sheet)
    job.note_untranslated(lists)
    pools = [_pool(word_list, order.pick, sheet, job) for word_list in lists]
    messages = {lang: _message(order.message, lang, job) for lang in {one.lang for one in lists}}
    drawer = Drawer(Random(f"{job.seed} words"))
    dealer = deal(directions, Random(f"{job.seed} ways"))
    for index in range(count):
        word_list, (entries, pick) = lists[index % len(lists)], pools[index % len(lists)]
        if pick:
            entries = draw_words(drawer, word_list, entries, pick, level)
        needs = sizing.Needs.of(entries, directions, messages[word_list.lang])
        title = word_list.title if order.title is None else tidy(order.title)
        blank = Puzzle(title, word_list.lang, [], [], directions, job.reading.accents)
        blank.difficulty, blank.theme = order.difficulty or "", theme_of(word_list)
        blank.message = tidy(order.message)
        blank.name = order.names[index] if index < len(order.names) else ""
        try:
            room = _room(sheet, blank, entries, index, needs, outline, size)
            masks, exact = _masks(needs, outline, size, room or most)
        except WordgenError as error:
            raise WordgenError(f"{word_list.source}: {error}") from None
        yield Request(
            f"{job.seed} sheet {index}",
            entries,
            masks,
            tuple(islice(dealer, len(entries))),
            blank,
            decoys=round(level.decoys * len(entries)) if level else 0,
            exact=exact,
            block=job.block,
            allow=job.allow,
            source=word_list.source,
            outline=outline,
        )


def _room(
    sheet: Sheet,
    blank: Puzzle,
    entries: Sequence[Entry],
    index: int,
    needs: sizing.Needs,
    outline: Outline,
    size: sizing.Size | None,
) -> sizing.Size | None:
    """The largest grid that fits beside this bank; None where the bank may go overleaf."""
    alone = sheet.layout.per_page == 1
    if alone and (size or not sheet.layout.large_print):
        return None
    words = [Word(entry.text, entry.answer, 0, 0, "E", entry.clue) for entry in entries]
    room = grid_room(sheet, replace(blank, words=words), index)
    if alone:
        fits = min(room) > 1 and needs.met_by(outline.at(*sizing.largest(outline, room)), 0.9)
        return room if fits else None
    if min(room) < 2:
        raise WordgenError(
            f"its {len(entries)} words leave no room for a grid at {sheet.layout.per_page} to a "
            "page. Use a smaller --per-page, or fewer words (--pick)."
        )
    if size:
        _check_page(size, room, sheet)
    return room


@lru_cache(maxsize=64)
def _masks(
    needs: sizing.Needs, outline: Outline, size: sizing.Size | None, most: sizing.Size
) -> tuple[tuple[Mask, ...], int]:
    """The grids to try, and how many of the first ones the message must fill exactly."""
    if size:
        return (sizing.given_mask(needs, outline, size),), 0
    exact = sizing.exact_masks(needs, outline, most) if needs.message else ()
    return exact + sizing.chosen_masks(needs, outline, most), len(exact)


def _check_page(size: sizing.Size, most: sizing.Size, sheet: Sheet) -> None:
    cols, rows = most
    if size[0] > cols or size[1] > rows:
        raise WordgenError(
            f"--size {size[0]}x{size[1]} does not fit {sheet.layout.per_page} to a page of "
            f"{sheet.paper.name} with letters of {sheet.smallest} pt. Use --size "
            f"{min(size[0], cols)}x{min(size[1], rows)} or less, or a larger page."
        )


def _pool(word_list: WordList, pick: int | None, sheet: Sheet, job: Job) -> tuple[list[Entry], int]:
    if pick is None and theme_of(word_list):
        pick = min(THEME_WORDS, len(job.pool(word_list)))
    return usable_words(word_list, pick, sheet.layout.bank, job)


def _message(text: str, lang: str, job: Job) -> int:
    """The number of cells that a secret message takes."""
    language = job.language(lang)
    letters = language.answer(text)
    if text.strip() and not letters:
        raise WordgenError(f"--message '{text}' has no letters to hide. Use words.")
    if rude := job.blocklist(lang).intersection(map(language.answer, text.split())):
        raise WordgenError(
            f"--message has the blocked word {min(rude)}. Reword it, or use --allow."
        )
    return len(letters)
