"""Arranging the parts on paper, and on a cutter's bed."""

from collections.abc import Iterator, Sequence

from wordgen.products.kit.pages import parts
from wordgen.products.kit.pages.markers import PLAYERS, marker, marker_block
from wordgen.products.kit.pages.parts import Part
from wordgen.products.kit.pages.plan import Kit
from wordgen.render.cutting import Cutting
from wordgen.render.shapes import Group, Page, Shape, Text
from wordgen.render.tiling import footer, tile
from wordgen.render.units import MM, millimetres
from wordgen.support.errors import WordgenError

_MARGIN = 12 * MM
_FOOT = 22 * MM
_HEADING = 8 * MM
_GAP = 3 * MM
_MOST_COLUMNS = 10


def large_parts(kit: Kit) -> dict[str, Part]:
    return {"tray": parts.tray(kit), "base": parts.base(kit), "ring": parts.ring(kit)}


def part_pages(kit: Kit) -> list[Page]:
    """Everything to cut out, at true size."""
    text, pages = kit.text, []
    for name, part in large_parts(kit).items():
        shapes = [Group(part.printed, part.x, part.y)]
        box = part.width, part.height
        pages += tile(shapes, *box, kit.paper, text[name], look=kit.look, lang=kit.lang)
    at_true_size = kit.look.phrases(kit.lang, "tiling")["print"]
    width, height = kit.paper.width - 2 * _MARGIN, kit.paper.height - _MARGIN - _FOOT
    small = [
        _headed(kit, f"{text[name]} × {len(row)}", _in_rows(row, width, _GAP), width)
        for name, pieces in parts.fittings(kit).items()
        for row in _pagefuls(pieces, width, height - _HEADING, _GAP)
    ]
    blocks = list(_marker_blocks(kit, width, height - _HEADING))
    hole = millimetres(kit.marker_hole)
    for pieces, note in (
        (small, text["fittings_note"]),
        (blocks, text["markers_note"].format(hole=hole)),
    ):
        if any(piece.width > width + 1e-6 or piece.height > height + 1e-6 for piece in pieces):
            raise WordgenError(
                "paper-too-small",
                "the kit's small parts do not fit {paper} paper.",
                field="paper",
                remedies=[{"paper": "a4"}, {"paper": "a3"}],
                paper=kit.paper.name,
            )
        sheet = kit.paper.width, kit.paper.height
        for pageful in _pagefuls(pieces, width, height, 8 * MM):
            block = _in_rows(pageful, width, 8 * MM)
            drawn = Group(block.printed, (sheet[0] - block.width) / 2, _MARGIN)
            foot = footer(sheet, f"{at_true_size} {note}", kit.look.fonts.body)
            pages.append(Page(*sheet, [drawn, *foot]))
    return pages


def _marker_blocks(kit: Kit, width: float, height: float) -> Iterator[Part]:
    columns = max(1, min(_MOST_COLUMNS, int(width / kit.marker_side)))
    most = columns * max(1, int(height / kit.marker_side))
    for player in PLAYERS:
        for done in range(0, kit.template.markers, most):
            count = min(most, kit.template.markers - done)
            heading = f"{kit.text[player.name]} × {count}"
            yield _headed(kit, heading, marker_block(kit, player, count, columns))


def _headed(kit: Kit, heading: str, part: Part, least_width: float = 0) -> Part:
    shapes: list[Shape] = [
        Text(0, 12, heading, 13, kit.look.fonts.heading, kit.look.heading_colour),
        Group(part.printed, 0, _HEADING),
    ]
    return Part(max(part.width, least_width), part.height + _HEADING, 0, 0, shapes, [])


def _places(pieces: Sequence[Part], width: float, gap: float) -> Iterator[tuple[float, float]]:
    """The top left corner of each piece, when they are set in rows like text."""
    x = y = tallest = 0.0
    for piece in pieces:
        if x and x + piece.width > width + 1e-6:
            x, y, tallest = 0, y + tallest + gap, 0
        yield x, y
        x, tallest = x + piece.width + gap, max(tallest, piece.height)


def _pagefuls(
    pieces: Sequence[Part], width: float, height: float, gap: float
) -> Iterator[Sequence[Part]]:
    while pieces:
        places = enumerate(_places(pieces, width, gap))
        over = (n for n, (_, y) in places if n and y + pieces[n].height > height + 1e-6)
        count = next(over, len(pieces))
        yield pieces[:count]
        pieces = pieces[count:]


def _in_rows(pieces: Sequence[Part], width: float, gap: float) -> Part:
    """Several pieces as one part, with its origin at the top left."""
    placed = list(zip(pieces, _places(pieces, width, gap), strict=True))

    def layer(name: str) -> list[Shape]:
        return [Group(getattr(piece, name), x + piece.x, y + piece.y) for piece, (x, y) in placed]

    return Part(
        max(x + piece.width for piece, (x, _) in placed),
        max(y + piece.height for piece, (_, y) in placed),
        *(0, 0),
        *map(layer, ("printed", "outlines", "holes", "score", "engrave")),
    )


def cuttings(kit: Kit) -> tuple[Cutting, dict[str, Cutting]]:
    """All the parts on one sheet; and each alone, for a small bed or another material."""
    singles = large_parts(kit)
    side = kit.tray_side
    small = [piece for pieces in parts.fittings(kit).values() for piece in pieces]
    singles["fittings"] = _in_rows(small, side, _GAP)
    row = _MOST_COLUMNS * (kit.marker_side + _GAP)
    for player in PLAYERS:
        markers = [marker(kit, player)] * kit.template.markers
        singles[f"markers-{player.name}"] = _in_rows(markers, row, _GAP)
    whole = _in_rows(list(singles.values()), max(2 * side, 4 * row) + 5 * _GAP, 2 * _GAP)
    return _cutting(whole), {name: _cutting(part) for name, part in singles.items()}


def _cutting(part: Part) -> Cutting:
    layers = part.outlines, part.holes, part.score, part.engrave
    return Cutting(
        part.width + 2 * _GAP,
        part.height + 2 * _GAP,
        *([Group(shapes, part.x + _GAP, part.y + _GAP)] for shapes in layers),
    )
