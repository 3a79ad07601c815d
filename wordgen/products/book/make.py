"""A paperback of puzzles: choosing their words and sizes, and printing the interior."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count as count_from
from itertools import islice
from random import Random

from wordgen.products.book.chapters import Chapter, chapter_words, plan_chapters, pool_of
from wordgen.products.book.grids import Grids, Pool, blank_puzzle
from wordgen.products.book.pages import answers
from wordgen.products.book.pages.design import Design, design_book
from wordgen.products.book.pages.front import logo_size
from wordgen.products.book.pages.plan import Book, draw_page, plan_book, too_long
from wordgen.products.book.trims import FEWEST_PAGES
from wordgen.products.job import Job, check_count, theme_of
from wordgen.products.runfile import Run
from wordgen.products.work import encode_pages, make_puzzles
from wordgen.render.pdf.document import write_pdf
from wordgen.support.errors import WordgenError
from wordgen.support.output import File
from wordgen.support.wording import tidy
from wordgen.words.entries import Entry, WordList
from wordgen.wordsearch import sizing
from wordgen.wordsearch.draw import LEVELS, Drawer, deal
from wordgen.wordsearch.generate import Request
from wordgen.wordsearch.masks import find_outline

RISING = "rising"
PUZZLES = 60  # in a book of bundled themes, unless asked
_PUZZLES_A_THEME = 2  # two hard puzzles use nearly all of a theme's words
_LEAST_THEME = 12  # words
_LEAST_DPI = 300


@dataclass(frozen=True)
class BookOrder:
    """What to make, as the options of `wordgen book` give it. How it looks is the run's layout."""

    count: int | None = None
    pick: int | None = None
    size: str | None = None
    directions: str | None = None
    difficulty: str | None = RISING  # or one of LEVELS for the whole book
    shape: str = "rectangle"


def make_book(run: Run, lists: Sequence[WordList], order: BookOrder, job: Job) -> None:
    """Fill a run that has its layout (see `BookLayout`). With no lists, bundled themes are used."""
    if order.count is not None:
        check_count(order.count)
    if order.pick is not None and order.pick < 1:
        raise WordgenError(f"--pick is {order.pick}. Ask for 1 word or more.")
    if order.difficulty not in (None, RISING, *LEVELS):
        raise WordgenError(
            f"there is no difficulty '{order.difficulty}'. Use {RISING}, {', '.join(LEVELS)}."
        )
    design = design_book(run.layout, run.files, lists[0].lang if lists else job.language().code)
    outline = find_outline(order.shape)
    size = sizing.parse_size(order.size) if order.size is not None else outline.size
    count = order.count
    if not lists:
        count = count or PUZZLES
        lists = job.any_themes(-(-count // _PUZZLES_A_THEME), order.pick or _LEAST_THEME)
    job.note_untranslated(lists[:1], "book")
    pools = [pool_of(one, order.pick, design.layout.bank, job) for one in job.first(count, lists)]
    chapters = plan_chapters(pools, count, order.difficulty, Grids(design, outline, size))
    grids = Grids(_with_likely_gutter(design, chapters), outline, size)
    grids.check_size(pools)
    requests = list(_requests(chapters, grids, order, job))
    run.seed, run.block, run.allow = job.seed, job.block, job.allow
    run.puzzles = make_puzzles(requests, job)


def open_book(run: Run) -> Book:
    return plan_book(design_book(run.layout, run.files, run.puzzles[0].lang), run.puzzles)


def book_files(run: Run, job: Job) -> list[File]:
    """The interior of a finished run."""
    book = open_book(run)
    design = book.design
    if book.pages < FEWEST_PAGES:
        job.warnings.append(
            f"the book has {book.pages} pages, and Amazon KDP binds no fewer than {FEWEST_PAGES}. "
            "Raise --count."
        )
    if design.logo and (dpi := round(logo_size(design.logo)[2])) < _LEAST_DPI:
        job.warnings.append(
            f"the logo prints at {dpi} dpi, and printers ask for {_LEAST_DPI}. "
            "Use a larger picture."
        )
    pages = encode_pages(partial(draw_page, book), book.pages, job)
    return [
        (".pdf", write_pdf(pages, design.title, author=tidy(design.layout.author), duplex=True))
    ]


def _with_likely_gutter(design: Design, chapters: Sequence[Chapter]) -> Design:
    """Grids are sized before the pages can be counted, so this errs towards a thick book."""
    count = sum(len(chapter.levels) for chapter in chapters)
    each = answers.choices(design)[-1]
    front = 8 + int(min(len(chapters), design.trim.most_pages) * 3 * design.body / design.height)
    if count > design.trim.most_pages:
        raise too_long(design, count, front, each)
    return design.with_pages(front + count + count // each + 2)


def _requests(
    chapters: Sequence[Chapter], grids: Grids, order: BookOrder, job: Job
) -> Iterator[Request]:
    ways = {name: level.sheet_directions for name, level in LEVELS.items()}
    if order.directions is not None:
        ways = dict.fromkeys(ways, sizing.parse_directions(order.directions))
    dealers = {name: deal(ways[name], Random(f"{job.seed} {name} ways")) for name in ways}
    drawer, numbers = Drawer(Random(f"{job.seed} words")), count_from(1)
    for chapter in chapters:
        word_list = chapter.pool.word_list
        draws = chapter_words(chapter, grids, ways, drawer, order.count is None)
        _warn_of_unused(chapter.pool, draws, job)
        for level, entries in zip(chapter.levels, draws, strict=True):
            blank = blank_puzzle(word_list, [])
            blank.directions, blank.accents = ways[level], job.reading.accents
            blank.difficulty, blank.theme = level, theme_of(word_list)
            yield Request(
                f"{job.seed} book {next(numbers)}",
                entries,
                grids.masks(word_list, entries, level, ways[level]),
                tuple(islice(dealers[level], len(entries))),
                blank,
                decoys=round(LEVELS[level].decoys * len(entries)),
                block=job.block,
                allow=job.allow,
                source=word_list.source,
            )


def _warn_of_unused(pool: Pool, draws: list[list[Entry]], job: Job) -> None:
    used = {entry for entries in draws for entry in entries}
    unused = [entry.text for entry in pool.entries if entry not in used]
    if unused and not theme_of(pool.word_list):
        more = f" and {len(unused) - 8:,} more" if len(unused) > 8 else ""
        job.warnings.append(
            f"{pool.word_list.source}: not in any puzzle: {', '.join(unused[:8])}{more}. "
            "Raise --count, or for long words use a larger --size or --trim."
        )
