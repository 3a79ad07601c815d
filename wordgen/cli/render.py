"""`wordgen render`"""

import click

from wordgen.cli import console
from wordgen.cli.commands import HERE, Command, Saving, Values, Working, changes_for
from wordgen.cli.products import deliver, start_job
from wordgen.products.puzzles import faults_of, layouts, reprint
from wordgen.products.runfile import decode_run
from wordgen.support import limits


def _render(values: Values) -> None:
    """Print a run file's puzzles again, with no new search.

    What you do not change stays as it was in the run, and --no- turns any flag off. Each option is
    for the kinds of run whose own command takes it.
    """
    job, name = start_job(values), values.pop("run_file")
    run = decode_run(HERE.open(name, limits.RUN_FILE_BYTES))
    asked = {key: values[key] for key in values if key not in Saving.options | Working.options}
    changes = run.layout.from_command_line(asked | dict(changes_for(run.layout, asked)))
    with console.showing_progress():
        if console.errors(faults_of(run, job)):
            console.error(f"{name} has faults, so nothing was printed. Use an undamaged copy.")
            raise click.exceptions.Exit(1)
        deliver(reprint(run, changes, HERE, job), job, values)


command = Command(
    "render",
    _render,
    [*layouts(), Working, Saving],
    ["output/cards.json --paper letter", "output/cards.json --press --sheet 12x18"],
    click.Argument(["run_file"], type=click.Path(readable=False), metavar="RUN.json"),
)
