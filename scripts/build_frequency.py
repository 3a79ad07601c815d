"""Rebuild wordlists/frequency/themes-*.txt from wordfreq, after any change to a theme.

python scripts/build_frequency.py
"""

from collections import defaultdict

from wordgen.support.resources import WORDLISTS
from wordgen.words.frequency import zipf
from wordgen.words.themes import all_themes, theme_languages

CREDIT = "# Derived from wordfreq by Robyn Speer, CC BY-SA 4.0. Made by scripts/build_frequency.py."


def theme_rows(code: str) -> list[str]:
    """A row for each Zipf value, followed by the theme words that have it."""
    by_value = defaultdict(list)
    for word in sorted({word for theme in all_themes(code) for word in theme.words}):
        by_value[round(zipf(word, code), 1)].append(word)
    return ["\t".join([f"{value:.1f}", *by_value[value]]) for value in sorted(by_value)]


def main() -> None:
    for code in theme_languages():
        text = "\n".join([CREDIT, *theme_rows(code), ""])
        path = WORDLISTS / "frequency" / f"themes-{code}.txt"
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
