"""The editor's proof: what the deck was made from, and how each game plays."""

from collections.abc import Callable, Sequence
from statistics import fmean

from wordgen.products.cards.deck import Deck
from wordgen.products.cards.press.revision import revision
from wordgen.products.cards.style import joined
from wordgen.render.flow.blocks import Block, Column, Heading, Paragraph, Span, Table
from wordgen.render.flow.typesetter import Typesetter
from wordgen.render.shapes import Group, Page
from wordgen.render.units import MM, PAPERS
from wordgen.wordsearch import wheel
from wordgen.wordsearch.puzzle import Puzzle

_MARGIN = 15 * MM
_ROWS = 20  # on a page
_MEASURES = "crossing", "covered", "comeback", "shuffled", "out_of_markers", "three", "four"


def proof_length(deck: Deck) -> int:
    return -(-len(deck.puzzles) // _ROWS)


def proof_pages(deck: Deck) -> Callable[[int], Page]:
    """What draws each page."""
    return _Proof(deck).page


class _Proof:
    def __init__(self, deck: Deck) -> None:
        self.deck, self.revision = deck, revision(deck)
        self.look = deck.style.with_solid_text().look
        self.text = self.look.phrases(deck.lang, "proof")

    def page(self, number: int) -> Page:
        deck, text, look = self.deck, self.text, self.look
        paper = PAPERS["letter" if deck.paper.is_american else "a4"]
        about = text["deck_line"].format(games=len(deck.puzzles), cards=deck.cards, seed=deck.seed)
        indexes = range(number * _ROWS, min(len(deck.puzzles), (number + 1) * _ROWS))
        rows = [self._row(index) for index in indexes]
        if number == proof_length(deck) - 1:
            means = [fmean(one) for one in zip(*map(_measures, deck.puzzles), strict=False)]
            rows.append(["", text["average"], *_shown(means)])
        columns = [Column(text["game"], 38), Column(text["theme"], font=look.fonts.letters)]
        columns += (Column(text[key], 52, "right") for key in _MEASURES)
        longest = max(len(deck.puzzles[index].words) for index in indexes)
        note = text["figures_note"].format(games=wheel.GAMES, checkpoint=wheel.checkpoint(longest))
        ink = look.colours.text
        blocks: list[Block] = [
            Heading([Span(joined(deck.style.title, text["proof"]), colour=ink)], 1),
            Paragraph(joined(about, text["revision"].format(revision=self.revision)), 10),
            Table(columns, rows, 8),
            Paragraph(note, 9),
        ]
        figure = Typesetter(look.one_ink(), paper.width - 2 * _MARGIN).figure(blocks)
        scale = min(1, (paper.height - 2 * _MARGIN) / figure.height)
        shapes = [Group(figure.shapes, _MARGIN, _MARGIN, scale=scale)]
        return Page(paper.width, paper.height, shapes, lang=deck.puzzles[0].lang)

    def _row(self, index: int) -> list[str]:
        puzzle, name = self.deck.puzzles[index], self.deck.style.card_number(index)
        return [f"{name}{'AB'[index % 2]}", puzzle.title, *_shown(_measures(puzzle))]


def _measures(puzzle: Puzzle) -> list[float]:
    crossing = wheel.crossing_words(puzzle.words) / len(puzzle.words)
    measures = [crossing, sum(wheel.kept_cells(puzzle.words))]
    if played := puzzle.figures:
        measures += played.comeback, played.comeback_shuffled, played.out_of_markers
        measures += played.comeback_three, played.comeback_four
    return measures


def _shown(values: Sequence[float]) -> list[str]:
    """A cell for each measure, even those that a game lacks."""
    cells = [
        f"{value:.0f}" if key == "covered" else f"{value:.0%}"
        for key, value in zip(_MEASURES, values, strict=False)
    ]
    return cells + [""] * (len(_MEASURES) - len(cells))
