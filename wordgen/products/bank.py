"""Setting a word bank: a list in columns, or rows of pictures with a line under each.

It is set from the left; a right-to-left page is mirrored afterwards.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from wordgen.products.bank_items import Item
from wordgen.render.colours import WHITE, Colour
from wordgen.render.fonts import text_width
from wordgen.render.look import Look
from wordgen.render.shapes import Capsules, Group, Line, Shape, Style, Text
from wordgen.render.text import split_unspaced, wrap

# In type sizes.
PICTURE_ALONE = 4.2
_PICTURE_BESIDE = 2.3
_ITEM_GAP = 0.35
_GUTTER = 0.7
_TICK_ROOM = 1.3
_HANDWRITING = 0.8  # the width of a letter
_WRITING_HEIGHT = 1.45

_MOST_COLUMNS = 5


class TextStyle(NamedTuple):
    """How a bank is set, whatever its size."""

    look: Look
    font: str
    ground: Colour = WHITE  # what it lies on
    line_art: bool = False
    lines: bool = True  # to write the answers on
    wide_spacing: bool = False  # between letters and between lines, for dyslexic readers

    @property
    def leading(self) -> float:
        return 1.55 if self.wide_spacing else 1.25

    def tracking(self, text: str, size: float) -> float:
        """Only alphabets of separate letters are spaced."""
        if not self.wide_spacing or any("\u0590" <= letter < "\u1e00" for letter in text):
            return 0
        return 0.08 * size

    def width(self, text: str, size: float) -> float:
        return text_width(text, size, self.font, self.wide_spacing and self.tracking(text, size))

    def wrap(self, text: str, width: float, size: float) -> list[str]:
        lines = wrap(text, width, size, self.font)
        if tracking := self.tracking(text, size):
            room = width
            while max((self.width(line, size) for line in lines), default=0) > width > 2 * size:
                room -= 6 * tracking
                lines = wrap(text, room, size, self.font)
        return lines

    def writing_line(self, left: float, right: float, y: float) -> Line:
        return Line([(left, y), (right, y)], Style(None, self.look.colours.rule, 0.75))

    def text(self, x: float, y: float, text: str, size: float, ink: Colour) -> Text:
        return Text(x, y, text, size, self.font, ink, "left", self.tracking(text, size))


class Columns(NamedTuple):
    """Items down columns. Nothing is cut off: what is too wide takes more lines."""

    items: Sequence[Item]
    lines: Sequence[Sequence[str]]  # of each item
    size: float
    style: TextStyle
    columns: int
    step: float  # from one column to the next
    mark: float  # the room for a tick or a number
    picture: float  # the side of one, or 0
    blank: float  # the length of a line to write on, or 0
    height: float = 0

    @property
    def rows(self) -> int:
        return -(-len(self.items) // self.columns) or 1

    @property
    def indent(self) -> float:
        return self.mark + 1.2 * self.picture

    @property
    def width(self) -> float:
        """Up to the end of the last column's longest line."""
        last = max(len(self.items) - 1, 0) // self.rows
        if self.blank:
            return (last + 1) * self.step - _GUTTER * self.size
        lines = (line for item in self.lines[last * self.rows :] for line in item)
        longest = max((self.style.width(line, self.size) for line in lines), default=0)
        return last * self.step + self.indent + longest

    def _heights(self) -> list[float]:
        size, line = self.size, self.style.leading * self.size
        least = max(self.picture, _WRITING_HEIGHT * size * bool(self.blank))
        return [max(len(lines) * line, least) + _ITEM_GAP * size for lines in self.lines]

    def measured(self) -> "Columns":
        """With the height of its tallest column."""
        heights, rows = self._heights(), self.rows
        columns = (sum(heights[at : at + rows]) for at in range(0, len(heights), rows))
        return self._replace(height=max(columns, default=0))

    def part(self, items: slice) -> "Columns":
        return self._replace(items=self.items[items], lines=self.lines[items]).measured()

    def draw(self, left: float, top: float) -> list[Shape]:
        size, style, rows = self.size, self.style, self.rows
        ink, leading, indent = style.look.text_on(style.ground), style.leading * size, self.indent
        shapes: list[Shape] = []
        circles = []
        x = y = 0.0
        for at, (item, lines, height) in enumerate(
            zip(self.items, self.lines, self._heights(), strict=True)
        ):
            if at % rows == 0:
                x, y = left + at // rows * self.step, top
            middle = y + height / 2
            first = middle - (len(lines) - 1) * leading / 2 + 0.34 * size
            if item.number:
                label, font = f"{item.number}.", style.look.fonts.bold
                shapes.append(
                    Text(x + self.mark - 0.4 * size, first, label, size, font, ink, "right")
                )
            else:
                circles.append((x + 0.4 * size, first - 0.34 * size, 0.0, 0.0))
                shapes += [_tick(*circles[-1][:2], size, ink)] if item.done else ()
            if item.picture:
                place = x + self.mark, middle - self.picture / 2, self.picture
                shapes.append(item.picture.draw(*place, style.line_art, style.ground))
            for row, line in enumerate(lines):
                shapes.append(style.text(x + indent, first + row * leading, line, size, ink))
            if self.blank:
                end, foot = x + self.step - _GUTTER * size, first + (len(lines) - 1) * leading
                shapes += _answer(item, end - self.blank, end, foot + 2, size, style)
            y += height
        return [*shapes, Capsules(circles, 0.36 * size, Style(None, style.look.colours.rule, 0.75))]


class Gallery(NamedTuple):
    """Pictures along rows. A word that has none stands in its picture's place."""

    items: Sequence[Item]
    size: float
    style: TextStyle
    columns: int
    step: float

    @property
    def _row_height(self) -> float:
        return (PICTURE_ALONE + 0.6 + 2.3 * self.style.lines) * self.size

    @property
    def height(self) -> float:
        return -(-len(self.items) // self.columns) * self._row_height

    @property
    def width(self) -> float:
        return self.columns * self.step

    def part(self, items: slice) -> "Gallery":
        return self._replace(items=self.items[items])

    def draw(self, left: float, top: float) -> list[Shape]:
        size, style, side = self.size, self.style, PICTURE_ALONE * self.size
        ink, leading = style.look.text_on(style.ground), style.leading * size
        shapes: list[Shape] = []
        for at, item in enumerate(self.items):
            row, col = divmod(at, self.columns)
            missing = max(0, (row + 1) * self.columns - len(self.items))  # centres the last row
            x, y = left + (col + 0.5 + missing / 2) * self.step, top + row * self._row_height
            if item.picture:
                place = x - side / 2, y + 0.2 * size, side
                shapes.append(item.picture.draw(*place, style.line_art, style.ground))
            lines = style.wrap(item.text, self.step - size, size)
            for place_in_item, line in enumerate(lines):
                baseline = (
                    y + side / 2 + (place_in_item - (len(lines) - 1) / 2) * leading + size / 2
                )
                shapes.append(
                    style.text(x - style.width(line, size) / 2, baseline, line, size, ink)
                )
            if style.lines:
                half = self.step / 2 - 0.5 * size
                shapes += _answer(item, x - half, x + half, y + side + 1.8 * size, size, style)
        return shapes


Bank = Columns | Gallery


@lru_cache(maxsize=64)
def set_bank(items: tuple[Item, ...], width: float, size: float, style: TextStyle) -> Bank:
    """The items in as little height as `width` allows. Draw it at (width - bank.width) / 2."""
    letters = max([item.letters for item in items], default=0)
    blank = _HANDWRITING * (max(letters, 5) + 1) * size if letters and style.lines else 0
    widths = [style.width(item.text, size) for item in items]
    if not all(item.text for item in items):
        needed = max(PICTURE_ALONE * size, min(blank, 9 * size), min(max(widths), 12 * size)) + size
        columns = _balanced(len(items), max(1, int(width / needed)))
        return Gallery(items, size, style, columns, min(width / columns, max(1.5 * needed, blank)))
    number = max([item.number for item in items], default=0)
    mark = text_width(f"{number}.", size, style.look.fonts.bold) + 0.5 * size
    picture = _PICTURE_BESIDE * size * any(item.picture for item in items)
    blank = min(blank, 0.36 * width)
    bank = Columns(
        items, (), size, style, 1, width, mark if number else _TICK_ROOM * size, picture, blank
    )
    if not items:
        return bank
    spare = bank.indent + _GUTTER * size + (blank and blank + 0.5 * size)
    most = min(_MOST_COLUMNS, len(items))
    whole = min(most, int(width / (max(widths) + spare)))
    choices = []
    if whole:
        columns = _balanced(len(items), whole)
        step = min(width / columns, max(widths) + spare + size) if blank else width / columns
        lines = [[item.text] for item in items]
        choices.append(bank._replace(lines=lines, columns=columns, step=step).measured())
    if whole < min(most, 4):
        words = (word for item in items for word in item.text.split(" "))
        parts = (part for word in words for part in split_unspaced(word))
        narrowest = max(style.width(part, size) for part in parts) + spare
        for columns in range(whole + 1, max(1, min(most, 4, int(width / narrowest))) + 1):
            room = max(width / columns - spare, 2 * size)
            lines = [style.wrap(item.text, room, size) for item in items]
            # Wrapping is harder to read, so it has to save real height.
            most_lines = len(items) * (2 if columns == 2 and len(items) > 10 else 1.3)
            if columns == 1 or sum(map(len, lines)) <= most_lines:
                wrapped = bank._replace(lines=lines, columns=columns, step=width / columns)
                choices.append(wrapped.measured())
    return min(choices, key=lambda choice: choice.height)


def split_bank(bank: Bank, height: float) -> list[Bank]:
    """The bank in parts no taller than `height`, unless a single item is."""
    parts = []
    while count := len(bank.items):
        while count > 1 and bank.part(slice(count)).height > height:
            count -= 1
        parts.append(bank.part(slice(count)))
        bank = bank.part(slice(count, None))
    return parts


def _balanced(items: int, most: int) -> int:
    """No more columns than it takes to hold the items in as few rows as `most` would."""
    rows = -(-items // most)
    return -(-items // rows)


def _answer(
    item: Item, left: float, right: float, y: float, size: float, style: TextStyle
) -> list[Shape]:
    """A line to write on, with an example's word written in."""
    shapes: list[Shape] = [style.writing_line(left, right, y)]
    if item.done and (width := style.width(item.done, size)) <= right - left:
        ink = style.look.text_on(style.ground, style.look.colours.primary)
        shapes.append(style.text((left + right - width) / 2, y - 0.2 * size, item.done, size, ink))
    return shapes


def _tick(x: float, y: float, size: float, ink: Colour) -> Shape:
    points = [(-0.25 * size, 0.0), (0.0, 0.25 * size), (0.5 * size, -0.45 * size)]
    return Group([Line(points, Style(None, ink, size / 8))], x, y, keeps_orientation=True)
