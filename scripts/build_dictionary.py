"""Rebuild wordlists/dictionary/ from Debian's scowl package.

apt-get install scowl && python scripts/build_dictionary.py
"""

import shutil
from pathlib import Path

from wordgen.support.resources import WORDLISTS
from wordgen.words.spelling import spell

SCOWL = Path("/usr/share/dict/scowl")
COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
SPELLINGS = ("english", "american", "british")
SIZES = (10, 20, 35, 40, 50)


def main() -> None:
    words = {
        word
        for spelling in SPELLINGS
        for size in SIZES
        for word in (SCOWL / f"{spelling}-words.{size}").read_text(encoding="utf-8").split()
        if word.isalpha() and word.islower()  # leaves out possessives, and OK, pH and the like
    }
    # Tiles spell resume and résumé alike, so only the plainer one is kept.
    by_answer: dict[str, str] = {}
    for word in sorted(words, key=lambda word: (not word.isascii(), word)):
        by_answer.setdefault(spell(word, "en", "auto"), word)
    folder = WORDLISTS / "dictionary"
    text = "".join(f"{by_answer[answer]}\n" for answer in sorted(by_answer))
    (folder / "scowl-50.txt").write_text(text, encoding="utf-8", newline="\n")
    shutil.copyfile(COPYRIGHT, folder / "COPYRIGHT")
    print(f"{len(by_answer):,} words")


if __name__ == "__main__":
    main()
