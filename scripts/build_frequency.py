"""Rebuild the tables in wordlists/frequency/ from wordfreq.

python scripts/build_frequency.py themes     # after any change to a theme
python scripts/build_frequency.py letters    # after any change to an alphabet
"""

import argparse
import unicodedata
from collections import Counter, defaultdict

import wordfreq

from wordgen.support.resources import WORDLISTS
from wordgen.words.alphabets import ALPHABETS
from wordgen.words.frequency import zipf
from wordgen.words.spelling import serbian_cyrillic, spell
from wordgen.words.themes import read_theme, theme_languages, theme_names

CREDIT = "# Derived from wordfreq by Robyn Speer, CC BY-SA 4.0. Made by scripts/build_frequency.py."
WORDS_COUNTED = 20_000


def letter_row(code: str) -> str:
    """Letters per million, in common words of 3 or more letters.

    Each word counts by the square root of its frequency. Filler has to resemble listed words,
    and in running text a few words such as THE would set the frequencies.
    """
    capitals = ALPHABETS[code].letters + ALPHABETS[code].accented
    frequencies = wordfreq.get_frequency_dict("sh" if code == "sr" else code, "small")
    counts: dict[str, float] = defaultdict(float)
    for word, frequency in Counter(frequencies).most_common(WORDS_COUNTED):
        text = serbian_cyrillic(word) if code == "sr" else unicodedata.normalize("NFC", word)
        answer = spell(text, code, "keep")
        if len(answer) >= 3 and set(answer) <= set(capitals):
            for letter in answer:
                counts[letter] += frequency**0.5
    scale = 1e6 / sum(counts.values())
    return " ".join([code, *(f"{c}={max(1, round(counts[c] * scale))}" for c in capitals)])


def theme_rows(code: str) -> list[str]:
    """A row for each Zipf value, followed by the theme words that have it."""
    words = {word for slug in theme_names(code) for word in read_theme(code, slug)[1]}
    by_value = defaultdict(list)
    for word in sorted(words):
        by_value[round(zipf(word, code), 1)].append(word)
    return ["\t".join([f"{value:.1f}", *by_value[value]]) for value in sorted(by_value)]


def write(name: str, rows: list[str]) -> None:
    text = "\n".join([CREDIT, *rows, ""])
    (WORDLISTS / "frequency" / name).write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the tables in wordlists/frequency/.")
    parser.add_argument("tables", choices=["letters", "themes"])
    if parser.parse_args().tables == "letters":
        write("letters.txt", [letter_row(code) for code in ALPHABETS])
    else:
        for code in theme_languages():
            write(f"themes-{code}.txt", theme_rows(code))


if __name__ == "__main__":
    main()
