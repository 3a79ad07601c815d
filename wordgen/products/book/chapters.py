"""Dividing a book's puzzles into chapters."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from wordgen.support.errors import WordgenError
from wordgen.support.kinds import Kind, as_text, several
from wordgen.support.sources import Folder
from wordgen.support.wording import tidy
from wordgen.wordsearch.draw import LEVELS
from wordgen.wordsearch.puzzle import Puzzle


class ChapterStart(NamedTuple):
    puzzle: int  # from 1
    title: str  # "" for puzzles that are in no chapter


class Section(NamedTuple):
    """A stretch of the book under one heading of the contents."""

    title: str
    puzzles: range  # from 0
    number: int = 0  # if it is a chapter
    level: str = ""  # if it is all the puzzles of one level


class ChapterStarts(Kind[tuple[ChapterStart, ...] | str]):
    """What to make a chapter of, or where each one starts."""

    metavar, many, choices = "lists|files|levels|'N: TITLE'", True, ("files", "lists", "levels")

    def parse(self, value: Any, folder: Folder) -> tuple[ChapterStart, ...] | str:
        if isinstance(value, Mapping):
            value = [f"{as_text(first)}: {as_text(title)}" for first, title in value.items()]
        texts = [tidy(as_text(one)) for one in several(value)]
        if len(texts) == 1 and texts[0].lower() in self.choices:
            return texts[0].lower()
        starts = []
        for text in texts:
            if not (match := re.fullmatch(r"0*([1-9]\d{0,5}) ?[:=] ?(.*)", text)):
                raise ValueError(
                    "give lists, files or levels; or a first puzzle and a title, as in '21: Trees'"
                )
            starts.append(ChapterStart(int(match[1]), match[2]))
        if len(dict(starts)) < len(starts):
            raise ValueError("start each chapter at another puzzle")
        return tuple(sorted(starts))

    def store(self, value: tuple[ChapterStart, ...] | str, files: dict[str, bytes]) -> Any:
        return value if isinstance(value, str) else [f"{n}: {title}" for n, title in value]


def starts_of(titles: Iterable[str]) -> tuple[ChapterStart, ...]:
    """Where the title changes, given one for each puzzle."""
    groups = groupby(enumerate(titles, 1), lambda pair: pair[1])
    return tuple(ChapterStart(*next(group)) for _, group in groups)


def sections(
    chapters: tuple[ChapterStart, ...] | str, puzzles: Sequence[Puzzle], text: Mapping[str, str]
) -> list[Section]:
    """All the puzzles, by chapter; or by level, in a book with no chapters."""
    by_level = chapters in ((), "levels")
    if by_level:
        starts = starts_of(one.difficulty if one.difficulty in LEVELS else "" for one in puzzles)
    elif isinstance(chapters, str):
        starts = starts_of(tidy(one.title) or text["title"] for one in puzzles)
    else:
        starts = chapters if chapters[0].puzzle == 1 else (ChapterStart(1, ""), *chapters)
    found, number = [], 0
    for (first, title), (end, _) in pairwise([*starts, (len(puzzles) + 1, "")]):
        number += bool(title and chapters)
        level = title if by_level else ""
        span = range(first - 1, min(end - 1, len(puzzles)))
        found.append(Section(text[level] if level else title, span, number * bool(title), level))
    return [section for section in found if section.puzzles]


def check_starts(chapters: tuple[ChapterStart, ...] | str, count: int) -> None:
    if chapters == "files":
        raise WordgenError(
            "no-files",
            "a run does not know its lists' files. Give {@chapters} each first puzzle and title, "
            "as in '21: Trees'.",
            field="chapters",
            remedies=[{"chapters": "lists"}],
        )
    if chapters and not isinstance(chapters, str) and chapters[-1].puzzle > count:
        raise WordgenError(
            "no-such-puzzle",
            "the chapter '{title}' starts at puzzle {first}, and the book has {count}. "
            "Correct {@chapters}.",
            field="chapters",
            title=chapters[-1].title,
            first=chapters[-1].puzzle,
            count=count,
        )
