"""A deck of cards as a product: from its spec to its files, for a desk printer or a press."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from wordgen.products.cards.deck import Deck, check_paper, desk_page, open_deck, picture_page
from wordgen.products.cards.make import make_games
from wordgen.products.cards.pages.booklet import booklet_length, booklet_page
from wordgen.products.cards.spec import CardsSpec, DeckLayout
from wordgen.products.job import Job
from wordgen.products.product import Pages, Summary
from wordgen.products.puzzles import PuzzleProduct
from wordgen.products.runfile import Run
from wordgen.products.supply import Supply
from wordgen.products.work import encode_pages, pictures
from wordgen.render.pdf.document import write_pdf
from wordgen.support.output import File
from wordgen.support.wording import counted, tidy
from wordgen.wordsearch.puzzle import Puzzle

if TYPE_CHECKING:
    from wordgen.products.redraw import Editor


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
        run = self.new_run(self.settled(DeckLayout.of(spec), []), [], supply)
        template = open_deck(run).template
        run.puzzles = make_games(template, lists, spec.count, spec.difficulty, supply)
        return run

    def settled(self, layout: DeckLayout, puzzles: list[Puzzle]) -> DeckLayout:
        layout = layout.with_values(
            template=layout.own_template(),
            font="",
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
        deck = open_deck(run)
        if run.layout.press:
            from wordgen.products.cards.press.files import press_documents

            return list(press_documents(deck).values())
        return _desk_documents(deck)

    def printed(self, run: Run[DeckLayout], job: Job) -> Iterator[File]:
        deck, layout = open_deck(run), run.layout
        alone = Pages("Puzzle", len(deck.puzzles), partial(picture_page, deck))
        if layout.press:
            from wordgen.products.cards.press.files import press_files

            yield from press_files(deck, job)
        else:
            faces, booklet = _desk_documents(deck)
            lang = deck.puzzles[0].lang
            yield ".pdf", write_pdf(encode_pages(faces, job), faces.title, duplex=True, lang=lang)
            yield "-answers.pdf", write_pdf(encode_pages(booklet, job), booklet.title, lang=lang)
            if layout.png:
                yield from pictures(alone, job, "png", layout.dpi)
        if layout.svg:
            yield from pictures(alone, job, "svg")

    def summary(self, run: Run[DeckLayout]) -> Summary:
        deck, games, paper = open_deck(run), len(run.puzzles), run.layout.paper
        blank = " (the last back is blank)" if games % 2 else ""
        cards = counted(deck.sides // 2, "two-sided card")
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


def _desk_documents(deck: Deck) -> list[Pages]:
    return [
        Pages(deck.title, deck.sides, partial(desk_page, deck)),
        Pages(f"{deck.title}: answers", booklet_length(deck), partial(booklet_page, deck)),
    ]


PRODUCT = Cards()
