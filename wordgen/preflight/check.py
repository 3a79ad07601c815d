"""A PDF checked against its run, page by page."""

from importlib import import_module
from typing import Any, NamedTuple, get_args

from wordgen.preflight import document
from wordgen.preflight.checks import Checks
from wordgen.products.job import Job
from wordgen.products.runfile import Run, RunKind
from wordgen.support.errors import WordgenError
from wordgen.support.parallel import ordered_map
from wordgen.support.sources import Source
from wordgen.wordsearch.solver import Fault

_PAGES_FOR_WORKERS = 24  # fewer are read before a worker could start


class Report(NamedTuple):
    pages: int
    grids: int
    checked: list[str]
    faults: dict[Fault, list[int]]  # each with its pages; page 0 is the file as a whole


def checks_for(kind: str) -> type[Checks]:
    checks: type[Checks] = import_module(f"wordgen.preflight.products.{kind}").CHECKS
    return checks


def part_endings() -> list[str]:
    """What follows the run's name in the name of any PDF but the main one."""
    return [f"-{part}" for kind in get_args(RunKind) for part in checks_for(kind).parts]


def check_pdf(pdf: Source, run: Run[Any], job: Job, is_main: bool = False) -> Report:
    """Raises WordgenError if the file cannot be read. The run's puzzles must be well formed."""
    with document.reading(pdf.name):
        checks = checks_for(run.kind)(pdf, run, is_main)
        document.check_streams(checks.reader)
        count = len(checks.reader.pages)
        faults = [(0, fault) for fault in checks.file_faults()]
    if not count:
        raise WordgenError("no-pages", "it has no pages. Render its run again.", source=pdf.name)
    results = ordered_map(checks.read, range(count), job.jobs if count > _PAGES_FOR_WORKERS else 1)
    summaries = []
    for number, (summary, found) in enumerate(job.progress(results, count, "Reading pages"), 1):
        summaries.append(summary)
        faults += [(number, fault) for fault in found]
    faults += checks.order_faults(summaries)
    merged: dict[Fault, list[int]] = {}
    for number, fault in sorted(dict.fromkeys(faults), key=lambda pair: pair[0]):
        merged.setdefault(fault, []).append(number)
    return Report(
        count, sum(len(summary.puzzles) for summary in summaries), checks.checked(), merged
    )
