"""From a kit's options to its measurements, wording and pictured games."""

from contextlib import suppress

from wordgen.products.cards.deck import check_paper, open_deck
from wordgen.products.cards.make import make_games
from wordgen.products.cards.spec import CardsSpec, DeckLayout
from wordgen.products.job import Job
from wordgen.products.kit.pages.leaflet import LOGO_BOX
from wordgen.products.kit.pages.plan import Kit
from wordgen.products.kit.spec import KitSpec
from wordgen.products.runfile import Run
from wordgen.products.supply import Supply
from wordgen.render.phrases import is_translated
from wordgen.render.units import MM
from wordgen.support.errors import WordgenError
from wordgen.words.language import get_language
from wordgen.words.themes import theme_languages
from wordgen.wordsearch.puzzle import Puzzle

_NARROWEST_PAPER = 139 * MM  # half a Letter sheet; on less, the rules are too small to read
_SAMPLE_THEMES = ("ocean", "space", "fruit")


def open_kit(spec: KitSpec) -> Kit:
    """The kit without any games. English stands in for a language that it has no text in."""
    lang = get_language(spec.lang or "en").code
    style = spec.card_style()
    if spec.deck:
        layout = spec.deck.layout
        page_lang = layout.page_lang and get_language(layout.page_lang).code
        style = style._replace(lowercase=layout.lowercase, page_lang=page_lang)
    if spec.press:  # a press would break small grey letters into dots
        style = style.with_solid_text()
    lang = lang if is_translated(lang, "kit") else "en"
    return Kit(style, spec.paper, lang, spec.solid_markers, spec.age)


def make_kit(spec: KitSpec, job: Job) -> Kit:
    """`spec` is already matched to its deck."""
    if spec.press and spec.classroom:
        raise WordgenError(
            "options-conflict",
            "{@classroom} is for a desk printer, and {@press} for a factory.",
            field="classroom",
            remedies=[{"classroom": None}, {"press": None}],
        )
    kit, language = open_kit(spec), get_language(spec.lang or "en")
    if spec.classroom:
        check_paper(kit.template, kit.paper)
    if min(kit.paper.width, kit.paper.height) < _NARROWEST_PAPER:
        raise WordgenError(
            "paper-too-small",
            "{paper} paper is too small for a kit.",
            field="paper",
            remedies=[{"paper": "a5"}, {"paper": "a4"}],
            paper=kit.paper.name,
        )
    if kit.lang != language.code:
        text = "the kit's text has no {language} version, so is in English."
        job.note("untranslated", text, field="lang", language=language.name)
    if not spec.press and (logo := kit.look.logo_for(kit.look.colours.primary)):
        job.warnings += logo.warnings(*LOGO_BOX)
    return kit._replace(games=_games(spec, kit, job))


def _games(spec: KitSpec, kit: Kit, job: Job) -> list[Puzzle]:
    """A desk leaflet shows a game of its own, so as to give away no answer of the deck."""
    if spec.deck and (spec.classroom or spec.press):
        open_deck(Run("cards", DeckLayout.of(spec).with_values(press=False), spec.deck.puzzles))
        return spec.deck.puzzles
    lang = kit.lang if kit.lang in theme_languages() else "en"
    count = len(_SAMPLE_THEMES) if spec.press else 1
    themes = _SAMPLE_THEMES[:count] if lang == "en" else None  # each language has its own
    wish = CardsSpec().changed({"theme": themes, "lang": lang, "seed": 1})
    samples: list[Puzzle] = []
    with suppress(WordgenError):  # no theme suits this template: the pictured card stays blank
        supply = Supply.of(wish, Job())
        samples = make_games(kit.style, supply.lists(wish), count, "easy", supply)
    if spec.classroom or spec.press:
        job.note(
            "sample-games",
            "it shows sample games. For your own, give your cards' run file too.",
            field="deck",
        )
    return samples
