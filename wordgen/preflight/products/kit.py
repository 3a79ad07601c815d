"""The checks of a boxed game's artwork and dies, measured against its record."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from wordgen.preflight import cuts
from wordgen.preflight.parts import PartChecks
from wordgen.preflight.printed import TOLERANCE, Printed, bare, inside
from wordgen.preflight.scanner import scanned
from wordgen.products.kit.make import open_kit
from wordgen.products.kit.pages.leaflet import wording
from wordgen.products.kit.pages.markers import PLAYERS
from wordgen.products.kit.press import artwork, box
from wordgen.products.kit.press.files import DIE, SPECIFICATION, boxed_game
from wordgen.products.kit.press.plan import DIE_GAP, LEAST_TOKEN, MARGIN, Piece
from wordgen.products.kit.spec import KitSpec
from wordgen.products.record import Record
from wordgen.render.barcode import modules
from wordgen.render.geometry import grown
from wordgen.render.press import CONDITIONS
from wordgen.render.shapes import Point
from wordgen.render.units import MM, millimetres
from wordgen.wordsearch.solver import Fault

_OWN_CHECKS = {
    "markers": ["marker count"],
    "leaflet": ["rules"],
    "box-lid": ["title", "age"],
    "box-base": ["contents", "age", "place for safety marks", "barcode"],
}


class KitChecks(PartChecks):
    def __init__(self, record: Record) -> None:
        spec = KitSpec.of(record.spec).with_values(press=True)
        self.game = boxed_game(open_kit(spec), spec)
        style = self.game.kit.style
        super().__init__(record, style.look, style.profile, CONDITIONS[spec.condition][0])
        self.pieces = {piece.name + end: piece for piece in self.game.pieces for end in ("", DIE)}
        self.names = [*self.pieces, SPECIFICATION]

    def checked(self, name: str) -> list[str]:
        if name == SPECIFICATION:
            own = ["list of parts"]
        elif name.endswith(DIE):
            own = ["size", "die line"] + ["die spacing"] * bool(self.pieces[name].punchboard)
        else:
            own = ["size", "bleed", "safe zone", *_OWN_CHECKS.get(self.pieces[name].kind, ())]
        return own + super().checked(name)

    def file_faults(self, name: str, reader: Any) -> Iterator[Fault]:
        yield from super().file_faults(name, reader)
        count = len(reader.pages)
        if name == SPECIFICATION:
            text = bare("".join(page.extract_text() for page in reader.pages))
            if lost := [p.name for p in self.game.pieces if bare(f"{p.name}.pdf") not in text]:
                yield Fault("text", f"it does not list {', '.join(lost)}")
        elif count != (due := 1 if name.endswith(DIE) else self.pieces[name].sides):
            yield Fault("page-count", f"it has {count} pages, and should have {due}")

    def page_faults(self, name: str, page: Printed, number: int) -> Iterator[Fault]:
        yield from super().page_faults(name, page, number)
        if not (piece := self.pieces.get(name)):
            return
        sheet = piece.on_page(self.game.bleed)
        if wrong_size := list(cuts.size_faults(page, sheet)):
            yield from wrong_size
            return
        x, y = page.width / 2, page.height / 2
        edges = cuts.on_page(page, piece.cuts)
        folds = [[(x + dx, y + dy) for dx, dy in ends] for ends in piece.folds]
        if name.endswith(DIE):
            yield from cuts.die_faults(page, edges + folds, DIE_GAP * bool(piece.punchboard))
            yield from _token_faults(page) if piece.kind == "markers" else ()
            return
        yield from cuts.artwork_faults(page, sheet, edges + folds, MARGIN)
        yield from _bleed_faults(page, piece, edges, self.game.bleed)
        yield from self._content_faults(page, piece, number, complex(x, y))

    def _content_faults(
        self, page: Printed, piece: Piece, number: int, middle: complex
    ) -> Iterator[Fault]:
        game, text = self.game, wording(self.game.kit)
        due = {
            ("box-lid", 1): [game.kit.title, *box.facts(game)],
            ("box-base", 1): [*artwork.contents(game), *box.facts(game), text["warning"]],
            ("leaflet", 1): [*artwork.contents(game), text["setup_markers"]],
            ("leaflet", 2): [text["play_turn"], text["end"]],
        }
        shown = bare("".join(glyph.text for glyph in page.glyphs))
        for phrase in map(str, due.get((piece.kind, number), ())):
            if not cuts.says(shown, bare(phrase), any(glyph.rtl for glyph in page.glyphs)):
                yield Fault("text", f"it does not say '{phrase[:40]}'")
        if piece.kind == "markers":
            yield from self._marker_faults(page, piece, middle)
        if piece.kind == "box-base":
            marks, code = (
                cuts.corners_of(one(game), middle) for one in (box.marks_box, box.barcode_box)
            )
            if not _is_clear(page, marks):
                yield Fault("safety-marks", "the place for safety marks is not clear")
            if game.barcode and scanned(page, code) != modules(game.barcode):
                yield Fault("barcode", f"it does not read as {game.barcode}")
            elif not game.barcode and not _is_clear(page, code):
                yield Fault("barcode", "the place for a barcode is not clear")

    def _marker_faults(self, page: Printed, piece: Piece, middle: complex) -> Iterator[Fault]:
        kit, edge = self.game.kit, 0.48 * self.game.marker
        fills = (
            page.top_fill(middle + complex(*at) + edge) for _, at in self.game.marker_sheets[3]
        )
        inks = Counter(area.fill for area in fills if area and area.fill)
        for player in PLAYERS:
            count = piece.copies * sum(
                n for ink, n in inks.items() if cuts.is_colour(ink, player.colour(kit))
            )
            if count < kit.template.markers:
                message = f"{count} markers are {player.name}, for {kit.template.markers}"
                yield Fault("markers", message)


def _token_faults(page: Printed) -> Iterator[Fault]:
    lines = cuts.die_polygons(page)
    sides = (max(values) - min(values) for line in lines for values in zip(*line, strict=True))
    if min(sides, default=0) < LEAST_TOKEN - TOLERANCE:
        yield Fault("die-spacing", f"a token is under {millimetres(LEAST_TOKEN)} across")


def _bleed_faults(
    page: Printed, piece: Piece, edges: cuts.Polygons, bleed: float
) -> Iterator[Fault]:
    """Ink that reaches a cut must run on past it. The middle of a clear piece has none."""
    reach = bleed - 3 * TOLERANCE
    for number, cut in enumerate(edges):
        way = 1 if number < len(piece.outlines) else -1
        within, beyond = (grown(cut, way * distance) for distance in (-0.5 * MM, reach))
        for kept, waste in zip(within, beyond, strict=True):
            must = piece.kind not in ("markers", "board-wells", "board-floor") or _inked(page, kept)
            # A sharp corner's offset reaches further than the bleed does.
            if (
                must
                and math.dist(kept, waste) < 1.5 * (reach + 0.5 * MM)
                and not _inked(page, waste)
            ):
                yield Fault("bleed", f"colour stops short of the {millimetres(bleed)} bleed")
                return


def _inked(page: Printed, at: Point) -> bool:
    area = page.top_fill(complex(*at))
    return bool(area and area.fill and (area.picture or area.fill.lightness < 1))


def _is_clear(page: Printed, corners: tuple[complex, complex]) -> bool:
    low, high = corners
    shares: Sequence[float] = [(step + 0.5) / 20 for step in range(20)]
    points = (
        (low.real + (high - low).real * across, low.imag + (high - low).imag * down)
        for across in shares
        for down in shares
    )
    written = any(inside(glyph.middle, corners) for glyph in page.glyphs)
    return not written and not any(_inked(page, at) for at in points)


CHECKS = KitChecks
