"""Every printable file of a deck, for a desk printer or for a press."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from wordgen.products.cards.deck import Deck, check_paper, open_deck
from wordgen.products.cards.make import desk_files
from wordgen.products.cards.pages.booklet import booklet_length
from wordgen.products.cards.press.imposition import Imposition, impose, sheet_die_page, sheet_page
from wordgen.products.cards.press.pages import (
    die_cutting,
    die_page,
    face_page,
    overprints,
    press_booklet_page,
    press_page,
)
from wordgen.products.cards.template import Template
from wordgen.products.job import Job
from wordgen.products.runfile import Run
from wordgen.products.work import encode_pages, pictures
from wordgen.render.cutting import cutting_dxf, cutting_svg
from wordgen.render.pdf.document import PrintCondition, write_pdf
from wordgen.render.press import CONDITIONS, NO_SHEET, Press, resolve_sheet
from wordgen.render.shapes import Page, Point
from wordgen.render.units import PAPERS
from wordgen.support.output import File
from wordgen.support.pictures import attach_picture
from wordgen.support.schema import convert
from wordgen.support.wording import counted, tidy


def use_brand(run: Run, title: str | None, copyright: str | None, logo: Path | None) -> None:
    """Give a run a publisher's marks. None keeps what it has."""
    for key, text in (("title", title), ("copyright", copyright)):
        if text is not None:
            run.layout[key] = tidy(text)
    if logo:
        run.files.pop(str(run.layout.get("logo")), None)
        run.layout["logo"] = attach_picture(logo, run.files)


def use_press(run: Run, choices: Mapping[str, Any], folder: Path = Path()) -> None:
    """Make a run a press run, with `choices` (keys of Press, as in YAML) laid over its own.

    A sheet template is copied into the run; a file's name is taken from `folder`.
    """
    own = run.layout.get("press")
    press = dict(own) if isinstance(own, dict) else {}
    if choices.get("sheet") == NO_SHEET:
        press.pop("copies", None)
    press |= choices
    paper = PAPERS.get(str(run.layout.get("paper")).lower())
    sheet = press.setdefault("sheet", "12x18" if paper and paper.is_american else "sra3")
    if isinstance(sheet, str) and sheet != NO_SHEET:
        press["sheet"] = resolve_sheet(sheet, folder)
    convert(press, Press, "the press settings")
    run.layout["press"] = dict(sorted(press.items()))


def check_printable(deck: Deck) -> None:
    """Refuse a card that does not fit its paper or press sheet, before any game is made."""
    if deck.layout.press:
        impose(deck.template, deck.layout.press)
    else:
        check_paper(deck.template, deck.paper, deck.layout.back_offset)


def deck_files(run: Run, job: Job) -> Iterator[File]:
    """Every file of a finished cards run but the run file itself."""
    deck = open_deck(run)
    if press := deck.layout.press:
        return _press_files(deck, press, job)
    return desk_files(deck, job)


def _press_files(deck: Deck, press: Press, job: Job) -> Iterator[File]:
    template, title = deck.template, deck.title
    condition = PrintCondition(*CONDITIONS[press.condition.lower()])
    plan = impose(template, press)
    if not overprints(template):
        job.notes.append(
            "black text knocks out the template's colours, since on top of them it would pass "
            "240% ink. Colours of up to 140% let it overprint, which hides misregister."
        )

    def pdf(draw: Callable[[int], Page], count: int, part: str = "") -> bytes:
        pages = encode_pages(draw, count, job, press=True)
        return write_pdf(pages, f"{title}: {part}" if part else title, press=condition)

    def die(stem: str, part: str, page: Page, centres: list[Point]) -> Iterator[File]:
        yield f"{stem}.pdf", write_pdf([page], f"{title}: {part}", press=condition)
        yield from _cutting_files(stem, template, page, centres)

    yield ".pdf", pdf(partial(press_page, deck, press), deck.sides)
    yield "-answers.pdf", pdf(partial(press_booklet_page, deck), booklet_length(deck), "answers")
    page = die_page(template, press)
    yield from die("-die", "die line", page, [(page.width / 2, page.height / 2)])
    if plan:
        sides = 2 * plan.sheet_count(deck.sides // 2)
        yield "-imposed.pdf", pdf(partial(sheet_page, deck, press, plan), sides, "imposed sheets")
        yield from die(
            "-imposed-die", "imposed die lines", sheet_die_page(template, plan), plan.centres
        )
    if press.png_dpi:
        faces = pictures(partial(face_page, deck, press), deck.sides, "png", press.png_dpi, job)
        digits = max(2, len(str(deck.sides // 2)))
        for index, (_, data) in enumerate(faces):
            yield f"-png/{index // 2 + 1:0{digits}}{('a-front', 'b-back')[index % 2]}.png", data


def _cutting_files(
    stem: str, template: Template, page: Page, centres: list[Point]
) -> Iterator[File]:
    cutting = die_cutting(template, page.width, page.height, centres)
    yield f"{stem}.svg", cutting_svg(cutting)
    yield f"{stem}.dxf", cutting_dxf(cutting)


def printing_advice(deck: Deck) -> list[str]:
    """How to print the deck's files, and for a press run how many sheets that takes."""
    if not (press := deck.layout.press):
        return [
            f"Print the cards on {deck.paper.name} at 100% (not 'fit to page'), two-sided, "
            "flipped on the long edge."
        ]
    advice = ["Check each PDF with `wordgen verify`, and ask the printer for a proof."]
    if plan := impose(deck.template, press):
        advice[:0] = _sheets_needed(plan, deck.sides // 2, press.copies)
    return advice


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
