"""`wordgen sheets`"""

from collections.abc import Iterator
from functools import partial
from typing import Any

import click

from wordgen.cli import making, options
from wordgen.products.job import Job
from wordgen.products.runfile import Run, encode_run
from wordgen.products.sheets.make import SheetOrder, make_sheets, sheet_files
from wordgen.products.sheets.pages.layout import plan_sheet
from wordgen.products.sheets.pages.worksheet import picture_page
from wordgen.products.work import pictures
from wordgen.render.units import local_paper
from wordgen.support.inputs import attach
from wordgen.support.output import File
from wordgen.support.wording import counted
from wordgen.words.reader import ReadOptions, list_from_words, names_a_list, read_names

per_page = click.option(
    "--per-page", type=click.Choice([1, 2, 4]), help="Puzzles to a page.  [default: 1]"
)


@click.command("sheets")
@click.argument("word", nargs=-1)
@making.word_options
@click.option(
    "--count", type=int, metavar="N", help="Different sheets.  [default: one a list, or a name]"
)
@click.option("--names", metavar="FILE", help="Pupils' names, one for each sheet.")
@making.pick
@click.option("--title", metavar="TEXT", help="[default: the list's own]")
@click.option("--size", metavar="15|17x15", help="Columns x rows.  [default: chosen from the list]")
@making.shape
@click.option("--directions", metavar="all|E,S,SE", help="Compass points.  [default: all]")
@making.difficulty(None, "easy: right and down. medium: diagonals too. hard: all 8, with decoys.")
@click.option(
    "--message", default="", metavar="TEXT", help="A secret message for the leftover letters."
)
@making.text_options
@per_page
@options.paper
@making.font
@making.picture_options
@making.run_options
def command(word: tuple[str, ...], **given: Any) -> None:
    """Make worksheets, with their answers, from your own words.

    \b
    Examples:
      wordgen sheets otter badger heron
      wordgen sheets --words week12.xlsx --count 30
      wordgen sheets --theme ocean --shape heart --message "Well done"
    """
    files = tuple(text for text in word if names_a_list(text))
    job, lists = making.start_job(given | {"words": files + given["words"]})
    job.notes += (f"{name} was read as a list, as if after --words." for name in files)
    if typed := [text for text in word if text not in files]:
        lists.insert(0, list_from_words(typed, job.reading))
    run = Run(kind="sheets", layout={"paper": local_paper().name.lower()}, puzzles=[])
    apply_options(run, given)
    if given["names"]:
        given["names"] = read_names(
            given["names"], ReadOptions(given["lang"], encoding=given["encoding"])
        )
    order = SheetOrder(
        **{key: given[key] for key in SheetOrder.__annotations__ if given[key] is not None}
    )
    pdfs = make_sheets(run, lists, order, job)
    _deliver(run, [*pdfs, (".json", encode_run(run))], job, given)


def apply_options(run: Run, given: dict[str, Any]) -> None:
    keys = ("paper", "per_page", "bank", "lowercase", "large_print")
    run.layout |= {key: given[key] for key in keys if given[key]}
    if given["font"]:
        run.layout["font"] = attach(given["font"], run.files)


def reprint(run: Run, job: Job, given: dict[str, Any]) -> None:
    apply_options(run, given)
    _deliver(run, sheet_files(run, job), job, given)


def _deliver(run: Run, made: list[File], job: Job, given: dict[str, Any]) -> None:
    count = len(run.puzzles)
    sheet = plan_sheet(run.layout, run.files, count)

    def files() -> Iterator[File]:
        yield from made
        for kind in making.picture_kinds(given):
            yield from pictures(
                partial(picture_page, sheet, run.puzzles), count, kind, given["dpi"], job
            )

    advice = (
        f"Print the sheets on {sheet.paper.name}, one-sided. The answers are in their own file."
    )
    making.finish(
        "sheets", files(), job, given, f"{counted(count, 'worksheet')}, checked:", [advice]
    )
