"""The answer booklet: a table of the games' figures, then each game solved."""

from collections.abc import Sequence
from statistics import fmean

from wordgen.products.cards.deck import Deck
from wordgen.products.cards.pages.face import accent_of, card_label
from wordgen.products.grids import direction_arrow, solution
from wordgen.render.colours import BLACK, WHITE, grey
from wordgen.render.fonts import text_width
from wordgen.render.phrases import phrases
from wordgen.render.shapes import Circle, Group, Line, Page, Rect, Shape, Style, Text
from wordgen.render.text import centred, paragraph, size_to_fit, wrap
from wordgen.render.units import MM, PAPERS, Paper
from wordgen.words.language import get_language
from wordgen.wordsearch import wheel
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle

_MARGIN = 15 * MM
_TABLE_ROWS = 24
_SOFT = grey(0.68)
_STRIPE = Style(grey(0.06))


def booklet_length(deck: Deck) -> int:
    return _table_pages(deck) + deck.sides // 2


def booklet_page(deck: Deck, number: int) -> Page:
    """After the table, a page for each card: side A above side B."""
    paper = _paper(deck)
    width, height = paper.width - 2 * _MARGIN, paper.height - 2 * _MARGIN - 6 * MM
    shapes: list[Shape]
    if number < _table_pages(deck):
        shapes = [Group(_table(deck, number, width), _MARGIN, _MARGIN)]
    else:
        first = 2 * (number - _table_pages(deck))
        shapes = [
            Group(_game(deck, index, width, height / 2 - 5 * MM), _MARGIN, _MARGIN + top)
            for index, top in zip(
                range(first, len(deck.puzzles)), (0, height / 2 + 3 * MM), strict=False
            )
        ]
    folio = f"{phrases(deck.puzzles[0].lang)['answers']} · {number + 1}"
    shapes.append(
        Text(paper.width / 2, paper.height - 11 * MM, folio, 8, "regular", _SOFT, "centre")
    )
    return Page(paper.width, paper.height, shapes)


def _paper(deck: Deck) -> Paper:
    """A booklet is for reading, so it stays desk-sized beside large cards."""
    return PAPERS["letter" if deck.paper.is_american else "a4"]


def _table_pages(deck: Deck) -> int:
    return -(-len(deck.puzzles) // _TABLE_ROWS)


def _percent(share: float) -> str:
    return f"{share:.0%}"


def _measures(puzzle: Puzzle) -> list[float]:
    figures = puzzle.figures
    played = (
        [figures.comeback, figures.comeback_shuffled, figures.out_of_markers] if figures else []
    )
    crossing = wheel.crossing_words(puzzle.words) / len(puzzle.words)
    return [crossing, sum(wheel.kept_cells(puzzle.words)), *played]


def _table(deck: Deck, number: int, width: float) -> list[Shape]:
    puzzles, template = deck.puzzles, deck.template
    text = phrases(puzzles[0].lang)
    title = f"{deck.brand.title or text['wordsearch']} · {text['answers']}"
    about = text["deck_line"].format(games=len(puzzles), cards=deck.sides // 2, seed=deck.seed)
    font = template.fonts.title
    shapes: list[Shape] = [
        Rect(
            0,
            0,
            width,
            76,
            Style(accent_of(template, 0).tint(0.55 if template.style == "colour" else 0)),
            10,
        ),
        Text(18, 39, title, size_to_fit(title, width - 36, 26, font), font),
        Text(18, 59, about, 10.5, "bold"),
        Text(0, 108, text["games_heading"], 13, "heavy"),
    ]
    step = 0.125 * width
    rights = [width - 6 - step * column for column in range(4, -1, -1)]
    for right, key in zip(
        rights, ("crossing", "covered", "comeback", "shuffled", "out_of_markers"), strict=True
    ):
        for up, line in enumerate(reversed(wrap(text[key], step - 8, 8.5, "bold"))):
            shapes.append(Text(right, 140 - 10.5 * up, line, 8.5, "bold", align="right"))
    shapes += [Text(6, 140, text["game"], 8.5, "bold"), Text(56, 140, text["theme"], 8.5, "bold")]
    y = 147.0
    shapes.append(Line([(0, y), (width, y)], Style(None, BLACK, 1)))

    def row(name: str, theme: str, values: Sequence[float], weight: str) -> None:
        shapes.append(Text(6, y + 12.5, name, 10, "bold"))
        size = size_to_fit(theme, rights[0] - 90, 10, template.fonts.letters)
        shapes.append(Text(56, y + 12.5, theme, size, template.fonts.letters))
        for column, (right, value) in enumerate(zip(rights, values, strict=False)):
            shown = f"{value:.0f}" if column == 1 else _percent(value)
            shapes.append(Text(right, y + 12.5, shown, 10, weight, align="right"))

    for index in range(number * _TABLE_ROWS, min(len(puzzles), (number + 1) * _TABLE_ROWS)):
        if index // 2 % 2:
            shapes.append(Rect(0, y, width, 18, _STRIPE))
        row(
            f"{index // 2 + 1}{'AB'[index % 2]}",
            puzzles[index].title,
            _measures(puzzles[index]),
            "regular",
        )
        y += 18
    shapes.append(Line([(0, y), (width, y)], Style(None, BLACK, 1)))
    if number == _table_pages(deck) - 1:
        columns = zip(*map(_measures, puzzles), strict=False)
        row(text["average"], "", [fmean(column) for column in columns], "heavy")
        checkpoint = wheel.checkpoint(max(len(puzzle.words) for puzzle in puzzles))
        note = text["figures_note"].format(
            games=wheel.GAMES, checkpoint=checkpoint, markers=template.markers
        )
        shapes += paragraph(0, y + 32, width, note, 9)[0]
    return shapes


def _game(deck: Deck, index: int, width: float, height: float) -> list[Shape]:
    puzzle, template = deck.puzzles[index], deck.template
    text, font = phrases(puzzle.lang), template.fonts.title
    label = card_label(index, puzzle.lang)
    room = width - 36 - text_width(label, 10.5, "bold")
    tint = accent_of(template, index).tint(0.55)
    bar = Style(tint) if template.style == "colour" else Style(None, BLACK)
    side = height - 52
    shapes: list[Shape] = [
        Rect(0, 0, width, 26, bar, 7),
        Text(12, 18, puzzle.title, size_to_fit(puzzle.title, room, 14, font), font),
        Text(width - 12, 17, label, 10.5, "bold", align="right"),
        Group(_field(puzzle, side, template.fonts.letters, bool(deck.layout.press)), 0, 32),
        Group(_word_list(puzzle, width - side - 22, side, template.fonts.letters), side + 22, 34),
    ]
    if figures := puzzle.figures:
        line = text["game_figures"].format(
            comeback=_percent(figures.comeback),
            shuffled=_percent(figures.comeback_shuffled),
            out=_percent(figures.out_of_markers),
            three=_percent(figures.comeback_three),
            four=_percent(figures.comeback_four),
        )
        shapes.append(Text(0, height - 2, line, size_to_fit(line, width, 8.5), colour=_SOFT))
    return shapes


def _field(puzzle: Puzzle, side: float, font: str, press: bool) -> list[Shape]:
    """The solved field, with row and column numbers, and each slot's number at its word's start."""
    rows, gutter = puzzle.rows, 14
    pitch = (side - gutter) / max(len(rows), len(rows[0]))
    shapes = solution(puzzle, rows, gutter, gutter, pitch, 0.56 * pitch, font)
    size = min(6.5, 0.6 * pitch)
    for row in range(len(rows)):
        shapes.append(centred(4, gutter + (row + 0.5) * pitch, str(row + 1), size, colour=_SOFT))
    for col in range(len(rows[0])):
        shapes.append(centred(gutter + (col + 0.5) * pitch, 4, str(col + 1), size, colour=_SOFT))
    for slot, place in enumerate(_number_places(puzzle), 1):
        x, y = gutter + place.real * pitch, gutter + place.imag * pitch
        # On a press, tiny white figures would fill in.
        disc, ink = (Style(WHITE, BLACK, 0.5), BLACK) if press else (Style(BLACK), WHITE)
        shapes.append(Circle(x, y, 0.225 * pitch, disc))
        shapes.append(centred(x, y, str(slot), 0.29 * pitch, "bold", ink))
    return shapes


def _number_places(puzzle: Puzzle) -> list[complex]:
    """In cells: just behind each word's first letter, or round it where another number is."""
    places: list[complex] = []
    for word in puzzle.words:
        down, across = DIRECTIONS[word.direction]
        first = complex(word.col + 0.5, word.row + 0.5)
        behind = -(0.43 if down and across else 0.52) * complex(across, down)
        tries = [first + behind * 1j ** (step / 2) for step in (0, 1, -1, 2, -2, 3, -3)]
        places.append(max(tries, key=lambda z: min([0.45, *(abs(z - p) for p in places)])))
    return places


def _word_list(puzzle: Puzzle, width: float, height: float, font: str) -> list[Shape]:
    upper = get_language(puzzle.lang, puzzle.accents).upper
    step = min(20, height / len(puzzle.words))
    size = min(10, 0.66 * step)
    shapes: list[Shape] = []
    for slot, word in enumerate(puzzle.words):
        top, label = slot * step, upper(word.text)
        baseline = top + step / 2 + 0.36 * size
        if slot % 2:
            shapes.append(Rect(0, top, width, step, _STRIPE))
        shapes += [
            Text(17, baseline, str(slot + 1), size, align="right"),
            Text(25, baseline, label, size_to_fit(label, width - 80, size, font), font),
            Text(
                width - 21, baseline, f"{word.row + 1}, {word.col + 1}", 0.9 * size, align="right"
            ),
            Group(direction_arrow(word.direction, 0.9 * size), width - 10, top + step / 2),
        ]
    return shapes
