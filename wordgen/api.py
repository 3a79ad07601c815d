"""The public functions. They take and return plain values, and work in the calling process."""

import random
import warnings
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from wordgen.products.cards.files import deck_files
from wordgen.products.cards.make import make_deck, use_template
from wordgen.products.job import Job
from wordgen.products.runfile import Run, encode_run, load_run
from wordgen.products.sheets.make import SheetOrder, make_sheets, sheet_requests
from wordgen.products.sheets.pages.layout import plan_sheet
from wordgen.support.errors import WordgenError, WordgenWarning
from wordgen.support.output import File, check_writable, save
from wordgen.words.entries import WordList
from wordgen.words.reader import ReadOptions, list_from_words
from wordgen.wordsearch.draw import LEVELS
from wordgen.wordsearch.generate import generate

Place = str | PathLike[str]


def make_puzzle(
    words: Iterable[str],
    *,
    size: int | str | None = None,
    directions: str = "all",
    shape: str = "rectangle",
    message: str = "",
    lang: str | None = None,
    seed: int | None = None,
) -> dict[str, Any]:
    """One certified puzzle, as a run file holds it."""
    job = _job(seed, lang)
    order = SheetOrder(size=_text(size), directions=directions, shape=shape, message=message)
    roomy = plan_sheet({"paper": "a3"}, {}, 1)  # nothing is printed, so no page limits the grid
    (request,) = sheet_requests([_list(words, job)], 1, order, roomy, job)
    puzzle: dict[str, Any] = msgspec.to_builtins(generate(request))
    _warn(job, 3)
    return puzzle


def write_sheets(
    words: Iterable[str],
    out: Place = "output",
    *,
    count: int = 1,
    title: str = "",
    size: int | str | None = None,
    directions: str = "all",
    shape: str = "rectangle",
    message: str = "",
    lang: str | None = None,
    paper: str = "a4",
    seed: int | None = None,
) -> list[Path]:
    """Write worksheets, their answers and the run file, and return the three paths."""
    check_writable(Path(out))
    job, run = _job(seed, lang), Run(kind="sheets", layout={"paper": paper}, puzzles=[])
    order = SheetOrder(count, None, _text(size), directions, None, shape, message, title)
    return _save(run, make_sheets(run, [_list(words, job)], order, job), Path(out), job)


def write_cards(
    out: Place = "output",
    *,
    count: int = 20,
    themes: Iterable[str] = (),
    difficulty: str = "medium",
    template: Place = "default",
    lang: str | None = None,
    paper: str = "a4",
    seed: int | None = None,
) -> list[Path]:
    """Write a deck, its answer booklet and the run file, and return the three paths."""
    if difficulty not in LEVELS:
        raise WordgenError(f"there is no difficulty '{difficulty}'. Use {', '.join(LEVELS)}.")
    check_writable(Path(out))
    job, run = _job(seed, lang), Run(kind="cards", layout={"paper": paper}, puzzles=[])
    use_template(run, str(template))
    make_deck(run, job.themes(_each(themes)), count, difficulty, job)
    return _save(run, deck_files(run, job), Path(out), job)


def verify_run(path: Place) -> list[str]:
    """A line for each fault in a run file's puzzles; none if they keep every promise."""
    run = load_run(Path(path))
    return [
        f"puzzle {number}: {fault.code}: {fault.message}"
        for number, puzzle in enumerate(run.puzzles, 1)
        for fault in run.faults(puzzle)
    ]


def _job(seed: int | None, lang: str | None) -> Job:
    return Job(random.randrange(10**6) if seed is None else seed, reading=ReadOptions(lang))


def _each(values: Iterable[str]) -> list[str]:
    """A lone string is one value, not its letters."""
    return [values] if isinstance(values, str) else list(values)


def _list(words: Iterable[str], job: Job) -> WordList:
    return list_from_words(_each(words), job.reading)


def _text(size: int | str | None) -> str | None:
    return None if size is None else str(size)


def _save(run: Run, files: Iterable[File], out: Path, job: Job) -> list[Path]:
    paths = save(out, run.kind, [*files, (".json", encode_run(run))])
    _warn(job, 4)
    return paths


def _warn(job: Job, caller_depth: int) -> None:
    for text in dict.fromkeys(job.notes + job.warnings):
        warnings.warn(text, WordgenWarning, stacklevel=caller_depth)
