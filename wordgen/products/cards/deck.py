"""A run of cards made ready to draw, and its pages for a desk printer."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgen.products.cards.checks import checked_template
from wordgen.products.cards.pages.face import Brand, card_face, card_label, die_line
from wordgen.products.cards.spec import CardLook, DeckLayout
from wordgen.products.cards.template import Template
from wordgen.products.runfile import Run
from wordgen.render.colours import WHITE, grey
from wordgen.render.fonts import FontFile
from wordgen.render.phrases import phrases
from wordgen.render.shapes import Circle, Group, Page, Shape, Style
from wordgen.render.tiling import footer
from wordgen.render.units import MM, PAPERS, Paper, millimetres
from wordgen.support.errors import WordgenError
from wordgen.support.wording import tidy
from wordgen.wordsearch.puzzle import Puzzle

_MARGIN = 5 * MM  # what a desk printer cannot reach
_DESK_BLEED = 1.5 * MM  # hides a wobble of the scissors, and a little drift between the sides
_CUT = Style(None, grey(0.8), 0.5)


class Deck(NamedTuple):
    puzzles: Sequence[Puzzle]
    seed: int
    template: Template
    layout: DeckLayout
    brand: Brand

    @property
    def paper(self) -> Paper:
        return self.layout.paper

    @property
    def title(self) -> str:
        return self.brand.title or "Wordsearch cards"

    @property
    def sides(self) -> int:
        """An odd number of games leaves the last back blank."""
        return len(self.puzzles) + len(self.puzzles) % 2

    def face(self, index: int, bleed: float) -> list[Shape]:
        if index >= len(self.puzzles):
            return []
        return card_face(self.puzzles[index], index, self.template, self.brand, bleed)


def open_deck(run: Run[DeckLayout]) -> Deck:
    written = run.layout.own_template()
    template = checked_template(written)
    for number, puzzle in enumerate(run.puzzles, 1):
        if puzzle.mask != template.mask or len(puzzle.words) > template.rim.slots:
            raise WordgenError(
                "other-template",
                "game {number} was made for another `field` or more `rim.slots`. "
                "Use a template with the same cells and slots, or make a new deck.",
                field="template",
                source=written.source,
                number=number,
            )
    return Deck(run.puzzles, run.seed, template, run.layout, brand_of(run.layout))


def brand_of(look: CardLook) -> Brand:
    return Brand(
        tidy(look.title), tidy(look.copyright), look.logo.source.data if look.logo else b""
    )


def check_paper(template: Template, paper: Paper) -> None:
    """Nothing is scaled to fit, since the letters must line up with the board."""
    needed = template.diameter + 2 * _MARGIN
    if min(paper.width, paper.height) < needed:
        larger = [name for name, other in PAPERS.items() if other.width >= needed]
        side = f"{needed / MM + 1:.0f}"
        raise WordgenError(
            "paper-too-small",
            "a card of `diameter` {diameter} does not fit {paper} paper, and is never scaled.",
            field="paper",
            remedies=[{"paper": name} for name in larger or [f"{side}x{side}mm"]],
            diameter=millimetres(template.diameter),
            paper=paper.name,
        )


def desk_page(deck: Deck, index: int) -> Page:
    """A card centred on the sheet, so that its back lands behind it."""
    paper, template = deck.paper, deck.template
    if index >= len(deck.puzzles):
        return Page(paper.width, paper.height, [])
    right, down = deck.layout.back_offset if index % 2 else (0, 0)
    bleed = _DESK_BLEED if template.style == "colour" else 0
    holes = [Circle(*hole.centre, hole.diameter / 2, Style(WHITE)) for hole in template.holes]
    card = [*deck.face(index, bleed), *holes, *die_line(template, _CUT)]
    shapes: list[Shape] = [Group(card, paper.width / 2 + right * MM, paper.height / 2 + down * MM)]
    if paper.height - template.diameter > 42 * MM and paper.width > 140 * MM:
        puzzle = deck.puzzles[index]
        label = " · ".join(filter(None, (puzzle.title, card_label(index, puzzle.lang))))
        note = f"{label}. {phrases(puzzle.lang)['cut']}"
        font = template.fonts.title if isinstance(template.fonts.title, FontFile) else "regular"
        shapes += footer((paper.width, paper.height), note, font)
    return Page(paper.width, paper.height, shapes)


def picture_page(deck: Deck, index: int) -> Page:
    """One side alone, for a slide or a document."""
    side = deck.template.diameter + 4
    holes = die_line(deck.template, Style(WHITE))[1:]
    card = [*deck.face(index, 0), *holes, *die_line(deck.template, _CUT)]
    return Page(side, side, [Group(card, side / 2, side / 2)])
