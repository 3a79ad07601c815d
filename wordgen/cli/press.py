"""The press options that `cards` and `render` share."""

from typing import Any

import click

from wordgen.cli import options
from wordgen.products.cards.files import use_press
from wordgen.products.runfile import Run
from wordgen.render.press import CONDITIONS, as_text
from wordgen.render.units import PAPERS, parse_paper
from wordgen.support.errors import WordgenError

press_options = options.together(
    click.option(
        "--press/--no-press",
        default=None,
        help="Files for a commercial printer: CMYK, bleed, marks, die line, imposed sheets. "
        "The next eight options imply it.",
    ),
    options.length("--bleed", None, "Colour beyond the cut.  [default: 3mm]"),
    options.length("--safe-zone", None, "Least distance from text to any cut.  [default: 3mm]"),
    click.option(
        "--crop-marks/--no-crop-marks", default=None, help="Marks at the trim.  [default: with]"
    ),
    click.option(
        "--die-line/--no-die-line",
        default=None,
        help="The cut, as a spot colour on the artwork.  [default: with]",
    ),
    click.option(
        "--condition",
        type=click.Choice(list(CONDITIONS), case_sensitive=False),
        metavar="NAME",
        help=f"The print condition that the PDFs name: {', '.join(CONDITIONS)}.  "
        "[default: fogra39]",
    ),
    click.option(
        "--sheet",
        metavar="NAME|FILE",
        help="Press sheet: sra3, 12x18, a size such as 500x700mm, your own YAML, or none.  "
        "[default: sra3, or 12x18 with US paper]",
    ),
    click.option(
        "--flip",
        type=click.Choice(["long-edge", "short-edge"]),
        help="The edge that the press sheet turns on.  [default: long-edge]",
    ),
    click.option(
        "--copies",
        type=click.IntRange(1, 10**7),
        metavar="N",
        help="Report the press sheets needed for this many decks.",
    ),
)
_LENGTHS = ("bleed", "safe_zone")
_KEYS = (*_LENGTHS, "crop_marks", "die_line", "condition", "sheet", "flip", "copies")


def apply_options(run: Run, given: dict[str, Any]) -> None:
    """Make a run a press run or a desk run, as the options ask."""
    choices = {key: given[key] for key in _KEYS if given[key] is not None}
    if given["press"] is False:
        if choices:
            option = next(iter(choices)).replace("_", "-")
            raise WordgenError(f"--{option} is for a press. Leave it out, or --no-press.")
        run.layout.pop("press", None)
    elif given["press"] or choices or run.layout.get("press") is not None:
        if given["back_offset"]:
            raise WordgenError("--back-offset is for a desk printer. Leave it out of a press run.")
        choices |= {key: as_text(choices[key]) for key in _LENGTHS if key in choices}
        if given["paper"] and parse_paper(given["paper"]).width > PAPERS["letter"].width:
            choices.setdefault("sheet", given["paper"])  # too large to mean the booklet's paper
        if given["png"]:
            choices["png_dpi"] = given["dpi"]
        use_press(run, choices)
