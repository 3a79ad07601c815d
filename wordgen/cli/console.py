"""What the terminal shows: results on stdout; progress, warnings and errors on stderr."""

import json
import os
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import click

from wordgen.cli.progress import ProgressLine
from wordgen.cli.voice import COMMAND_LINE
from wordgen.support.messages import Message, Remedy, Voice

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_MOST_REMARKS = 25  # of each sort; a long run could otherwise bury its summary

_line = ProgressLine()
progress, showing_progress = _line.progress, _line.showing


def worded(text: str | Message, voice: Voice = COMMAND_LINE) -> str:
    """Users' text may hold escape sequences, which a terminal would obey, so they are spelled."""
    text = text if isinstance(text, str) else text.worded(voice)
    return _CONTROLS.sub(lambda match: f"\\x{ord(match[0]):02x}", text)


def say(text: str | Message = "") -> None:
    with _line.cleared():
        click.echo(worded(text))


def say_all(lines: Iterable[str | Message]) -> None:
    for line in lines:
        say(line)


def say_json(value: Any) -> None:
    utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    with _line.cleared():
        click.echo(json.dumps(value, indent=2, ensure_ascii=not utf8))


def say_files(paths: Sequence[Path]) -> None:
    """The files written; a subfolder of many stands for its contents."""
    folders: dict[Path, list[Path]] = {}
    for path in paths:
        folders.setdefault(path.parent, []).append(path)
    top = min((len(folder.parts) for folder in folders), default=0)
    for folder, files in folders.items():
        if len(folder.parts) > top and len(files) > 3:
            say(f"  {folder} ({len(files)} files)")
        else:
            say("\n".join(f"  {file}" for file in files))


def note(text: str | Message) -> None:
    _aside(f"Note: {worded(text)}")


def warn(text: str | Message) -> None:
    _aside(f"Warning: {worded(text)}")


def error(text: str | Message, voice: Voice = COMMAND_LINE) -> None:
    _aside(f"Error: {worded(text, voice)}")


def errors(messages: Iterable[Message]) -> int:
    """Show each, and return how many there were."""
    return sum(1 for _ in map(error, messages))


def remarks(
    notes: Iterable[Message], warnings: Iterable[Message], voice: Voice = COMMAND_LINE
) -> None:
    """Each different note and warning once."""
    for show, messages in ((note, notes), (warn, warnings)):
        different = list(dict.fromkeys(worded(message, voice) for message in messages))
        for text in different[:_MOST_REMARKS]:
            show(text)
        if (more := len(different) - _MOST_REMARKS) > 0:
            show(f"and {more} more. `wordgen words check` shows all of a list's.")


def can_ask() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def choose(question: Message, choices: Sequence[Remedy]) -> Remedy:
    _aside(worded(question))
    for number, choice in enumerate(choices, 1):
        _aside(
            worded(f"  {number}. {choice.description}  ({COMMAND_LINE.settings(choice.changes)})")
        )
    try:
        picked: int = click.prompt("Which is right", type=click.IntRange(1, len(choices)), err=True)
    except click.Abort:
        raise KeyboardInterrupt from None
    return choices[picked - 1]


def _aside(text: str) -> None:
    """A run goes on when nobody reads standard error any more."""
    try:
        with _line.cleared():
            click.echo(text, err=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # or the last flush would fail too
