"""What a word bank says: the same for a printed page, a Word file and a book."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from wordgen.products.word_pictures import Picture
from wordgen.render import bidi
from wordgen.words.language import Language
from wordgen.wordsearch.puzzle import Puzzle, Word


class Item(NamedTuple):
    text: str  # empty where a picture stands in the word's place
    number: int = 0  # a clue's; 0 for an item that is ticked instead
    picture: Picture | None = None
    letters: int = 0  # how many its line must hold; 0 if it has no line to write on
    done: str = ""  # its word, if that has been found as an example


def bank_items(
    puzzle: Puzzle,
    bank: str,
    lowercase: bool = False,
    pictures: Sequence[Picture | None] = (),
    in_order: bool = False,
    example: Word | None = None,
) -> tuple[Item, ...]:
    """The items for a value of the option `bank`. `pictures` is from `word_pictures`.

    Words are in the language's alphabetical order, unless `in_order` keeps the list's own. Clues
    and pictures always keep it, so that the key does too.
    """
    if bank == "none":
        return ()
    language, words = puzzle.language, puzzle.words
    texts = [word.text for word in words]
    if lowercase and all(map(str.isupper, texts)):  # otherwise capitals mean something
        texts = list(map(language.lower_text, texts))
    order = list(range(len(words)))
    if not in_order and bank != "clues" and not (bank == "pictures" and pictures):
        order.sort(key=_sort_keys(words, language).__getitem__)
    items = []
    for at in order:
        word, text, picture = words[at], texts[at], pictures[at] if pictures else None
        done, number, letters = text if word is example else "", 0, 0
        if bank == "clues":
            clue = word.clue or _initial(word, language, lowercase)
            text, number, letters = (
                f"{clue}\xa0({_lengths(word, language, clue)})",
                at + 1,
                len(text),
            )
        elif bank == "pictures" and pictures:
            text, letters = "" if picture else text, len(text)
        elif bank == "initials" and not done:
            text = _initial(word, language, lowercase)
        elif bank == "both" and word.clue:
            text = f"{text}\xa0– {word.clue}"
        items.append(Item(text, number, picture, letters, done))
    return tuple(items)


def _sort_keys(words: Sequence[Word], language: Language) -> Sequence[Any]:
    answers, alphabet = [word.answer for word in words], language.alphabet
    letters = "".join(answers)
    if letters.isascii() and letters.isalpha() and not (alphabet.sorts_as or alphabet.sorts_after):
        return answers  # the same order, far sooner
    return [language.sort_key(word.hidden or word.text) for word in words]


def _lengths(word: Word, language: Language, clue: str) -> str:
    """As a crossword gives them: 4,8 for two words, and 1-5 for T-shirt."""
    lengths, joint = "", ""
    # With no space, two numbers would be read as one, which runs from the left in every script.
    comma = ", " if bidi.direction(clue) == "rtl" else ","
    parts = re.split(r"([\s‐‑–-]+)", word.hidden or word.text)
    counts = [len(language.cells(part)) for part in parts[::2]]
    if sum(counts) != word.length:
        return str(word.length)
    for count, after in zip(counts, [*parts[1::2], ""], strict=True):
        if count:
            lengths += f"{joint}{count}"
            joint = "-" if len(after) == 1 and not after.isspace() else comma
    return lengths


def _initial(word: Word, language: Language, lowercase: bool) -> str:
    first = word.letters[0]
    return (language.lower(first) if lowercase else first) + "\xa0_" * (word.length - 1)
