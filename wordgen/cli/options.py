"""Options that several commands share."""

import random
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from wordgen.render.units import Length
from wordgen.support import limits

Function = TypeVar("Function", bound=Callable[..., Any])


def together(*options: Callable[[Any], Any]) -> Callable[[Function], Function]:
    """Several option decorators as one."""

    def decorate(function: Function) -> Function:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


def parse_length(text: str) -> float:
    """Points. On the command line a bare number is millimetres."""
    try:
        return Length.parse(text if text.rstrip()[-1:].isalpha() else text + "mm")
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def length(name: str, default: str | None, help: str) -> Callable[[Function], Function]:
    return click.option(
        name,
        metavar="LENGTH",
        default=default,
        show_default=True,
        callback=lambda _context, _option, text: None if text is None else parse_length(text),
        help=help,
    )


def _seed(_context: Any, _option: Any, value: int | None) -> int:
    if value is not None and not -(2**63) <= value < 2**63:
        raise click.BadParameter("use a number of at most 18 digits")
    return random.randrange(10**6) if value is None else value


force = click.option("--force", is_flag=True, help="Replace earlier files of the same name.")
output = together(
    click.option(
        "--out",
        type=click.Path(path_type=Path),
        default="output",
        show_default=True,
        metavar="DIR",
        help="Folder for the files.",
    ),
    force,
)
seed = click.option(
    "--seed",
    type=int,
    metavar="N",
    callback=_seed,
    help="The same seed and input give the same files.  [default: random]",
)
jobs = click.option(
    "--jobs",
    type=click.IntRange(1, limits.JOBS),
    metavar="N",
    help="Processes to use.  [default: all cores]",
)
paper = click.option(
    "--paper",
    metavar="NAME",
    help="a4, letter, a3, tabloid, legal, a5, or a size such as 300x400mm.  [default: by locale]",
)
kerf = length("--kerf", "0mm", "Width that the cutter burns away, such as 0.15mm.")
lang = click.option("--lang", metavar="CODE", help="Language, such as en, es, fr, de or hu.")
reading = together(
    lang,
    click.option(
        "--accents",
        type=click.Choice(["auto", "keep", "drop"]),
        default="auto",
        help="Accents in the grid.  [default: as the language's puzzles do]",
    ),
    click.option("--encoding", metavar="NAME", help="Encoding of the files, such as cp1250."),
    click.option("--column", metavar="NAME|N", help="The column of a table that holds the words."),
)
blocking = together(
    click.option("--block", multiple=True, metavar="WORD|FILE", help="Also keep these words out."),
    click.option(
        "--allow", multiple=True, metavar="WORD|FILE", help="Take these off the blocklist."
    ),
)
