"""The checks of HomeWords' board, punchboards, dies and rules, measured against their record."""

from collections.abc import Iterator
from typing import Any

from wordgen.homewords.tilefile import load_tile_set
from wordgen.preflight import cuts
from wordgen.preflight.parts import PartChecks
from wordgen.preflight.printed import TOLERANCE, Printed, bare, inside
from wordgen.products.homewords.kit_spec import KitSpec
from wordgen.products.homewords.pages import pieces
from wordgen.products.homewords.pages.kit import Kit
from wordgen.products.homewords.pages.press import DIE_GAP, SAFE_ZONE, Part, press_parts
from wordgen.products.homewords.pages.rulesheet import rules_text
from wordgen.products.homewords.press import DIE, RULES, SPECIFICATION
from wordgen.products.job import Job
from wordgen.products.record import Record
from wordgen.render.colours import Colour
from wordgen.render.part_page import PartPage
from wordgen.render.press import CONDITIONS
from wordgen.render.units import millimetres
from wordgen.wordsearch.solver import Fault


class HomeWordsChecks(PartChecks):
    def __init__(self, record: Record) -> None:
        self.spec = spec = KitSpec.of(record.spec)
        tile_set = load_tile_set(spec.tiles)
        self.kit = Kit(tile_set, spec.space, spec.edition(tile_set.lang, Job()))
        profile = spec.brand.profile if spec.brand else b""
        super().__init__(record, self.kit.edition.look, profile, CONDITIONS[spec.condition][0])
        parts = press_parts(self.kit, spec.bleed)
        self.parts = {part.name + end: part for part in parts for end in ("", DIE)}
        self.names = [*self.parts, RULES, SPECIFICATION]

    def checked(self, name: str) -> list[str]:
        if name not in self.parts:
            own = ["size", "rules"] if name == RULES else ["list of parts"]
        elif name.endswith(DIE):
            own = ["size", "die line", "die spacing"]
        else:
            own = ["size", "bleed", "safe zone", "tiles" if self.parts[name].tiles else "spaces"]
        return own + super().checked(name)

    def file_faults(self, name: str, reader: Any) -> Iterator[Fault]:
        yield from super().file_faults(name, reader)
        count = len(reader.pages)
        if name in self.parts:
            if count != 1:
                yield Fault("page-count", f"it has {count} pages, and should have 1")
            return
        pages = [page for page, _ in self.read(reader)]
        glyphs = [glyph for page in pages for glyph in page.glyphs]
        shown = bare("".join(glyph.text for glyph in glyphs))
        if name == RULES:
            due = [
                one for step in rules_text(self.kit, self.spec.extended).values() for one in step
            ]
            if f"{RULES}{count}/{count}" not in shown:
                yield Fault("page-count", f"it has {count} pages, which is not what its slugs say")
            trim = cuts.corners_of(self._sheet(name).boxes[2])
            shown = bare("".join(glyph.text for glyph in glyphs if inside(glyph.middle, trim)))
        else:
            due = [f"{part}.pdf" for part in (*self.parts, RULES) if not part.endswith(DIE)]
        for phrase in due:
            if not cuts.says(shown, bare(phrase), any(glyph.rtl for glyph in glyphs)):
                yield Fault("text", f"it does not say '{phrase[:40]}'")

    def _sheet(self, name: str) -> PartPage:
        paper, part = self.spec.paper, self.parts.get(name)
        return part.sheet if part else PartPage(paper.width, paper.height, self.spec.bleed)

    def page_faults(self, name: str, page: Printed, number: int) -> Iterator[Fault]:
        yield from super().page_faults(name, page, number)
        if name == SPECIFICATION:
            return
        yield from (wrong_size := [*cuts.size_faults(page, self._sheet(name))])
        if wrong_size or not (part := self.parts.get(name)):
            return
        lines = cuts.on_page(page, part.cuts)
        if name.endswith(DIE):
            yield from cuts.die_faults(page, lines, DIE_GAP)
            return
        yield from cuts.artwork_faults(page, part.sheet, lines, SAFE_ZONE)
        yield from self._tile_faults(page, part) if part.tiles else self._board_faults(page, part)

    def _tile_faults(self, page: Printed, part: Part) -> Iterator[Fault]:
        """Each tile must have its letter, its number, and its side's colour into the bleed."""
        size, bleed = self.kit.tile_size, part.sheet.bleed
        for at, player, (letter, number) in part.tiles:
            centre = complex(page.width, page.height) / 2 + complex(*at)
            found = "".join(g.text for g in page.glyphs if abs(g.middle - centre) < size / 2)
            if bare(found) != bare(f"{letter}{number}"):
                yield Fault("tiles", f"the tile {letter} {number} reads '{found}'")
            corners = pieces.corners(centre.real, centre.imag, size + 2 * bleed - 6 * TOLERANCE)
            colour = self.kit.edition.sides[player].colour
            if not _filled(page, [centre], colour):
                yield Fault("tiles", f"the tile {letter} {number} is not in its side's colour")
            elif not _filled(page, [complex(*corner) for corner in corners], colour):
                yield Fault("bleed", f"colour stops short of the {millimetres(bleed)} bleed")

    def _board_faults(self, page: Printed, part: Part) -> Iterator[Fault]:
        board, unit = self.kit.tile_set.board, self.kit.space
        low, high = cuts.corners_of(part.sheet.boxes[1])
        slack = complex(3 * TOLERANCE, 3 * TOLERANCE)
        if not _filled(page, [low + slack, high - slack], self.kit.edition.dark):
            yield Fault("bleed", f"colour stops short of the {millimetres(part.sheet.bleed)} bleed")
        spaces = [
            sum(area.corners) / 2
            for area in page.areas
            if area.stroke and abs((area.corners[1] - area.corners[0]).real - unit) < TOLERANCE
        ]
        places = (pieces.centre_of(board, space, unit) for space in range(len(board.spaces)))
        due = ((low + high) / 2 + complex(*at) for at in places)
        if lost := sum(all(abs(at - one) > TOLERANCE for one in spaces) for at in due):
            yield Fault("spaces", f"spaces that are missing or out of place: {lost}")


def _filled(page: Printed, points: list[complex], colour: Colour) -> bool:
    areas = map(page.top_fill, points)
    return all(area and area.fill and cuts.is_colour(area.fill, colour) for area in areas)


CHECKS = HomeWordsChecks
