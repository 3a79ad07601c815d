"""The checks of a deck's PDFs, for a desk printer or a press."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import ClassVar

from wordgen.preflight import card, document, pages, placement
from wordgen.preflight.checks import MAIN, Checks
from wordgen.preflight.grids import PrintedGrid
from wordgen.preflight.placement import PageFault, PageSummary
from wordgen.preflight.printed import Printed, bare
from wordgen.preflight.resources import entry
from wordgen.products.cards.deck import Deck, open_deck
from wordgen.products.cards.press.imposition import impose
from wordgen.products.cards.press.revision import revision
from wordgen.products.cards.spec import DeckLayout
from wordgen.render.press import NO_SHEET
from wordgen.render.units import MM
from wordgen.support.errors import WordgenError
from wordgen.wordsearch.solver import Fault

_DIES = ("die", "imposed-die")
_ONE_SIDE = ("fronts", "backs")


class CardChecks(Checks):
    parts: ClassVar[dict[str, str]] = {
        "answers": ": answers",
        "imposed": ": imposed sheets",
        "imposed-die": ": imposed die lines",
        "die": ": die line",
        "fronts": ": fronts",
        "backs": ": backs",
        "proof": ": proof",
    }

    @cached_property
    def deck(self) -> Deck:
        return open_deck(self.run)

    @cached_property
    def for_press(self) -> bool:
        return self.deck.layout.press or document.is_for_press(self.reader)

    @cached_property
    def inks(self) -> pages.AskedInks:
        return pages.asked_inks(self.deck.style.look, self.deck.style.profile)

    @cached_property
    def revision(self) -> str:
        return revision(self.deck)

    @property
    def has_slug(self) -> bool:
        layout = self.deck.layout
        return layout.press and self.has_cards and (layout.crop_marks or self.part == "imposed")

    @property
    def has_cards(self) -> bool:
        return self.part in (MAIN, "imposed", *_ONE_SIDE)

    @property
    def has_word_lists(self) -> bool:
        return self.part == "answers"

    def checked(self) -> list[str]:
        checked = ["die line"] if self.part in _DIES else super().checked()
        if self.part == "proof":
            checked = ["fonts", "revision"]
        if self.has_cards:
            checked += ["rim order", "registration"]
            checked += ["safe zone", "bleed", "die line"] if self.for_press else ["cut line"]
        if self.has_slug:
            checked += ["revision", "colour bar"] if self.part == "imposed" else ["revision"]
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
            yield from (*pages.box_faults(page), *pages.ink_faults(page, self.inks))
        yield from super().page_faults(page, grids, summary)
        for seen in grids if self.has_cards else ():
            summary.sides.append(side := card.locate(seen, deck))
            yield from self.named(seen, card.side_faults(page, seen, side, deck, press))
            if self.part != "imposed":
                lone = placement.lone_card_faults(page, side, deck.template, press)
                yield from self.named(seen, lone)
        if press and self.part == "imposed":
            reach = deck.template.radius + press.bleed
            yield from placement.sheet_faults(page, summary.sides, reach, press.press_sheet)
        elif press and self.part in _DIES:
            yield from placement.die_faults(page, deck.template, self._dies(page))
        yield from self._revision_faults(page, summary)

    def _revision_faults(self, page: Printed, summary: PageSummary) -> Iterator[Fault]:
        deck = self.deck
        if self.part == "proof":
            wording = deck.style.look.phrases(deck.lang, "proof")["revision"]
            yield from placement.revision_faults(summary.text, self.revision, wording)
        # The slugs of wordgen 1.0 give the seed instead, and its sheets have no colour bar.
        elif self.has_slug and bare(f"· seed {deck.seed}") not in bare(summary.text):
            wording = deck.style.look.phrases(deck.lang, "press")["revision"]
            yield from placement.revision_faults(summary.text, self.revision, wording)
            if self.part == "imposed":
                reach = deck.template.radius + deck.layout.bleed
                yield from placement.colour_bar_faults(page, summary.sides, reach)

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
                if len(summaries) > (due := 2 * plan.sheet_count(deck.cards)):
                    message = f"it has {len(summaries)} pages, and the run has {due}"
                    yield 0, Fault("page-count", message)
            yield from placement.imposed_faults(summaries, deck, tumbled)
        elif self.part in _ONE_SIDE:
            yield from placement.one_side_faults(summaries, deck, self.part == "backs")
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
