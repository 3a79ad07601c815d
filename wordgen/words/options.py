"""What the user can say about how a file is to be read."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ReadOptions:
    lang: str | None = None
    accents: str = "auto"
    encoding: str | None = None
    column: str | None = None  # a heading, a number from 1, a spreadsheet letter, or "all"
