"""Reading tables, and asking the user about those that are unclear."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from wordgen.support.errors import WordgenError
from wordgen.support.messages import Changes, Remedy
from wordgen.words.options import ReadOptions, own_reading_text
from wordgen.words.reading.table import Doubt, Table

Result = TypeVar("Result")
_MOST_CHOICES = 4
_TRIED_ROWS = 5000  # of a table, to see what a choice gives


def settled(
    tables: Sequence[tuple[Table, ReadOptions]],
    read: Callable[[Table, ReadOptions], Result],
    describe: Callable[[Result], str],
    alone: bool = True,
) -> list[Result]:
    """What `read` gives for each table, or else an error with the choices for one that is unclear.

    A choice is plain options only if it is for all of the tables, and they are `alone` in being
    read with these options. Otherwise it is a `read_as` for each table that has the same doubt.
    """
    results, doubts = [], []
    for table, options in tables:
        try:
            results.append(read(table, options))
        except Doubt as doubt:
            doubts.append((table, options, doubt))
    if not doubts:
        return results
    table, options, first = doubts[0]

    def tried(doubt: Doubt, before: Changes) -> Iterator[tuple[str, Changes]]:
        """Each choice that works. One that meets another doubt is settled by that one's choices."""
        for choice in doubt.choices:
            changes = {**before, **choice}
            try:
                sample = replace(table, rows=table.rows[:_TRIED_ROWS])
                yield describe(read(sample, options.changed(changes))), changes
            except Doubt as further:
                if changes != before and further.question != doubt.question:
                    yield from islice(tried(further, changes), 2 if len(doubt.choices) < 3 else 1)
            except WordgenError as error:
                if error.message.code == "garbled":  # no other reading would mend it
                    raise

    choices: dict[str, Changes] = {}
    for description, changes in tried(first, {}):
        choices.setdefault(description, changes)
    alike = [other.source for other, _, doubt in doubts if doubt.choices == first.choices]
    if not alone or len(alike) < len(tables) or options.read_as:
        choices = {text: for_files(alike, changes, options) for text, changes in choices.items()}
    raise WordgenError(
        "unclear",
        "it is not clear {question}. Say how to read it.",
        source=table.source,
        remedies=[Remedy(changes, text) for text, changes in choices.items()][:_MOST_CHOICES],
        question=first.question,
    )


def for_files(names: Sequence[str], changes: Changes, options: ReadOptions) -> Changes:
    """The change that applies `changes` to these files alone, and keeps the earlier choices."""
    readings = [*options.read_as, *((name, changes) for name in names)]
    return {"read_as": list(dict.fromkeys(map(own_reading_text, readings)))}
