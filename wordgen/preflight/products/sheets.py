"""The checks of worksheets and their keys."""

from collections.abc import Iterator, Sequence

from wordgen.preflight.checks import Checks
from wordgen.preflight.placement import PageFault, PageSummary
from wordgen.wordsearch.solver import Fault


class SheetChecks(Checks):
    def order_faults(self, summaries: Sequence[PageSummary]) -> Iterator[PageFault]:
        yield from super().order_faults(summaries)
        for number, summary in enumerate(summaries, 1):
            if not summary.puzzles and not summary.text.strip():
                yield number, Fault("blank-page", "nothing is printed on it")


CHECKS = SheetChecks
