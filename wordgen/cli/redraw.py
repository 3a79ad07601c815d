"""`wordgen redraw`"""

from pathlib import Path
from typing import Any

import click

from wordgen.cli import console, making
from wordgen.cli.verify import report_faults
from wordgen.products.job import Job
from wordgen.products.runfile import load_run
from wordgen.support.errors import WordgenError
from wordgen.support.output import check_writable


def _pairs(_context: Any, _option: Any, values: tuple[str, ...]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for value in values:
        old, _, new = (part.strip() for part in value.partition("="))
        if not old or not new:
            raise click.BadParameter("give the old word and the new, such as otter=beaver")
        if old in pairs:
            raise click.BadParameter(f"give one new word for '{old}'")
        pairs[old] = new
    return pairs


@click.command("redraw")
@click.argument("run_file", metavar="RUN.json", type=click.Path(path_type=Path))
@click.option(
    "--game",
    type=int,
    multiple=True,
    metavar="N",
    help="The game or puzzle, from 1: card 2, side A is game 3. Repeatable.",
)
@click.option(
    "--replace",
    multiple=True,
    metavar="OLD=NEW",
    callback=_pairs,
    help="Swap a word, in --game or else wherever it is listed. Repeatable.",
)
@click.option("--new-words", is_flag=True, help="Draw other words from the game's theme.")
@click.option("--theme", metavar="NAME", help="Draw the game's words from this theme.")
@click.option("--words", metavar="FILE", help="Draw the game's words from this list.")
@making.avoid
@making.run_options
@click.pass_context
def command(context: click.Context, /, run_file: Path, **given: Any) -> None:
    """Draw one game again, or swap one word. Every other game stays as it is.

    With --game alone, the game keeps its words and gets a new grid. The whole run is checked and
    written again under a new name.

    \b
    Examples:
      wordgen redraw output/cards.json --game 7
      wordgen redraw output/cards.json --replace otter=beaver
    """
    from wordgen.products.redraw import Edit, apply_edit
    from wordgen.products.runs import run_files

    if not given["game"] and not given["replace"]:
        raise WordgenError("nothing to change. Give --game N, or --replace OLD=NEW.")
    check_writable(given["out"])
    run = load_run(run_file)
    job = Job(given["seed"], given["jobs"], avoid=given["avoid"], progress=console.progress)
    keys = ("replace", "new_words", "theme", "words", "seed")
    edit = {key: given[key] for key in keys if given[key] is not None}
    changes = [
        change
        for game in dict.fromkeys(given["game"]) or [None]
        for change in apply_edit(run, Edit(game, **edit), job)
    ]
    if report_faults(run, console.error):
        console.error(f"{run_file} has faults, so nothing was written. Redraw those games too.")
        context.exit(1)
    made = "\n".join([*changes, "Nothing else has changed, and every puzzle is checked:"])
    making.finish(run.kind, run_files(run, job), job, given, made, [])
