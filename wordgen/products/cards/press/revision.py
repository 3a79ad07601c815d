"""A short name for exactly this deck, so that a proof, a plate and a run file can be matched."""

from hashlib import sha256
from typing import Any

import msgspec

from wordgen.products.cards.deck import Deck
from wordgen.products.cards.spec import DeckLayout

_NOT_ON_THE_PAGE = ("copies", "png_dpi", "split_sides")


def revision(deck: Deck) -> str:
    """Eight characters that change with any game, and with any choice that changes the artwork.

    Options at their defaults are left out, so that adding an option renames no stored deck.
    """
    files: dict[str, bytes] = {}
    layout, usual = (
        {**stored.pop("press", {}), **stored}
        for stored in (deck.layout.stored(files), DeckLayout(press=True).stored({}))
    )
    chosen: dict[str, Any] = {
        key: value
        for key, value in layout.items()
        if value != usual.get(key) and key not in _NOT_ON_THE_PAGE
    }
    digest = sha256(msgspec.json.encode([chosen, files], order="sorted"))
    for puzzle in deck.puzzles:
        words = [(word.text, word.row, word.col, word.direction) for word in puzzle.words]
        digest.update(msgspec.json.encode([puzzle.title, puzzle.theme, puzzle.grid, words]))
    return digest.hexdigest()[:8].upper()
