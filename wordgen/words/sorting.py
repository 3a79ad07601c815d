"""Dictionary order, by each language's own alphabet."""

import re
from collections.abc import Callable
from functools import cache

from wordgen.words.alphabets import alphabet_of, changes
from wordgen.words.spelling import replacer, speller, without_accents

_LAST = 0x10FF00  # code points from here sort after every letter


@cache
def sort_key(code: str) -> Callable[[str], tuple[str, str]]:
    """A key for sorting texts. Case, spaces and punctuation do not count; accents settle ties."""
    alphabet, spelling = alphabet_of(code), speller(code, "keep")
    same = replacer(changes(alphabet.sorts_as))
    placed = replacer(
        {
            letter: leader + chr(_LAST + place)
            for leader, followers in alphabet.sorts_after.items()
            for place, equals in enumerate(followers.split())
            for letter in equals.split("/")
        }
    )

    def key(text: str) -> tuple[str, str]:
        words = spelling.words(text)
        letters = placed(same(spelling.parted(words))).replace(" ", "")
        if not letters.isalpha():  # so that 9 comes before 10
            letters = re.sub("[0-9]+", lambda number: number[0].zfill(20), letters)
        return letters if letters.isascii() else without_accents(letters), words

    return key
