"""What the pages for players share: a look, a language, a paper, and the two sides' colours."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from wordgen.products.homewords.pages.sheet import WIDTH, Sheet, printable
from wordgen.render.colours import BLACK, INK_LIMIT, KNOCKOUT, WHITE, Colour
from wordgen.render.look import STANDARD, Look
from wordgen.render.mirror import mirrored
from wordgen.render.shapes import Group, Page, Shape
from wordgen.render.units import PAPERS, Paper
from wordgen.words.language import get_language

TOPIC = "homewords"
LOGO_ROOM = 120.0, 34.0  # in the banner of a first page
SIDE_CONTRAST = 3  # so that the sides differ without colour


class Side(NamedTuple):
    colour: Colour
    lettering: Colour


@dataclass(frozen=True)
class Edition:
    look: Look = STANDARD
    paper: Paper = PAPERS["a4"]
    lang: str = "en"  # of the fixed text

    @cached_property
    def sides(self) -> tuple[Side, Side]:
        """The light side and the dark: the look's two colours, moved apart if they are alike."""
        colours = self.look.colours
        dark, light = sorted((colours.primary, colours.accent), key=lambda one: one.luminance)
        while dark.contrast(WHITE) < 1.5 * SIDE_CONTRAST:
            dark = dark.shade(0.1)
        while dark.contrast(light) < SIDE_CONTRAST:
            light = light.tint(0.9)
        return Side(light, self.ink(light)), Side(dark, self.ink(dark, WHITE))

    @property
    def dark(self) -> Colour:
        return self.sides[1].colour

    @property
    def rtl(self) -> bool:
        return get_language(self.lang).rtl

    @property
    def height(self) -> float:
        """Between the margins of a page that is laid out `WIDTH` wide."""
        return Sheet(self.look, self.paper).height

    def ink(self, ground: Colour, wanted: Colour | None = None) -> Colour:
        """For text on `ground`. Black does not overprint where that would be too much ink."""
        ink = self.look.text_on(ground, wanted or self.look.colours.primary)
        return KNOCKOUT if ink == BLACK and sum(ground.cmyk[:3]) + 1 > INK_LIMIT else ink

    def say(self, key: str, **values: Any) -> str:
        return self.look.phrases(self.lang, TOPIC)[key].format(**values)

    def quote(self, text: str) -> str:
        return printable(text, self.look.fonts.body)

    def turned(self, shapes: Sequence[Shape], width: float) -> list[Shape]:
        """Mirrored, if the language reads from the right."""
        return mirrored(shapes, width) if self.rtl else list(shapes)

    def page(self, shapes: Sequence[Shape]) -> Page:
        """Shapes laid out from the left in `WIDTH` by `height`, scaled to the paper."""
        paper, scale = self.paper, Sheet(self.look, self.paper).scale
        left, top = (paper.width - WIDTH * scale) / 2, (paper.height - self.height * scale) / 2
        group = Group(self.turned(shapes, WIDTH), left, top, scale=scale)
        return Page(paper.width, paper.height, [group], lang=self.lang)
