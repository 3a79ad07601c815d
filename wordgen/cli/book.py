"""`wordgen book`"""

from pathlib import Path
from typing import Any

import click

from wordgen.cli import making, options
from wordgen.products.book.make import PUZZLES, RISING, BookOrder, book_files, make_book, open_book
from wordgen.products.book.trims import TRIMS, find_trim
from wordgen.products.job import Job
from wordgen.products.runfile import Run, encode_run
from wordgen.render.units import INCH
from wordgen.support.inputs import attach
from wordgen.support.output import File
from wordgen.support.pictures import attach_picture
from wordgen.support.wording import counted
from wordgen.wordsearch.draw import LEVELS

trim_options = options.together(
    click.option(
        "--trim", metavar="SIZE", help=f"A book's page: {', '.join(TRIMS)}.  [default: 6x9]"
    ),
    click.option(
        "--answers-per-page",
        type=click.Choice([1, 2, 4, 6]),
        help="In a book.  [default: 6 or 4; in large print 2 or 1]",
    ),
)


@click.command("book")
@making.word_options
@click.option(
    "--count",
    type=int,
    metavar="N",
    help=f"Puzzles.  [default: {PUZZLES}, or as many as your lists fill]",
)
@making.pick
@click.option(
    "--difficulty",
    type=click.Choice([RISING, *LEVELS]),
    default=RISING,
    show_default=True,
    help="Sets the grid, the directions and the decoys. rising: a third of the book at each level.",
)
@click.option("--size", metavar="15|17x15", help="Columns x rows.  [default: by trim and level]")
@making.shape
@click.option("--directions", metavar="all|E,S,SE", help="Compass points.  [default: by level]")
@trim_options
@making.text_options
@click.option("--title", metavar="TEXT", help="[default: Word Search, in the book's language]")
@click.option("--subtitle", metavar="TEXT", help="[default: the number of puzzles]")
@click.option("--author", metavar="TEXT", help="For the title page.")
@click.option(
    "--copyright",
    multiple=True,
    metavar="TEXT",
    help="A line for the back of the title page, such as the notice or the ISBN. Repeatable.",
)
@click.option(
    "--logo",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A PNG or JPEG picture for the title page.",
)
@making.font
@making.run_options
def command(**given: Any) -> None:
    """Make the interior of a paperback, for print on demand.

    \b
    Examples:
      wordgen book
      wordgen book --count 100 --trim 8.5x11 --large-print --title "Quiet Evenings"
      wordgen book --words lists/ --trim a5 --lang de
    """
    job, lists = making.start_job(given)
    run = Run(kind="book", layout={"trim": "6x9"}, puzzles=[])
    _apply_options(run, given)
    run.layout |= {
        key: given[key] for key in ("title", "subtitle", "author") if given[key] is not None
    }
    if given["copyright"]:
        run.layout["copyright"] = "\n".join(given["copyright"])
    if given["logo"]:
        run.layout["logo"] = attach_picture(given["logo"], run.files)
    make_book(run, lists, BookOrder(**{key: given[key] for key in BookOrder.__annotations__}), job)
    _deliver(run, [*book_files(run, job), (".json", encode_run(run))], job, given)


def reprint(run: Run, job: Job, given: dict[str, Any]) -> None:
    _apply_options(run, given)
    _deliver(run, book_files(run, job), job, given)


def _apply_options(run: Run, given: dict[str, Any]) -> None:
    keys = ("answers_per_page", "bank", "lowercase", "large_print")
    run.layout |= {key: given[key] for key in keys if given.get(key)}
    if given.get("trim") is not None:
        run.layout["trim"] = find_trim(given["trim"]).name.lower()
    if given["font"]:
        run.layout["font"] = attach(given["font"], run.files)


def _deliver(run: Run, files: list[File], job: Job, given: dict[str, Any]) -> None:
    book = open_book(run)
    made = f"{counted(len(run.puzzles), 'puzzle')} on {book.pages} pages, all checked:"
    advice = (
        f"Upload the PDF as the interior: {book.design.trim.label}, no bleed, black ink. "
        f"Its inside margin is {book.design.inside / INCH:g} in. "
        f"Size the cover for {book.pages} pages."
    )
    making.finish("book", files, job, given, made, [advice])
