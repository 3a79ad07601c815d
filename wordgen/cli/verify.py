"""`wordgen verify`"""

from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path

import click

from wordgen.cli import console, options
from wordgen.preflight.parts import run_file_beside, sort_files
from wordgen.products.runfile import Run, load_run
from wordgen.support.errors import WordgenError
from wordgen.support.inputs import read_bytes

_MOST_FAULTS = 100  # of one PDF


@click.command("verify")
@click.argument(
    "files", metavar="RUN.json|PDF...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@options.jobs
@click.pass_context
def command(context: click.Context, files: tuple[Path, ...], jobs: int | None) -> None:
    """Solve every puzzle of a run again, and check its PDFs as they would print.

    Give a run file, PDFs, or both. A PDF alone is checked against the run file beside it. This is
    not a certified PDF/X preflight.

    \b
    Examples:
      wordgen verify output/cards.json
      wordgen verify output/cards.pdf output/cards-imposed.pdf
      wordgen verify proof.pdf output/cards.json
    """
    named, pdfs = sort_files(list(files))
    runs: dict[Path, list[Path]] = {named: []} if named else {}
    for pdf in pdfs:
        runs.setdefault(named or _run_file_of(pdf), []).append(pdf)
    faults = 0
    for run_file, its_pdfs in runs.items():
        run = load_run(run_file)
        if found := report_faults(run, console.say):
            faults += found
            if its_pdfs:
                console.note(f"{run_file} has faults, so no PDF was checked against it.")
            continue
        console.say(
            f"Puzzles checked: {len(run.puzzles)}. All are complete, unambiguous and clean."
        )
        faults += sum(_report_pdf(pdf, run, run_file, jobs) for pdf in its_pdfs)
    if faults:
        console.say(f"Faults: {faults}. Rows and columns count from 0. Do not print this run.")
        context.exit(1)


def report_faults(run: Run, show: Callable[[str], None]) -> int:
    """Show each fault that the solver finds, and return how many there are."""
    count = 0
    for number, puzzle in enumerate(console.progress(run.puzzles, len(run.puzzles), "Solving"), 1):
        for fault in run.faults(puzzle):
            show(f"puzzle {number} ({puzzle.title or 'untitled'}): {fault.code}: {fault.message}")
            count += 1
    return count


def _run_file_of(pdf: Path) -> Path:
    if run_file := run_file_beside(pdf):
        return run_file
    if not pdf.is_file():
        read_bytes(pdf)  # says what is wrong with the name
    raise WordgenError(
        f"{pdf}: there is no {pdf.stem}.json beside it. Name its run file too: "
        f"wordgen verify {pdf} RUN.json"
    )


def _report_pdf(pdf: Path, run: Run, run_file: Path, jobs: int | None) -> int:
    from wordgen.preflight.check import check_pdf

    report = check_pdf(pdf, run, jobs, console.progress)
    for fault, pages in list(report.faults.items())[:_MOST_FAULTS]:
        console.say(f"{pdf}{_pages(pages)}: {fault.code}: {fault.message}")
    if len(report.faults) > _MOST_FAULTS:
        console.say(f"{pdf}: and {len(report.faults) - _MOST_FAULTS} more.")
    if not report.faults:
        console.say(
            f"{pdf}: no faults. Pages: {report.pages}. Grids read back: {report.grids}.\n"
            f"  Checked: {', '.join(report.checked)}."
        )
    elif (own := run_file_beside(pdf)) and not own.samefile(run_file):
        console.note(f"{pdf} was checked against {run_file}, but may belong with {own}.")
    return len(report.faults)


def _pages(numbers: Sequence[int]) -> str:
    """Such as ", pages 1-4, 7"; nothing for page 0, which is the whole file."""
    spans = []
    for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in run)
        spans.append(f"{first}-{rest[-1]}" if rest else str(first))
    shown = ", ".join(spans[:8]) + "..." * (len(spans) > 8)
    return "" if numbers == [0] else f", page{'s' * (len(numbers) > 1)} {shown}"
