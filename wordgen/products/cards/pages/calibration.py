"""Two pages for checking a template against a real board, and a printer against itself."""

from wordgen.products.cards.pages.face import die_line
from wordgen.products.cards.template import Template
from wordgen.render.geometry import polar
from wordgen.render.look import STANDARD
from wordgen.render.shapes import Circle, Group, Line, Page, Point, Shape, Style, Text
from wordgen.render.text import centred, paragraph
from wordgen.render.units import INCH, MM, Paper, millimetres

_TEXT, _FONTS = STANDARD.phrases("en", "calibration"), STANDARD.fonts
_FINE = Style(None, STANDARD.colours.text, 0.3)
_GUIDE = Style(None, STANDARD.colours.rule, 0.4)
_REACH = 5  # millimetres each way on the drift scales


def calibration_pages(template: Template, paper: Paper, back_offset: Point) -> list[Page]:
    x, y = paper.width / 2, paper.height / 2
    width = template.diameter - 10 * MM
    left, top = x - width / 2, max(8 * MM, y - template.radius - 30 * MM)
    front = _TEXT["front_note"].format(
        edge=STANDARD.phrases("en", "cards")[paper.flip.replace("-", "_")],
        diameter=millimetres(template.diameter),
        pitch=millimetres(template.field.pitch),
    )
    back = _TEXT["back_note"].format(offset="{:g},{:g}".format(*back_offset))
    cross = [Line([(-25 * MM, 0), (25 * MM, 0)], _FINE), Line([(0, -25 * MM), (0, 25 * MM)], _FINE)]
    foot = min(paper.height - 14 * MM, y + template.radius + 17 * MM)
    shifted = x + back_offset[0] * MM, y + back_offset[1] * MM
    return [
        Page(paper.width, paper.height, [
            *_heading(_TEXT["front_title"], front, left, top, width),
            Group([*_skeleton(template), *cross], x, y),
            Group(_rulers(min(150 * MM, width)), x - min(150 * MM, width) / 2, foot),
        ]),
        Page(paper.width, paper.height, [
            *_heading(_TEXT["back_title"], back, left, top, width),
            Group([*die_line(template, _FINE), *_drift_scales()], *shifted),
        ]),
    ]  # fmt: skip


def _heading(title: str, note: str, x: float, top: float, width: float) -> list[Shape]:
    return [
        Text(x, top + 14, title, 14, _FONTS.heading),
        *paragraph(x, top + 20, width, note, 9)[0],
    ]


def _cross(x: float, y: float) -> list[Shape]:
    return [Line([(x - 3, y), (x + 3, y)], _FINE), Line([(x, y - 3), (x, y + 3)], _FINE)]


def _skeleton(template: Template) -> list[Shape]:
    rim = template.rim
    shapes = die_line(template, Style(None, STANDARD.colours.text, 0.6))
    shapes += [Circle(0, 0, rim.inner_radius, _GUIDE), Circle(0, 0, rim.outer_radius, _GUIDE)]
    for centre in template.cell_centres.values():
        shapes += [Circle(*centre, 0.46 * template.field.pitch, _GUIDE), *_cross(*centre)]
    for hole in template.holes:
        shapes += _cross(*hole.centre)
    for slot in range(rim.slots + 1):
        angle = template.slot_angle(slot)
        edge = angle + template.slot_width / 2
        label = centred(
            0,
            -(rim.inner_radius + rim.outer_radius) / 2,
            str(slot or _TEXT["start_space"]),
            10,
            _FONTS.bold,
        )
        shapes.append(Line([polar(rim.inner_radius, edge), polar(template.radius, edge)], _GUIDE))
        shapes.append(Group([label], angle=angle))
    return shapes


def _rulers(length: float) -> list[Shape]:
    shapes: list[Shape] = [Line([(0, 0), (length, 0)], _FINE)]
    for tick in range(int(length / MM + 1e-6) + 1):
        rise = 9 if tick % 10 == 0 else 6.5 if tick % 5 == 0 else 4
        shapes.append(Line([(tick * MM, 0), (tick * MM, -rise)], _FINE))
        if tick % 10 == 0:
            shapes.append(Text(tick * MM, -12, str(tick), 7, align="centre"))
    for tick in range(int(length / INCH * 8) + 1):
        drop = 9 if tick % 8 == 0 else 6.5 if tick % 4 == 0 else 4
        shapes.append(Line([(tick * INCH / 8, 0), (tick * INCH / 8, drop)], _FINE))
        if tick % 8 == 0:
            shapes.append(Text(tick * INCH / 8, 17, str(tick // 8), 7, align="centre"))
    return [
        *shapes,
        Text(length + 10, -3, "mm", 7, _FONTS.bold),
        Text(length + 10, 9, "in", 7, _FONTS.bold),
    ]


def _drift_scales() -> list[Shape]:
    away = 17 * MM
    shapes: list[Shape] = [
        Text(0, -away - 20, _TEXT["across"], 8, _FONTS.bold, align="centre"),
        Text(away + 22, 3, _TEXT["down"], 8, _FONTS.bold),
    ]
    for half in range(-2 * _REACH, 2 * _REACH + 1):
        at, tick = half * MM / 2, 4 if half % 2 else 8
        shapes.append(Line([(at, -away), (at, -away - tick)], _FINE))
        shapes.append(Line([(away, at), (away + tick, at)], _FINE))
        if half % 4 == 0:
            shapes.append(centred(at, -away - 13, str(half // 2), 5))
            shapes.append(centred(away + 14, at, str(half // 2), 5))
    return shapes
