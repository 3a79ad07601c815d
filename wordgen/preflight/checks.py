"""The checks that suit any PDF of puzzles. Each product's own are a subclass."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, ClassVar

from wordgen.preflight import document, pages, sequence
from wordgen.preflight.content import read_page
from wordgen.preflight.grids import Finder, PrintedGrid, grid_faults
from wordgen.preflight.placement import PageFault, PageSummary, targets_on
from wordgen.preflight.printed import Printed
from wordgen.preflight.resources import Resources, entry, own_fonts
from wordgen.products.runfile import Run
from wordgen.support.sources import Source
from wordgen.wordsearch.solver import Fault

MAIN = ""


class Checks:
    """A PDF and its run. A worker is sent the bytes, and opens them for itself."""

    # A product's other PDFs: how the name ends, and how the title does. Longer endings first.
    parts: ClassVar[dict[str, str]] = {"answers": ": answers"}
    showings = 1  # of each grid

    def __init__(self, pdf: Source, run: Run[Any], is_main: bool) -> None:
        self.pdf, self.run = pdf, run
        self.reader = document.open_pdf(pdf.data)
        self.part = MAIN if is_main else self._part()

    def __reduce__(self) -> Any:
        return type(self), (self.pdf, self.run, self.part == MAIN)

    def _part(self) -> str:
        """By the file's name, or for a file that was renamed, by its title."""
        title = str(entry(document.information(self.reader), "/Title", ""))
        named = (part for part in self.parts if self.pdf.stem.endswith(f"-{part}"))
        titled = (part for part, ending in self.parts.items() if title.endswith(ending))
        return next(named, None) or next(titled, MAIN)

    @property
    def has_word_lists(self) -> bool:
        return self.part == MAIN and self.run.layout.bank == "words"

    def checked(self) -> list[str]:
        """What is looked at, in words for the user."""
        return ["letters", "solutions", "page order", "fonts"] + [
            "word lists"
        ] * self.has_word_lists

    def file_faults(self) -> Iterator[Fault]:
        yield from ()

    def page_faults(
        self, page: Printed, grids: list[PrintedGrid], summary: PageSummary
    ) -> Iterator[Fault]:
        """The faults of one page. What the other pages are compared with goes into `summary`."""
        for seen in grids:
            yield from self.named(seen, grid_faults(self.run, seen, page.glyphs))

    def order_faults(self, summaries: Sequence[PageSummary]) -> Iterator[PageFault]:
        yield from sequence.order_faults(self.run, summaries, self.showings)
        if self.has_word_lists:
            yield from sequence.word_list_faults(self.run, summaries)

    def named(self, seen: PrintedGrid, faults: Iterator[Fault]) -> Iterator[Fault]:
        name = f"{self.run.product.noun} {seen.puzzle + 1}"
        return (Fault(fault.code, f"{name}: {fault.message}") for fault in faults)

    def read(self, index: int) -> tuple[PageSummary, list[Fault]]:
        """One page, read back and checked."""
        with document.reading(f"{self.pdf.name}, page {index + 1}"):
            source = self.reader.pages[index]
            page = read_page(source, self.resources)
            faults = [*document.page_setup_faults(source), *pages.text_faults(page)]
        grids = list(self.finder.grids_among(page.glyphs))
        in_grids = {id(glyph) for seen in grids for glyph in seen.cells.values()}
        text = "".join(glyph.text for glyph in page.glyphs if id(glyph) not in in_grids)
        size, puzzles = complex(page.width, page.height), [seen.puzzle for seen in grids]
        summary = PageSummary(size, puzzles, [], targets_on(page), text)
        return summary, [*faults, *self.page_faults(page, grids, summary)]

    @cached_property
    def finder(self) -> Finder:
        return Finder(self.run.puzzles)

    @cached_property
    def resources(self) -> Resources:
        return Resources(own_fonts(self.run.layout))
