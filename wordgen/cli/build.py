"""`wordgen build`"""

from pathlib import Path

import click

from wordgen.cli import console, making, options
from wordgen.support.output import check_writable
from wordgen.support.wording import counted


@click.command("build")
@click.argument("build_file", metavar="RUN.yaml", type=click.Path(path_type=Path))
@options.jobs
@options.output
def command(build_file: Path, jobs: int | None, out: Path, force: bool) -> None:
    """Make every product that a YAML file names, into one folder.

    Decks, books, worksheets and kits, with a manifest and a proofreader's list of every word.
    The same file always gives the same bytes.

    \b
    Example:
      wordgen build examples/product-line.yaml
    """
    from wordgen.products.build.folder import save_folder
    from wordgen.products.build.line import Line

    check_writable(out)
    line = Line(build_file, jobs, console.progress)
    folder = save_folder(out, line.name, line.files(), force)
    making.show_remarks(line.notes, line.warnings)
    console.say(f"{counted(len(line.made), 'product')} in {folder}, all checked:")
    for product in line.made:
        console.say(f"  {product.summary()}")
    console.say("manifest.json lists every file, and words.csv every word.")
    console.say(f"Seed: {line.seed}")
