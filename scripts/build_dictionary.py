"""Rebuild scowl-50.txt and not-words.txt in wordlists/dictionary/ from Debian's scowl package.

apt-get install scowl && python scripts/build_dictionary.py
"""

import shutil
from collections.abc import Iterable
from pathlib import Path

from wordgen.support.resources import WORDLISTS
from wordgen.words.language import get_language

SCOWL = Path("/usr/share/dict/scowl")
COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
FOLDER = WORDLISTS / "dictionary"
SPELLINGS = ("english", "american", "british")
LONGEST_NAME = 6  # longer ones fit on no usual board
answer = get_language("en").answer


def entries(spellings: Iterable[str], kinds: Iterable[str], largest: int) -> set[str]:
    """SCOWL's entries up to a size: 50 is an everyday dictionary, and 70 a large one."""
    paths = (
        path
        for spelling in spellings
        for kind in kinds
        for path in SCOWL.glob(f"{spelling}-{kind}.*")
    )
    lists = (path.read_text(encoding="utf-8") for path in paths if int(path.suffix[1:]) <= largest)
    return {word for text in lists for word in text.split() if word.isalpha()}


def write(name: str, words: list[str]) -> None:
    (FOLDER / name).write_text("".join(f"{word}\n" for word in words), "utf-8", newline="\n")
    print(f"{name}: {len(words):,} words")


def main() -> None:
    words = filter(str.islower, entries(SPELLINGS, ["words"], 50))  # leaves out OK, pH and the like
    # Tiles spell resume and résumé alike, so only the plainer one is kept.
    by_answer: dict[str, str] = {}
    for word in sorted(words, key=lambda word: (not word.isascii(), word)):
        by_answer.setdefault(answer(word), word)
    write("scowl-50.txt", [by_answer[key] for key in sorted(by_answer)])

    others = entries(
        "*", ("abbreviations", "proper-names", "upper", "roman-numerals", "hacker"), 70
    )
    ordinary = filter(str.islower, entries("*", ["words"], 70))
    not_words = set(map(answer, others)) - set(map(answer, ordinary))
    write("not-words.txt", sorted(word for word in not_words if len(word) <= LONGEST_NAME))
    shutil.copyfile(COPYRIGHT, FOLDER / "COPYRIGHT")


if __name__ == "__main__":
    main()
