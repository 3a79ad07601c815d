"""`wordgen verify`"""

import os
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from wordgen.cli import console
from wordgen.cli.commands import Command, Values, Working, filled
from wordgen.products.job import Job
from wordgen.products.puzzles import faults_of, repeats_in
from wordgen.products.record import PRESS_FOLDER, Record, decode_record
from wordgen.products.runfile import Run, decode_run
from wordgen.support import limits
from wordgen.support.disk import Disk
from wordgen.support.errors import WordgenError
from wordgen.support.sources import NO_FILES

if TYPE_CHECKING:
    from wordgen.preflight.check import Report

_MOST_FAULTS = 100  # of one PDF


def _verify(values: Values) -> None:
    """Solve every puzzle of a run again, and check its PDFs as they would print.

    Give a run file, PDFs, or both. A PDF alone is checked against the run file beside it. A press
    kit's .json file or folder stands for all its PDFs. This is not a certified PDF/X preflight.
    """
    job = Job(filled(Working, values).jobs, console.progress)
    with console.showing_progress():
        faults = sum(
            _report(*one, job) for one in _by_run(list(map(Path, values["files"]))).items()
        )
    if faults:
        console.say(f"Faults: {faults}. Rows and columns count from 0. Do not print this run.")
        raise click.exceptions.Exit(1)


command = Command(
    "verify",
    _verify,
    [Working],
    [
        "output/cards.json",
        "output/cards.pdf output/cards-imposed.pdf",
        "proof.pdf output/cards.json",
        "output/kit-press",
    ],
    click.Argument(
        ["files"], True, nargs=-1, type=click.Path(readable=False), metavar="RUN.json|PDF..."
    ),
)


def _report(run_file: Path, pdfs: list[Path], job: Job) -> int:
    source = Disk().open(str(run_file), limits.RUN_FILE_BYTES)
    if record := decode_record(source):
        return _report_record(record, run_file, pdfs, job)
    run = decode_run(source)
    faults = [*faults_of(run, job), *repeats_in(run)]
    console.say_all(faults)
    if faults:
        if pdfs:
            console.note(f"{run_file} has faults, so no PDF was checked against it.")
        return len(faults)
    console.say(f"Puzzles checked: {len(run.puzzles)}. All are complete, unambiguous and clean.")
    return sum(_report_pdf(pdf, run, run_file, job) for pdf in pdfs)


def _report_pdf(pdf: Path, run: Run[Any], run_file: Path, job: Job) -> int:
    from wordgen.preflight.check import check_pdf

    source = Disk().open(str(pdf), limits.PDF_BYTES)
    report = check_pdf(
        source._replace(folder=NO_FILES), run, job, pdf.with_suffix(".json").is_file()
    )
    _say(pdf, report, f" Grids read back: {report.grids}.")
    if report.faults and (own := _run_file_beside(pdf)) and not own.samefile(run_file):
        console.note(f"{pdf} was checked against {run_file}, but may belong with {own}.")
    return len(report.faults)


def _report_record(record: Record, path: Path, pdfs: list[Path], job: Job) -> int:
    """With no PDF named, all that should be in its folder."""
    from wordgen.preflight.check import check_part, part_checks

    checks, faults = part_checks(record), 0
    if not pdfs:
        due = [path.parent / f"{path.stem}{PRESS_FOLDER}" / f"{name}.pdf" for name in checks.names]
        pdfs = [pdf for pdf in due if pdf.exists()]
        console.say_all(f"{pdf}: missing: the file is not there" for pdf in due if pdf not in pdfs)
        faults = len(due) - len(pdfs)
    for pdf in job.progress(pdfs, len(pdfs), "Reading files"):
        report = check_part(Disk().open(str(pdf), limits.PDF_BYTES), checks)
        _say(pdf, report)
        faults += len(report.faults)
    return faults


def _say(pdf: Path, report: "Report", more: str = "") -> None:
    for fault, pages in list(report.faults.items())[:_MOST_FAULTS]:
        console.say(f"{pdf}{_pages(pages)}: {fault.code}: {fault.message}")
    if len(report.faults) > _MOST_FAULTS:
        console.say(f"{pdf}: and {len(report.faults) - _MOST_FAULTS} more.")
    if not report.faults:
        checked = ", ".join(report.checked)
        console.say(f"{pdf}: no faults. Pages: {report.pages}.{more}\n  Checked: {checked}.")


def _by_run(paths: list[Path]) -> dict[Path, list[Path]]:
    """Each run file with its PDFs."""
    pdfs = [path for path in paths if _is_pdf(path)]
    others = list(dict.fromkeys(_record_of(path) or path for path in paths if path not in pdfs))
    if len(others) > 1:
        text = "{first} and {second}: neither is a PDF. Give one run file, its PDFs, or both."
        raise WordgenError("two-runs", text, first=str(others[0]), second=str(others[1]))
    runs: dict[Path, list[Path]] = {others[0]: pdfs} if others else {}
    for pdf in () if others else pdfs:
        if not (run_file := _run_file_beside(pdf)):
            if not pdf.is_file():
                Disk().open(str(pdf))  # says what is wrong with the name
            raise WordgenError(
                "no-run-file",
                "there is no {stem}.json beside it. Name its run file too: "
                "wordgen verify {pdf} RUN.json",
                source=str(pdf),
                stem=pdf.stem,
                pdf=str(pdf),
            )
        runs.setdefault(run_file, []).append(pdf)
    return runs


def _run_file_beside(pdf: Path) -> Path | None:
    from wordgen.preflight.check import part_endings

    stems = [pdf.stem, *map(pdf.stem.removesuffix, part_endings())]
    beside = filter(Path.is_file, (pdf.parent / f"{stem}.json" for stem in stems))
    return next(beside, None) or _record_of(pdf.parent)


def _record_of(folder: Path) -> Path | None:
    """kit.json, for the folder kit-press."""
    folder = folder if folder.name.endswith(PRESS_FOLDER) else Path(os.path.abspath(folder))
    record = folder.parent / f"{folder.name.removesuffix(PRESS_FOLDER)}.json"
    return record if folder.name.endswith(PRESS_FOLDER) and os.path.isfile(record) else None


def _is_pdf(path: Path) -> bool:
    if path.suffix.lower() in (".pdf", ".json"):
        return path.suffix.lower() == ".pdf"
    try:
        if not path.is_file():  # looking into a pipe would use it up
            return False
        with path.open("rb") as file:
            return file.read(5) == b"%PDF-"
    except OSError:
        return False


def _pages(numbers: Sequence[int]) -> str:
    """Such as ", pages 1-4, 7"; nothing for page 0, which is the whole file."""
    spans = []
    for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in run)
        spans.append(f"{first}-{rest[-1]}" if rest else str(first))
    shown = ", ".join(spans[:8]) + "..." * (len(spans) > 8)
    return "" if numbers == [0] else f", page{'s' * (len(numbers) > 1)} {shown}"
