"""The checks that every page gets, whatever is on it: fonts, legibility, boxes and inks."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from wordgen.preflight.printed import PAPER, TOLERANCE, Area, Glyph, Ink, Printed, inside, quoted
from wordgen.render.colours import DIE_LINE, INK_LIMIT
from wordgen.wordsearch.solver import Fault

_LEAST_CONTRAST = 0.15
_ROUNDING = 0.005


def text_faults(page: Printed) -> Iterator[Fault]:
    """Fonts that are missing or wrong, and text that could not be read on paper."""
    for problem in page.font_problems:
        yield Fault("font", problem)
    hidden: dict[str, list[Glyph]] = {}
    for glyph, ground in zip(page.glyphs, page.grounds, strict=True):
        if why := _why_hidden(page, glyph, ground):
            hidden.setdefault(why, []).append(glyph)
    for why, glyphs in hidden.items():
        yield Fault("hidden-text", f"{quoted(glyphs)} {why}")


def _why_hidden(page: Printed, glyph: Glyph, ground: Area | None) -> str:
    if not glyph.ink:
        return "is set not to print"
    if not inside(glyph.middle, page.boxes.get("CropBox", (0j, complex(page.width, page.height)))):
        return "is off the page"
    if not all(clip.holds(glyph.middle) for clip in glyph.clips):
        return "is clipped away"
    if abs(glyph.up + 1j * glyph.along) > 0.3 * glyph.size or glyph.size < 1:
        return "is mirrored or squashed"
    if ground and ground.order > glyph.order:
        return "is covered by something drawn later"
    behind = ground.fill if ground and ground.fill else PAPER
    on_picture = ground and ground.picture
    if not on_picture and abs(glyph.ink.lightness - behind.lightness) < _LEAST_CONTRAST:
        return "is too like the colour behind it to read"
    return ""


def box_faults(page: Printed) -> Iterator[Fault]:
    """What PDF/X asks of the boxes. Whether they suit the card is checked with the card."""
    for name in ("TrimBox", "BleedBox"):
        if name not in page.boxes:
            yield Fault("boxes", f"there is no {name}")
    if "TrimBox" in page.boxes and "ArtBox" in page.boxes:
        yield Fault("boxes", "there is an ArtBox as well as a TrimBox")
    names = [name for name in ("MediaBox", "CropBox", "BleedBox", "TrimBox") if name in page.boxes]
    for outer, inner in pairwise(names):
        if not all(inside(z, page.boxes[outer], TOLERANCE) for z in page.boxes[inner]):
            yield Fault("boxes", f"the {inner} is not inside the {outer}")


def is_die(area: Area) -> bool:
    """Whether it is in the ink that marks where the card is cut."""
    return any(ink and ink.spot == DIE_LINE.spot for ink in (area.fill, area.stroke))


def ink_faults(page: Printed, spots: Collection[str] = ()) -> Iterator[Fault]:
    """Colours that a press could not print as they are. `spots` are inks that the run asks for."""
    painted = [ink for area in page.areas for ink in (area.fill, area.stroke) if ink]
    inks = dict.fromkeys(painted + [glyph.ink for glyph in page.glyphs if glyph.ink])
    for space in sorted({ink.space for ink in inks} - {"CMYK", "Gray", "spot"}):
        yield Fault("colour-space", f"it uses {space} colour; only CMYK and spot colours may be")
    if tinted := [g for g in page.glyphs if g.ink and not _is_one_ink(g.ink, spots)]:
        yield Fault("text-colour", f"{quoted(tinted)} is not in 100% black ink alone")
    totals = [sum(ink.plates) for ink in inks if ink.space != "spot"]
    totals += map(_ink_at, page.glyphs, page.grounds)
    if (heaviest := max(totals, default=0)) > INK_LIMIT + _ROUNDING:
        yield Fault("ink-limit", f"ink reaches {heaviest:.0%}; the limit is {INK_LIMIT:.0%}")
    if any(ink.spot == DIE_LINE.spot and not ink.overprint for ink in inks):
        yield Fault("die-line", "the die line does not overprint, so would leave a white ring")
    if any(ink.overprint and ink.plates and not any(ink.plates) for ink in inks):
        yield Fault("overprint", "white is set to overprint, so would not show")
    for spot in sorted({ink.spot for ink in inks} - {"", "All", DIE_LINE.spot, *spots}):
        yield Fault("colour-space", f"the spot colour {spot} would need a plate of its own")
    for kind in page.transparency:
        yield Fault("transparency", f"it has {kind}")
    for kind in page.forbidden:
        yield Fault("pdfx", f"it has {kind}")


def _is_one_ink(ink: Ink, spots: Collection[str]) -> bool:
    """Solid black or a solid spot ink, which stay sharp when the plates are out of line."""
    if ink.spot in spots:
        return ink.values[0] > 1 - _ROUNDING
    return bool(ink.plates) and sum(ink.plates[:3]) < _ROUNDING and ink.plates[3] > 1 - _ROUNDING


def _ink_at(glyph: Glyph, ground: Area | None) -> float:
    """Overprinting text leaves the other plates of the colour under it in place."""
    if not glyph.ink:
        return 0
    under = ground.fill.plates if glyph.ink.overprint and ground and ground.fill else ()
    return sum(a or b for a, b in zip(glyph.ink.plates, under or (0,) * 4, strict=False))
