"""The top of a worksheet: its title and pictures, the name and date, and what to do."""

from collections.abc import Sequence
from functools import lru_cache

from wordgen.products.bank import TextStyle
from wordgen.products.grids import direction_arrow
from wordgen.products.sheets.content import Content
from wordgen.products.sheets.pages.layout import Sheet
from wordgen.render.fonts import text_width
from wordgen.render.look import Look
from wordgen.render.shapes import Group, Line, Reused, Shape, Style, Text
from wordgen.render.text import paragraph, size_to_fit
from wordgen.support.wording import tidy

_MOST_DECORATIONS = 3
_TILTS = (-8, 5, -4)  # degrees


def logo_box(sheet: Sheet) -> tuple[float, float]:
    return 0.28 * sheet.width, 0.9 * _title_size(sheet)


def _title_size(sheet: Sheet) -> float:
    return max(min(2.3 * sheet.body, 30 + sheet.body / 4), 1.4 * sheet.smallest)


def heading(
    sheet: Sheet, look: Look, title: str, label: str, width: float, size: float, label_size: float
) -> tuple[list[Shape], float]:
    """A title with a label at its right, and the y below them. A long title shrinks, then wraps."""
    font, bold = look.fonts.title, look.fonts.bold
    room = width - (text_width(label, label_size, bold) + label_size if label else 0)
    size = max(size_to_fit(title, room - 0.1, size, font), 0.65 * size, sheet.smallest)
    lines, bottom = paragraph(0, -0.2 * size, room, title, size, font, look.heading_colour)
    number = Text(width, 0.8 * size, label, label_size, bold, look.colours.text, "right")
    return [*lines, number], bottom


def sheet_head(sheet: Sheet, content: Content) -> tuple[list[Shape], float]:
    """The shapes, and their height."""
    puzzle = content.puzzle
    shapes, top = _title_band(sheet, content)
    facts = content.lang, puzzle.name, puzzle.fact, content.instruction, puzzle.directions
    brief, height = _brief(sheet, content.look, *facts)
    return [*shapes, Group(brief, 0, top)], top + height


def _title_band(sheet: Sheet, content: Content) -> tuple[list[Shape], float]:
    look, size, right = content.look, _title_size(sheet), sheet.width
    pictures = () if sheet.is_tight else content.decorations
    side = 1.75 * size
    raised = 0.5 * size if pictures else 0  # they stand taller than the title
    ornaments: list[Shape] = []
    if logo := look.logo_for(sheet.ground):
        width, height = logo_box(sheet)
        ornaments += look.logo((right - width, raised, width, height), sheet.ground, align=1)
        right -= logo.size_in(width, height)[0] + sheet.body
    # The title has first call on the room, but one picture always shows.
    words = text_width(content.title, size, look.fonts.title) + 6 * sheet.body * bool(content.label)
    count = max(1, min(_MOST_DECORATIONS, int((right - words - sheet.body) / (1.1 * side))))
    for picture, tilt in reversed(list(zip(pictures[:count], _TILTS, strict=False))):
        drawn = picture.draw(-side / 2, -side / 2, side, sheet.line_art, sheet.ground)
        middle = right - side / 2, raised + size - side / 2
        ornaments.append(Group([drawn], *middle, angle=0 if picture.data else tilt))
        right -= 1.1 * side
    right -= 0.5 * sheet.body * bool(pictures)
    shapes, bottom = heading(sheet, look, content.title, content.label, right, size, sheet.body)
    if not ornaments:
        return shapes, bottom
    # A title that has shrunk still stands on the rule.
    bottom, drop = max(bottom, 1.15 * size), max(0, 1.15 * size - bottom)
    return [Group(shapes, 0, raised + drop), *ornaments], raised + bottom


@lru_cache(maxsize=8)
def _brief(
    sheet: Sheet,
    look: Look,
    lang: str,
    name: str,
    fact: str,
    instruction: str,
    directions: tuple[str, ...],
) -> tuple[Reused, float]:
    """All below the title, which is the same on many sheets; and its height."""
    text, body, width, ink = look.phrases(lang), sheet.body, sheet.width, look.colours.text
    rule = look.colours.primary if look.colours.primary == ink else look.colours.accent
    shapes: list[Shape] = [
        Line([(0, 0.1 * body), (width, 0.1 * body)], Style(None, rule, body / 6))
    ]
    y = 0.0
    if sheet.style.name_and_date:
        y = _name_and_date(sheet, look, text, name, shapes) + 0.3 * body
    plain = TextStyle(look, look.fonts.body, wide_spacing=sheet.style.wide_spacing)
    bold = plain._replace(font=look.fonts.bold)
    paragraphs = [
        ("" if sheet.style.name_and_date else name, bold),
        (tidy(sheet.layout.objective), bold),
        (tidy(fact), plain._replace(font=look.fonts.italic)),
        (instruction, plain),
    ]
    y, last = y + 0.25 * body, ""
    for words, style in paragraphs:
        for last in style.wrap(words, width, body):
            y += (style.leading + (0.1 if last < "\u0600" else 0.3)) * body  # for taller scripts
            shapes.append(style.text(0, y, last, body, ink))
        y += 0.25 * body * bool(words)
    y -= 0.25 * body
    # The arrows share the instruction's last line if there is room.
    step = min(1.45 * body, width / 14)
    label = plain.width(text["directions"], body) + 0.3 * body
    x = width - label - len(directions) * step
    if x <= plain.width(last, body) + body:
        x, y = 0, y + (plain.leading + 0.2) * body
    shapes.append(plain.text(x, y, text["directions"], body, ink))
    if x + label + len(directions) * step > width + 0.1:
        label, y = 0, y + 1.3 * body
    shapes += _arrows(directions, x + label, y - 0.33 * body, step, look)
    return Reused(shapes), y + 0.3 * body


def _arrows(directions: Sequence[str], x: float, y: float, step: float, look: Look) -> list[Shape]:
    arrows = (direction_arrow(name, 0.72 * step, look.colours.text) for name in directions)
    return [
        Group(arrow, x + (place + 0.55) * step, y, keeps_orientation=True)
        for place, arrow in enumerate(arrows)
    ]


def _name_and_date(
    sheet: Sheet, look: Look, text: dict[str, str], name: str, shapes: list[Shape]
) -> float:
    """Adds them to `shapes`, and returns their baseline."""
    body, width, bold, ink = sheet.body, sheet.width, look.fonts.bold, look.colours.text
    line, y = Style(None, look.colours.rule, 0.75), 2.5 * body
    name_at = text_width(text["name"], body, bold) + 0.5 * body
    date_width = text_width(text["date"], body, bold) + 0.5 * body
    date_at = max(0.5 * width, min(0.66 * width, width - date_width - 4.5 * body))
    room, font = max(date_at - name_at - 1.5 * body, 2 * body), look.fonts.words
    shapes.append(Text(0, y, text["name"], body, bold, ink))
    if name:
        size = max(size_to_fit(name, room - 0.1, 1.15 * body, font), min(body, 9), sheet.smallest)
        lines, _ = paragraph(name_at + 0.3 * body, y - size - 1, room, name, size, font, ink)
        shapes += lines
        y = max([y, *(line.y for line in lines)])
    shapes += [
        Line([(name_at, y + 2), (date_at - body, y + 2)], line),
        Text(date_at, y, text["date"], body, bold, ink),
        Line([(date_at + date_width, y + 2), (width, y + 2)], line),
    ]
    return y
