"""Making a deck's games."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from statistics import fmean

from wordgen.products.cards.pages.rim_words import set_words
from wordgen.products.cards.style import CardStyle
from wordgen.products.cards.template import Template
from wordgen.products.job import Job
from wordgen.products.supply import Supply, nothing_left
from wordgen.products.work import make_puzzles
from wordgen.support.errors import WordgenError
from wordgen.words.entries import Entry, WordList
from wordgen.wordsearch import wheel
from wordgen.wordsearch.draw import LEVELS, Drawer, card_directions
from wordgen.wordsearch.field import longest_line
from wordgen.wordsearch.generate import Request
from wordgen.wordsearch.markers import cures
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle, Word

_CUT_SHORT = 0.04  # a share of games that is worth a warning; the simulation's noise is below it

SPARE_CELLS = 2  # by which a theme's word is shorter than the field's longest line


def make_games(
    style: CardStyle, lists: Sequence[WordList], count: int, difficulty: str, supply: Supply
) -> list[Puzzle]:
    """`count` games, going round `lists` or else the bundled themes."""
    job, template, slots = supply.job, style.template, style.template.rim.slots
    lists = supply.first(count, lists) or supply.any_themes(count, slots)
    pools = [_pool(word_list, style, supply) for word_list in lists]
    again = zip(lists[: count - len(lists)], pools, strict=False)
    if same := [one.source for one, pool in again if len(pool) <= slots]:
        job.warn(
            "lists-repeat",
            "there are more games than lists, so the words of {lists} come again in new grids.",
            field="count",
            remedies=[{"count": len(lists)}],
            lists=same[:3] + ["others"] * (len(same) > 3),
        )
    drawer = Drawer(Random(f"{supply.seed} words"))
    requests = []
    for index, (word_list, pool) in enumerate(islice(cycle(zip(lists, pools, strict=True)), count)):
        entries = pool
        if len(pool) > slots:
            familiar = LEVELS[difficulty].familiar
            entries = drawer.draw_card(pool, slots, word_list.lang, template.markers, familiar)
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
            job.note(
                "short-list",
                "{words:word} for {slots} slots, so the wheel ends on a finish space.",
                source=word_list.source,
                words=len(entries),
                slots=slots,
            )
        blank = Puzzle(word_list.title, word_list.lang, [], [], accents=supply.reading.accents)
        blank.difficulty, blank.theme = difficulty, word_list.theme
        blank.picture = word_list.picture if isinstance(word_list.picture, str) else ""
        requests.append(game_request(blank, entries, template, supply, index, word_list.source))
    puzzles = make_puzzles(requests, job)
    review_games(puzzles, template.markers, job)
    answers = [word.answer for puzzle in puzzles for word in puzzle.words]
    repeats = len(answers) - len(set(answers))
    if repeats and count <= len(lists) and all(one.theme for one in lists):
        text = "the themes have few words left, so {count} come twice."
        job.warn("words-repeat", text, count=repeats)
    return puzzles


def _pool(word_list: WordList, style: CardStyle, supply: Supply) -> list[Entry]:
    """A list's words, once it is known that the card can hold any of them."""
    pool, template = supply.pool(word_list), style.template
    supply.review(word_list, whole=len(pool) <= template.rim.slots)
    if word_list.theme:
        longest = longest_line(template.mask, tuple(DIRECTIONS))
        pool = [entry for entry in pool if entry.length <= longest - SPARE_CELLS]
    else:
        check_words(pool, style, word_list.lang, word_list.source)
    if not pool:
        raise nothing_left(word_list)
    return pool


def check_words(entries: Sequence[Entry], style: CardStyle, lang: str, source: str) -> None:
    """Refuses a word that the field or the rim cannot hold."""
    longest = longest_line(style.template.mask, tuple(DIRECTIONS))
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
        set_words(style, style.words(Puzzle("", lang, [], list(map(Word.of, entries)))))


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
    dealt = card_directions(level, len(entries), blank.language, Random(f"{seed} directions"))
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


def review_games(puzzles: Sequence[Puzzle], markers: int, job: Job) -> None:
    """Warn where the user's words make a weaker game than the themes do."""
    for number, puzzle in enumerate(puzzles, 1):
        kept = zip(puzzle.words, wheel.kept_cells(puzzle.words), strict=True)
        if starved := [word.answer for word, cells in kept if cells < wheel.KEPT_CELLS]:
            text = "game {game}: later words leave {words} under 2 cells."
            job.warn("words-covered", text, game=number, words=starved)
    shares = [puzzle.figures.out_of_markers if puzzle.figures else 0 for puzzle in puzzles]
    if fmean(shares) > _CUT_SHORT or max(shares) > 3 * _CUT_SHORT:
        worst = shares.index(max(shares))
        found = [cures([word.entry for word in puzzle.words], markers) for puzzle in puzzles]
        job.warn(
            "games-cut-short",
            "about {share:.0%} of two-player games will end early, as game {game}'s words "
            "need more than {markers} markers of each colour. Leave out {words}, or play "
            "with more.",
            field="markers",
            remedies=[{"markers": max(markers + 5, *(cure.markers for cure in found))}],
            share=shares[worst],
            game=worst + 1,
            markers=markers,
            words=[entry.text for entry in found[worst].leave_out] or "the longest",
        )
