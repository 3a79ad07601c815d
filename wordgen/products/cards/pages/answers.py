"""One game's answers: its field with each word marked, beside the words in wheel order."""

from collections import Counter
from collections.abc import Sequence

from wordgen.products.cards.style import CardStyle
from wordgen.products.grids import direction_arrow
from wordgen.render.colours import WHITE
from wordgen.render.shapes import Capsules, Group, Letters, Line, Shape, Style, Text
from wordgen.render.text import centred, size_to_fit
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle, Word

_GUTTER = 13  # for the numbers of rows and columns
# Of the players' colours: even steps of lightness, on all of which black can be read.
_STRENGTHS = 0.4, 0.5, 0.52, 0.52
_DASHES = (), (2.6, 1.9), (0.1, 1.9), (6, 2)


def answers(puzzle: Puzzle, style: CardStyle, width: float, height: float) -> list[Shape]:
    """In the box from (0, 0) to (width, height)."""
    marks = word_marks(puzzle.words, style)
    side = min(height, 0.66 * width)
    field = Group(_field(puzzle, style, marks, side), keeps_orientation=True)
    words = _word_list(puzzle, style, marks, width - side - 14, height)
    return [field, Group(words, side + 14, 0)]


def word_marks(words: Sequence[Word], style: CardStyle) -> list[Style]:
    """How each word is marked. Words that cross differ in lightness or line, not in hue alone."""
    colours = style.look.colours
    if style.in_colour:
        fills = [one.tint(n) for one, n in zip(colours.players, _STRENGTHS, strict=True)]
        kinds = [Style(fill, colours.text, 0.6) for fill in fills]
        kinds.append(Style(WHITE, colours.text, 0.9, _DASHES[1]))
    else:
        kinds = [Style(WHITE, colours.text, 1 if dash else 0.6, dash) for dash in _DASHES]
        kinds.append(Style(WHITE, colours.text, 1.6))
    cells = [set(word.cells) for word in words]
    # Two diagonals can cross between cells, so a word also claims the corners that it passes.
    claims = [
        own | {(row + down / 2, col + across / 2) for row, col in word.cells[:-1]}
        for word, own in zip(words, cells, strict=True)
        for down, across in [DIRECTIONS[word.direction]]
    ]
    beside = [{(r + dr, c + dc) for r, c in own for dr, dc in DIRECTIONS.values()} for own in cells]
    chosen: dict[int, int] = {}
    for index in _longest_first(words):
        clashes: Counter[int] = Counter()
        for other, kind in chosen.items():
            crosses = not claims[index].isdisjoint(claims[other])
            clashes[kind] += 1 + 1000 * crosses + 4 * len(beside[index] & cells[other])
        clashes[len(kinds) - 1] += 40  # the odd one out is a last resort
        chosen[index] = min(range(len(kinds)), key=clashes.__getitem__)
    return [kinds[chosen[index]] for index in range(len(words))]


def _longest_first(words: Sequence[Word]) -> list[int]:
    return sorted(range(len(words)), key=lambda index: -words[index].length)


def _field(puzzle: Puzzle, style: CardStyle, marks: Sequence[Style], side: float) -> list[Shape]:
    look, rows = style.look, style.rows(puzzle)
    pitch = (side - _GUTTER - 3) / max(len(rows), len(rows[0]))
    size, muted = min(6.5, 0.6 * pitch), look.colours.muted
    shapes: list[Shape] = []
    for count, across in ((len(rows), False), (len(rows[0]), True)):
        for number in range(count):
            along = _GUTTER + (number + 0.5) * pitch
            x, y = (along, 3) if across else (4, along)
            shapes.append(centred(x, y, str(number + 1), size, look.fonts.body, muted))
    for index in _longest_first(puzzle.words):  # a short word is never lost under a long one
        word = puzzle.words[index]
        down, right = (step * (word.length - 1) * pitch for step in DIRECTIONS[word.direction])
        x, y = (_GUTTER + (at + 0.5) * pitch for at in (word.col, word.row))
        shapes.append(Capsules([(x, y, right, down)], 0.335 * pitch, marks[index]))
    used = {cell for word in puzzle.words for cell in word.cells}
    for found, ink in ((False, muted), (True, look.text_on(WHITE))):
        shown = [
            [cell if ((r, c) in used) == found else " " for c, cell in enumerate(row)]
            for r, row in enumerate(rows)
        ]
        shapes.append(Letters(_GUTTER, _GUTTER, pitch, shown, 0.52 * pitch, style.letter_font, ink))
    for slot, place in enumerate(_number_places(puzzle)):
        x, y = _GUTTER + place.real * pitch, _GUTTER + place.imag * pitch
        shapes += _badge(style, x, y, min(0.23 * pitch, 6), slot + 1, marks[slot])
    return shapes


def _badge(
    style: CardStyle, x: float, y: float, radius: float, number: int, mark: Style
) -> list[Shape]:
    look = style.look
    ink = style.ink(mark.fill or WHITE)
    return [
        Capsules([(x, y, 0, 0)], radius, Style(mark.fill, look.colours.text, 0.6)),
        centred(x, y, str(number), 1.25 * radius, look.fonts.bold, ink),
    ]


def _number_places(puzzle: Puzzle) -> list[complex]:
    """In cells: just behind each word's first letter, or round it where another number is."""
    places: list[complex] = []
    for word in puzzle.words:
        down, across = DIRECTIONS[word.direction]
        first = complex(word.col + 0.5, word.row + 0.5)
        behind = -(0.35 if down and across else 0.47) * complex(across, down)
        tries = [first + behind * 1j ** (step / 2) for step in (0, 1, -1, 2, -2, 3, -3)]
        near = [other for other in places if abs(other - first) < 1]
        places.append(max(tries, key=lambda z: min([0.45, *(abs(z - p) for p in near)])))
    return places


def _word_list(
    puzzle: Puzzle, style: CardStyle, marks: Sequence[Style], width: float, height: float
) -> list[Shape]:
    look, font = style.look, style.letter_font
    step, ink = min(22, height / len(puzzle.words)), look.text_on(WHITE)
    size = min(10, 0.62 * step)
    rule = Style(None, look.colours.rule.tint(0.5), 0.4)
    shapes: list[Shape] = []
    for slot, (word, label) in enumerate(zip(puzzle.words, style.words(puzzle), strict=True)):
        middle = (slot + 0.5) * step
        baseline, place = middle + 0.36 * size, f"{word.row + 1}, {word.col + 1}"
        arrow = direction_arrow(word.direction, size)
        shapes += [
            *_badge(style, 7, middle, 0.62 * size, slot + 1, marks[slot]),
            Text(19, baseline, label, size_to_fit(label, width - 64, size, font), font, ink),
            Text(width - 16, baseline, place, 0.85 * size, look.fonts.body, ink, "right"),
            Group(arrow, width - 6, middle, keeps_orientation=True),
            Line([(19, middle + step / 2), (width, middle + step / 2)], rule),
        ]
    return shapes
