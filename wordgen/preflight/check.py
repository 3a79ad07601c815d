"""A PDF checked against its run or its record, page by page."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple, get_args

from wordgen.preflight import document
from wordgen.preflight.checks import Checks
from wordgen.preflight.parts import PartChecks
from wordgen.preflight.placement import PageFault
from wordgen.products.job import Job
from wordgen.products.record import Record, no_checks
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
    grids = sum(len(summary.puzzles) for summary in summaries)
    return Report(count, grids, checks.checked(), _merged(faults))


def part_checks(record: Record) -> PartChecks:
    module = f"wordgen.preflight.products.{record.kind.replace(' ', '_')}"
    checks: Any = import_module(module).CHECKS if find_spec(module) else object
    if PartChecks not in checks.__mro__:
        raise no_checks(record.kind)
    made: PartChecks = checks(record)
    return made


def check_part(pdf: Source, checks: PartChecks) -> Report:
    """One of a record's press files. Raises WordgenError if it cannot be read."""
    with document.reading(pdf.name):
        reader = document.open_pdf(pdf.data)
        document.check_streams(reader)
        name = checks.name_of(pdf, reader)
        faults = [(0, fault) for fault in checks.file_faults(name, reader)]
        pages = checks.read(reader)
    for number, (page, found) in enumerate(pages, 1):
        faults += [(number, fault) for fault in (*found, *checks.page_faults(name, page, number))]
    return Report(len(pages), 0, checks.checked(name), _merged(faults))


def _merged(faults: list[PageFault]) -> dict[Fault, list[int]]:
    merged: dict[Fault, list[int]] = {}
    for number, fault in sorted(dict.fromkeys(faults), key=lambda pair: pair[0]):
        merged.setdefault(fault, []).append(number)
    return merged
