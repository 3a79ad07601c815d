"""Planning a book's puzzles: their lists, words and sizes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from wordgen.products.book import sharing
from wordgen.products.book.chapters import ChapterStart, check_starts, starts_of
from wordgen.products.book.grids import Grids, Pool, blank_puzzle
from wordgen.products.book.lists import file_title, pool_of, unasked_themes
from wordgen.products.book.pages import answers
from wordgen.products.book.pages.design import Design, design_book
from wordgen.products.book.pages.front import own_pages
from wordgen.products.book.pages.plan import too_long
from wordgen.products.book.repeats import check_repeats, too_few_lists
from wordgen.products.book.sharing import Share
from wordgen.products.book.spec import PUZZLES, BookLayout, BookSpec
from wordgen.products.job import Job
from wordgen.products.supply import Supply
from wordgen.products.word_pictures import stored_picture, with_stored_pictures
from wordgen.support.errors import WordgenError
from wordgen.words.entries import Entry, WordList
from wordgen.wordsearch.draw import LEVELS, Drawer, deal
from wordgen.wordsearch.field import Mask
from wordgen.wordsearch.generate import Request
from wordgen.wordsearch.masks import find_outline
from wordgen.wordsearch.puzzle import for_readers
from wordgen.wordsearch.sizing import Needs

_STOCK_PAGES = 10
_FULL_SHAPE = 0.85  # the words' letters for each cell
_CHILDRENS_SHAPES = ("heart", "cat", "circle", "house", "flower", "bear", "egg", "mushroom")


class Plan(NamedTuple):
    requests: list[Request]  # what the engine needs to make each puzzle
    chapters: tuple[ChapterStart, ...] | str
    files: dict[str, bytes]  # the pictures that the puzzles name


def plan_puzzles(spec: BookSpec, supply: Supply) -> Plan:
    """With no lists, bundled themes are used."""
    lists = supply.lists(spec)
    design = design_book(BookLayout.of(spec), lists[0].lang if lists else supply.language().code)
    outline = find_outline(spec.shape)
    grids = Grids(design, outline, spec.size or outline.size)
    supply.note_untranslated([WordList("", [], design.lang)], "book")
    # One list and a count can mean nothing else.
    asked = spec.repeats or (len(lists) == 1 and spec.count is not None)
    _check_length(design, spec.count or 0)
    shares = _shares(lists, grids, spec, supply, asked)
    grids = grids._replace(design=_with_likely_gutter(design, shares))
    grids.check_size([share.pool for share in shares])
    files: dict[str, bytes] = {}
    requests = list(_requests(shares, grids, spec, supply, files))
    check_repeats(requests, spec, asked, supply.job)
    each = [share.pool.word_list for share in shares for _ in share.levels]
    chapters = spec.chapters
    if chapters == "files":
        chapters = starts_of(file_title(one) for one in each)
    elif not chapters and any(one.chapter for one in each):
        chapters = starts_of(one.chapter for one in each)
    check_starts(chapters, len(requests))
    return Plan(requests, chapters, files)


def _shares(
    lists: Sequence[WordList], grids: Grids, spec: BookSpec, supply: Supply, may_repeat: bool
) -> list[Share]:
    level, count = spec.difficulty if spec.difficulty in LEVELS else None, spec.count
    if unasked := not lists:
        count = count or PUZZLES
        lists = unasked_themes(count, spec, supply)
    pools = [pool_of(one, spec, supply) for one in supply.first(count, lists)]
    if not count:
        counts = [sharing.puzzles_filled(pool, level or "medium", grids) for pool in pools]
    elif count == len(pools):
        counts = [1] * count
    else:
        limits = [sharing.most_puzzles(pool, level or "medium", grids) for pool in pools]
        if count > sum(limits) and not may_repeat:
            if spec.count:
                fixed, varying = _pages_expected(grids.design, count, 0)
                bound = int((grids.design.most_pages - fixed) * count / varying)
                raise too_few_lists(spec, sum(limits), min(sum(limits), bound))
            count = sum(limits)
        counts = sharing.counts_for(limits, limits, count)
    if unasked:  # a theme comes again only after all the others, and so at another level
        pools = [
            p for turn in range(max(counts)) for p, n in zip(pools, counts, strict=True) if n > turn
        ]
        counts = [1] * len(pools)
    return sharing.with_levels(pools, counts, level)


def _pages_expected(design: Design, count: int, chapters: int) -> tuple[int, float]:
    """The fixed pages, and those that grow with the count; both on the high side."""
    layout = design.layout
    own = sum(len(own_pages(design, one)) for one in layout.front_matter + layout.back_matter)
    answer_pages = layout.has("answers") * count / answers.fewest_per_page(design)
    return _STOCK_PAGES + round(1.2 * own), count + answer_pages + chapters


def _check_length(design: Design, count: int) -> None:
    """Refuse at once a count that cannot be bound, however small its answers are."""
    each = design.layout.answers_per_page or (4 if design.layout.large_print else 6)
    if count + design.layout.has("answers") * count / each > design.most_pages:
        raise too_long(design, count, *_pages_expected(design, count, 0))


def _with_likely_gutter(design: Design, shares: Sequence[Share]) -> Design:
    """Grids are sized before the pages can be counted, so this errs towards a thick book."""
    count, chapters = sum(len(share.levels) for share in shares), design.layout.chapters
    _check_length(design, count)
    named = {share.pool.word_list.chapter for share in shares}
    openings = (
        len(shares)
        if chapters in ("lists", "files")
        else len(LEVELS if chapters == "levels" else chapters or named)
    )
    return design.with_pages(int(sum(_pages_expected(design, count, openings))))


def _requests(
    shares: Sequence[Share], grids: Grids, spec: BookSpec, supply: Supply, files: dict[str, bytes]
) -> Iterator[Request]:
    ways = {name: spec.directions or level.sheet_directions for name, level in LEVELS.items()}
    dealers = {name: deal(ways[name], Random(f"{supply.seed} {name} ways")) for name in ways}
    words = sharing.Words(ways, Drawer(Random(f"{supply.seed} words")), spec.count is None)
    varied = spec.children and "shape" not in vars(spec) and not spec.size
    shapes = [grids._replace(outline=find_outline(name)) for name in _CHILDRENS_SHAPES]
    turns, number = cycle(shapes if varied else [grids]), 0
    for share in shares:
        word_list, own = share.pool.word_list, list(islice(turns, len(share.levels)))
        language = supply.language(word_list.lang)
        draws = words.of(share, own)
        _warn_of_unused(share.pool, draws, supply.job)
        word_list = replace(word_list, picture=stored_picture(word_list.picture, files))
        for level, drawn, grid in zip(share.levels, draws, own, strict=True):
            entries, number = with_stored_pictures(drawn, files), number + 1
            allowed, dealt = ways[level], tuple(islice(dealers[level], len(entries)))
            if not spec.directions:
                allowed, dealt = for_readers(allowed, language), for_readers(dealt, language)
            blank = blank_puzzle(word_list, entries)
            blank.words, blank.directions = [], allowed
            blank.accents, blank.difficulty = spec.accents, level
            yield Request(
                f"{supply.seed} book {number}",
                entries,
                _masks([grid, grids], word_list, entries, level, allowed),
                dealt,
                blank,
                decoys=round(LEVELS[level].decoys * len(entries)),
                block=supply.block,
                allow=supply.allow,
                source=word_list.source,
            )
            word_list = replace(word_list, fact="")  # once is enough


def _masks(
    choices: Sequence[Grids],
    word_list: WordList,
    entries: list[Entry],
    level: str,
    ways: tuple[str, ...],
) -> tuple[Mask, ...]:
    """A shape that the user did not ask for gives way to a rectangle, if the words need one."""
    shaped, plain = choices
    masks = plain.masks(word_list, entries, level, ways)
    if shaped is plain:
        return masks
    try:
        tried = shaped.masks(word_list, entries, level, ways)
    except WordgenError:
        return masks
    needs = Needs.of(entries, ways)
    return *(mask for mask in tried if needs.met_by(mask, _FULL_SHAPE)), *masks


def _warn_of_unused(pool: Pool, draws: list[list[Entry]], job: Job) -> None:
    if pool.word_list.theme:
        return
    used = {entry.answer for entries in draws for entry in entries}
    if unused := [entry.text for entry in pool.entries if entry.answer not in used]:
        more = f" and {len(unused) - 8:,} more" if len(unused) > 8 else ""
        job.warn(
            "words-unused",
            "not in any puzzle: {words}{more}. "
            "Raise {@count}, or for long words use a larger {@size} or {@trim}.",
            source=pool.word_list.source,
            words=unused[:8],
            more=more,
        )
