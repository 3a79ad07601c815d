"""Telling the user where worksheets are not all that was asked for."""

from collections.abc import Iterator, Sequence

from wordgen.products.bank import PICTURE_ALONE
from wordgen.products.job import Job
from wordgen.products.sheets.pages.documents import Documents
from wordgen.products.sheets.pages.head import logo_box
from wordgen.products.sheets.pages.layout import EASY_TYPE, Sheet
from wordgen.products.supply import untranslated
from wordgen.products.word_pictures import picture_warnings
from wordgen.render.phrases import is_translated
from wordgen.support.messages import Message
from wordgen.support.spec import no_effect
from wordgen.wordsearch.puzzle import Puzzle


def review_options(sheet: Sheet, puzzles: Sequence[Puzzle], job: Job) -> None:
    """What is known before any page is drawn. Nothing is said twice."""
    if not (warnings := list(_warnings(sheet, puzzles))):
        return
    said = set(map(str, job.warnings))
    job.warnings += (warning for warning in warnings if str(warning) not in said)


def _warnings(sheet: Sheet, puzzles: Sequence[Puzzle]) -> Iterator[Message]:
    layout, side = sheet.layout, PICTURE_ALONE * sheet.body
    yield from picture_warnings(puzzles, sheet.files, layout.bank, layout.pictures, side)
    if logo := layout.look().logo_for():
        yield from logo.warnings(*logo_box(sheet))
    if layout.page_lang and not is_translated(layout.page_lang):
        yield untranslated(layout.page_lang, "page_lang")
    if layout.pictures == "colour" and sheet.style.black_only:
        text = "the {@style} is in black alone, so the pictures are line art."
        yield Message("line-art", text, field="pictures")
    if layout.supports == ("example",) and all(len(puzzle.words) == 1 for puzzle in puzzles):
        yield no_effect("supports", "where there is only one word to find")
    for number, puzzle in enumerate(puzzles if "apart" in layout.supports else (), 1):
        cells = [cell for word in puzzle.words for cell in word.cells]
        if "apart" in sheet.supports(puzzle) and len(set(cells)) < len(cells):
            text = "on words that already share letters, as in puzzle {number}"
            yield no_effect("supports", Message("", text, number=number))
            break


def review_pages(sheet: Sheet, documents: Documents, puzzles: int, job: Job) -> None:
    if len(documents.sheets) > puzzles:
        job.note(
            "bank-overleaf",
            "a word bank has no room under its grid and goes overleaf, so there are "
            "{pages:page}. Use fewer words ({@pick}) to keep to one page a sheet.",
            pages=len(documents.sheets),
        )
    advice = Message("", "Fewer words ({@pick}) or a larger {@paper} would give more room.")
    if sheet.layout.per_page > 1:
        advice = Message("", "Fewer words ({@pick}) or a lower {@per_page} would give more room.")
    for where, size in ("sheets", documents.least_type), ("answers", documents.least_in_keys):
        if size < EASY_TYPE - 0.05:
            text = "some type on the {where} is as small as {size:.2g} pt. {advice}"
            job.warn("small-type", text, where=where, size=size, advice=advice)
            break
    if documents.squeezed:
        text = "the room for pupils' writing has been cut down to fit. {advice}"
        job.note("little-writing-room", text, advice=advice)
