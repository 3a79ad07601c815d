"""A deck's files for a commercial printer."""

from collections.abc import Callable, Iterator
from functools import partial

from wordgen.products.cards.deck import Deck
from wordgen.products.cards.press.imposition import Imposition, impose, sheet_die_page, sheet_page
from wordgen.products.cards.press.pages import (
    die_cutting,
    die_page,
    face_page,
    press_page,
)
from wordgen.products.cards.press.revision import revision
from wordgen.products.cards.spec import DeckLayout
from wordgen.products.cards.template import Template
from wordgen.products.job import Job
from wordgen.products.product import Pages
from wordgen.products.work import pictures
from wordgen.render.cutting import cutting_dxf, cutting_svg
from wordgen.render.pdf.document import PrintCondition, write_pdf
from wordgen.render.shapes import Page, Point
from wordgen.support.errors import WordgenError
from wordgen.support.output import File
from wordgen.support.wording import counted


def settled_for_press(layout: DeckLayout, template: Template) -> DeckLayout:
    """The layout with its press sheet chosen. Refuses a card that does not fit the sheet."""
    if layout.sheet is None:
        layout = layout.changed({"sheet": "12x18" if layout.paper.is_american else "sra3"})
    if layout.png:
        layout = layout.with_values(png_dpi=layout.dpi)
    if 0 < layout.png_dpi < 30:
        raise WordgenError(
            "bad-value", "{@png_dpi} must be 30 to 1200, or 0 for no pictures.", field="png_dpi"
        )
    if not impose(template, layout) and layout.copies:
        raise WordgenError(
            "options-conflict",
            "{@copies} counts press sheets, so it needs a {@sheet}.",
            field="copies",
            remedies=[{"copies": None}, {"sheet": "sra3"}],
        )
    return layout


def press_documents(deck: Deck) -> dict[str, Pages]:
    """The cards' artwork, by how each file's name ends."""
    title, name = deck.title, revision(deck)
    side = partial(press_page, deck, name)
    documents = {".pdf": Pages(title, deck.sides, side)}
    for back, part in enumerate(("fronts", "backs") if deck.layout.split_sides else ()):
        draw = partial(_one_side, side, back)
        documents[f"-{part}.pdf"] = Pages(f"{title}: {part}", deck.cards, draw)
    if plan := impose(deck.template, deck.layout):
        sides, draw = 2 * plan.sheet_count(deck.cards), partial(sheet_page, deck, plan, name)
        documents["-imposed.pdf"] = Pages(f"{title}: imposed sheets", sides, draw)
    return documents


def _one_side(side: Callable[[int], Page], back: int, card: int) -> Page:
    return side(2 * card + back)


def cutting_files(deck: Deck) -> Iterator[File]:
    """The die of one card, and of a press sheet."""
    template, press = deck.template, deck.layout
    condition = PrintCondition(*press.print_condition)

    def die(stem: str, part: str, page: Page, centres: list[Point]) -> Iterator[File]:
        yield f"{stem}.pdf", write_pdf([page], f"{deck.title}: {part}", press=condition)
        cutting = die_cutting(template, page.width, page.height, centres)
        yield f"{stem}.svg", cutting_svg(cutting)
        yield f"{stem}.dxf", cutting_dxf(cutting)

    page = die_page(template, press)
    yield from die("-die", "die line", page, [(page.width / 2, page.height / 2)])
    if plan := impose(template, press):
        page = sheet_die_page(template, plan)
        yield from die("-imposed-die", "imposed die lines", page, plan.centres)


def face_pictures(deck: Deck, job: Job) -> Iterator[File]:
    """For a print-on-demand shop."""
    faces = Pages(deck.title, deck.sides, partial(face_page, deck))
    digits = max(2, len(str(deck.cards)))
    for index, (_, data) in enumerate(pictures(faces, job, "png", deck.layout.png_dpi)):
        yield f"-png/{index // 2 + 1:0{digits}}{('a-front', 'b-back')[index % 2]}.png", data


def press_advice(deck: Deck) -> list[str]:
    """How many press sheets the deck takes, and what to do next."""
    plan = impose(deck.template, deck.layout)
    needed = _sheets_needed(plan, deck.cards, deck.layout.copies) if plan else []
    return [
        *needed,
        f"This is revision {revision(deck)}. Verify each PDF, and ask the printer for a proof.",
    ]


def _sheets_needed(plan: Imposition, cards: int, copies: int) -> list[str]:
    count = plan.sheet_count(cards)
    lines = [
        f"Imposed {plan.up} up on {plan.name}: {counted(count, 'two-sided sheet')}, "
        f"flipped on the {plan.flip.replace('-', ' ')}."
    ]
    if copies:
        lengths = plan.run_lengths(cards, copies)
        detail = f" ({copies:,} of each)" if count > 1 else ""
        if lengths[-1] != lengths[0]:
            detail = f" ({copies:,} of each, but {lengths[-1]:,} of the last)"
        decks = counted(copies, "copy", "copies")
        lines.append(f"Sheets needed for {decks}: {sum(lengths):,}{detail}, before spoilage.")
    return lines
