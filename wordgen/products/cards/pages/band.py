"""The band between a card's field and its rim: title, label, logo and a garland of pictures.

All but the pictures' edges stay inside `Template.open_radius`, which the game's ring leaves bare.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product

from wordgen.products.cards.pages.arcs import Arcs
from wordgen.products.cards.pages.ornaments import line_drawing, sparkle, sticker
from wordgen.products.cards.style import CardStyle, Scheme, joined
from wordgen.products.cards.template import Template
from wordgen.render.artwork import Artwork
from wordgen.render.colours import BLACK, WHITE, Colour
from wordgen.render.fonts import text_width
from wordgen.render.geometry import arc, polar
from wordgen.render.shapes import Circle, Group, Image, Path, Shape, Style
from wordgen.render.text import ARC_TRACKING, along_circle
from wordgen.render.units import MM
from wordgen.support.errors import WordgenError
from wordgen.support.pictures import read_pixels
from wordgen.wordsearch.puzzle import Puzzle

TOP, RIGHT, BOTTOM, LEFT = 0, 90, 180, 270
_SMALLEST_TYPE = 5
_LOGO_GAP = 0.5 * MM  # between a logo and each edge of the band


def band_texts(puzzle: Puzzle, index: int, style: CardStyle) -> tuple[str, str, str, str]:
    """The game's title, its card and side, the product's name, and the small print."""
    return (
        style.cased(style.theme_title(puzzle), puzzle, fixed=not puzzle.title),
        style.cased(style.label(puzzle, index), puzzle, fixed=True),
        style.cased(style.title, puzzle, fixed=True),
        style.copyright,
    )


def band(
    puzzle: Puzzle, index: int, style: CardStyle, scheme: Scheme, pictures: Sequence[str]
) -> list[Shape]:
    title, label, name, small_print = band_texts(puzzle, index, style)

    def laid_out(logo_at: int, icon_at: int, *captions: tuple[int, str, str]) -> list[Shape]:
        one = _Band(style, scheme)
        one.title(title)
        one.logo(logo_at)
        one.icon(icon_at)
        for caption in captions:
            one.caption(*caption)
        return [*one.garland(pictures), *one.shapes]

    if style.look.logo_for():
        # The logo has the best place, unless the words need it.
        with suppress(WordgenError):
            return laid_out(BOTTOM, BOTTOM - 34, (RIGHT, label, ""), (LEFT, name, small_print))
    return laid_out(RIGHT, LEFT, (BOTTOM, joined(name, label), small_print))


def logo_size(template: Template, art: Artwork) -> tuple[float, float]:
    """The largest box of the picture's shape that lies in the open part of the band."""
    inner, outer = template.band_radius + _LOGO_GAP, template.open_radius - _LOGO_GAP / 2
    # Its inner edge touches the inner circle, and its outer corners the outer one.
    spread = 1 + (art.width / art.height / 2) ** 2
    height = (math.sqrt(inner**2 + spread * max(0, outer**2 - inner**2)) - inner) / spread
    return height * art.width / art.height, height


@lru_cache(maxsize=8)
def _own_ground(art: Artwork) -> Colour | None:
    """White, for a picture that was saved on white, so that its corners do not show."""
    placed = art.place((0, 0, 1, 1)).shapes[0]
    if not isinstance(placed, Image):
        return None
    corner = read_pixels(placed.data).on_screen().crop((0, 0, 1, 1))
    return WHITE if min(corner.tobytes()) > 245 else None


class _Band:
    """Places one thing after another, each in an arc that is still free."""

    def __init__(self, style: CardStyle, scheme: Scheme) -> None:
        self.style, self.scheme, self.template = style, scheme, style.template
        self.arcs = Arcs(style.template)
        self.shapes: list[Shape] = []
        self.inner, self.outer = self.template.band_radius, self.template.open_radius
        self.on_art = style.in_colour and bool(style.look.art.card)
        self.ground = scheme.band if style.in_colour else WHITE
        self.plaque = scheme.plaque if style.in_colour else WHITE

    def title(self, text: str) -> None:
        template, font = self.template, self.style.look.fonts.title
        # Accents and tall scripts rise above capitals, and must stay clear of the ring too.
        radius = template.title.radius - 0.17 * template.title.size * (not text.isascii())
        size = template.title.size * (1 if text.isascii() else 0.92)
        end = 0.45 * (template.rim.inner_radius - self.inner) * self.style.in_colour
        turn, half, (size,) = self._fit(TOP, [(text, radius, size, font)], end)
        ground = self.plaque
        parts: list[Shape] = [self._plaque(half, ground)] if self.style.in_colour else []
        parts.append(along_circle(text, radius, size, font, False, self.style.ink(ground)))
        self.shapes.append(Group(parts, angle=turn))

    def caption(self, home: int, text: str, small_print: str) -> None:
        """One or two lines, upright for someone who sits on that side of the card."""
        fonts, size, middle = self.style.look.fonts, self.template.title.size, self._middle
        lines = [(text, middle + 0.08 * size, 0.56 * size, fonts.title)] if text else []
        if small_print:
            lines = [(text, middle - 0.22 * size, 0.5 * size, fonts.title)] if text else []
            radius = middle + 0.36 * size * bool(text)
            lines.append((small_print, radius, 0.34 * size, fonts.letters))
        if not lines:
            return
        ground = self.style.behind_small_text(self.ground, self.plaque)
        has_plaque = self.on_art or ground != self.ground
        end = 0.45 * (self.outer - self.inner) * has_plaque
        turn, half, sizes = self._fit(home, lines, end)
        parts: list[Shape] = []
        if has_plaque:
            parts.append(Group([self._plaque(half, ground)], angle=180))
        for (line, radius, _, font), fitted in zip(lines, sizes, strict=True):
            parts.append(along_circle(line, radius, fitted, font, True, self.style.ink(ground)))
        self.shapes.append(Group(parts, angle=turn - 180))

    def logo(self, home: int) -> None:
        art = self.style.look.art
        self._picture(home, list(filter(None, (art.logo, art.logo_on_dark))))

    def icon(self, home: int) -> None:
        self._picture(home, list(filter(None, [self.style.look.art.icon])))

    def _picture(self, home: int, versions: Sequence[Artwork]) -> None:
        """The version that shows best: on the band itself if it can, else on a plaque."""
        if not versions:
            return
        look = self.style.look
        grounds = self.style.behind_small_text(self.ground, self.plaque), self.plaque, WHITE
        ground, art = max(
            product((*grounds, look.colours.primary, BLACK), versions),
            key=lambda pair: round(pair[1].visibility(pair[0]), 1),
        )
        ground = _own_ground(art) or ground
        width, height = logo_size(self.template, art)
        plaque = ground != self.ground or self.on_art
        half = math.degrees(math.atan2(width / 2 + 2.5 * MM * plaque, self.inner))
        turn = self.arcs.nearest(home, half)
        if turn is None or height <= 0:
            raise WordgenError(
                "no-room-for-logo",
                "the card's title ring has no room for it. Shorten the text there, or use a "
                "template whose `holes` are further apart.",
                source=art.source.file_name,
            )
        self.arcs.take(turn, half)
        if plaque:
            self.shapes.append(Group([self._plaque(half, ground)], angle=turn))
        # Blending its edges into each theme's colour would put a copy in the file for each.
        known = ground if ground == WHITE or "colours.palette" in look.chosen else None
        placed = [art.place((-width / 2, -height / 2, width, height), known)]
        at = polar(self.inner + _LOGO_GAP + height / 2, turn)
        self.shapes.append(Group(placed, *at, angle=turn - 180))

    def garland(self, pictures: Sequence[str]) -> Iterator[Shape]:
        """Pictures in all the room that is left, with stars between them."""
        width = self.template.rim.inner_radius - self.inner
        if width < 5 * MM or self.on_art:
            return
        places = self.arcs.spread((1.85 if pictures else 1.2) * width)
        star = WHITE if self.scheme.band.contrast(WHITE) > 1.35 else self.scheme.plaque
        if not self.style.in_colour:
            star = self.style.look.colours.rule
        for number, (angle, step, is_last) in enumerate(places):
            if pictures:
                yield self._sticker(pictures[number % len(pictures)], angle, step, number)
            else:
                yield sparkle(polar(self._middle + 0.08 * width, angle), 0.3 * width, star)
            if self.style.in_colour and not is_last:
                between = polar(self._middle + 0.08 * width, angle + step / 2)
                if pictures:
                    yield sparkle(between, 0.17 * width, star)
                else:
                    yield Circle(*between, 0.07 * width, Style(self.scheme.plaque))

    def _sticker(self, name: str, angle: float, step: float, number: int) -> Shape:
        if not self.style.in_colour:
            width = self.outer - self.inner
            return line_drawing(name, polar(self._middle + 0.1 * width, angle), width)
        outer = self.template.rim.inner_radius
        radius = min(
            self.arcs.clear_of_cells(angle, outer),
            0.72 * (outer - self.inner),
            0.42 * math.radians(step) * self._middle,
        )
        at = polar(min(outer - radius, self._middle + 0.1 * radius), angle)
        return sticker(name, at, 1.03 * radius, (-8, 8)[number % 2], self.style.profile)

    @property
    def _middle(self) -> float:
        return (self.inner + self.outer) / 2

    def _fit(
        self, home: int, lines: Sequence[tuple[str, float, float, str]], end: float
    ) -> tuple[float, float, list[float]]:
        """Takes an arc for lines of (text, radius, size, font), with `end` to spare at each end.

        Gives its middle and half its width in degrees, and the size at which each line fits it.
        """
        spare = math.degrees(end / self.inner)
        halves = [
            math.degrees(text_width(text, size, font, ARC_TRACKING * size) / 2 / radius)
            for text, radius, size, font in lines
        ]
        turn, room = self.arcs.roomiest(home, max(halves) + spare)
        sizes = []
        for (text, _, size, _), half in zip(lines, halves, strict=True):
            sizes.append(size * min(1, (room - spare) / (half or 1)))
            if sizes[-1] < min(size, _SMALLEST_TYPE):
                raise WordgenError(
                    "title-too-long",
                    "'{text}' is too long for the card's title ring. Shorten it, or move the "
                    "template's `holes` further apart.",
                    text=text[:40],
                )
        self.arcs.take(turn, room)
        return turn, room, sizes

    def _plaque(self, half: float, colour: Colour) -> Path:
        """A stretch of the band with round ends, at the top of the card."""
        inner, outer = self.inner - 0.4 * MM, self.template.rim.inner_radius
        radius, middle = (outer - inner) / 2, (outer + inner) / 2
        reach = max(0, half - 0.6 * math.degrees(radius / middle))
        outline = (
            arc(outer, -reach, reach)
            + arc(radius, reach, reach + 180, *polar(middle, reach))
            + arc(inner, reach, -reach)
            + arc(radius, 180 - reach, 360 - reach, *polar(middle, -reach))
        )
        return Path([outline], Style(colour, WHITE, 1.4))
