"""Small pieces of text that messages and pages share."""

import unicodedata


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def tidy(text: str) -> str:
    """One line, with each accent joined to its letter as the fonts need."""
    return unicodedata.normalize("NFC", " ".join(text.split()))
