"""What can be done with a finished run of any kind."""

from collections.abc import Iterator

from wordgen.products.book.make import book_files
from wordgen.products.cards.files import deck_files
from wordgen.products.job import Job
from wordgen.products.runfile import Run, encode_run
from wordgen.products.sheets.make import sheet_files
from wordgen.support.output import File


def run_files(run: Run, job: Job) -> Iterator[File]:
    """Everything printable, and the run file."""
    if run.kind == "cards":
        yield from deck_files(run, job)
    else:
        yield from (book_files if run.kind == "book" else sheet_files)(run, job)
    yield ".json", encode_run(run)
