"""Planning a book's puzzles: their words and sizes."""

from collections.abc import Iterator, Sequence
from itertools import count as count_from
from itertools import islice
from random import Random

from wordgen.products.book.chapters import Chapter, chapter_words, plan_chapters, pool_of
from wordgen.products.book.grids import Grids, Pool, blank_puzzle
from wordgen.products.book.pages import answers
from wordgen.products.book.pages.design import Design, design_book
from wordgen.products.book.pages.plan import too_long
from wordgen.products.book.spec import PUZZLES, BookLayout, BookSpec
from wordgen.products.job import Job
from wordgen.products.supply import Supply
from wordgen.words.entries import Entry
from wordgen.wordsearch.draw import LEVELS, Drawer, deal
from wordgen.wordsearch.generate import Request
from wordgen.wordsearch.masks import find_outline

_PUZZLES_A_THEME = 2  # two hard puzzles use nearly all of a theme's words
_LEAST_THEME = 12  # words
_LEAST_DPI = 300


def book_requests(spec: BookSpec, supply: Supply) -> list[Request]:
    """What the engine needs to make each puzzle. With no lists, bundled themes are used."""
    lists, count = supply.lists(spec), spec.count
    design = design_book(BookLayout.of(spec), lists[0].lang if lists else supply.language().code)
    outline = find_outline(spec.shape)
    size = spec.size or outline.size
    if not lists:
        count = count or PUZZLES
        lists = supply.any_themes(-(-count // _PUZZLES_A_THEME), spec.pick or _LEAST_THEME)
    supply.note_untranslated(lists[:1], "book")
    pools = [pool_of(one, spec.pick, spec.bank, supply) for one in supply.first(count, lists)]
    chapters = plan_chapters(pools, count, spec.difficulty, Grids(design, outline, size))
    grids = Grids(_with_likely_gutter(design, chapters), outline, size)
    grids.check_size(pools)
    return list(_requests(chapters, grids, spec, supply))


def _with_likely_gutter(design: Design, chapters: Sequence[Chapter]) -> Design:
    """Grids are sized before the pages can be counted, so this errs towards a thick book."""
    count = sum(len(chapter.levels) for chapter in chapters)
    each = answers.choices(design)[-1]
    front = 8 + int(min(len(chapters), design.trim.most_pages) * 3 * design.body / design.height)
    if count > design.trim.most_pages:
        raise too_long(design, count, front, each)
    return design.with_pages(front + count + count // each + 2)


def _requests(
    chapters: Sequence[Chapter], grids: Grids, spec: BookSpec, supply: Supply
) -> Iterator[Request]:
    ways = {name: level.sheet_directions for name, level in LEVELS.items()}
    if spec.directions:
        ways = dict.fromkeys(ways, spec.directions)
    dealers = {name: deal(ways[name], Random(f"{supply.seed} {name} ways")) for name in ways}
    drawer, numbers = Drawer(Random(f"{supply.seed} words")), count_from(1)
    for chapter in chapters:
        word_list = chapter.pool.word_list
        draws = chapter_words(chapter, grids, ways, drawer, spec.count is None)
        _warn_of_unused(chapter.pool, draws, supply.job)
        for level, entries in zip(chapter.levels, draws, strict=True):
            blank = blank_puzzle(word_list, [])
            blank.directions, blank.accents = ways[level], spec.accents
            blank.difficulty, blank.theme = level, word_list.theme
            yield Request(
                f"{supply.seed} book {next(numbers)}",
                entries,
                grids.masks(word_list, entries, level, ways[level]),
                tuple(islice(dealers[level], len(entries))),
                blank,
                decoys=round(LEVELS[level].decoys * len(entries)),
                block=supply.block,
                allow=supply.allow,
                source=word_list.source,
            )


def _warn_of_unused(pool: Pool, draws: list[list[Entry]], job: Job) -> None:
    used = {entry for entries in draws for entry in entries}
    unused = [entry.text for entry in pool.entries if entry not in used]
    if unused and not pool.word_list.theme:
        more = f" and {len(unused) - 8:,} more" if len(unused) > 8 else ""
        job.warn(
            "words-unused",
            "not in any puzzle: {words}{more}. "
            "Raise {@count}, or for long words use a larger {@size} or {@trim}.",
            source=pool.word_list.source,
            words=unused[:8],
            more=more,
        )
