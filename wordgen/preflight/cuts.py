"""A die-cut part's page, measured against where its cuts should be."""

from collections.abc import Iterable, Iterator

from wordgen.preflight.pages import is_die
from wordgen.preflight.printed import TOLERANCE, Corners, Ink, Printed, inside, quoted
from wordgen.render.colours import Colour
from wordgen.render.geometry import Edges, contours, flatten
from wordgen.render.part_page import Cut, PartPage
from wordgen.render.shapes import Box, Point
from wordgen.render.units import MM, millimetres
from wordgen.wordsearch.solver import Fault

Polygons = list[list[Point]]


def corners_of(box: Box, origin: complex = 0) -> Corners:
    return origin + complex(*box[:2]), origin + complex(box[0] + box[2], box[1] + box[3])


def on_page(page: Printed, cuts: Iterable[Cut]) -> Polygons:
    """Cuts that lie about the part's centre, in the page's coordinates."""
    x, y = page.width / 2, page.height / 2
    return [[(x + dx, y + dy) for dx, dy in flatten(contours(cut)[0])] for cut in cuts]


def size_faults(page: Printed, sheet: PartPage) -> Iterator[Fault]:
    for key, due in zip(("MediaBox", "BleedBox", "TrimBox"), sheet.boxes, strict=True):
        pairs = zip(page.boxes.get(key, ()), corners_of(due), strict=False)
        if any(abs(found - corner) > TOLERANCE for found, corner in pairs):
            size = f"{millimetres(due[2])} by {millimetres(due[3])}"
            yield Fault("boxes", f"the {key} is not {size}, in the middle of the page")
            return


def die_polygons(page: Printed) -> Polygons:
    return [line for area in page.areas if is_die(area) for line in area.polygons if line]


def die_faults(page: Printed, due: Polygons, gap: float = 0) -> Iterator[Fault]:
    """`gap` is the least distance between two of the lines."""
    found = die_polygons(page)
    for lines, others, problem in (
        (due, found, "cuts or folds that are missing or out of place"),
        (found, due, "lines that the part does not have"),
    ):
        edges = Edges(others, 2 * MM)
        if wrong := sum(any(edges.distance(at) > TOLERANCE for at in line) for line in lines):
            yield Fault("die-line", f"{problem}: {wrong}")
    if gap and Edges(found, gap - TOLERANCE).crowded():
        yield Fault("die-spacing", f"two die lines are under {millimetres(gap)} apart")


def artwork_faults(page: Printed, sheet: PartPage, cuts: Polygons, safe: float) -> Iterator[Fault]:
    """A die line on the artwork, or text within `safe` of a cut."""
    if any(map(is_die, page.areas)):
        yield Fault("die-line", "a die line is on the artwork, and belongs in its own file")
    edges, bled = Edges(cuts, safe - TOLERANCE), corners_of(sheet.boxes[1])
    if near := [
        glyph
        for glyph in page.glyphs
        if inside(glyph.middle, bled)
        and any(edges.distance((z.real, z.imag)) < edges.reach for z in glyph.points)
    ]:
        yield Fault("safe-zone", f"{quoted(near)} is under {millimetres(safe)} from a cut or fold")


def is_colour(ink: Ink, colour: Colour) -> bool:
    values, found = ([colour.strength], ink.values) if colour.spot else (colour.cmyk, ink.plates)
    return (ink.spot, len(found)) == (colour.spot, len(values)) and all(
        abs(one - due) < 0.005 for one, due in zip(found, values, strict=True)
    )


def says(shown: str, phrase: str, mixed: bool) -> bool:
    """Lines of `mixed` direction are not drawn in reading order, so there any order will do."""
    if not mixed:
        return phrase in shown
    wanted, length = sorted(phrase), len(phrase)
    return any(sorted(shown[at : at + length]) == wanted for at in range(len(shown)))
