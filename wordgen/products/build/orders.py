"""Turning a product's keys into a run that is ready to be made. Paths start from `folder`."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from wordgen.products.book.make import BookOrder, make_book
from wordgen.products.book.pages.design import design_book
from wordgen.products.book.trims import find_trim
from wordgen.products.build.spec import (
    BookSpec,
    CardsSpec,
    KitSpec,
    PuzzleSpec,
    Several,
    SheetsSpec,
    several,
)
from wordgen.products.cards.deck import open_deck
from wordgen.products.cards.files import check_printable, use_brand, use_press
from wordgen.products.cards.make import make_deck, use_template
from wordgen.products.cards.template import override, template_path
from wordgen.products.job import Job, check_count
from wordgen.products.runfile import Run
from wordgen.products.sheets.make import SheetOrder, fill_sheets
from wordgen.products.sheets.pages.layout import plan_sheet
from wordgen.render.units import MM
from wordgen.support.errors import WordgenError
from wordgen.support.inputs import attach
from wordgen.support.pictures import attach_picture
from wordgen.support.schema import suggest
from wordgen.words.entries import WordList
from wordgen.words.reader import (
    ReadOptions,
    looks_like_path,
    read_lists,
    read_names,
    words_or_files,
)
from wordgen.wordsearch.masks import SHAPE_NAMES

GAMES = 20


def beside(folder: Path, name: str) -> Path:
    """A file that the build file names. Windows' backslashes work everywhere."""
    return folder / name.replace("\\", "/")


def read_words(spec: PuzzleSpec, job: Job, folder: Path) -> list[WordList]:
    """The product's lists. Its way of reading them and its blocklist go into `job`."""
    job.reading = ReadOptions(spec.lang, spec.accents, spec.encoding, spec.column)
    job.block, job.allow = (_words_or_files(v, job, folder) for v in (spec.block, spec.allow))
    paths = [_file(folder, name) for name in several(spec.words)]
    return read_lists(paths, job.reading) + job.themes(several(spec.theme))


def _file(folder: Path, name: str) -> str:
    """Never "-": a build that read standard input would not repeat."""
    path = str(beside(folder, name))
    return os.path.join(os.curdir, path) if path == "-" else path


def _words_or_files(values: Several, job: Job, folder: Path) -> tuple[str, ...]:
    words: list[str] = []
    for value in several(values):
        # By its form alone, so that what happens to lie in the working folder plays no part.
        if looks_like_path(value):
            words += words_or_files([os.path.join(os.curdir, beside(folder, value))], job.reading)
        else:
            words += filter(None, map(str.strip, value.split(",")))
    return tuple(words)


def card_run(spec: CardsSpec | KitSpec, keys: dict[str, Any], folder: Path) -> Run:
    """A run with its template, colours and brand."""
    run = Run(kind="cards", layout={"paper": spec.paper}, puzzles=[])
    template = template_path(spec.template.replace("\\", "/"), folder)
    font = beside(folder, spec.font) if spec.font else None
    use_template(run, str(template.absolute()), spec.ink_saver, font)
    run.template = override(run.template, {"colours": keys.get("colours", {})})
    notice, logo = " ".join(several(spec.copyright)), spec.logo and beside(folder, spec.logo)
    use_brand(run, spec.title or None, notice or None, logo or None)
    return run


def plan_run(
    spec: CardsSpec | BookSpec | SheetsSpec, keys: dict[str, Any], job: Job, folder: Path
) -> tuple[Run, Callable[[], None]]:
    """The empty run, with all its files read and checked, and what fills it with puzzles."""
    if spec.count is not None:
        check_count(spec.count)
    lists = read_words(spec, job, folder)
    job.language()  # refuses an unknown `lang` now, not when the product's turn comes
    if isinstance(spec, CardsSpec):
        run = card_run(spec, keys, folder)
        if spec.back_offset:
            run.layout["back_offset"] = tuple(round(shift / MM, 3) for shift in spec.back_offset)
        if spec.press:
            use_press(run, {} if spec.press is True else keys["press"], folder)
        check_printable(open_deck(run))
        return run, partial(make_deck, run, lists, spec.count or GAMES, spec.difficulty, job)

    order: dict[str, Any] = {
        "count": spec.count,
        "pick": spec.pick,
        "size": spec.size,
        "directions": ",".join(several(spec.directions)) or None,
        "difficulty": spec.difficulty,
        "shape": _shape(spec.shape, folder),
    }
    if isinstance(spec, BookSpec):
        run = _book_run(spec, folder)
        design_book(run.layout, run.files, job.language().code)
        return run, partial(make_book, run, lists, BookOrder(**order), job)
    run = Run(kind="sheets", layout={"paper": spec.paper}, puzzles=[])
    _use_page_keys(run, spec, "per_page", folder)
    plan_sheet(run.layout, run.files, 1)
    if spec.names:
        reading = ReadOptions(spec.lang, encoding=spec.encoding)
        order["names"] = read_names(_file(folder, spec.names), reading)
    sheets = SheetOrder(**order, message=spec.message, title=spec.title or None)
    return run, partial(fill_sheets, run, lists, sheets, job)


def _shape(name: str, folder: Path) -> str:
    if name.lower() in (*SHAPE_NAMES, "square"):
        return name
    if not (path := beside(folder, name)).suffix and not os.path.isfile(path):
        raise WordgenError(f"there is no `shape` '{name}'. {suggest(name, SHAPE_NAMES)}")
    return str(path)


def _book_run(spec: BookSpec, folder: Path) -> Run:
    run = Run(kind="book", layout={"trim": find_trim(spec.trim).name.lower()}, puzzles=[])
    _use_page_keys(run, spec, "answers_per_page", folder)
    texts = {
        "title": spec.title or None,
        "subtitle": spec.subtitle,
        "author": spec.author or None,
        "copyright": "\n".join(several(spec.copyright)) or None,
    }
    run.layout |= {key: text for key, text in texts.items() if text is not None}
    if spec.logo:
        run.layout["logo"] = attach_picture(beside(folder, spec.logo), run.files)
    return run


def _use_page_keys(run: Run, spec: BookSpec | SheetsSpec, own_key: str, folder: Path) -> None:
    keys = own_key, "bank", "lowercase", "large_print"
    run.layout |= {key: getattr(spec, key) for key in keys if getattr(spec, key)}
    if spec.font:
        run.layout["font"] = attach(beside(folder, spec.font), run.files)
