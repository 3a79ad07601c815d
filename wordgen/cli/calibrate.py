"""`wordgen calibrate`"""

from pathlib import Path

import click

from wordgen.cli import cards, console, options
from wordgen.products.cards.deck import check_paper, open_deck
from wordgen.products.cards.make import use_template
from wordgen.products.cards.pages.calibration import calibration_pages
from wordgen.products.runfile import Run
from wordgen.render.pdf.document import write_pdf
from wordgen.render.units import paper_named
from wordgen.support.output import save


@click.command("calibrate")
@cards.template
@options.paper
@cards.back_offset
@options.output
def command(
    template: str | None,
    paper: str | None,
    back_offset: tuple[float, float] | None,
    out: Path,
    force: bool,
) -> None:
    """Print a card's outline and a ruler, to test board and printer.

    \b
    Example:
      wordgen calibrate --template my-board.yaml
    """
    run = Run(kind="cards", puzzles=[])
    use_template(run, template or "default")
    geometry, offset = open_deck(run).template, back_offset or (0, 0)
    sheet = paper_named(paper)
    check_paper(geometry, sheet, offset)
    pdf = write_pdf(calibration_pages(geometry, sheet, offset), "Calibration", duplex=True)
    console.say_files(save(out, "calibration", [(".pdf", pdf)], force))
    console.say(f"Print it on {sheet.name} at 100%, two-sided, flipped on the long edge.")
