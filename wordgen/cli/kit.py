"""`wordgen kit`"""

from pathlib import Path
from typing import Any

import click

from wordgen.cli import cards, console, options
from wordgen.products.cards.make import use_template
from wordgen.products.job import Job
from wordgen.products.runfile import Run, load_run
from wordgen.render.units import local_paper, millimetres
from wordgen.support.errors import WordgenError
from wordgen.support.output import check_writable, save
from wordgen.support.wording import counted
from wordgen.words.options import ReadOptions


@click.command("kit")
@click.argument("run_file", metavar="[RUN.json]", required=False, type=click.Path(path_type=Path))
@cards.template
@click.option("--ink-saver", is_flag=True, help="Lines in place of coloured areas.")
@options.paper
@options.lang
@options.kerf
@click.option(
    "--solid-markers", is_flag=True, help="Cut no hole in the markers: for see-through material."
)
@options.output
def command(run_file: Path | None, **given: Any) -> None:
    """Make the rest of the box: base, ring, markers and rules.

    Writes kit.pdf to print, and SVG and DXF files for a cutter. Give the template that the cards
    were made with, or their run file.

    \b
    Examples:
      wordgen kit
      wordgen kit --template junior --lang fr --kerf 0.15mm
      wordgen kit output/cards.json
    """
    from wordgen.products.kit.make import kit_files, open_kit

    check_writable(given["out"])
    run = load_run(run_file) if run_file else Run(kind="cards", puzzles=[])
    if run.kind != "cards":
        raise WordgenError(f"{run_file}: a kit goes with cards, not {run.kind}. Give a cards.json.")
    use_template(run, given["template"] or (None if run_file else "default"), given["ink_saver"])
    run.layout["paper"] = given["paper"] or run.layout.get("paper") or local_paper().name
    job = Job(reading=ReadOptions(given["lang"] or (run.puzzles[0].lang if run_file else None)))
    kit = open_kit(run, job, given["solid_markers"])
    paths = save(given["out"], "kit", kit_files(kit, given["kerf"]), given["force"])
    for note in job.notes:
        console.note(note)
    markers = counted(kit.template.markers, "marker")
    console.say(
        f"Rules, tray, base, ring and 4 x {markers}, for cards of "
        f"{millimetres(kit.template.diameter)}:"
    )
    console.say_files(paths)
    console.say(
        f"Print the PDF on {kit.paper.name} at 100% (not 'fit to page'), one-sided. "
        "Page 2 shows how to build it."
    )
