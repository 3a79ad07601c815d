"""`wordgen calibrate`"""

from pathlib import Path

import click

from wordgen.cli import cards, console, options
from wordgen.output import save
from wordgen.printing.cards.calibration import calibration_pages
from wordgen.printing.cards.deck import check_paper, open_deck
from wordgen.printing.pdf.document import write_pdf
from wordgen.printing.units import paper_named
from wordgen.products.cards import use_template
from wordgen.wordsearch.runfile import Run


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
