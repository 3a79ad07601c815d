"""The checks of a deck's PDFs, for a desk printer or a press."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import ClassVar

from wordgen.preflight import card, document, pages, placement
from wordgen.preflight.checks import MAIN, Checks
from wordgen.preflight.grids import PrintedGrid
from wordgen.preflight.placement import PageFault, PageSummary
from wordgen.preflight.printed import Printed
from wordgen.preflight.resources import entry
from wordgen.products.cards.deck import Deck, open_deck
from wordgen.products.cards.press.imposition import impose
from wordgen.products.cards.spec import DeckLayout
from wordgen.render.press import NO_SHEET
from wordgen.render.units import MM
from wordgen.support.errors import WordgenError
from wordgen.wordsearch.solver import Fault

_DIES = ("die", "imposed-die")


class CardChecks(Checks):
    parts: ClassVar[dict[str, str]] = {
        "answers": ": answers",
        "imposed": ": imposed sheets",
        "imposed-die": ": imposed die lines",
        "die": ": die line",
    }

    @cached_property
    def deck(self) -> Deck:
        return open_deck(self.run)

    @cached_property
    def for_press(self) -> bool:
        return self.deck.layout.press or document.is_for_press(self.reader)

    @property
    def has_cards(self) -> bool:
        return self.part in (MAIN, "imposed")

    @property
    def has_word_lists(self) -> bool:
        return self.part == "answers"

    def checked(self) -> list[str]:
        checked = ["die line"] if self.part in _DIES else super().checked()
        if self.has_cards:
            checked += ["rim order", "registration"]
            checked += ["safe zone", "bleed", "die line"] if self.for_press else ["cut line"]
        return checked + (["boxes", "colour", "PDF/X-1a keys"] if self.for_press else [])

    def file_faults(self) -> Iterator[Fault]:
        layout = self.deck.layout
        if self.for_press:
            yield from document.pdfx_faults(self.reader, layout.print_condition[0] * layout.press)
        elif self.part == MAIN and self.reader.pages:
            box = self.reader.pages[0].mediabox
            edge = "Short" if box.width > box.height else "Long"
            asked = entry(entry(self.reader.root_object, "/ViewerPreferences", {}), "/Duplex", "")
            if asked and asked != f"/DuplexFlip{edge}Edge":
                yield Fault(
                    "flip", f"the backs are upright only if flipped on the {edge.lower()} edge"
                )

    def page_faults(
        self, page: Printed, grids: list[PrintedGrid], summary: PageSummary
    ) -> Iterator[Fault]:
        deck, press = self.deck, self._press_for(page)
        if self.for_press:
            yield from (*pages.box_faults(page), *pages.ink_faults(page))
        yield from super().page_faults(page, grids, summary)
        for seen in grids if self.has_cards else ():
            summary.sides.append(side := card.locate(seen, deck))
            yield from self.named(seen, card.side_faults(page, seen, side, deck, press))
            if self.part == MAIN:
                lone = placement.lone_card_faults(page, side, deck.template, press)
                yield from self.named(seen, lone)
        if press and self.part == "imposed":
            reach = deck.template.radius + press.bleed
            yield from placement.sheet_faults(page, summary.sides, reach, press.press_sheet)
        elif press and self.part in _DIES:
            yield from placement.die_faults(page, deck.template, self._dies(page))

    def order_faults(self, summaries: Sequence[PageSummary]) -> Iterator[PageFault]:
        deck, layout = self.deck, self.deck.layout
        if self.part == MAIN:
            drift = 0 if self.for_press else complex(*layout.back_offset) * MM
            yield from placement.one_a_page_faults(summaries, deck, drift)
        elif self.part == "imposed":
            tumbled = any(
                side.turn.real < 0 for summary in summaries[1:2] for side in summary.sides
            )
            if plan := impose(deck.template, layout):
                tumbled = plan.flip == "short-edge"
                if len(summaries) > (due := 2 * plan.sheet_count(deck.sides // 2)):
                    yield (
                        0,
                        Fault(
                            "page-count", f"it has {len(summaries)} pages, and the run has {due}"
                        ),
                    )
            yield from placement.imposed_faults(summaries, deck, tumbled)
        elif self.part == "answers":
            yield from super().order_faults(summaries)

    def _press_for(self, page: Printed) -> DeckLayout | None:
        """The run's settings; if it is a desk run's file, those that the page seems to have."""
        if self.deck.layout.press:
            return self.deck.layout
        if not self.for_press:
            return None
        trim, bleed = (page.boxes.get(name, (0j,))[0].real for name in ("TrimBox", "BleedBox"))
        return DeckLayout(
            bleed=min(max(trim - bleed, 0), 20 * MM),
            crop_marks=False,
            die_line=any(map(pages.is_die, page.areas)),
            sheet=NO_SHEET,
        )

    def _dies(self, page: Printed) -> list[complex]:
        if self.part == "die":
            return [complex(page.width, page.height) / 2]
        if not (plan := impose(self.deck.template, self.deck.layout)):
            text = "the run file names no press sheet. Use the one written beside it."
            raise WordgenError("other-run", text, source=self.pdf.name)
        return [complex(*centre) for centre in plan.centres]


CHECKS = CardChecks
