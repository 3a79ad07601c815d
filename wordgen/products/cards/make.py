"""Making a deck's games."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from statistics import fmean

from wordgen.products.cards.pages.rim import set_words
from wordgen.products.cards.template import (
    Template,
)
from wordgen.products.job import Job
from wordgen.products.supply import Supply, nothing_left
from wordgen.products.work import make_puzzles
from wordgen.support.errors import WordgenError
from wordgen.words.entries import Entry, WordList
from wordgen.words.language import get_language
from wordgen.wordsearch import wheel
from wordgen.wordsearch.draw import LEVELS, Drawer, deal
from wordgen.wordsearch.field import cell_count, longest_line
from wordgen.wordsearch.generate import COVERED_PER_MARKER, Request
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle


def make_games(
    template: Template, lists: Sequence[WordList], count: int, difficulty: str, supply: Supply
) -> list[Puzzle]:
    """`count` games, going round `lists` or else the bundled themes."""
    job, slots = supply.job, template.rim.slots
    lists = supply.first(count, lists) or supply.any_themes(count, slots)
    pools = [_pool(word_list, template, supply) for word_list in lists]
    supply.note_untranslated(lists)
    again = zip(lists[: count - len(lists)], pools, strict=False)
    if same := [one.source for one, pool in again if len(pool) <= slots]:
        job.warn(
            "lists-repeat",
            "there are more games than lists, so the words of {lists} come again in new grids.",
            field="count",
            remedies=[{"count": len(lists)}],
            lists=same[:3] + ["others"] * (len(same) > 3),
        )
    rng = Random(f"{supply.seed} words")
    drawer = Drawer(rng)
    # Each crossing saves a cell, and a card has nearly one for every word.
    most_covered = min(template.markers * COVERED_PER_MARKER, 0.6 * cell_count(template.mask))
    letters = int(most_covered + slots)
    requests = []
    for index, (word_list, pool) in enumerate(islice(cycle(zip(lists, pools, strict=True)), count)):
        entries = pool
        if len(pool) > slots:
            entries = drawer.draw(pool, slots, word_list.lang, LEVELS[difficulty].familiar, letters)
            if not word_list.theme:
                job.note(
                    "words-drawn",
                    "game {game} uses {used} of the {listed} words of {name}: {words}.",
                    game=index + 1,
                    used=len(entries),
                    listed=len(pool),
                    name=word_list.source,
                    words=[entry.text for entry in entries],
                )
        if len(entries) < slots:
            job.warn(
                "blank-slots",
                "{words} words for {slots} slots, so {blank} are left blank.",
                source=word_list.source,
                words=len(entries),
                slots=slots,
                blank=slots - len(entries),
            )
        blank = Puzzle(word_list.title, word_list.lang, [], [], accents=supply.reading.accents)
        blank.difficulty, blank.theme = difficulty, word_list.theme
        requests.append(game_request(blank, entries, template, supply, index, word_list.source))
    puzzles = make_puzzles(requests, job)
    review_games(puzzles, job)
    answers = [word.answer for puzzle in puzzles for word in puzzle.words]
    repeats = len(answers) - len(set(answers))
    if repeats and count <= len(lists) and all(one.theme for one in lists):
        text = "the themes have few words left, so {count} come twice."
        job.warn("words-repeat", text, count=repeats)
    return puzzles


def _pool(word_list: WordList, template: Template, supply: Supply) -> list[Entry]:
    """A list's words, once it is known that the card can hold any of them."""
    pool = supply.pool(word_list)
    supply.review(word_list, whole=len(pool) <= template.rim.slots)
    if word_list.theme:
        longest = longest_line(template.mask, tuple(DIRECTIONS))
        pool = [entry for entry in pool if entry.length <= longest - 2]
    else:
        check_words(pool, template, word_list.lang, word_list.source)
    if not pool:
        raise nothing_left(word_list)
    return pool


def check_words(entries: Sequence[Entry], template: Template, lang: str, source: str) -> None:
    longest = longest_line(template.mask, tuple(DIRECTIONS))
    for entry in entries:
        if entry.length > longest:
            raise WordgenError(
                "word-too-long",
                "'{word}' has {letters} letters, and the field holds words of up to {most}. "
                "Shorten it, or use a template with more `field.cells`.",
                source=source,
                word=entry.text,
                letters=entry.length,
                most=longest,
            )
    if entries:
        set_words(template, [get_language(lang).upper(entry.text) for entry in entries])


def game_request(
    blank: Puzzle,
    entries: Sequence[Entry],
    template: Template,
    supply: Supply,
    index: int,
    source: str,
) -> Request:
    level = LEVELS.get(blank.difficulty, LEVELS["medium"])
    seed = f"{supply.seed} game {index}"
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
        block=supply.block,
        allow=supply.allow,
        source=source,
    )


def review_games(puzzles: Sequence[Puzzle], job: Job) -> None:
    """Warn where the user's words make a weaker game than the themes do."""
    for number, puzzle in enumerate(puzzles, 1):
        kept = zip(puzzle.words, wheel.kept_cells(puzzle.words), strict=True)
        if starved := [word.answer for word, cells in kept if cells < wheel.KEPT_CELLS]:
            text = "game {game}: later words leave {words} under 2 cells."
            job.warn("words-covered", text, game=number, words=starved)
    ran_out = fmean(puzzle.figures.out_of_markers if puzzle.figures else 0 for puzzle in puzzles)
    if ran_out > 0.1:
        job.warn(
            "games-cut-short",
            "about {share:.0%} of two-player games will end early for lack of markers. "
            "Shorter words cover fewer cells.",
            share=ran_out,
        )
