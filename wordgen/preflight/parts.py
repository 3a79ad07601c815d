"""The checks that suit any press file of a record. Each product's own are a subclass."""

from collections.abc import Iterator, Sequence
from typing import Any

from wordgen.preflight import document, pages, placement
from wordgen.preflight.content import read_page
from wordgen.preflight.printed import Printed
from wordgen.preflight.resources import Resources, entry, own_fonts
from wordgen.products.record import Record
from wordgen.render.look import Look
from wordgen.support.errors import WordgenError
from wordgen.support.sources import Source
from wordgen.wordsearch.solver import Fault


class PartChecks:
    """`names` are its PDFs without their ending; each PDF's title ends with ": " and its name."""

    names: Sequence[str]

    def __init__(self, record: Record, look: Look, profile: bytes, condition: str) -> None:
        """A subclass takes the record alone, and works out the rest from its spec."""
        self.record, self.condition = record, condition
        self.inks = pages.asked_inks(look, profile)
        self.stamp = look.phrases("en", "press")["revision"]
        self.faces = own_fonts(record.spec)

    def name_of(self, pdf: Source, reader: Any) -> str:
        """By the file's name, or for a file that was renamed, by its title."""
        title = str(entry(document.information(reader), "/Title", ""))
        for name in (pdf.stem, title.rpartition(": ")[2]):
            if name in self.names:
                return name
        raise WordgenError(
            "other-run",
            "it is not one of the {kind}'s press files. Check it against its own run file.",
            source=pdf.name,
            kind=self.record.kind,
        )

    def checked(self, name: str) -> list[str]:
        """What is looked at, in words for the user."""
        return ["revision", "fonts", "boxes", "colour", "PDF/X-1a keys"]

    def file_faults(self, name: str, reader: Any) -> Iterator[Fault]:
        yield from document.pdfx_faults(reader, self.condition)

    def read(self, reader: Any) -> list[tuple[Printed, list[Fault]]]:
        """Each page as it prints, with the faults of its settings."""
        known = Resources(self.faces)
        return [(read_page(p, known), [*document.page_setup_faults(p)]) for p in reader.pages]

    def page_faults(self, name: str, page: Printed, number: int) -> Iterator[Fault]:
        yield from (*pages.text_faults(page), *pages.box_faults(page))
        yield from pages.ink_faults(page, self.inks)
        if number == 1:
            text = "".join(glyph.text for glyph in page.glyphs)
            yield from placement.revision_faults(text, self.record.revision, self.stamp)
