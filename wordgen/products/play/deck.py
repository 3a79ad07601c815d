"""A deck of cards as a playable page: the board game, for two to four teams."""

from wordgen.products.cards.deck import open_deck
from wordgen.products.cards.spec import DeckLayout
from wordgen.products.play.assets import PICTURE_SIDE, Shared, picture_address, skin
from wordgen.products.play.page import grid_data, numbered, write_page
from wordgen.products.runfile import Run
from wordgen.render.drawings import drawing
from wordgen.render.look import Look
from wordgen.words.themes import get_theme


def deck_html(run: Run[DeckLayout]) -> bytes:
    """The bytes of cards.html."""
    template, look = open_deck(run).template, run.layout.look()
    looks, pictures = Shared[Look](), Shared[str]()
    puzzles = []
    for index, puzzle in enumerate(run.puzzles):
        theme = get_theme(puzzle.theme, puzzle.lang)
        puzzles.append(
            grid_data(puzzle, False)
            | {
                "card": look.first_card + index // 2,
                "side": "AB"[index % 2],
                "skin": looks.place(look.with_defaults({"accent": look.palette(index)})),
                "decorations": list(map(pictures.place, theme.pictures[:4] if theme else ())),
                "words": [
                    {"text": word.text, "cells": numbered(word.cells, puzzle)}
                    for word in puzzle.words
                ],
            }
        )
    game = {
        "kind": "deck",
        "markers": template.markers,
        "turn": 1 if template.rim.order == "counter-clockwise" else -1,
        "puzzles": puzzles,
        "skins": list(map(skin, looks.items)),
        "pictures": [picture_address([drawing(n, 0, 0, PICTURE_SIDE)]) for n in pictures.items],
    }
    return write_page(game, run.layout.title, look, run.puzzles[0].lang, False)
