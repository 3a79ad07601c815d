"""Worksheets as a playable page."""

from wordgen.products.play.assets import PICTURE_SIDE, Shared, picture_address, skin
from wordgen.products.play.page import Data, grid_data, numbered, write_page
from wordgen.products.runfile import Run
from wordgen.products.sheets.spec import SheetLayout
from wordgen.render.drawings import drawing
from wordgen.render.look import Look
from wordgen.words.pictures import emoji_picture
from wordgen.words.themes import get_theme
from wordgen.wordsearch.puzzle import Puzzle, Word


def sheets_html(run: Run[SheetLayout]) -> bytes:
    """The bytes of sheets.html."""
    layout, look = run.layout, run.layout.look()
    looks, pictures = Shared[Look](), Shared[str]()
    puzzles = []
    for puzzle in run.puzzles:
        theme = get_theme(puzzle.theme, puzzle.lang)
        words = puzzle.words
        if layout.bank != "clues":
            words = sorted(words, key=lambda w: puzzle.language.sort_key(w.hidden or w.text))
        puzzles.append(
            grid_data(puzzle, layout.lowercase)
            | {
                "name": puzzle.name if getattr(layout, "html_names", False) else "",
                "skin": looks.place(look),
                "decorations": list(map(pictures.place, theme.pictures[:4] if theme else ())),
                "words": [_word(word, puzzle, layout, pictures) for word in words],
                "message": _message(puzzle),
            }
        )
    game = {
        "kind": "sheets",
        "listed": layout.bank != "none",
        "puzzles": puzzles,
        "skins": list(map(skin, looks.items)),
        "pictures": [picture_address([drawing(n, 0, 0, PICTURE_SIDE)]) for n in pictures.items],
    }
    titles = {puzzle.title for puzzle in run.puzzles}
    title = titles.pop() if len(titles) == 1 else ""
    return write_page(game, title, look, run.puzzles[0].lang, layout.lowercase)


def _word(word: Word, puzzle: Puzzle, layout: SheetLayout, pictures: Shared[str]) -> Data:
    initial = word.letters[0] + " _" * (word.length - 1)
    clue = f"{word.clue or initial} ({word.length})"
    name = emoji_picture(word.picture)
    return {
        "text": word.text,
        "prompt": {"clues": clue, "initials": initial, "none": ""}.get(layout.bank, word.text),
        "secret": layout.bank != "words",
        "picture": pictures.place(name) if name else None,
        "cells": numbered(word.cells, puzzle),
    }


def _message(puzzle: Puzzle) -> Data | None:
    """Its text, how many cells each of its words takes, and the cells that spell it."""
    if not puzzle.message:
        return None
    language = puzzle.language
    covered = {cell for word in puzzle.words for cell in word.cells}
    across = range(len(puzzle.grid[0]))[:: -1 if language.rtl else 1]
    cells = ((row, col) for row, line in enumerate(puzzle.grid) for col in across if line[col])
    leftover = [cell for cell in cells if cell not in covered]
    lengths = [len(language.cells(word)) for word in puzzle.message.split()]
    return {
        "text": puzzle.message,
        "lengths": list(filter(None, lengths)),
        "cells": numbered(leftover[: len(language.cells(puzzle.message))], puzzle),
    }
