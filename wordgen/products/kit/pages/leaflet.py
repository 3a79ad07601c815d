"""The two pages to read: the rules, and how to build the kit."""

from collections.abc import Callable, Sequence

from wordgen.products.kit.pages import diagrams
from wordgen.products.kit.pages.parts import NAVY, accent
from wordgen.products.kit.pages.plan import PLAY, Kit
from wordgen.render.colours import WHITE, grey
from wordgen.render.shapes import Circle, Group, Page, Rect, Shape, Style, Text
from wordgen.render.text import centred, paragraph, size_to_fit
from wordgen.render.units import MM, millimetres

# Both pages are laid out in this box, which fits A4 and Letter, and are scaled to other paper.
WIDTH, HEIGHT = 184 * MM, 256 * MM
_MARGIN = 11 * MM
_SOFT = grey(0.7)


class _Column:
    """Text set downwards from `y`."""

    def __init__(self, shapes: list[Shape], x: float, y: float, width: float, size: float) -> None:
        self.shapes, self.x, self.y, self.width, self.size = shapes, x, y, width, size

    def heading(self, text: str) -> None:
        self.shapes.append(Text(self.x, self.y + 16, text, 14, "heavy", NAVY))
        self.y += 23

    def body(self, text: str, indent: float = 0) -> None:
        lines, bottom = paragraph(self.x + indent, self.y, self.width - indent, text, self.size)
        self.shapes += lines
        self.y = bottom + 0.5 * self.size

    def steps(self, texts: Sequence[str], first: int = 1) -> None:
        for number, text in enumerate(texts, first):
            self.shapes += _badge(self.x + 7.5, self.y + 0.66 * self.size, number)
            self.body(text, 21)


def _badge(x: float, y: float, number: int) -> list[Shape]:
    return [Circle(x, y, 7.5, Style(NAVY)), centred(x, y, str(number), 9.5, "heavy", WHITE)]


def _banner(kit: Kit, title: str, line: str) -> list[Shape]:
    outline = None if kit.template.style == "colour" else NAVY
    font = kit.template.fonts.title if title == kit.title else "heavy"
    return [
        Rect(0, 0, WIDTH, 64, Style(accent(kit, 0.55), outline), 10),
        Text(16, 33, title, size_to_fit(title, WIDTH - 32, 25, font), font, NAVY),
        Text(16, 51, line, size_to_fit(line, WIDTH - 32, 10.5, "bold"), "bold"),
    ]


def _page(kit: Kit, draw: Callable[[Kit, float], tuple[list[Shape], float]]) -> Page:
    """The page in the largest type at which it fits, since translations differ in length."""
    for size in (10.5, 10, 9.5, 9, 8.5):
        shapes, bottom = draw(kit, size)
        if bottom <= HEIGHT:
            break
    paper, height = kit.paper, max(HEIGHT, bottom)
    scale = min((paper.width - 2 * _MARGIN) / WIDTH, (paper.height - 2 * _MARGIN) / height)
    x, y = (paper.width - scale * WIDTH) / 2, (paper.height - scale * height) / 2
    return Page(paper.width, paper.height, [Group(shapes, x, y, scale=scale)])


def leaflet_pages(kit: Kit) -> list[Page]:
    return [_page(kit, _rules), _page(kit, _assembly)]


def _wording(kit: Kit) -> dict[str, str]:
    template = kit.template
    dowels = ((hole.diameter - PLAY) // (MM / 2) * MM / 2 for hole in template.holes)
    values = {
        "markers": template.markers,
        "slots": template.rim.slots,
        "way": kit.text["clockwise" if kit.turn > 0 else "counter_clockwise"],
        "layers": kit.guide_layers,
        "hole": millimetres(kit.marker_hole),
        "pin": " / ".join(dict.fromkeys(map(millimetres, dowels))),
    }
    return {key: text.format(**values) for key, text in kit.text.items() if key != "join"}


def _rules(kit: Kit, size: float) -> tuple[list[Shape], float]:
    text, side = _wording(kit), 92 * MM
    shapes = _banner(kit, kit.title, text["players"])
    shapes.append(Group([diagrams.assembled(kit, side, 4, 2)], WIDTH - side / 2, 76 + side / 2))
    top = _Column(shapes, 0, 70, WIDTH - side - 16, size)
    top.heading(text["aim_heading"])
    top.body(text["aim"])
    top.heading(text["setup_heading"])
    top.steps([text["setup_markers"], text["setup_card"], text["setup_start"]])
    rest = _Column(shapes, 0, max(top.y, 76 + side), WIDTH, size)
    rest.heading(text["play_heading"])
    rest.steps([text[f"play_{key}"] for key in ("turn", "search", "call", "cross")])
    tall, third = 29 * MM, WIDTH / 3
    pictures: dict[str, Sequence[Shape]] = {
        "figure_directions": diagrams.compass(kit, tall),
        "figure_found": [diagrams.example(kit, tall, False)],
        "figure_crossed": [diagrams.example(kit, tall, True)],
    }
    y = rest.y + 4
    for index, (key, picture) in enumerate(pictures.items()):
        shapes.append(Group(picture, (index + 0.5) * third, y + tall / 2))
        x = index * third + 8
        lines, bottom = paragraph(x, y + tall + 3, third - 16, text[key], 9, "bold", NAVY, "centre")
        shapes += lines
        rest.y = max(rest.y, bottom)
    rest.heading(text["end_heading"])
    rest.body(text["end"])
    small = " ".join(filter(None, (text["assumed"], kit.brand.copyright)))
    lines, bottom = paragraph(0, rest.y + 2, WIDTH, small, 8, colour=_SOFT)
    return [*shapes, *lines], bottom


def _assembly(kit: Kit, size: float) -> tuple[list[Shape], float]:
    text = _wording(kit)
    shapes = _banner(kit, text["build_heading"], text["needs"])
    pins = "build_pins_low" if kit.pins_under_ring else "build_pins"
    side, half = 31 * MM, WIDTH / 2
    steps: dict[str, Sequence[Shape]] = {
        "build_guides": [diagrams.assembled(kit, side, 1)],
        pins if kit.template.holes else "build_no_pins": [diagrams.assembled(kit, side, 2)],
        "build_card": [diagrams.assembled(kit, side, 3)],
        "build_ring": [diagrams.assembled(kit, side, 4)],
        "build_markers": diagrams.four_markers(kit, side),
    }
    column = _Column(shapes, 0, 78, WIDTH, size)
    column.steps([text["build_cut"]])
    for number, (key, picture) in enumerate(steps.items(), 2):
        top = column.y + 1
        shapes.append(Group(picture, side / 2, top + side / 2))
        column = _Column(shapes, side + 14, top + 6, WIDTH - side - 14, size)
        column.steps([text[key]], number)
        column.y = max(column.y, top + side + 5)
    shapes.append(Text(0, column.y + 14, text["section"], 11, "heavy", NAVY))
    shapes.append(Group(diagrams.section(kit, 0.86 * WIDTH), half, column.y + 70))
    return shapes, column.y + 114
