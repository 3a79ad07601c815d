"""One printed side of a card: its rim, title, cut, bleed and safe zone, measured from its grid."""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordgen.preflight.grids import PrintedGrid
from wordgen.preflight.pages import is_die
from wordgen.preflight.printed import TOLERANCE, Area, Glyph, Printed, bare, line_text, quoted
from wordgen.products.cards.deck import Deck
from wordgen.products.cards.pages.band import band_texts
from wordgen.products.cards.pages.face import field_letters
from wordgen.products.cards.pages.rim import slot_labels
from wordgen.products.cards.press.safe_zone import Cuts
from wordgen.products.cards.template import Template
from wordgen.render.cells import all_letters, first_baseline
from wordgen.render.press import Press
from wordgen.render.units import MM, millimetres
from wordgen.wordsearch.solver import Fault

_BLEED_SAMPLES = 84


class Side(NamedTuple):
    """Where a game's face is on its page."""

    game: int  # from 0
    centre: complex
    turn: complex  # 1 if upright, -1 on its head

    def local(self, point: complex) -> complex:
        return (point - self.centre) / self.turn

    def placed(self, point: complex) -> complex:
        return self.centre + point * self.turn


def locate(seen: PrintedGrid, deck: Deck) -> Side:
    template, turn = deck.template, seen.step / abs(seen.step)
    grid = field_letters(deck.puzzles[seen.puzzle], deck.style)
    drop = 1j * (first_baseline(grid, all_letters(grid)) - grid.y - grid.pitch / 2)
    cells = seen.cells.keys() & template.cell_centres.keys()
    centres = [
        seen.cells[cell].foot - (complex(*template.cell_centres[cell]) + drop) * turn
        for cell in cells
    ]
    return Side(seen.puzzle, sum(centres) / len(centres), turn)


def side_faults(
    page: Printed, seen: PrintedGrid, side: Side, deck: Deck, press: Press | None
) -> Iterator[Fault]:
    template = deck.template
    scale = abs(seen.step) / template.field.pitch
    if abs(scale - 1) * template.radius > TOLERANCE:
        yield Fault("scale", f"it is printed at {scale:.1%} of the template's size")
        return
    reach = template.radius + (press.bleed if press else 0)
    glyphs = [glyph for glyph in page.glyphs if abs(glyph.middle - side.centre) < reach]
    in_grid = set(map(id, seen.cells.values()))
    field: list[Glyph] = []
    ring: list[Glyph] = []
    rim: list[Glyph] = []
    for glyph in glyphs:
        if id(glyph) not in in_grid:
            out = abs(glyph.middle - side.centre)
            inner = field if out < template.field_radius else ring
            (inner if out < template.rim.inner_radius else rim).append(glyph)
    if field:
        yield Fault("letters", f"{quoted(field)} is in the field, but in no cell of its own")
    yield from _rim_faults(rim, side, deck)
    yield from _title_faults(ring, side, deck)
    yield from _safe_zone_faults(page, glyphs, side, template, press.safe_zone if press else 0)
    if press:
        yield from _press_faults(page, side, template, press)
    else:
        lines = [area for area in page.areas if area.stroke]
        yield from cut_faults(lines, side, template, "cut-line")


def _read_slots(rim: Sequence[Glyph], side: Side, template: Template) -> list[list[str]]:
    """For each slot, the lines that a window over it would show, outermost first."""
    count, way = template.rim.slots + 1, -template.turn
    slots: list[dict[int, list[Glyph]]] = [{} for _ in range(count)]
    for glyph in (glyph for glyph in rim if glyph.size):
        angle = math.degrees(cmath.phase(1j * side.local(glyph.middle)))
        slot = round(way * (angle - template.rim.start_angle) / template.slot_width) % count
        foot = side.local(glyph.foot) / cmath.rect(1, math.radians(template.slot_angle(slot)))
        line = next((y for y in slots[slot] if abs(y - foot.imag) < 2), round(foot.imag))
        slots[slot].setdefault(line, []).append(glyph)
    return [[line_text(lines[y]) for y in sorted(lines)] for lines in slots]


def _rim_faults(rim: Sequence[Glyph], side: Side, deck: Deck) -> Iterator[Fault]:
    puzzle = deck.puzzles[side.game]
    wanted = list(map(bare, slot_labels(puzzle, deck.style)))
    slots, used = _read_slots(rim, side, deck.template), len(puzzle.words) + 1
    if slots[used:] == [[str(slot)] for slot in range(used, len(slots))]:
        del slots[used:]  # as wordgen 1.0 printed a short list: numbered blanks, and no finish
    for slot, lines in enumerate(slots):
        name = f"slot {slot}" if slot else "the start space"
        if 0 < slot < used and (number := lines.pop() if lines else "nothing") != str(slot):
            yield Fault("rim-order", f"{name} is numbered {number}")
        shown, word = bare("".join(lines)), wanted[slot] if slot < len(wanted) else ""
        if shown != word:
            code = "rim-order" if shown in wanted else "rim-word"
            yield Fault(code, f"{name} shows {shown or 'nothing'} for {word or 'nothing'}")


def _title_faults(ring: Sequence[Glyph], side: Side, deck: Deck) -> Iterator[Fault]:
    shown = bare("".join(glyph.text for glyph in ring))
    for text in band_texts(deck.puzzles[side.game], side.game, deck.style):
        if bare(text) not in shown:
            yield Fault("title", f"the title ring lacks '{text}'")


def _safe_zone_faults(
    page: Printed, glyphs: Sequence[Glyph], side: Side, template: Template, zone: float
) -> Iterator[Fault]:
    cuts = Cuts(template)

    def gap(points: Sequence[complex]) -> float:
        return min(map(cuts.clearance, map(side.local, points)))

    near = [glyph for glyph in glyphs if gap([glyph.middle]) < zone + glyph.size]
    close = [(gap(glyph.points), glyph) for glyph in near]
    close = [pair for pair in close if pair[0] < zone - TOLERANCE]
    found = [(min(d for d, _ in close), quoted([g for _, g in close]))] if close else []
    for area in page.areas:
        # Art behind the whole card is centred on it, and is meant to be cut.
        if area.picture and 1 < abs(sum(area.corners) / 2 - side.centre) < template.radius:
            found.append((gap([complex(*step) for step in area.contours[0]]), "a picture"))
    for least, what in found:
        if least < 0:
            yield Fault("safe-zone", f"{what} is cut through")
        elif least < zone - TOLERANCE:
            wide = millimetres(zone)
            yield Fault("safe-zone", f"{what} is {millimetres(least)} from a cut; it needs {wide}")


def cut_faults(lines: Sequence[Area], side: Side, template: Template, code: str) -> Iterator[Fault]:
    circles = [area.circle for area in lines if area.circle]
    cuts = {"the outline": (0j, template.radius)}
    for number, hole in enumerate(template.holes, 1):
        cuts[f"hole {number}"] = complex(*hole.centre), hole.diameter / 2
    lost = [
        name
        for name, (centre, radius) in cuts.items()
        if not any(abs(at - side.placed(centre)) + abs(r - radius) < TOLERANCE for at, r in circles)
    ]
    if lost:
        yield Fault(code, f"missing or out of place: {', '.join(lost)}")
    elif code == "die-line" and len(lines) > len(cuts):
        yield Fault(code, "it has a cut that the template does not")


def _press_faults(page: Printed, side: Side, template: Template, press: Press) -> Iterator[Fault]:
    def on_card(area: Area) -> bool:
        return abs(sum(area.corners) / 2 - side.centre) < template.radius

    die = [area for area in page.areas if is_die(area) and on_card(area)]
    if press.die_line and not die:
        yield Fault("die-line", "there is no die line in the spot colour Dieline")
    elif press.die_line:
        yield from cut_faults(die, side, template, "die-line")
    elif die:
        yield Fault("die-line", "it has a die line, and the run asks for none")
    inks = (ink for area in page.areas if on_card(area) for ink in (area.fill, area.stroke) if ink)
    if any(ink.spot == "All" for ink in inks):
        yield Fault("ink-limit", "registration colour, which is 400% ink, is on the card")

    def inked(distance: float, way: complex) -> bool:
        top = page.top_fill(side.placed(distance * way))
        return bool(top and top.fill and top.fill.lightness < 0.999)

    ways = (cmath.rect(1, (n + 0.3) * math.tau / _BLEED_SAMPLES) for n in range(_BLEED_SAMPLES))
    edge, beyond = template.radius - 0.3 * MM, template.radius + press.bleed - TOLERANCE
    if any(inked(edge, way) and not inked(beyond, way) for way in ways):
        yield Fault("bleed", f"colour at the edge stops short of {millimetres(press.bleed)} beyond")
