"""The checks that every page gets, whatever is on it: fonts, legibility, boxes and inks."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from operator import sub
from typing import NamedTuple

from msgspec.structs import astuple

from wordgen.preflight.printed import PAPER, TOLERANCE, Area, Glyph, Ink, Printed, inside, quoted
from wordgen.render.colours import BLACK, DIE_LINE, INK_LIMIT, WHITE
from wordgen.render.look import Look
from wordgen.render.recolour import colours_in
from wordgen.render.shapes import Image
from wordgen.support.pictures import read_pixels
from wordgen.wordsearch.solver import Fault

_LEAST_CONTRAST = 0.15
_ROUNDING = 0.005
_COATED_LIMIT = 3.4  # the ink that a profile for coated paper, or a picture made with one, may use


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


class AskedInks(NamedTuple):
    """What a run's own colours and pictures allow in its press files."""

    spots: Collection[str] = ()
    text: Collection[tuple[float, ...]] = ()  # process colours for text, besides black and white
    limit: float = INK_LIMIT


def asked_inks(look: Look, profile: bytes = b"") -> AskedInks:
    """A brand's inks are kept exactly, so they are no fault. `profile` is its ICC profile."""
    roles = [one if isinstance(one, tuple) else (one,) for one in astuple(look.colours)]
    colours, limit = [colour for role in roles for colour in role], INK_LIMIT
    for art in filter(None, astuple(look.art)):
        shapes = art.place((0, 0, 1, 1)).shapes
        colours += colours_in(shapes)
        if isinstance(shapes[0], Image) and read_pixels(shapes[0].data)[0].mode == "CMYK":
            limit = _COATED_LIMIT
    limit = max(limit, _COATED_LIMIT * bool(profile), *(sum(c.cmyk) for c in colours if not c.spot))
    text = look.colours.text, look.colours.primary, look.colours.accent
    return AskedInks({c.spot for c in colours if c.spot}, [c.cmyk for c in text], limit)


def ink_faults(page: Printed, asked: AskedInks) -> Iterator[Fault]:
    """Colours that a press could not print as they are."""
    painted = [ink for area in page.areas for ink in (area.fill, area.stroke) if ink]
    inks = dict.fromkeys(painted + [glyph.ink for glyph in page.glyphs if glyph.ink])
    for space in sorted({ink.space for ink in inks} - {"CMYK", "Gray", "spot"}):
        yield Fault("colour-space", f"it uses {space} colour; only CMYK and spot colours may be")
    if tinted := [g for g in page.glyphs if g.ink and not _suits_text(g.ink, asked)]:
        yield Fault(
            "text-colour", f"{quoted(tinted)} is not in solid black, white or the brand's ink"
        )
    totals = [sum(ink.plates) for ink in inks if ink.space != "spot"]
    totals += map(_ink_at, page.glyphs, page.grounds)
    if (heaviest := max(totals, default=0)) > asked.limit + _ROUNDING:
        yield Fault("ink-limit", f"ink reaches {heaviest:.0%}; the limit is {asked.limit:.0%}")
    if any(ink.spot == DIE_LINE.spot and not ink.overprint for ink in inks):
        yield Fault("die-line", "the die line does not overprint, so would leave a white ring")
    if any(ink.overprint and ink.plates and not any(ink.plates) for ink in inks):
        yield Fault("overprint", "white is set to overprint, so would not show")
    for spot in sorted({ink.spot for ink in inks} - {"", "All", DIE_LINE.spot, *asked.spots}):
        yield Fault("colour-space", f"the spot colour {spot} would need a plate of its own")
    for kind in page.transparency:
        yield Fault("transparency", f"it has {kind}")
    for kind in page.forbidden:
        yield Fault("pdfx", f"it has {kind}")


def _suits_text(ink: Ink, asked: AskedInks) -> bool:
    """One solid ink, or none, stays sharp when the plates are out of line."""
    return ink.spot in asked.spots or any(
        bool(ink.plates) and max(map(abs, map(sub, ink.plates, inks))) < _ROUNDING
        for inks in (BLACK.cmyk, WHITE.cmyk, *asked.text)
    )


def _ink_at(glyph: Glyph, ground: Area | None) -> float:
    """Overprinting text leaves the other plates of the colour under it in place."""
    if not glyph.ink:
        return 0
    under = ground.fill.plates if glyph.ink.overprint and ground and ground.fill else ()
    return sum(a or b for a, b in zip(glyph.ink.plates, under or (0,) * 4, strict=False))
