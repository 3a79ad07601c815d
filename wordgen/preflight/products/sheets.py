"""The checks of worksheets and their keys."""

from collections.abc import Iterator, Sequence

from wordgen.preflight import sequence
from wordgen.preflight.checks import MAIN, Checks
from wordgen.preflight.placement import PageFault, PageSummary
from wordgen.wordsearch.puzzle import Puzzle
from wordgen.wordsearch.solver import Fault


class SheetChecks(Checks):
    @property
    def has_word_lists(self) -> bool:
        return self.part == MAIN and self.run.layout.bank in ("words", "clues", "both")

    def order_faults(self, summaries: Sequence[PageSummary]) -> Iterator[PageFault]:
        # A lone puzzle fills its page with copies, though it did not in the first release.
        lone = self.part == MAIN and len(self.run.puzzles) == 1
        copied = lone and len(summaries[0].puzzles) > 1
        copies = self.run.layout.per_page if copied else 1
        yield from sequence.order_faults(self.run, summaries, copies, "copy")
        if self.has_word_lists:
            yield from sequence.word_list_faults(self.run, summaries, self._listed)
        for number, summary in enumerate(summaries, 1):
            if not summary.puzzles and not summary.text.strip():
                yield number, Fault("blank-page", "nothing is printed on it")

    def _listed(self, puzzle: Puzzle) -> Iterator[str]:
        for word in puzzle.words:
            yield from [word.text] if self.run.layout.bank != "clues" else ()
            yield from [word.clue] if self.run.layout.bank != "words" and word.clue else ()


CHECKS = SheetChecks
