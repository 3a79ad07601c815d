"""What to tell the user about a deck's pictures, inks and options before it is printed."""

from wordgen.products.cards.deck import Deck
from wordgen.products.cards.pages.band import logo_size
from wordgen.products.cards.pages.booklet import COVER_LOGO
from wordgen.products.job import Job
from wordgen.products.supply import untranslated
from wordgen.render.colours import KNOCKOUT
from wordgen.render.phrases import is_translated
from wordgen.words.pictures import emoji_picture


def review_printing(deck: Deck, job: Job) -> None:
    style, art, press = deck.style, deck.style.look.art, deck.layout.press
    placed = list(dict.fromkeys(filter(None, (art.logo, art.logo_on_dark, art.icon))))
    for picture in placed:
        # It is smallest on the cards, and a logo's pixels are largest on the booklet's cover.
        found = list(picture.warnings(*logo_size(deck.template, picture)))
        found += picture.warnings(*COVER_LOGO) if picture is not art.icon else ()
        job.warnings += {warning.code: warning for warning in found}.values()
    if art.card and style.in_colour:
        side = deck.template.diameter + 2 * deck.layout.bleed
        job.warnings += art.card.warnings(side, side, fill=True)
        placed.append(art.card)
    elif art.card:
        job.note(
            "art-unused",
            "an ink-saving card has no art behind it.",
            source=art.card.source.file_name,
        )
    for picture in placed if press else ():
        job.notes += picture.press_notes()
    named = (word.picture for puzzle in deck.puzzles for word in puzzle.words if word.picture)
    if left_out := list(dict.fromkeys(name for name in named if not emoji_picture(name))):
        text = "cards show only bundled pictures, so these are left out: {pictures}."
        job.note("pictures-unused", text, pictures=left_out[:10])
    for lang in sorted({style.lang(puzzle) for puzzle in deck.puzzles}):
        if not is_translated(lang, "cards"):
            job.notes.append(untranslated(lang))
    if deck.layout.markers:
        text = "{@markers} is kept for the kit. The games and their figures are as they were made."
        job.note("markers-later", text, field="markers")
    if press and style.in_colour and any(map(KNOCKOUT.__eq__, _inks(deck))):
        job.note(
            "text-knocks-out",
            "black text knocks out some colours, since on top of them it would pass 240% ink. "
            "Colours of up to 140% let it overprint, which hides misregister.",
        )


def _inks(deck: Deck) -> list[object]:
    schemes = {deck.style.scheme(puzzle, index) for index, puzzle in enumerate(deck.puzzles)}
    return [deck.style.ink(ground) for scheme in schemes for ground in scheme]
