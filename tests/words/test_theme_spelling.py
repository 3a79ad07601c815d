"""The Spanish, French, German and Hungarian themes pass their Hunspell dictionaries."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

THEMES = Path(__file__).resolve().parents[2] / "wordlists" / "themes"
DICTIONARIES = {"es": "es_ES", "fr": "fr_FR", "de": "de_DE", "hu": "hu_HU"}
MADE_UP = "blorquenz"
# A right spelling, and the same word with the kind of accent slip a theme could have.
ACCENT_SLIPS = {
    "es": ("árbol", "arból"),
    "fr": ("fenêtre", "fenétre"),
    "de": ("Käse", "Käsö"),
    "hu": ("tűzoltó", "tüzoltó"),
}

each_language = pytest.mark.parametrize("code", DICTIONARIES)


def unavailable(reason):
    if "WORDGEN_REQUIRE_HUNSPELL" in os.environ:
        pytest.fail(f"{reason}, and WORDGEN_REQUIRE_HUNSPELL is set")
    pytest.skip(reason)


def misspelt(code, words):
    """Return the words that the language's dictionary rejects."""
    dictionary = DICTIONARIES[code]
    program = shutil.which("hunspell")
    if program is None:
        unavailable("the hunspell program is not installed (Debian package: hunspell)")
    result = subprocess.run(
        [program, "-i", "utf-8", "-d", dictionary, "-l"],
        input="".join(f"{word}\n" for word in words),
        capture_output=True,
        encoding="utf-8",
        # Hunspell prints in the locale's encoding. Without HOME and WORDLIST it
        # reads no personal dictionary, which could excuse a misspelling.
        env={k: v for k, v in os.environ.items() if k not in ("HOME", "WORDLIST")}
        | {"LC_ALL": "C.UTF-8"},
        timeout=120,
    )
    if "Can't open affix or dictionary files" in result.stderr:
        unavailable(f"the Hunspell dictionary {dictionary} is not installed (hunspell-{code})")
    assert result.returncode == 0, result.stderr
    return result.stdout.split()


def theme_words(code):
    """Return (file name, word) for every word of the language's themes."""
    return [
        (path.name, line)
        for path in sorted((THEMES / code).glob("*.txt"))
        for line in path.read_text(encoding="utf-8").splitlines()
        if line and not line.startswith("#")
    ]


@each_language
def test_every_theme_word_is_in_the_dictionary(code):
    entries = theme_words(code)
    assert len({name for name, _ in entries}) >= 20
    # Hunspell splits at other characters, so it would pass such an entry in pieces.
    assert [entry for entry in entries if not entry[1].isalpha()] == []

    # The control comes last, which shows that the whole list was read.
    rejected = misspelt(code, [word for _, word in entries] + [MADE_UP])

    assert [entry for entry in entries if entry[1] in rejected] == []
    assert rejected == [MADE_UP]


@each_language
def test_a_wrong_accent_is_caught(code):
    right, wrong = ACCENT_SLIPS[code]
    assert misspelt(code, [right, wrong]) == [wrong]
