"""What the pages of a review share: their look, fixed text, margins and running foot."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from wordgen.render.colours import WHITE, Colour
from wordgen.render.flow.blocks import Block, Heading, Paragraph, Section
from wordgen.render.flow.typesetter import Typesetter
from wordgen.render.fonts import missing_character
from wordgen.render.look import STANDARD, Look
from wordgen.render.shapes import Align, Group, Page, Shape, Text
from wordgen.render.text import size_to_fit
from wordgen.render.units import PAPERS, Paper

WIDTH = 499.0  # between the margins
_MARGIN = 48.0
_LEAST_HEIGHT = 770.0  # US Letter, scaled to the width of A4


class Sheet(NamedTuple):
    """Pages are laid out as wide as A4, then scaled to the paper."""

    look: Look = STANDARD
    paper: Paper = PAPERS["a4"]

    @property
    def text(self) -> dict[str, str]:
        return self.look.phrases("en", "homewords-report")

    @property
    def scale(self) -> float:
        return min(self.paper.width / (WIDTH + 2 * _MARGIN), self.paper.height / _LEAST_HEIGHT)

    @property
    def height(self) -> float:
        return self.paper.height / self.scale - 2 * _MARGIN

    @property
    def setter(self) -> Typesetter:
        return Typesetter(self.look, WIDTH, 9.8)

    @property
    def muted(self) -> Colour:
        return self.look.text_on(WHITE, self.look.colours.muted)

    def say(self, key: str, **values: Any) -> str:
        """A piece of fixed text, filled in."""
        return self.quote(self.text[key].format(**values))

    def quote(self, text: str) -> str:
        return printable(text, self.look.fonts.body)

    def small(self, text: str) -> Paragraph:
        return Paragraph(text, 8.3, colour=self.muted)

    def exhibit(self, key: str, conclusion: str, *body: Block, **values: Any) -> Block:
        """A chart or table between its conclusion and a note on how to read it."""
        head = Heading(self.say(key), 3), Paragraph(conclusion, gap=2)
        return Section([*head, *body, self.small(self.say(f"{key}_note", **values))], together=True)

    def label(
        self,
        at: tuple[float, float],
        words: str,
        size: float,
        room: float,
        font: str = "",
        colour: Colour | None = None,
        align: Align = "left",
    ) -> Text:
        """One line on its baseline, shrunk if need be to fit `room`."""
        words, font = self.quote(words), font or self.look.fonts.body
        ink = colour or self.look.text_on(WHITE)
        return Text(*at, words, size_to_fit(words, room, size, font), font, ink, align)

    def pages(self, blocks: Iterable[Block], caption: str) -> list[Page]:
        bodies, y, pages = self.setter.pages(blocks, self.height), self.height + 20, []
        for number, body in enumerate(bodies, 1):
            count = self.say("page", number=number, pages=len(bodies))
            foot: Sequence[Shape] = [
                self.setter.rule(y - 11),
                self.label((0, y), caption, 7.5, WIDTH - 80, colour=self.muted),
                self.label((WIDTH, y), count, 7.5, 75, colour=self.muted, align="right"),
            ]
            left = (self.paper.width - WIDTH * self.scale) / 2
            group = Group([*body, *foot], left, _MARGIN * self.scale, scale=self.scale)
            pages.append(Page(self.paper.width, self.paper.height, [group]))
        return pages


def printable(text: str, font: str = "regular") -> str:
    """A report must be able to quote any entry, so a character with no glyph shows its code."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(
        c if c.isprintable() and not missing_character(c, font) else f"[U+{ord(c):04X}]"
        for c in text
    )
