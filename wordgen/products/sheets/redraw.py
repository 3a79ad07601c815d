"""Redrawing a worksheet, which keeps its words apart if they were meant to be."""

from collections.abc import Sequence

from msgspec.structs import replace

from wordgen.products.editor import Editor
from wordgen.products.sheets.pages.layout import sheet_of
from wordgen.words.entries import Entry
from wordgen.wordsearch.generate import Request
from wordgen.wordsearch.puzzle import Puzzle


class SheetEditor(Editor):
    def request(self, blank: Puzzle, entries: Sequence[Entry]) -> Request:
        apart = "apart" in sheet_of(self.run).supports(blank)
        return replace(super().request(blank, entries), apart=apart)
