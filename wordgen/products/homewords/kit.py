"""A playable copy of the game, as a product."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.review.check_tiles import require_playable
from wordgen.homewords.simulation import PlaySummary
from wordgen.homewords.tilefile import tile_set_yaml
from wordgen.homewords.tiles import TILE_COUNT
from wordgen.products.homewords import classroom, press
from wordgen.products.homewords.kit_spec import KitSpec
from wordgen.products.homewords.outputs import lines_file, pdf_file
from wordgen.products.homewords.pages.kit import (
    Kit,
    board_pages,
    tile_pages,
)
from wordgen.products.homewords.pages.laser import cutting
from wordgen.products.homewords.pages.rulesheet import rules_pages
from wordgen.products.homewords.pages.wordlist import spelling_pages
from wordgen.products.job import Job
from wordgen.products.product import Pages, Product, Summary
from wordgen.products.record import Record
from wordgen.render.cutting import cutting_dxf, cutting_svg
from wordgen.render.shapes import Page
from wordgen.render.units import millimetres
from wordgen.support.messages import Message
from wordgen.support.output import File


class Parts(NamedTuple):
    spec: KitSpec
    kit: Kit
    lexicon: Lexicon
    leaflet: list[Page]  # the rules, and a class's words
    board: list[Page]
    tiles: list[Page]
    play: PlaySummary | None  # trial games, where the words are few
    record: Record | None  # of a factory's files


class GameKit(Product[KitSpec, Parts]):
    """Print the rules, board and tiles, with files for a laser cutter.

    Writes homewords-kit.pdf, .svg and .dxf; for a spelling list, also its tile set and winning
    words; or a factory's files, in homewords-kit-press. You supply a die.
    """

    spec, stem = KitSpec, "homewords-kit"
    examples = (
        "--paper a3",
        "--tiles output/homewords-tiles.yaml --kerf 0.15mm",
        "--spelling-list week-3.txt",
        "--tiles recommended --brand heritage --press",
    )

    def make(self, spec: KitSpec, job: Job) -> Parts:
        lexicon, left_out = _from_list(spec, job) if spec.spelling_list else (spec.read(job), [])
        own_words = bool(spec.dictionary or spec.spelling_list)
        job.notes += lexicon.dictionary.notes if own_words else []
        require_playable(lexicon, spec.tiles_name, need_words=own_words)
        kit = Kit(lexicon.tile_set, spec.space, spec.edition(lexicon.tile_set.lang, job))
        # A set in any language may be printed with no dictionary, though it cannot be tried.
        judged = lexicon.dictionary.lang == kit.tile_set.lang
        example = lexicon.spelled.get(lexicon.example_word(), ()) if judged else ()
        if not example:
            job.note(
                "no-example",
                "the rules' last diagram has no word. Give {@dictionary} for one, and to check "
                "that the game can be won.",
            )
        if judged and not lexicon.playable:
            job.warn(
                "cannot-be-won",
                "these tiles spell no word of the dictionary, so no word can win this game. "
                "Validate the set before you print it.",
                source=spec.tiles_name,
            )
        leaflet = rules_pages(kit, example, spec.extended)
        if spec.spelling_list:
            leaflet += spelling_pages(kit.edition, lexicon, left_out)
        board, tiles = ([], []) if spec.press else (board_pages(kit), tile_pages(kit))
        record = None
        if spec.press:
            press.review(kit, spec, job)
            listed = [*lexicon.playable, *left_out] if spec.spelling_list else example
            record = press.record_of(kit, spec, listed)
        few = judged and 0 < len(lexicon.playable) < classroom.FEW_WORDS
        play = classroom.tried_out(lexicon, job) if few else None
        return Parts(spec, kit, lexicon, leaflet, board, tiles, play, record)

    def pages(self, run: Parts) -> Sequence[Pages]:
        if run.record:
            made = press.press_documents(run.kit, run.spec, run.leaflet, run.record.revision)
            return list(made.values())
        pages = [*run.leaflet, *run.board, *run.tiles]
        return [Pages("HomeWords", len(pages), pages.__getitem__)]

    def files(self, run: Parts, job: Job) -> Iterator[File]:
        if run.record:
            yield from press.press_files(run.kit, run.spec, run.leaflet, run.record)
        else:
            yield ".pdf", pdf_file(self.pages(run), run.kit.edition.lang)
            parts = cutting(run.kit)
            yield ".svg", cutting_svg(parts, run.spec.kerf)
            yield ".dxf", cutting_dxf(parts, run.spec.kerf)
        if run.spec.spelling_list:
            yield ".yaml", tile_set_yaml(run.kit.tile_set, "Made from a spelling list.").encode()
            yield ".txt", lines_file([run.lexicon.entries[w].text for w in run.lexicon.playable])

    def summary(self, run: Parts) -> Summary:
        made = [_what_was_made(run)]
        if play := run.play:
            trial = Message(
                "",
                "{words:word} can win, with {tiles:tile} each. A word won {wins} of {games} "
                "trial games; a typical game took {turns:turn}.",
                words=len(run.lexicon.playable),
                tiles=len(run.kit.tile_set.tiles),
                wins=play.word_wins,
                games=play.games,
                turns=round(play.median_turns.value),
            )
            made.insert(0, trial)
        return Summary(made, languages=[run.kit.edition.lang])


def _what_was_made(run: Parts) -> Message:
    size = " by ".join(map(millimetres, run.kit.board_size))
    if run.record:
        text = "A board of {size}, tiles, dies and rules. Verify revision {revision}, then send it."
        return Message("", text, size=size, revision=run.record.revision)
    parts = cutting(run.kit)
    return Message(
        "",
        "Rules, a board of {size} on {board:sheet}, and tiles on {tiles:sheet}. "
        "The cutter needs {width} by {height}.",
        size=size,
        board=len(run.board),
        tiles=len(run.tiles),
        width=millimetres(parts.width),
        height=millimetres(parts.height),
    )


def _from_list(spec: KitSpec, job: Job) -> tuple[Lexicon, list[str]]:
    """The game for a spelling list, and the list's inoffensive words that cannot win it."""
    spec = spec.with_values(dictionary=spec.spelling_list)
    start = classroom.without_articles(spec.read_as_written(job, any_alphabet=True))
    own_board = spec.tiles != "default"
    game = classroom.classroom_game(spec.cleaned(start), spec.tile_count, own_board)
    reasons = classroom.cannot_win(start, game, own_board)
    for word, reason in reasons.items():
        job.warn(
            "cannot-win",
            "'{word}' cannot win: {reason}; a higher {@tile_count} may bring it in."
            if reason.code == "tiles" and len(game.tile_set.tiles) < TILE_COUNT
            else "'{word}' cannot win: {reason}.",
            source=start.dictionary.name,
            word=word,
            reason=reason,
        )
    if longer := [game.entries[word].text for word in game.playable if word not in game.direct]:
        job.note(
            "holds-shorter",
            "a shorter word inside usually wins before these can: {words}.",
            source=start.dictionary.name,
            words=longer,
        )
    return game, [word for word, why in reasons.items() if why.code not in ("blocked", "cleaned")]


PRODUCT = GameKit()
