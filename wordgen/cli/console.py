"""What the terminal shows: results on stdout; progress, warnings and errors on stderr."""

import json
import re
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

Item = TypeVar("Item")

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_MOST_WARNINGS = 25


def say(text: str = "") -> None:
    click.echo(_plain(text))


def say_json(value: Any) -> None:
    utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    click.echo(json.dumps(value, indent=2, ensure_ascii=not utf8))


def warn(text: str) -> None:
    click.echo(f"Warning: {_plain(text)}", err=True)


def note(text: str) -> None:
    click.echo(f"Note: {_plain(text)}", err=True)


def error(text: str) -> None:
    click.echo(f"Error: {_plain(text)}", err=True)


def warn_all(warnings: Iterable[str]) -> None:
    """Each different warning once; a long run could otherwise bury its summary."""
    different = list(dict.fromkeys(warnings))
    for text in different[:_MOST_WARNINGS]:
        warn(text)
    if len(different) > _MOST_WARNINGS:
        warn(f"and {len(different) - _MOST_WARNINGS} more. `wordgen words check` shows a list's.")


def say_files(paths: Sequence[Path]) -> None:
    """The files written; a subfolder of many stands for its contents."""
    folders: dict[Path, list[Path]] = {}
    for path in paths:
        folders.setdefault(path.parent, []).append(path)
    for index, (folder, files) in enumerate(folders.items()):
        if index and len(files) > 3:
            say(f"  {folder} ({len(files)} files)")
        else:
            say("\n".join(f"  {file}" for file in files))


def progress(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    """Pass `items` through, with a bar on a terminal once the job has proved slow."""
    if not sys.stderr.isatty():
        yield from items
        return
    due, line = time.monotonic() + 0.5, ""
    try:
        for done, item in enumerate(items, 1):
            if time.monotonic() >= due:
                due = time.monotonic() + 0.1
                line = f"{label} [{'#' * (30 * done // total):-<30}] {done:,} of {total:,}"
                click.echo("\r" + line, err=True, nl=False)
            yield item
    finally:
        if line:
            click.echo("\r" + " " * len(line) + "\r", err=True, nl=False)


def _plain(text: str) -> str:
    """Users' text may hold escape sequences, which a terminal would obey."""
    return _CONTROLS.sub(lambda match: f"\\x{ord(match[0]):02x}", text)
