"""What the commands that make puzzles share: their word options, and finishing a run."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import click

from wordgen.cli import console, options
from wordgen.products.job import Job
from wordgen.products.runfile import load_run
from wordgen.support.output import File, check_writable, save
from wordgen.words.entries import WordList
from wordgen.words.reader import ReadOptions, read_lists, words_or_files
from wordgen.wordsearch.draw import LEVELS
from wordgen.wordsearch.masks import SHAPE_NAMES

_MOST_NOTES = 25


def _answers_of(_context: Any, _option: Any, paths: Sequence[Path]) -> frozenset[str]:
    return frozenset().union(*(load_run(path).answers for path in paths))


avoid = click.option(
    "--avoid",
    multiple=True,
    type=click.Path(path_type=Path),
    metavar="RUN.json",
    callback=_answers_of,
    help="Use no word of this earlier run. Repeatable.",
)
word_options = options.together(
    click.option(
        "--words",
        multiple=True,
        metavar="PATH",
        help="A word list, a folder of lists, or - for standard input. Repeatable.",
    ),
    click.option("--theme", multiple=True, metavar="NAME", help="A bundled theme. Repeatable."),
    options.reading,
    options.blocking,
    avoid,
)
run_options = options.together(options.seed, options.jobs, options.output)
font = click.option(
    "--font", type=click.Path(path_type=Path), metavar="FILE", help="A TrueType font for the words."
)
pick = click.option(
    "--pick", type=click.IntRange(1), metavar="N", help="Draw this many words for each puzzle."
)
shape = click.option(
    "--shape",
    default="rectangle",
    metavar="NAME|FILE",
    help=f"{', '.join(SHAPE_NAMES)}, or a text or picture file.",
)
text_options = options.together(
    click.option(
        "--bank",
        type=click.Choice(["words", "clues", "initials", "none"]),
        help="What the list under the grid shows.  [default: words]",
    ),
    click.option("--lowercase", is_flag=True, help="Small letters, in a font for early readers."),
    click.option("--large-print", is_flag=True, help="Nothing under 16 pt."),
)
picture_options = options.together(
    click.option("--png", is_flag=True, help="Also write a PNG picture of each puzzle."),
    click.option("--svg", is_flag=True, help="Also write an SVG picture of each puzzle."),
    click.option(
        "--dpi",
        type=click.IntRange(30, 1200),
        default=300,
        metavar="N",
        help="Resolution of PNG pictures.  [default: 300]",
    ),
)


def difficulty(default: str | None, help: str) -> Callable[[options.Function], options.Function]:
    choice = click.Choice(list(LEVELS))
    return click.option("--difficulty", type=choice, default=default, show_default=True, help=help)


def start_job(given: dict[str, Any]) -> tuple[Job, list[WordList]]:
    """The job and the lists that `word_options` and `run_options` describe."""
    check_writable(given["out"])
    reading = ReadOptions(given["lang"], given["accents"], given["encoding"], given["column"])
    job = Job(
        seed=given["seed"],
        jobs=given["jobs"],
        reading=reading,
        block=tuple(words_or_files(given["block"], reading)),
        allow=tuple(words_or_files(given["allow"], reading)),
        avoid=given["avoid"],
        progress=console.progress,
    )
    return job, read_lists(given["words"], reading) + job.themes(given["theme"])


def picture_kinds(given: dict[str, Any]) -> list[str]:
    return [kind for kind in ("png", "svg") if given[kind]]


def finish(
    stem: str,
    files: Iterable[File],
    job: Job,
    given: dict[str, Any],
    made: str,
    advice: Sequence[str],
) -> None:
    """Save the files, and end with what was made, where it is, the seed and how to print it."""
    paths = save(given["out"], stem, files, given["force"])
    show_remarks(job.notes, job.warnings)
    console.say(made)
    console.say_files(paths)
    console.say("\n".join([f"Seed: {job.seed}", *advice]))


def show_remarks(notes: Sequence[str], warnings: Sequence[str]) -> None:
    notes = list(dict.fromkeys(notes))
    for text in notes[:_MOST_NOTES]:
        console.note(text)
    if len(notes) > _MOST_NOTES:
        console.note(f"and {len(notes) - _MOST_NOTES} more. The .json file lists every word used.")
    console.warn_all(warnings)
