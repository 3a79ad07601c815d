"""What can be done with a finished run of any kind."""

from collections.abc import Iterator

from wordgen.output import File
from wordgen.products.book import book_files
from wordgen.products.job import Job
from wordgen.products.press import deck_files
from wordgen.products.sheets import sheet_files
from wordgen.wordsearch.runfile import Run, encode_run


def run_files(run: Run, job: Job) -> Iterator[File]:
    """Everything printable, and the run file."""
    if run.kind == "cards":
        yield from deck_files(run, job)
    else:
        yield from (book_files if run.kind == "book" else sheet_files)(run, job)
    yield ".json", encode_run(run)
