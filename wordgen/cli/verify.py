"""`wordgen verify`"""

from collections.abc import Callable
from pathlib import Path

import click

from wordgen.cli import console
from wordgen.wordsearch.runfile import Run, load_run


@click.command("verify")
@click.argument("run_file", metavar="RUN.json", type=click.Path(path_type=Path))
@click.pass_context
def command(context: click.Context, run_file: Path) -> None:
    """Solve every puzzle of a run again, and name each fault.

    \b
    Example:
      wordgen verify output/cards.json
    """
    run = load_run(run_file)
    if faults := report_faults(run, console.say):
        console.say(f"Faults: {faults}. Rows and columns count from 0. Do not print this run.")
        context.exit(1)
    console.say(f"Puzzles checked: {len(run.puzzles)}. All are complete, unambiguous and clean.")


def report_faults(run: Run, show: Callable[[str], None]) -> int:
    """Show each fault that the solver finds, and return how many there are."""
    count = 0
    for number, puzzle in enumerate(console.progress(run.puzzles, len(run.puzzles), "Solving"), 1):
        for fault in run.faults(puzzle):
            show(f"puzzle {number} ({puzzle.title or 'untitled'}): {fault.code}: {fault.message}")
            count += 1
    return count
