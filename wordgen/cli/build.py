"""`wordgen build`"""

import click

from wordgen.cli import console
from wordgen.cli.commands import Command, Saving, Values, Working, filled
from wordgen.cli.products import start_job
from wordgen.cli.voice import BUILD_KEYS
from wordgen.support import limits
from wordgen.support.disk import Disk
from wordgen.support.errors import WordgenError
from wordgen.support.wording import counted


def _build(values: Values) -> None:
    """Make every product that a YAML file names, into one folder.

    Decks, books, worksheets and kits, with a manifest and a proofreader's list of every word.
    The same file always gives the same bytes.
    """
    from wordgen.cli.build_folder import save_folder
    from wordgen.products.build.line import ProductLine

    job, saving = start_job(values), filled(Saving, values)
    try:
        source = Disk().open(values["build_file"], limits.YAML_BYTES)
        with console.showing_progress():
            line = ProductLine(source, job)
            folder = save_folder(saving.folder, line.name, line.files(), saving.force)
    except WordgenError as error:
        console.error(error.message, BUILD_KEYS)
        raise click.exceptions.Exit(2) from None
    console.remarks(job.notes, job.warnings, BUILD_KEYS)
    console.say(f"{counted(len(line.items), 'product')} in {folder}, all checked:")
    for item in line.items:
        summary = item.summary
        made = " ".join(console.worded(part, BUILD_KEYS) for part in summary.made[:1]).rstrip(":.")
        seed = "" if summary.seed is None else f"; seed {summary.seed}"
        console.say(f"  {item.listed.name}: {made or item.listed.kind}{seed}.")
        for advice in summary.advice:
            console.say(f"    {console.worded(advice, BUILD_KEYS)}")
    console.say("manifest.json lists every file, and words.csv every word.")
    console.say(f"Seed: {line.seed}")


command = Command(
    "build",
    _build,
    [Working, Saving],
    ["examples/product-line.yaml"],
    click.Argument(["build_file"], type=click.Path(readable=False), metavar="RUN.yaml"),
)
