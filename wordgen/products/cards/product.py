"""A deck of cards as a product: from its spec to its files, for a desk printer or a press."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from wordgen.products.assets import asset_files
from wordgen.products.cards.deck import Deck, check_paper, desk_page, open_deck, picture_page
from wordgen.products.cards.make import make_games
from wordgen.products.cards.pages.booklet import booklet_length, booklet_page
from wordgen.products.cards.review import review_printing
from wordgen.products.cards.spec import CardsSpec, DeckLayout
from wordgen.products.job import Job
from wordgen.products.product import Pages, Summary
from wordgen.products.puzzles import PuzzleProduct
from wordgen.products.runfile import Run
from wordgen.products.supply import Supply
from wordgen.products.work import encode_pages, pictures
from wordgen.render.pdf.document import PrintCondition, write_pdf
from wordgen.support.output import File
from wordgen.support.wording import counted, tidy
from wordgen.wordsearch.puzzle import Puzzle

if TYPE_CHECKING:
    from wordgen.products.editor import Editor


class Cards(PuzzleProduct[CardsSpec, DeckLayout]):
    """Make round, two-sided cards for the Wordsearch board game."""

    spec, layout, stem, noun = CardsSpec, DeckLayout, "cards", "game"
    examples = (
        "--count 20",
        "--count 4 --theme ocean --theme space --template junior",
        '--press --sheet sra3 --copies 5000 --title "Word Wheel"',
    )

    def make(self, spec: CardsSpec, job: Job) -> Run[DeckLayout]:
        supply = Supply.of(spec, job)
        lists = supply.lists(spec)
        layout = self.settled(DeckLayout.of(spec), []).with_values(markers=0)  # now in its template
        run = self.new_run(layout, [], supply)
        style = open_deck(run).style
        run.puzzles = make_games(style, lists, spec.count, spec.difficulty, supply)
        return run

    def settled(self, layout: DeckLayout, puzzles: list[Puzzle]) -> DeckLayout:
        layout = layout.with_values(
            template=layout.own_template(),
            title=tidy(layout.title),
            copyright=tidy(layout.copyright),
        )
        deck = open_deck(Run(self.stem, layout, puzzles))
        if not layout.press:
            check_paper(deck.template, layout.paper)
            return layout
        from wordgen.products.cards.press.files import settled_for_press

        return settled_for_press(layout, deck.template)

    def pages(self, run: Run[DeckLayout]) -> Sequence[Pages]:
        return list(_documents(open_deck(run)).values())

    def printed(self, run: Run[DeckLayout], job: Job) -> Iterator[File]:
        deck, layout = open_deck(run), run.layout
        review_printing(deck, job)
        for ending, pages in _documents(deck).items():
            yield ending, _pdf(deck, pages, job, duplex=ending == ".pdf")
        alone = Pages("Puzzle", len(deck.puzzles), partial(picture_page, deck))
        if layout.press:
            from wordgen.products.cards.press.files import cutting_files, face_pictures

            yield from cutting_files(deck)
            yield from face_pictures(deck, job) if layout.png_dpi else ()
        elif layout.png:
            yield from pictures(alone, job, "png", layout.dpi)
        if layout.svg:
            yield from pictures(alone, job, "svg")
        if layout.assets:
            yield from asset_files(run, job, deck.style.look, layout.lowercase)
        if layout.html:
            from wordgen.products.play.deck import deck_html

            yield ".html", deck_html(run)

    def summary(self, run: Run[DeckLayout]) -> Summary:
        deck, games, paper = open_deck(run), len(run.puzzles), run.layout.paper
        blank = " (the last back is blank)" if games % 2 else ""
        cards = counted(deck.cards, "two-sided card")
        made = [f"{counted(games, 'game')} on {cards}{blank}, all checked:"]
        if run.layout.press:
            from wordgen.products.cards.press.files import press_advice

            return Summary(made, press_advice(deck), run.seed)
        advice = (
            f"Print the cards on {paper.name} at 100% (not 'fit to page'), two-sided, "
            f"flipped on the {paper.flip.replace('-', ' ')}."
        )
        return Summary(made, [advice], run.seed)

    def position(self, index: int) -> dict[str, int | str]:
        return {"card": index // 2 + 1, "side": "AB"[index % 2]}

    def editor(self) -> "type[Editor]":
        from wordgen.products.cards.redraw import GameEditor

        return GameEditor


def _pdf(deck: Deck, pages: Pages, job: Job, duplex: bool) -> bytes:
    layout = deck.layout
    condition = PrintCondition(*layout.print_condition) if layout.press else None
    encoded = encode_pages(pages, job, layout.press)
    return write_pdf(encoded, pages.title, lang=deck.lang, duplex=duplex, press=condition)


def _documents(deck: Deck) -> dict[str, Pages]:
    """Each PDF of pages, by how its name ends."""
    if deck.layout.press:
        from wordgen.products.cards.press.files import press_documents

        documents = press_documents(deck)
    else:
        documents = {".pdf": Pages(deck.title, deck.sides, partial(desk_page, deck))}
    booklet = partial(booklet_page, deck)
    documents["-answers.pdf"] = Pages(f"{deck.title}: answers", booklet_length(deck), booklet)
    if deck.layout.proof or deck.layout.press:
        from wordgen.products.cards.pages.proof import proof_length, proof_pages

        documents["-proof.pdf"] = Pages(
            f"{deck.title}: proof", proof_length(deck), proof_pages(deck)
        )
    return documents


PRODUCT = Cards()
