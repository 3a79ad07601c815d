"""The sheet that a factory quotes from."""

from collections import Counter
from collections.abc import Sequence

from wordgen.products.cards.pages.booklet import booklet_length, booklet_size
from wordgen.products.cards.style import joined
from wordgen.products.kit.pages.plan import PEG, PLAY
from wordgen.products.kit.press.box import barcode_box, marks_box
from wordgen.products.kit.press.plan import PUNCHBOARD, TURN_IN, WELL_PLAY, BoxedGame
from wordgen.render.flow import blocks as b
from wordgen.render.flow.typesetter import Typesetter
from wordgen.render.shapes import Group, Page
from wordgen.render.units import MM, PAPERS, millimetres

_MARGIN = 14 * MM


def _size(*lengths: float) -> str:
    return " × ".join(f"{round(length / MM, 2):g}" for length in lengths) + " mm"


def specification_pages(
    game: BoxedGame, revision: str, condition: str, spots: Sequence[str]
) -> list[Page]:
    kit, template = game.kit, game.kit.template
    text, paper = (
        kit.look.phrases("en", "factory"),
        PAPERS["letter" if kit.paper.is_american else "a4"],
    )
    sheets, _, _, places = game.marker_sheets
    values = {
        "marker": millimetres(game.marker),
        "each": len(places) // 4,
        "markers": template.markers,
        "spare": sheets * len(places) // 4 - template.markers,
        "wells": len(template.cell_centres),
        "well": millimetres(game.marker + WELL_PLAY),
        "wall": millimetres(template.field.pitch - game.marker - WELL_PLAY),
        "pages": booklet_length(game.deck),
        "inside": _size(game.inside[0], *game.inside),
        "bleed": millimetres(game.bleed),
        "wrap": millimetres(game.bleed + TURN_IN),
        "condition": condition,
        "spots": ", ".join(spots) or text["none"],
        "marks": _size(*marks_box(game)[2:]),
        "place": _size(*barcode_box(game)[2:]),
        "barcode": game.barcode or text["none"],
        "age": kit.age,
        "lang": kit.lang,
        "revision": revision,
    }
    text = {key: phrase.format(**values) for key, phrase in text.items()}

    def row(key: str, count: int, size: str, file: str = "") -> list[b.RichText]:
        name: list[str | b.Span] = [b.Span(text[key], bold=True), f"\n{file}.pdf" * bool(file)]
        return [name if file else name[:1], str(count), size, text[f"{key}_made"]]

    rows = []
    for piece in game.pieces:
        if piece.turn_in:
            side, depth = game.outside[piece.kind]
            size = _size(side, side, depth)
        else:
            size = _size(piece.width, piece.height, piece.thickness)
        rows.append(row(piece.kind.replace("-", "_"), piece.copies, size, piece.name))
    pins = Counter(hole.diameter - PLAY for hole in template.holes)
    rows += [
        row("cards", game.deck.cards, f"Ø {_size(template.diameter)}"),
        row("booklet", 1, _size(*booklet_size(game.deck))),
        *(row("pins", count, f"Ø {_size(wide, 3.6 * MM)}") for wide, count in pins.items()),
        row("pegs", len(game.pegs), f"Ø {_size(PEG, 3 * PUNCHBOARD)}"),
    ]
    columns = [
        b.Column(text["part"], 50 * MM),
        b.Column(text["quantity"], 11 * MM, "centre"),
        b.Column(text["size"], 41 * MM),
        b.Column(text["made_of"]),
    ]
    blocks: list[b.Block] = [
        b.Heading(joined(kit.title, text["heading"]), 1),
        b.Paragraph(text["about"]),
        b.Table(columns, rows),
        b.Heading(text["notes"]),
        b.Items([phrase for key, phrase in text.items() if key.startswith("note_")]),
    ]
    setter = Typesetter(kit.look, paper.width - 2 * _MARGIN, 9.5)
    return [
        Page(paper.width, paper.height, [Group(shapes, _MARGIN, _MARGIN)])
        for shapes in setter.pages(blocks, paper.height - 2 * _MARGIN)
    ]
