"""A deck of Wordsearch cards."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from wordgen.products.cards.checks import checked_template
from wordgen.products.cards.deck import Deck, check_paper, desk_page, open_deck
from wordgen.products.cards.pages.booklet import booklet_length, booklet_page
from wordgen.products.cards.pages.rim import set_words
from wordgen.products.cards.template import (
    Fonts,
    Template,
    override,
    resolve_template,
    template_path,
)
from wordgen.products.job import Job, check_count, theme_of
from wordgen.products.runfile import Run
from wordgen.products.work import encode_pages, make_puzzles
from wordgen.render.pdf.document import write_pdf
from wordgen.support.errors import WordgenError
from wordgen.support.inputs import attach
from wordgen.support.output import File
from wordgen.words.entries import Entry, WordList
from wordgen.words.language import get_language
from wordgen.wordsearch import wheel
from wordgen.wordsearch.draw import LEVELS, Drawer, deal
from wordgen.wordsearch.field import cell_count, longest_line
from wordgen.wordsearch.generate import COVERED_PER_MARKER, Request
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle


def use_template(
    run: Run, name: str | None, ink_saver: bool = False, font: Path | None = None
) -> None:
    """Give a run a template (None keeps its own), with the changes that options ask for."""
    data = resolve_template(template_path(name), run.files) if name else run.template
    changes: dict[str, Any] = {"style": "outline"} if ink_saver else {}
    if font:
        changes["fonts"] = dict.fromkeys(Fonts.__struct_fields__, attach(font, run.files))
    run.template = override(data, changes)
    checked_template(run.template, run.files, name or "the run's template")


def make_deck(run: Run, lists: Sequence[WordList], count: int, difficulty: str, job: Job) -> None:
    """Fill a run that has its template with `count` games, going round `lists` or else themes."""
    check_count(count)
    template = open_deck(run).template
    slots = template.rim.slots
    lists = job.first(count, lists) or job.any_themes(count, slots)
    pools = [_pool(word_list, template, job) for word_list in lists]
    job.note_untranslated(lists)
    again = zip(lists[: count - len(lists)], pools, strict=False)
    if same := [one.source for one, pool in again if len(pool) <= slots]:
        job.warnings.append(
            "there are more games than lists, so the words of "
            f"{', '.join(same[:3])}{' and others' * (len(same) > 3)} come again in new grids. "
            f"Use --count {len(lists)} for one game a list."
        )
    rng = Random(f"{job.seed} words")
    drawer = Drawer(rng)
    # Each crossing saves a cell, and a card has nearly one for every word.
    most_covered = min(template.markers * COVERED_PER_MARKER, 0.6 * cell_count(template.mask))
    letters = int(most_covered + slots)
    requests = []
    for index, (word_list, pool) in enumerate(islice(cycle(zip(lists, pools, strict=True)), count)):
        entries = pool
        if len(pool) > slots:
            entries = drawer.draw(pool, slots, word_list.lang, LEVELS[difficulty].familiar, letters)
            if not theme_of(word_list):
                job.notes.append(
                    f"game {index + 1} uses {len(entries)} of the {len(pool)} words of "
                    f"{word_list.source}: {', '.join(entry.text for entry in entries)}."
                )
        if len(entries) < slots:
            job.warnings.append(
                f"{word_list.source}: {len(entries)} words for {slots} slots, "
                f"so {slots - len(entries)} are left blank."
            )
        blank = Puzzle(word_list.title, word_list.lang, [], [], accents=job.reading.accents)
        blank.difficulty, blank.theme = difficulty, theme_of(word_list)
        requests.append(game_request(blank, entries, template, job, index, word_list.source))
    run.seed, run.block, run.allow = job.seed, job.block, job.allow
    run.puzzles = make_puzzles(requests, job)
    review_games(run.puzzles, job)
    if count <= len(lists) and all(map(theme_of, lists)):
        repeats = sum(len(puzzle.words) for puzzle in run.puzzles) - len(run.answers)
        if repeats:
            job.warnings.append(f"the themes have few words left, so {repeats} come twice.")


def _pool(word_list: WordList, template: Template, job: Job) -> list[Entry]:
    """A list's words, once it is known that the card can hold any of them."""
    pool = job.pool(word_list)
    job.review(word_list, whole=len(pool) <= template.rim.slots)
    if theme_of(word_list):
        longest = longest_line(template.mask, tuple(DIRECTIONS))
        pool = [entry for entry in pool if len(entry.answer) <= longest - 2]
    else:
        check_words(pool, template, word_list.lang, word_list.source)
    if not pool:
        raise WordgenError(f"{word_list.source}: no word is left to use. Give another list.")
    return pool


def check_words(entries: Sequence[Entry], template: Template, lang: str, source: str) -> None:
    longest = longest_line(template.mask, tuple(DIRECTIONS))
    for entry in entries:
        if len(entry.answer) > longest:
            raise WordgenError(
                f"{source}: '{entry.text}' has {len(entry.answer)} letters, and the field holds "
                f"words of up to {longest}. Shorten it, or use a template with more `field.cells`."
            )
    if entries:
        set_words(template, [get_language(lang).upper(entry.text) for entry in entries])


def game_request(
    blank: Puzzle, entries: Sequence[Entry], template: Template, job: Job, index: int, source: str
) -> Request:
    level = LEVELS.get(blank.difficulty, LEVELS["medium"])
    seed = f"{job.seed} game {index}"
    rng = Random(f"{seed} directions")
    # E leads, so that even a short list has a word that is easy to begin with.
    each_way = ["E", *rng.sample(list(DIRECTIONS)[1:], 7)]
    dealt = (*each_way, *islice(deal(level.card_extras, rng), len(entries)))[: len(entries)]
    return Request(
        seed,
        entries,
        (template.mask,),
        dealt,
        blank,
        decoys=round(level.decoys * len(entries)),
        markers=template.markers,
        block=job.block,
        allow=job.allow,
        source=source,
    )


def review_games(puzzles: Sequence[Puzzle], job: Job) -> None:
    """Warn where the user's words make a weaker game than the themes do."""
    for number, puzzle in enumerate(puzzles, 1):
        kept = zip(puzzle.words, wheel.kept_cells(puzzle.words), strict=True)
        if starved := [word.answer for word, cells in kept if cells < wheel.KEPT_CELLS]:
            job.warnings.append(
                f"game {number}: later words leave {', '.join(starved)} under 2 cells."
            )
    ran_out = fmean(puzzle.figures.out_of_markers if puzzle.figures else 0 for puzzle in puzzles)
    if ran_out > 0.1:
        job.warnings.append(
            f"about {ran_out:.0%} of two-player games will end early for lack of markers. "
            "Shorter words cover fewer cells."
        )


def desk_files(deck: Deck, job: Job) -> Iterator[File]:
    check_paper(deck.template, deck.paper, deck.layout.back_offset)
    pages = encode_pages(partial(desk_page, deck), deck.sides, job)
    yield ".pdf", write_pdf(pages, deck.title, duplex=True)
    pages = encode_pages(partial(booklet_page, deck), booklet_length(deck), job)
    yield "-answers.pdf", write_pdf(pages, f"{deck.title}: answers")
