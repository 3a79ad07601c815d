"""The checks of a book's interior."""

from collections.abc import Iterator, Sequence

from wordgen.preflight.checks import Checks
from wordgen.preflight.placement import PageFault, PageSummary
from wordgen.products.book.product import open_book
from wordgen.wordsearch.solver import Fault


class BookChecks(Checks):
    showings = 2  # it holds its own answers

    def order_faults(self, summaries: Sequence[PageSummary]) -> Iterator[PageFault]:
        yield from super().order_faults(summaries)
        if len(summaries) != (due := open_book(self.run).pages):
            yield 0, Fault("page-count", f"it has {len(summaries)} pages, and the book has {due}")


CHECKS = BookChecks
