"""`wordgen words check`: a list as it was understood."""

from typing import Any

import click

from wordgen.cli import console, options
from wordgen.support.wording import counted
from wordgen.words.blocklist import load_blocklist
from wordgen.words.entries import WordList
from wordgen.words.language import get_language
from wordgen.words.reader import ReadOptions, read_lists, words_or_files
from wordgen.words.review import Flag, review

_WIDEST_COLUMN = 30


@click.group("words")
def command() -> None:
    """Look at a word list before printing it.

    \b
    Example:
      wordgen words check week12.xlsx
    """


@command.command()
@click.argument(
    "paths", nargs=-1, required=True, metavar="PATH...", type=click.Path(readable=False)
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
@options.reading
@options.blocking
def check(
    paths: tuple[str, ...],
    as_json: bool,
    block: tuple[str, ...],
    allow: tuple[str, ...],
    **reading: Any,
) -> None:
    """Show how a list was understood.

    PATH is a file, a folder, or - for standard input. Likely misspellings, rare words, words
    inside other words and blocklisted words are flagged as warnings.

    \b
    Examples:
      wordgen words check week12.xlsx
      wordgen words check animales.csv --lang es --column 2 --json
    """
    read_options = ReadOptions(**reading)
    blocked, allowed = (words_or_files(values, read_options) for values in (block, allow))
    reports = []
    for index, word_list in enumerate(read_lists(paths, read_options)):
        language = get_language(word_list.lang, read_options.accents)
        flags = review(word_list, language, load_blocklist(language, blocked, allowed))
        if as_json:
            reports.append(_report(word_list, flags))
        else:
            console.say("\n" * bool(index) + _table(word_list, language.name))
        for note in word_list.notes:
            console.note(note)
        for flag in flags:
            console.warn(f"{word_list.source}: {flag.message}")
    if as_json:
        console.say_json({"lists": reports})


def _report(word_list: WordList, flags: list[Flag]) -> dict[str, Any]:
    return {
        "title": word_list.title,
        "lang": word_list.lang,
        "source": word_list.source,
        "words": [
            {"text": entry.text, "answer": entry.answer, "clue": entry.clue}
            for entry in word_list.entries
        ],
        "notes": word_list.notes,
        "warnings": [flag._asdict() for flag in flags],
    }


def _table(word_list: WordList, language_name: str) -> str:
    entries = word_list.entries
    rows = [("Word", "In the grid", "Clue" if any(entry.clue for entry in entries) else "")]
    rows += ((entry.text, entry.answer, entry.clue or "") for entry in entries)
    first, second = (min(_WIDEST_COLUMN, max(len(row[i]) for row in rows)) for i in (0, 1))
    count = counted(len(entries), "word")
    lines = [f"{word_list.title or word_list.source}: {count}, {language_name}"]
    lines += (
        f"  {text:{first}}  {answer:{second}}  {clue}".rstrip() for text, answer, clue in rows
    )
    return "\n".join(lines)
