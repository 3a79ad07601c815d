"""Changing one game of a deck, which must still suit its card and play well."""

from collections.abc import Sequence
from functools import cached_property

from wordgen.products.cards.deck import open_deck
from wordgen.products.cards.make import SPARE_CELLS, check_words, game_request, review_games
from wordgen.products.cards.style import CardStyle
from wordgen.products.cards.template import Template
from wordgen.products.editor import Editor
from wordgen.words.entries import Entry
from wordgen.wordsearch.generate import Request
from wordgen.wordsearch.puzzle import Puzzle


class GameEditor(Editor):
    spare_cells = SPARE_CELLS

    @cached_property
    def style(self) -> CardStyle:
        return open_deck(self.run).style

    @property
    def template(self) -> Template:
        return self.style.template

    @property
    def markers(self) -> int:
        return self.template.markers

    @property
    def word_count(self) -> int:
        return self.template.rim.slots

    def check(self, new: Sequence[Entry]) -> None:
        check_words(new, self.style, self.puzzle.lang, self.name)
        super().check(new)
        for entry in new:
            if number := self.elsewhere.get(entry.answer):
                text = "'{word}' is also in game {game}."
                self.job.warn("word-repeated", text, source=self.name, word=entry.text, game=number)

    def request(self, blank: Puzzle, entries: Sequence[Entry]) -> Request:
        return game_request(blank, entries, self.template, self.supply, self.index, self.name)

    def review_run(self) -> None:
        review_games(self.run.puzzles, self.markers, self.job)
