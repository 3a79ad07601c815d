"""The stems of a Hunspell .dic file."""

import re

from wordgen.words.forms.draft import Item


def is_hunspell(text: str) -> bool:
    """A count on the first line. Word's custom dictionaries, also named .dic, have none."""
    return bool(re.match(r"\s*\d+ *(#.*)?\n", text[:500]))


def stems(text: str) -> list[Item]:
    """Each stem without its flags and fields. Indented lines and # lines are comments."""
    items = []
    stem = re.compile(r"(?:\\/|(?! +\w\w:)[^/\t])*")
    lines = enumerate(text.split("\n"), 1)
    next(line for _, line in lines if line.strip())  # the count
    for number, line in lines:
        if line and line[0] not in "\t #/":
            word = line.partition("/")[0]
            if not word.isalpha() and (found := stem.match(line)):
                word = found[0].replace("\\/", "/").strip()
            items.append(Item(number, word))
    return items
