"""A PDF checked against its run, page by page."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from wordgen.preflight import card, document, pages, placement, sequence
from wordgen.preflight.content import read_page
from wordgen.preflight.grids import Finder, Sighting, grid_faults
from wordgen.preflight.parts import part_of
from wordgen.preflight.placement import Leaf, PageFault
from wordgen.preflight.printed import Printed
from wordgen.preflight.resources import Resources, entry
from wordgen.products.book.make import open_book
from wordgen.products.cards.deck import Deck, open_deck
from wordgen.products.cards.press.imposition import impose
from wordgen.products.runfile import Run
from wordgen.render.fonts import FAMILIES, font_named, load_face
from wordgen.render.press import CONDITIONS, NO_SHEET, Press, sheet_of
from wordgen.render.units import MM, Length
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.inputs import read_bytes
from wordgen.support.parallel import Progress, no_progress, ordered_map
from wordgen.wordsearch.solver import Fault

_PAGES_FOR_WORKERS = 24  # fewer are read before a worker could start


class Report(NamedTuple):
    pages: int
    grids: int
    checked: list[str]
    faults: dict[Fault, list[int]]  # each with its pages; page 0 is the file as a whole


class _Subject:
    """A PDF and its run. A worker is sent the bytes, and opens them for itself."""

    def __init__(self, path: Path, data: bytes, run: Run) -> None:
        self.path, self.data, self.run = path, data, run
        self.reader = document.open_pdf(data)
        self.part = part_of(path, str(entry(document.information(self.reader), "/Title", "")))
        self.deck = open_deck(run, "the run's template") if run.kind == "cards" else None
        self.press = self.deck.layout.press if self.deck else None
        self.for_press = bool(self.deck and (self.press or document.is_for_press(self.reader)))

    def __reduce__(self) -> Any:
        return _Subject, (self.path, self.data, self.run)

    @property
    def has_cards(self) -> bool:
        return bool(self.deck) and self.part in ("main", "imposed")

    @property
    def has_word_lists(self) -> bool:
        if self.deck:
            return self.part == "answers"
        return self.part == "main" and self.run.layout.get("bank", "words") == "words"

    @cached_property
    def finder(self) -> Finder:
        return Finder(self.run.puzzles)

    @cached_property
    def resources(self) -> Resources:
        sources = sorted({name for family in FAMILIES.values() for name in family})
        for name, data in self.run.files.items():
            if data.startswith((b"\0\1\0\0", b"true")):
                sources.append(font_named(name, self.run.files))
        return Resources({face.name: face for face in map(load_face, sources)})

    def press_for(self, page: Printed) -> Press | None:
        """The run's settings; if it is a desk run's file, those that the page seems to have."""
        if self.press or not self.for_press:
            return self.press
        trim, bleed = (page.boxes.get(name, (0j,))[0].real for name in ("TrimBox", "BleedBox"))
        seen = Press(crop_marks=False, die_line=any(map(pages.is_die, page.areas)), sheet=NO_SHEET)
        return replace(seen, bleed=Length(min(max(trim - bleed, 0), 20 * MM)))


def check_pdf(
    path: Path, run: Run, jobs: int | None = 1, progress: Progress = no_progress
) -> Report:
    """Raises WordgenError if the file cannot be read. The run's puzzles must be well formed."""
    data = read_bytes(path, limits.PDF_BYTES)
    with document.reading(str(path)):
        subject = _Subject(path, data, run)
        document.check_streams(subject.reader)
        count = len(subject.reader.pages)
        faults = [(0, fault) for fault in _file_faults(subject)]
    if not count:
        raise WordgenError(f"{path}: it has no pages. Make it again with `wordgen render`.")
    jobs = jobs if count > _PAGES_FOR_WORKERS else 1
    results = ordered_map(partial(_check_page, subject), range(count), jobs)
    leaves = []
    shown = progress(results, count, "Reading pages")
    for number, (leaf, found) in enumerate(shown, 1):
        leaves.append(leaf)
        faults += [(number, fault) for fault in found]
    faults += _order_faults(subject, leaves)
    merged: dict[Fault, list[int]] = {}
    for number, fault in sorted(dict.fromkeys(faults), key=lambda pair: pair[0]):
        merged.setdefault(fault, []).append(number)
    return Report(count, sum(len(leaf.puzzles) for leaf in leaves), _checked(subject), merged)


def _file_faults(subject: _Subject) -> Iterator[Fault]:
    if subject.for_press:
        condition = CONDITIONS[subject.press.condition.lower()][0] if subject.press else ""
        yield from document.pdfx_faults(subject.reader, condition)


def _check_page(subject: _Subject, index: int) -> tuple[Leaf, list[Fault]]:
    with document.reading(f"{subject.path}, page {index + 1}"):
        source = subject.reader.pages[index]
        page = read_page(source, subject.resources)
        faults = [*document.page_setup_faults(source), *pages.text_faults(page)]
        if subject.for_press:
            faults += [*pages.box_faults(page), *pages.ink_faults(page)]
    sightings = list(subject.finder.sightings(page.glyphs))
    deck = subject.deck
    sides = [card.locate(seen, deck) for seen in sightings] if deck and subject.has_cards else []
    for place, seen in enumerate(sightings):
        found = list(grid_faults(subject.run, seen, page.glyphs))
        if deck and sides:
            found += _card_faults(subject, deck, page, seen, sides[place])
        name = f"{'game' if deck else 'puzzle'} {seen.puzzle + 1}"
        faults += [Fault(fault.code, f"{name}: {fault.message}") for fault in found]
    if deck and (press := subject.press_for(page)):
        if subject.part == "imposed":
            reach = deck.template.radius + press.bleed
            faults += placement.sheet_faults(page, sides, reach, sheet_of(press))
        elif subject.part in ("die", "imposed-die"):
            faults += placement.die_faults(page, deck.template, _dies(subject, deck, page))
    size, puzzles = complex(page.width, page.height), [seen.puzzle for seen in sightings]
    in_grids = {id(glyph) for seen in sightings for glyph in seen.cells.values()}
    text = "".join(glyph.text for glyph in page.glyphs if id(glyph) not in in_grids)
    return Leaf(size, puzzles, sides, placement.targets_on(page), text), faults


def _card_faults(
    subject: _Subject, deck: Deck, page: Printed, seen: Sighting, side: card.Side
) -> Iterator[Fault]:
    press = subject.press_for(page)
    yield from card.side_faults(page, seen, side, deck, press)
    if subject.part == "main":
        yield from placement.lone_card_faults(page, side, deck.template, press)


def _dies(subject: _Subject, deck: Deck, page: Printed) -> list[complex]:
    if subject.part == "die":
        return [complex(page.width, page.height) / 2]
    if not (plan := subject.press and impose(deck.template, subject.press)):
        raise WordgenError(
            f"{subject.path}: the run file names no press sheet. Use the one written beside it."
        )
    return [complex(*centre) for centre in plan.centres]


def _order_faults(subject: _Subject, leaves: Sequence[Leaf]) -> Iterator[PageFault]:
    deck, press = subject.deck, subject.press
    if deck and subject.part == "main":
        drift = 0 if subject.for_press else complex(*deck.layout.back_offset) * MM
        yield from placement.one_a_page_faults(leaves, deck, drift)
    elif deck and subject.part == "imposed":
        tumbled = any(side.turn.real < 0 for leaf in leaves[1:2] for side in leaf.sides)
        if press and (sheet := sheet_of(press)):
            tumbled = (press.flip or sheet.flip) == "short-edge"
        yield from placement.imposed_faults(leaves, deck, tumbled)
    elif subject.part in ("main", "answers"):
        yield from sequence.order_faults(subject.run, leaves)
    if subject.run.kind == "book" and len(leaves) != (due := open_book(subject.run).pages):
        yield 0, Fault("page-count", f"it has {len(leaves)} pages, and the book has {due}")
    if subject.has_word_lists:
        yield from sequence.word_list_faults(subject.run, leaves)


def _checked(subject: _Subject) -> list[str]:
    die_alone = subject.part in ("die", "imposed-die")
    checked = ["die line"] if die_alone else ["letters", "solutions", "page order", "fonts"]
    if subject.has_word_lists:
        checked.append("word lists")
    if subject.has_cards:
        checked += ["rim order", "registration", "safe zone" if subject.for_press else "cut line"]
    if subject.has_cards and subject.for_press:
        checked += ["bleed", "die line"]
    return checked + (["boxes", "colour", "PDF/X-1a keys"] if subject.for_press else [])
