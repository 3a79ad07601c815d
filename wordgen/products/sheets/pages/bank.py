"""The word bank under a grid, and the blanks for a secret message."""

import re
from typing import NamedTuple

from wordgen.render.colours import BLACK, grey
from wordgen.render.fonts import face_for, text_width
from wordgen.render.shapes import Capsules, Line, Shape, Style, Text
from wordgen.render.text import wrap
from wordgen.words.language import get_language
from wordgen.words.spelling import without_accents
from wordgen.wordsearch.puzzle import Puzzle, Word

_LEADING = 1.25
_ITEM_GAP = 0.35
_INDENT = 1.3  # for the circle to tick
_MOST_COLUMNS = 5
_TICK = Style(None, grey(0.6), 0.75)


def bank_items(puzzle: Puzzle, kind: str, lowercase: bool = False) -> list[str]:
    """What the bank shows: "words", "clues", "initials" or "none"."""
    if kind == "none":
        return []
    if kind == "clues":
        return [
            f"{number}. {word.clue or _initial(word, puzzle, lowercase)} ({len(word.answer)})"
            for number, word in enumerate(puzzle.words, 1)
        ]
    words = sorted(puzzle.words, key=_alphabetical)
    if kind == "initials":
        return [_initial(word, puzzle, lowercase) for word in words]
    if lowercase and all(word.text.isupper() for word in words):  # else capitals mean something
        return [get_language(puzzle.lang).lower_text(word.text) for word in words]
    return [word.text for word in words]


def _alphabetical(word: Word) -> str:
    return word.answer if word.answer.isascii() else "".join(map(without_accents, word.answer))


def _initial(word: Word, puzzle: Puzzle, lowercase: bool) -> str:
    first = word.answer[0]
    first = get_language(puzzle.lang).lower(first) if lowercase else first
    return first + " _" * (len(word.answer) - 1)


class Bank(NamedTuple):
    """Items wrapped into columns. Nothing is cut off: what is too wide takes more lines."""

    items: list[list[str]]
    columns: int
    step: float  # from one column to the next
    size: float
    font: str

    @classmethod
    def of(cls, items: list[str], width: float, size: float, font: str) -> "Bank":
        """In as few rows as the width allows."""
        if not items:
            return cls([], 1, width, size, font)
        face = face_for(font, "".join(items) + " -")
        widths = [face.width(item) * size for item in items]
        spare = (_INDENT + 0.7) * size
        most = min(_MOST_COLUMNS, len(items))
        whole = min(most, int(width / (max(widths) + spare)))
        choices = []
        if whole:
            # No more columns than it takes to hold the items in that many rows.
            columns = -(-len(items) // -(-len(items) // whole))
            choices.append(
                cls([[item] for item in items], columns, width / columns, size, face.source)
            )
        if whole < min(most, 4):
            parts = (part for item in items for part in re.split(r" (?!_)", item))
            narrowest = max(map(face.width, parts)) * size + spare
            for columns in range(whole + 1, max(1, min(most, 4, int(width / narrowest))) + 1):
                room = width / columns - spare
                wrapped = [wrap(item, room, size, face.source) for item in items]
                # Wrapping is harder to read, so it has to save real height.
                most_lines = len(items) * (2 if columns == 2 and len(items) > 10 else 1.3)
                if columns == 1 or sum(map(len, wrapped)) <= most_lines:
                    choices.append(cls(wrapped, columns, width / columns, size, face.source))
        return min(choices, key=lambda bank: bank.height) if len(choices) > 1 else choices[0]

    def _heights(self) -> list[float]:
        return [(len(lines) * _LEADING + _ITEM_GAP) * self.size for lines in self.items]

    @property
    def height(self) -> float:
        """Of the tallest column, when each holds the same number of items."""
        heights, rows = self._heights(), -(-len(self.items) // self.columns) or 1
        return max((sum(heights[at : at + rows]) for at in range(0, len(heights), rows)), default=0)

    @property
    def width(self) -> float:
        """Up to the end of the last column's longest line."""
        rows = -(-len(self.items) // self.columns) or 1
        last = max(len(self.items) - 1, 0) // rows
        lines = [line for item in self.items[last * rows :] for line in item]
        longest = max((text_width(line, self.size, self.font) for line in lines), default=0)
        return last * self.step + _INDENT * self.size + longest

    def split(self, height: float) -> tuple["Bank", "Bank"]:
        """As many items as fit in `height` (one at least), and the rest."""
        count = len(self.items)
        while count > 1 and self._replace(items=self.items[:count]).height > height:
            count -= 1
        return self._replace(items=self.items[:count]), self._replace(items=self.items[count:])

    def draw(self, left: float, top: float, ticks: bool = True) -> list[Shape]:
        size, rows = self.size, -(-len(self.items) // self.columns)
        shapes: list[Shape] = []
        circles = []
        x = y = 0.0
        for index, lines in enumerate(self.items):
            if index % rows == 0:
                x, y = left + index // rows * self.step, top + size
            circles.append((x + 0.4 * size, y - 0.34 * size, 0.0, 0.0))
            for line in lines:
                shapes.append(Text(x + _INDENT * size * ticks, y, line, size, self.font))
                y += _LEADING * size
            y += _ITEM_GAP * size
        return [*shapes, Capsules(circles, 0.36 * size, _TICK)] if ticks else shapes


def message_blanks(
    puzzle: Puzzle, width: float, size: float, font: str
) -> tuple[list[Shape], float]:
    """A blank for each letter, grouped into words, with the punctuation given; and their height."""
    language = get_language(puzzle.lang, puzzle.accents)
    cell, leading = 1.45 * size, 2.1 * size
    shapes: list[Shape] = []
    x, y = 0.0, leading * 0.85
    for word in puzzle.message.split():
        marks = "".join("_" * len(language.answer(c)) or c.replace("_", "-") for c in word)
        if x and x + len(marks) * cell > width:
            x, y = 0, y + leading
        for mark in marks:
            if x + cell > width:
                x, y = 0, y + leading
            if mark == "_":
                shapes.append(Line([(x, y), (x + 0.8 * cell, y)], Style(None, BLACK)))
            else:
                shapes.append(Text(x, y, mark, size, font))
            x += cell if mark == "_" else 0.6 * cell
        x += 0.8 * cell
    return shapes, y + 2
