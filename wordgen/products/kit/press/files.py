"""The boxed game's files: for each piece its artwork and its die, and a specification."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from wordgen.products.cards.style import joined
from wordgen.products.job import Job
from wordgen.products.kit.pages.plan import Kit
from wordgen.products.kit.press import artwork, box
from wordgen.products.kit.press.plan import BoxedGame, Piece
from wordgen.products.kit.press.specification import specification_pages
from wordgen.products.kit.spec import KitSpec
from wordgen.products.product import Pages, Summary
from wordgen.products.record import PRESS_FOLDER, Record, encode_record, revision_of
from wordgen.render.cutting import Cutting, cutting_dxf, cutting_svg
from wordgen.render.marks import spot_inks
from wordgen.render.part_page import die_lines
from wordgen.render.pdf.document import PrintCondition, write_pdf
from wordgen.render.press import CONDITIONS
from wordgen.render.shapes import Group, Page, Shape
from wordgen.render.units import MM
from wordgen.support.output import File
from wordgen.support.wording import counted

DIE = "-die"
SPECIFICATION = "specification"
# In order of interest, for someone who looks through them.
_ARTWORK: dict[str, Callable[[BoxedGame, Piece, int], list[Shape]]] = {
    "box-lid": box.lid,
    "box-base": box.base,
    "leaflet": artwork.rules,
    "tray": artwork.tray,
    "frame": artwork.frame,
    "base": artwork.base,
    "ring": artwork.ring,
    "markers": artwork.markers,
    "board-wells": artwork.board,
    "board-floor": artwork.board,
}


def boxed_game(kit: Kit, spec: KitSpec) -> BoxedGame:
    """A factory's pieces are in colour, whatever the cards are."""
    style = kit.style._replace(template=replace(kit.template, style="colour"))
    return BoxedGame(kit._replace(style=style), spec.games, spec.bleed, spec.barcode)


def _record(kit: Kit, spec: KitSpec) -> Record:
    settled = spec.with_values(template=spec.own_template(), lang=kit.lang)
    pictured = [(one.title, one.grid, [w.text for w in one.words]) for one in kit.games[:8]]
    return Record("kit", settled, revision_of(settled, pictured, kit.style.lowercase))


def _page(game: BoxedGame, piece: Piece, shapes: Sequence[Shape], line: str) -> Page:
    return piece.on_page(game.bleed).page(shapes, line, game.kit.look.fonts.bold, game.kit.lang)


def press_documents(kit: Kit, spec: KitSpec) -> dict[str, Pages]:
    """Each PDF by its name, which also ends its title."""
    game, revision = boxed_game(kit, spec), _record(kit, spec).revision
    stamp = kit.look.phrases("en", "press")["revision"].format(revision=revision)

    def printed(piece: Piece, side: int) -> Page:
        name = f"{piece.name} {side + 1}/{piece.sides}" if piece.sides > 1 else piece.name
        shapes = _ARTWORK[piece.kind](game, piece, side)
        return _page(game, piece, shapes, joined(name, stamp))

    def die(piece: Piece, side: int) -> Page:
        return _page(
            game, piece, die_lines(piece.cuts, piece.folds), joined(piece.name + DIE, stamp)
        )

    pieces = sorted(game.pieces, key=lambda piece: list(_ARTWORK).index(piece.kind))
    documents = {piece.name: (piece.sides, partial(printed, piece)) for piece in pieces}
    documents |= {piece.name + DIE: (1, partial(die, piece)) for piece in pieces}
    pages = {name: Pages(f"{kit.title}: {name}", *rest) for name, rest in documents.items()}
    shapes = (shape for piece in pieces for shape in _ARTWORK[piece.kind](game, piece, 0))
    spots = [colour.spot for colour in spot_inks(shapes)]
    sheets = specification_pages(game, revision, CONDITIONS[spec.condition][0], spots)
    return pages | {
        SPECIFICATION: Pages(f"{kit.title}: {SPECIFICATION}", len(sheets), sheets.__getitem__)
    }


def press_files(kit: Kit, spec: KitSpec, job: Job) -> Iterator[File]:
    documents, condition = press_documents(kit, spec), PrintCondition(*CONDITIONS[spec.condition])
    for name, pages in job.progress(documents.items(), len(documents), "Drawing parts"):
        drawn = map(pages.draw, range(pages.length))
        yield f"{PRESS_FOLDER}/{name}.pdf", write_pdf(drawn, pages.title, press=condition)
    for piece in boxed_game(kit, spec).pieces:
        if piece.kind.startswith("board"):  # a laser cuts these
            side = piece.width + 6 * MM
            cuts = ([Group(cuts, side / 2, side / 2)] for cuts in (piece.outlines, piece.holes))
            cutting, stem = Cutting(side, side, *cuts), f"{PRESS_FOLDER}/{piece.name}{DIE}"
            yield f"{stem}.svg", cutting_svg(cutting, spec.kerf)
            yield f"{stem}.dxf", cutting_dxf(cutting, spec.kerf)
    yield ".json", encode_record(_record(kit, spec))


def press_summary(kit: Kit, spec: KitSpec) -> Summary:
    game = boxed_game(kit, spec)
    side, depth = (round(length / MM, 1) for length in game.outside["box-lid"])
    made = (
        f"{len(game.pieces)} printed parts and their dies, for {counted(spec.games, 'game')} "
        f"in a box of {side:g} x {side:g} x {depth:g} mm:"
    )
    advice = (
        f"This is revision {_record(kit, spec).revision}. Verify it, and send {SPECIFICATION}.pdf "
        "for a quote. The white place at the lower left of the box's base is for safety marks."
    )
    return Summary([made], [advice], languages=[kit.lang])
