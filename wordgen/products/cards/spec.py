"""The options of a deck of cards."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import asdict

from wordgen.products.assets import Assets
from wordgen.products.cards.checks import checked_template
from wordgen.products.cards.style import CardStyle
from wordgen.products.cards.template import TemplateKeys, TemplateKind, bundled_template
from wordgen.products.options import COUNT, OnPaper, Pictures
from wordgen.products.play.spec import Playable
from wordgen.products.supply import WordOptions
from wordgen.render.branded import Branded
from wordgen.render.press import NO_SHEET, Imposing, Press
from wordgen.render.units import MM, PAPERS, Distance, parse_paper
from wordgen.support.errors import WordgenError
from wordgen.support.kinds import Choice, Flag, Kind, Lines, Text, Whole, several
from wordgen.support.messages import Changes, Message
from wordgen.support.sources import Folder
from wordgen.support.spec import Spec, no_effect, option
from wordgen.support.wording import tidy
from wordgen.words.language import get_language
from wordgen.wordsearch.draw import LEVELS


class _Offset(Kind[tuple[float, float]]):
    """Millimetres right and down, seen from the back."""

    metavar = "X,Y"
    _SHIFT = Distance(-10 * MM, 10 * MM)

    def parse(self, value: Any, folder: Folder) -> tuple[float, float]:
        if len(parts := several(self.typed(value) if isinstance(value, str) else value)) != 2:
            raise ValueError("give two lengths, across and down, such as 1,-0.5")
        across, down = (round(self._SHIFT.parse(part, folder) / MM, 3) for part in parts)
        return across, down

    def typed(self, text: str) -> list[str]:
        return [self._SHIFT.typed(part) for part in text.split(",")]


class _Colours(Kind[dict[str, Any] | None]):
    def parse(self, value: Any, folder: Folder) -> dict[str, Any]:
        if not isinstance(value, Mapping):
            raise ValueError("give `start` and `accents`, as in a template")
        return dict(value)


class WithTemplate(Spec, group="Card"):
    template: TemplateKeys | None = option(
        TemplateKind(),
        None,
        "default, large, junior, ink-saver, or your own YAML.",
        otherwise="default",
    )


class Duplex(OnPaper, group="Page"):
    back_offset: tuple[float, float] = option(
        _Offset(), (0, 0), "Move the backs right and down, in mm, to undo a printer's drift."
    )


class CardLook(WithTemplate, OnPaper, Branded, group="Look"):
    """What cards share with the rest of their box."""

    title: str = option(Text(), "", "The product's name.")
    copyright: str = option(Lines(), "", "Small print.")
    ink_saver: bool = option(Flag(), False, "Lines in place of coloured areas.", stored=False)
    markers: int = option(
        Whole(10, 1000),
        0,
        "Markers of each colour. Long words need more.",
        otherwise="the template's",
        stored=False,
        group="Card",
    )
    colours: dict[str, Any] | None = option(
        _Colours(), None, "In place of the template's.", stored=False, hidden=True
    )

    def own_template(self) -> TemplateKeys:
        """The template, with the changes that the other options ask for."""
        template = self.template or bundled_template("default")
        changes: dict[str, Any] = {"style": "outline"} if self.ink_saver else {}
        if self.markers:
            changes["markers"] = self.markers
        if self.colours:
            changes["colours"] = self.colours
        return template.overridden(changes, template.files)

    def card_style(self) -> CardStyle:
        """The checked template, with the brand's colours and fonts in place of its own."""
        template = checked_template(self.own_template())
        colours: dict[str, Any] = {"start": template.colours.start}
        if template.colours.accents:
            colours["palette"] = template.colours.accents
        fonts = asdict(template.fonts)
        fonts["narrow"] = fonts.pop("long_words")
        look = self.look().with_defaults(colours, fonts)
        profile = self.brand.profile if self.brand else b""
        return CardStyle(template, look, tidy(self.title), tidy(self.copyright), profile=profile)


class DeckLayout(CardLook, Duplex, Press, Imposing, Pictures, Assets, Playable):
    lowercase: bool = option(Flag(), False, "Small letters, for early readers.", group="Look")
    page_lang: str = option(
        Text("CODE"), "", "Language of the fixed text.", otherwise="the words'", group="Page"
    )
    proof: bool = option(
        Flag(),
        False,
        "Also write the editor's proof: the seed, and how each game plays.",
        otherwise="only for a press",
        stored=False,
        group="Output",
    )
    split_sides: bool = option(
        Flag(), False, "Also write the fronts and the backs as two PDFs.", under="press"
    )
    png_dpi: int = option(
        Whole(0, 1200), 0, "A press picture of each face.", under="press", hidden=True
    )

    def card_style(self) -> CardStyle:
        page_lang = self.page_lang and get_language(self.page_lang).code
        return super().card_style()._replace(lowercase=self.lowercase, page_lang=page_lang)

    def from_command_line(self, changes: Changes) -> Changes:
        for_press = any(self.options[name].under for name in changes if name in self.options)
        if not changes.get("press", self.press or for_press):
            return changes
        if "back_offset" in changes:
            raise WordgenError(
                "options-conflict",
                "{@back_offset} is for a desk printer. Leave it out of a press run.",
                field="back_offset",
            )
        implied: dict[str, Any] = {"copies": None} if changes.get("sheet") == NO_SHEET else {}
        if changes.get("png") is False:
            implied["png_dpi"] = None  # which is how a press run keeps `png`
        if "paper" in changes and parse_paper(changes["paper"]).width > PAPERS["letter"].width:
            implied["sheet"] = changes["paper"]  # too large to mean the booklet's paper
        return {**implied, **changes}

    def ignored(self) -> Iterator[Message]:
        yield from super().ignored()
        if self.press and any(self.back_offset):
            yield no_effect("back_offset", "on a press")
        if self.sheet == NO_SHEET and self.flip:
            yield no_effect("flip", "without a press sheet")


class CardsSpec(WordOptions, DeckLayout, group="Games"):
    count: int = option(COUNT, 20, "Games; a card holds two.")
    difficulty: str = option(
        Choice(*LEVELS), "medium", "Sets how familiar the words are, their directions, and decoys."
    )
