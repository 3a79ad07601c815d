"""`wordgen redraw`"""

import click

from wordgen.cli import console
from wordgen.cli.commands import HERE, Command, Saving, Values, Working, filled
from wordgen.cli.products import asking, deliver, start_job
from wordgen.products.making import Made, with_seed
from wordgen.products.puzzles import faults_of
from wordgen.products.redraw import Edit, apply_edit
from wordgen.products.runfile import decode_run
from wordgen.support import limits


def _redraw(values: Values) -> None:
    """Draw one game again, or swap one word. Every other game stays as it is.

    With --game alone, the game keeps its words and gets a new grid. The whole run is checked and
    written again under a new name.
    """
    job, edit = start_job(values), with_seed(filled(Edit, values))
    run = decode_run(HERE.open(values["run_file"], limits.RUN_FILE_BYTES))
    with console.showing_progress():
        changes = apply_edit(run, edit, job)
        if console.errors(faults_of(run, job)):
            name = values["run_file"]
            console.error(f"{name} has faults, so nothing was written. Redraw those games too.")
            raise click.exceptions.Exit(1)
        changes.append("Nothing else has changed, and every puzzle is checked:")
        made = Made(run.product, run, run.product.files(run, job))
        deliver(made, job, values, run.product.summary(run)._replace(made=changes, seed=edit.seed))


command = Command(
    "redraw",
    lambda values: asking(_redraw, values),
    [Edit, Working, Saving],
    ["output/cards.json --game 7", "output/cards.json --replace otter=beaver"],
    click.Argument(["run_file"], type=click.Path(readable=False), metavar="RUN.json"),
    _redraw.__doc__,
)
