"""A paperback of puzzles: choosing their words and sizes, and printing the interior."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from random import Random

from wordgen.errors import WordgenError
from wordgen.output import File
from wordgen.printing.book import answers
from wordgen.printing.book.design import Design, design_book, tidy
from wordgen.printing.book.front import logo_size
from wordgen.printing.book.pages import Book, draw_page, plan_book, too_long
from wordgen.printing.book.trims import FEWEST_PAGES
from wordgen.printing.pdf.document import write_pdf
from wordgen.products.book_grids import Grids, blank_puzzle, usual
from wordgen.products.chapters import Chapter, is_pool, plan_chapters
from wordgen.products.job import Job, check_count, theme_of
from wordgen.products.pools import draw_words, usable_words
from wordgen.products.work import encode_pages, make_puzzles
from wordgen.words.entries import Entry, WordList
from wordgen.wordsearch import sizing
from wordgen.wordsearch.draw import LEVELS, Drawer, deal
from wordgen.wordsearch.generate import Request
from wordgen.wordsearch.masks import find_outline
from wordgen.wordsearch.runfile import Run

RISING = "rising"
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
    difficulty = order.difficulty or RISING
    words = usual(design, difficulty if difficulty in LEVELS else "medium").words
    chapters = plan_chapters(lists, order.count, order.pick, words, difficulty, job)
    job.note_untranslated([chapters[0].word_list], "book")
    design = _with_likely_gutter(design, chapters)
    requests = list(_requests(design, chapters, order, job))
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
    if design.logo and (dpi := logo_size(design.logo)[2]) < _LEAST_DPI - 0.01:
        job.warnings.append(
            f"the logo prints at {int(dpi)} dpi, and printers ask for {_LEAST_DPI}. "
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
    design: Design, chapters: Sequence[Chapter], order: BookOrder, job: Job
) -> Iterator[Request]:
    outline = find_outline(order.shape)
    size = sizing.parse_size(order.size) if order.size is not None else outline.size
    grids = Grids(design, outline, size)
    ways = {name: level.sheet_directions for name, level in LEVELS.items()}
    if order.directions is not None:
        ways = dict.fromkeys(ways, sizing.parse_directions(order.directions))
    pools = [_pool(chapter, order, design, job) for chapter in chapters]
    grids.check_size([(c.word_list, *pool) for c, pool in zip(chapters, pools, strict=True)])
    dealers = {name: deal(ways[name], Random(f"{job.seed} {name} ways")) for name in ways}
    drawer, index = Drawer(Random(f"{job.seed} words")), 0
    for (word_list, levels), (pool, pick) in zip(chapters, pools, strict=True):
        used: set[Entry] = set()
        for place, level in enumerate(levels):
            entries = pool
            if pick != 0:
                short = grids.short_enough(word_list, pool, level, ways[level])
                if pick and pick <= len(short):
                    entries = draw_words(drawer, word_list, short, pick, LEVELS[level])
                elif pick:
                    raise WordgenError(
                        f"{word_list.source}: only {len(short)} of its words are short enough for "
                        f"the grid. Use --pick {len(short)}, or a larger --size."
                    )
                else:
                    count = grids.word_count(word_list, short, level)
                    if order.count is None and not theme_of(word_list):
                        # The list set the number of puzzles, so each takes its share of what is left.
                        short = [entry for entry in short if entry not in used] or short
                        count = grids.with_room(
                            word_list, short, -(-len(short) // (len(levels) - place)), level
                        )
                    entries = drawer.draw(short, count, word_list.lang, LEVELS[level].familiar)
            used.update(entries)
            blank = blank_puzzle(word_list, [])
            blank.directions, blank.accents = ways[level], job.reading.accents
            blank.difficulty, blank.theme = level, theme_of(word_list)
            yield Request(
                f"{job.seed} book {index}",
                entries,
                grids.masks(word_list, entries, level, ways[level]),
                tuple(islice(dealers[level], len(entries))),
                blank,
                decoys=round(LEVELS[level].decoys * len(entries)),
                block=job.block,
                allow=job.allow,
                source=word_list.source,
            )
            index += 1
        _note_unused(word_list, [entry.text for entry in pool if entry not in used], job)


def _pool(
    chapter: Chapter, order: BookOrder, design: Design, job: Job
) -> tuple[list[Entry], int | None]:
    """A list's words, and how many each puzzle takes: 0 for all, None for what suits its grid."""
    word_list, bank = chapter.word_list, design.layout.bank
    if order.pick is None and is_pool(word_list):
        return usable_words(word_list, 1, bank, job)[0], None
    return usable_words(word_list, order.pick, bank, job)


def _note_unused(word_list: WordList, unused: list[str], job: Job) -> None:
    if unused and not theme_of(word_list):
        more = f" and {len(unused) - 8:,} more" if len(unused) > 8 else ""
        job.warnings.append(
            f"{word_list.source}: not in any puzzle: {', '.join(unused[:8])}{more}. "
            "Raise --count, or --size if they are long."
        )
