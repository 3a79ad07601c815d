"""How a deck's cards look: its template and brand, and each game's colours and pictures."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from wordgen.products.cards.template import Template
from wordgen.render.colours import BLACK, INK_LIMIT, KNOCKOUT, WHITE, Colour
from wordgen.render.look import STANDARD, TEXT_CONTRAST, Colours, Look
from wordgen.words.language import get_language
from wordgen.words.pictures import emoji_picture, pictures_for
from wordgen.words.themes import Theme, all_themes, get_theme, theme_languages
from wordgen.wordsearch.puzzle import Puzzle

_MOST_PICTURES = 6
_SMALL_TEXT = 6.5  # the least contrast for type of about 6 pt
_DISTINCT = 1.6  # the contrast at which two colours differ in greyscale too


class Scheme(NamedTuple):
    """The colours of one side of a card, from its edge inwards."""

    rim: Colour
    rim_stripe: Colour  # every other slot
    band: Colour  # the ring between the rim and the field
    plaque: Colour  # behind the title
    field: Colour
    start: Colour


class CardStyle(NamedTuple):
    """All that a face needs besides its game. `CardLook.card_style` makes one."""

    template: Template
    look: Look = STANDARD
    title: str = ""  # the product's
    copyright: str = ""
    lowercase: bool = False
    page_lang: str = ""  # of the fixed text, where it is not the game's
    profile: bytes = b""  # the brand's ICC profile

    @property
    def in_colour(self) -> bool:
        return self.template.style == "colour"

    def lang(self, puzzle: Puzzle) -> str:
        return self.page_lang or puzzle.lang

    def text(self, puzzle: Puzzle) -> dict[str, str]:
        """The fixed text that goes with a game."""
        return self.look.phrases(self.lang(puzzle), "cards")

    def card_number(self, index: int) -> int:
        """Games 0 and 1 are the two sides of the first card."""
        return self.look.first_card + index // 2

    def label(self, puzzle: Puzzle, index: int) -> str:
        """Such as "Card 1 · Side A"."""
        text = self.text(puzzle)
        card = text["card"].format(number=self.card_number(index))
        return joined(card, text["side"].format(side="AB"[index % 2]))

    def theme_title(self, puzzle: Puzzle) -> str:
        return puzzle.title or self.text(puzzle)["wordsearch"]

    def cased(self, text: str, puzzle: Puzzle, fixed: bool = False) -> str:
        """A title or label as a card shows it: in capitals, or as written for early readers."""
        language = get_language(self.page_lang) if fixed and self.page_lang else puzzle.language
        return text if self.lowercase else language.upper(text)

    def words(self, puzzle: Puzzle) -> list[str]:
        """The words in wheel order, in the same case as the field."""
        change = puzzle.language.lower_text if self.lowercase else puzzle.language.upper
        return [change(word.text) for word in puzzle.words]

    def rows(self, puzzle: Puzzle) -> Sequence[Sequence[str]]:
        rows = puzzle.rows
        return list(map(puzzle.language.lower_cells, rows)) if self.lowercase else rows

    @property
    def letter_font(self) -> str:
        return self._font("letters")

    @property
    def word_font(self) -> str:
        return self._font("words")

    def _font(self, role: str) -> str:
        font: str = getattr(self.look.fonts, "lowercase" if self.lowercase else role)
        return font

    def ink(self, ground: Colour) -> Colour:
        """For text on `ground`. Black knocks it out where overprinting would be too much ink."""
        return _ink(self.look.colours.text, ground)

    def behind_small_text(self, *grounds: Colour) -> Colour:
        """The first of `grounds` that is light or dark enough for small print, else white."""
        return next((one for one in grounds if self.ink(one).contrast(one) >= _SMALL_TEXT), WHITE)

    def with_solid_text(self) -> "CardStyle":
        """With no tinted text."""
        colours = replace(self.look.colours, muted=self.look.colours.text)
        return self._replace(look=replace(self.look, colours=colours))

    def scheme(self, puzzle: Puzzle, index: int) -> Scheme:
        """From the brand, else the template, else the game's theme, else the standard look."""
        look, start = self.look, self.look.colours.start
        own = "colours.palette" in look.chosen or self.template.colours.accents
        if not own and (theme := theme_of(puzzle)):
            dark, bright, pale = (Colour.parse(c).separated(self.profile) for c in theme.palette)
            return Scheme(dark, self._stripe(dark), bright, dark, pale.tint(0.75), start)
        main = look.palette(index)
        partners = [
            colour
            for role in ("accent", "primary")
            if not own or f"colours.{role}" in look.chosen
            if (colour := getattr(look.colours, role)).contrast(main) >= _DISTINCT
        ]
        if _is_dark(main):
            band = partners[0] if partners else main.tint(0.4)
            pale = (main if _is_dark(band) else band).tint(0.1)
            return Scheme(main, self._stripe(main), band, main, pale, start)
        if dark_ones := list(filter(_is_dark, partners)):
            rim = dark_ones[-1]
            return Scheme(rim, self._stripe(rim), main, rim, main.tint(0.16), start)
        return Scheme(main.tint(0.26), main.tint(0.48), main, WHITE, main.tint(0.16), start)

    def _stripe(self, rim: Colour) -> Colour:
        """A little lighter, as far as the same text still reads on it."""
        tints = map(rim.tint, (0.86, 0.92))
        return next((tint for tint in tints if self.ink(tint) == self.ink(rim)), rim)

    def pictures(self, puzzle: Puzzle) -> list[str]:
        """The names of a game's pictures, the most typical first: its theme's, or its words'."""
        if not self.template.pictures:
            return []
        found = [emoji_picture(puzzle.picture)]
        if theme := theme_of(puzzle):
            found += theme.pictures
        else:
            found += pictures_for([puzzle.title], puzzle.lang)
            words = sorted(puzzle.words, key=lambda word: word.answer)
            found += (emoji_picture(word.picture) for word in words)
            named = pictures_for([word.hidden or word.text for word in words], puzzle.lang)
            found += (name for name, word in zip(named, words, strict=True) if not word.picture)
        return list(dict.fromkeys(filter(None, found)))[:_MOST_PICTURES]


def theme_of(puzzle: Puzzle) -> Theme | None:
    """The theme that its words came from, or one with the same title as the user's list."""
    return _theme(puzzle.theme, puzzle.title.casefold(), puzzle.lang)


@lru_cache(maxsize=512)
def _theme(name: str, title: str, lang: str) -> Theme | None:
    if name:
        return get_theme(name, lang)
    # Titles such as Halloween and Sports are the same in many languages.
    themes = (t for code in (lang, "en") if code in theme_languages() for t in all_themes(code))
    return next((theme for theme in themes if title in (theme.title.casefold(), theme.name)), None)


@lru_cache(maxsize=1024)
def _ink(text: Colour, ground: Colour) -> Colour:
    ink = Look(Colours(text=text)).text_on(ground, WHITE)
    too_heavy = not ground.spot and sum(ground.cmyk[:3]) + 1 > INK_LIMIT + 1e-6
    return KNOCKOUT if ink == BLACK and too_heavy else ink


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _is_dark(colour: Colour) -> bool:
    return colour.contrast(WHITE) >= TEXT_CONTRAST
