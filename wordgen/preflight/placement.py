"""Where cards are on their pages: boxes, marks, order, and each back behind its front."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from wordgen.preflight.card import Side, cut_faults
from wordgen.preflight.pages import is_die
from wordgen.preflight.printed import TOLERANCE, Ink, Printed, bare, inside
from wordgen.products.cards.deck import Deck
from wordgen.products.cards.template import Template
from wordgen.render.press import Press, PressSheet
from wordgen.render.units import MM, millimetres
from wordgen.wordsearch.solver import Fault

PageFault = tuple[int, Fault]  # pages count from 1; 0 is the file as a whole
_PROCESS_INKS = {
    "cyan": (1, 0, 0, 0),
    "magenta": (0, 1, 0, 0),
    "yellow": (0, 0, 1, 0),
    "black": (0, 0, 0, 1),
}


class PageSummary(NamedTuple):
    """What is kept of a page, to compare it with the others."""

    size: complex
    puzzles: list[int]
    sides: list[Side]
    targets: list[complex]  # registration marks
    text: str  # all but its grids


def targets_on(page: Printed) -> list[complex]:
    marks = (area.circle for area in page.areas if area.stroke and area.stroke.spot == "All")
    return [circle[0] for circle in marks if circle]


def lone_card_faults(
    page: Printed, side: Side, template: Template, press: Press | None
) -> Iterator[Fault]:
    if not inside(side.centre, (0j, complex(page.width, page.height)), -template.radius + 0.1):
        yield Fault("boxes", "the card runs off the page")
    if not press:
        return
    for name, half in (("TrimBox", template.radius), ("BleedBox", template.radius + press.bleed)):
        corners = (side.centre + way * half * (1 + 1j) for way in (-1, 1))
        pairs = zip(page.boxes.get(name, ()), corners, strict=False)
        if any(abs(given - due) > TOLERANCE for given, due in pairs):
            square = millimetres(2 * half)
            yield Fault("boxes", f"the {name} is not the {square} square centred on the card")
    if press.crop_marks:
        marks = [area.corners for area in page.areas if area.stroke and area.stroke.spot == "All"]
        ends = [(low - side.centre, high - side.centre) for low, high in marks]
        trims = [
            sum(
                all(abs((z / way).real - template.radius) < TOLERANCE for z in mark)
                for mark in ends
            )
            for way in (1, -1, 1j, -1j)
        ]
        if min(trims) < 2:
            yield Fault("marks", "a crop mark is missing or off the trim")


def sheet_faults(
    page: Printed, sides: Sequence[Side], reach: float, sheet: PressSheet | None
) -> Iterator[Fault]:
    """`reach` is a card's radius with its bleed."""
    size = complex(page.width, page.height)
    if sheet and abs(size - complex(*sorted((sheet.width, sheet.height)))) > TOLERANCE:
        yield Fault("boxes", "the page is not the size of the run's press sheet")
    clear = reach + (sheet.margin if sheet else 0) - TOLERANCE
    if not all(inside(side.centre, (0j, size), -clear) for side in sides):
        yield Fault("imposition", "a card runs into the sheet's margin")
    if any(abs(a.centre - b.centre) < 2 * reach - TOLERANCE for a, b in combinations(sides, 2)):
        yield Fault("imposition", "two cards overlap")
    if len(targets_on(page)) < 4:
        yield Fault("marks", "it has fewer than four registration marks")
    if not any(all(abs(g.middle - side.centre) > reach for side in sides) for g in page.glyphs):
        yield Fault("marks", "it has no slug line")


def colour_bar_faults(page: Printed, sides: Sequence[Side], reach: float) -> Iterator[Fault]:
    """A press sheet needs a solid patch, off the cards, of every ink that it is printed in."""
    patches: set[Ink] = set()
    due = {Ink("CMYK", inks): name for name, inks in _PROCESS_INKS.items()}
    for area in page.areas:
        if area.fill and all(abs(sum(area.corners) / 2 - side.centre) > reach for side in sides):
            patches.add(area.fill)
        elif area.fill and area.fill.spot:
            due[Ink("spot", (1,), area.fill.spot)] = area.fill.spot
    if lost := [name for ink, name in due.items() if ink not in patches]:
        yield Fault("marks", f"the colour bar has no solid patch of {', '.join(lost)}")


def revision_faults(text: str, due: str, wording: str) -> Iterator[Fault]:
    """`text` is the page's, and `wording` is how it should give the revision `due`."""
    if bare(wording.format(revision=due)) not in (text := bare(text)):
        other = re.search(re.escape(bare(wording.format(revision=""))) + "([0-9A-F]{8})", text)
        found = f"is of revision {other[1]}" if other else "names no revision"
        yield Fault("revision", f"it {found}, and the run is revision {due}")


def die_faults(page: Printed, template: Template, centres: Sequence[complex]) -> Iterator[Fault]:
    """For a file that holds the die alone."""
    lines = [area for area in page.areas if is_die(area)]
    for centre in centres:
        own = [area for area in lines if abs(sum(area.corners) / 2 - centre) < template.radius]
        yield from cut_faults(own, Side(0, centre, 1), template, "die-line")
    if len(lines) > len(centres) * (1 + len(template.holes)):
        yield Fault("die-line", "it has a cut that the template does not")


def _page_order_faults(
    summaries: Sequence[PageSummary], deck: Deck, games: Sequence[int]
) -> Iterator[PageFault]:
    """For a file with a side to a page, which should show `games`; one past the last is blank."""
    if len(summaries) != len(games):
        yield 0, Fault("page-count", f"it has {len(summaries)} pages, and the run has {len(games)}")
    for number, summary in enumerate(summaries, 1):
        due = [game for game in games[number - 1 : number] if game < len(deck.puzzles)]
        if due and not summary.puzzles:
            yield number, Fault("no-grid", f"the grid of {_games(due)} is not on it")
        elif summary.puzzles != due:
            yield number, Fault("page-order", f"it has {_games(summary.puzzles)} for {_games(due)}")


def one_a_page_faults(
    summaries: Sequence[PageSummary], deck: Deck, drift: complex
) -> Iterator[PageFault]:
    yield from _page_order_faults(summaries, deck, range(deck.sides))
    for number in range(2, len(summaries) + 1, 2):
        for fault in _pair_faults(summaries[number - 2], summaries[number - 1], deck, False, drift):
            yield number, fault


def one_side_faults(
    summaries: Sequence[PageSummary], deck: Deck, back: bool
) -> Iterator[PageFault]:
    """For the fronts or backs alone, which meet their other sides only if centred and upright."""
    yield from _page_order_faults(summaries, deck, range(back, deck.sides, 2))
    for number, summary in enumerate(summaries, 1):
        for side in summary.sides:
            points = 0, -1j * deck.template.radius
            if any(abs(side.placed(z) - summary.size / 2 - z) > TOLERANCE for z in points):
                message = f"game {side.game + 1} is not upright in the middle of its page"
                yield number, Fault("registration", message)


def imposed_faults(
    summaries: Sequence[PageSummary], deck: Deck, tumbled: bool
) -> Iterator[PageFault]:
    """`tumbled`: the upright sheet turns on its short edge, head over heels."""
    if len(summaries) % 2:
        yield 0, Fault("page-count", "the last sheet has no back")
    fronts = {side.game for summary in summaries[::2] for side in summary.sides}
    if lost := sorted(set(range(0, len(deck.puzzles), 2)) - fronts):
        yield 0, Fault("no-grid", f"no sheet's front has {_games(lost)}")
    for number in range(2, len(summaries) + 1, 2):
        front, back = summaries[number - 2 : number]
        if strays := [side.game for side in front.sides if side.game % 2]:
            yield number - 1, Fault("page-order", f"a front has {_games(strays)}, from a back")
        for fault in _pair_faults(front, back, deck, tumbled, 0):
            yield number, fault
        unbacked = list(back.sides)
        for side in front.sides:
            at = _through(side.centre, front.size, tumbled)
            behind = [b for b in back.sides if abs(b.centre - at) < deck.template.radius]
            unbacked = [b for b in unbacked if b not in behind]
            due = [side.game + 1] if side.game + 1 < len(deck.puzzles) else []
            if (found := [b.game for b in behind]) != due:
                message = f"behind game {side.game + 1} is {_games(found)}, for {_games(due)}"
                yield number, Fault("registration", message)
        for side in unbacked:
            yield number, Fault("registration", f"game {side.game + 1} is behind no front")


def _through(point: complex, size: complex, tumbled: bool) -> complex:
    """Where a pin pushed through the front comes out on the back."""
    return point.conjugate() + 1j * size.imag if tumbled else size.real - point.conjugate()


def _pair_faults(
    front: PageSummary, back: PageSummary, deck: Deck, tumbled: bool, drift: complex
) -> Iterator[Fault]:
    if abs(front.size - back.size) > TOLERANCE:
        yield Fault("boxes", "it is not the same size as its front")
    radius = deck.template.radius
    for side in front.sides:
        centre, top = (_through(side.placed(z), front.size, tumbled) for z in (0, -1j * radius))
        for other in (other for other in back.sides if other.game == side.game + 1):
            off = abs(other.centre - drift - centre)
            if off > radius and len(back.sides) > 1:
                continue  # another copy of the card, or one that the caller reports
            if off > TOLERANCE:
                message = f"game {other.game + 1} is {off / MM:.1f} mm out of line with its front"
                yield Fault("registration", message)
            elif abs(other.placed(-1j * radius) - drift - top) > 2 * TOLERANCE:
                message = f"game {other.game + 1} is turned, so its holes miss the front's"
                yield Fault("registration", message)
    due = [_through(target, front.size, tumbled) for target in front.targets]
    if back.targets and any(min(abs(z - at) for z in back.targets) > TOLERANCE for at in due):
        yield Fault("registration", "its registration marks are not behind the front's")


def _games(indexes: Sequence[int]) -> str:
    if not indexes:
        return "no game"
    numbers = ", ".join(str(index + 1) for index in indexes[:10])
    return f"game{'s' * (len(indexes) > 1)} {numbers}{'...' * (len(indexes) > 10)}"
