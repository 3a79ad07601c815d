"""`wordgen render`"""

import importlib
from pathlib import Path
from typing import Any

import click

from wordgen.cli import book, cards, console, making, options, sheets
from wordgen.cli.verify import report_faults
from wordgen.products.job import Job
from wordgen.products.runfile import load_run
from wordgen.support.errors import WordgenError
from wordgen.support.output import check_writable


@click.command("render")
@click.argument("run_file", metavar="RUN.json", type=click.Path(path_type=Path))
@options.paper
@cards.card_options
@making.text_options
@sheets.per_page
@book.trim_options
@making.font
@making.picture_options
@options.jobs
@options.output
@click.pass_context
def command(context: click.Context, /, run_file: Path, **given: Any) -> None:
    """Print a run file's puzzles again, with no new search.

    What you do not change stays as it was in the run.

    \b
    Examples:
      wordgen render output/cards.json --paper letter
      wordgen render output/cards.json --press --sheet 12x18
    """
    check_writable(given["out"])
    run = load_run(run_file)
    product = importlib.import_module(f"wordgen.cli.{run.kind}")
    known = {parameter.name for parameter in product.command.params}
    if run.kind == "sheets":
        known.remove("title")  # there it names each puzzle, and so is fixed with the run
    for name in sorted(given.keys() - known):
        if context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE:
            raise WordgenError(
                f"--{name.replace('_', '-')} does not apply to {run.kind}. Leave it out."
            )
    if given["bank"] == "clues" and not any(w.clue for p in run.puzzles for w in p.words):
        raise WordgenError(f"{run_file}: its words have no clues. Use another --bank.")
    if report_faults(run, console.error):
        console.error(f"{run_file} has faults, so nothing was printed. Use an undamaged copy.")
        context.exit(1)
    product.reprint(run, Job(run.seed, given["jobs"], progress=console.progress), given)
