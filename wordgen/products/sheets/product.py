"""Worksheets as a product: from their spec to their files."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from wordgen.products.job import Job
from wordgen.products.pools import no_clues
from wordgen.products.product import Pages, Summary
from wordgen.products.puzzles import PuzzleProduct
from wordgen.products.runfile import Run
from wordgen.products.sheets.make import sheet_requests
from wordgen.products.sheets.pages.keys import KEYS_A_PAGE, key_pages
from wordgen.products.sheets.pages.layout import Sheet, plan_sheet
from wordgen.products.sheets.pages.worksheet import picture_page, worksheet_pages
from wordgen.products.sheets.spec import SheetLayout, SheetsSpec
from wordgen.products.supply import Supply
from wordgen.products.work import PAGES_FOR_WORKERS, make_puzzles, pictures
from wordgen.render.pdf.content import EncodedPage, encode_page
from wordgen.render.pdf.document import write_pdf
from wordgen.render.shapes import Page
from wordgen.support.output import File
from wordgen.support.parallel import ordered_map
from wordgen.support.wording import counted
from wordgen.wordsearch.puzzle import Puzzle


class Sheets(PuzzleProduct[SheetsSpec, SheetLayout]):
    """Make worksheets, with their answers, from your own words."""

    spec, layout, stem, argument = SheetsSpec, SheetLayout, "sheets", "word"
    examples = (
        "otter badger heron",
        "--words week12.xlsx --count 30",
        '--theme ocean --shape heart --message "Well done"',
    )
    may_repeat = True  # each goes to another pupil
    not_inherited = ("title", "logo")  # a worksheet is headed by its list's title

    def make(self, spec: SheetsSpec, job: Job) -> Run[SheetLayout]:
        supply = Supply.of(spec, job)
        puzzles = make_puzzles(sheet_requests(spec, supply), job)
        return self.new_run(SheetLayout.of(spec), puzzles, supply)

    def settled(self, layout: SheetLayout, puzzles: list[Puzzle]) -> SheetLayout:
        if layout.bank == "clues" and not any(w.clue for one in puzzles for w in one.words):
            raise no_clues()
        return layout

    def pages(self, run: Run[SheetLayout]) -> Sequence[Pages]:
        sheet, title = plan_sheet(run.layout, len(run.puzzles)), _title(run)
        drawn = [_draw(sheet, run.puzzles, first) for first in _groups(run)]
        pages, keys = (list(chain.from_iterable(part)) for part in zip(*drawn, strict=True))
        return [
            Pages(title, len(pages), pages.__getitem__),
            Pages(f"{title}: answers", len(keys), keys.__getitem__),
        ]

    def printed(self, run: Run[SheetLayout], job: Job) -> Iterator[File]:
        count, layout, title = len(run.puzzles), run.layout, _title(run)
        sheet = plan_sheet(layout, count)
        jobs = job.jobs if count > PAGES_FOR_WORKERS else 1
        groups = ordered_map(partial(_encode, sheet, run.puzzles), _groups(run), jobs)
        pages, keys = [], []
        for index in job.progress(range(count), count, "Drawing sheets"):
            if index % KEYS_A_PAGE == 0:
                group = next(groups)
                pages += group[0]
                keys += group[1]
        list(groups)  # ends the workers
        if len(pages) > count:
            job.note(
                "bank-overleaf",
                "a word bank has no room under its grid and goes overleaf, so there are "
                "{pages:page}. Use fewer words ({@pick}) to keep to one page a sheet.",
                pages=len(pages),
            )
        lang = run.puzzles[0].lang
        yield ".pdf", write_pdf(pages, title, lang=lang)
        yield "-answers.pdf", write_pdf(keys, f"{title}: answers", lang=lang)
        alone = Pages("Puzzle", count, partial(picture_page, sheet, run.puzzles))
        if layout.png:
            yield from pictures(alone, job, "png", layout.dpi)
        if layout.svg:
            yield from pictures(alone, job, "svg")

    def summary(self, run: Run[SheetLayout]) -> Summary:
        paper = run.layout.paper.name
        return Summary(
            [f"{counted(len(run.puzzles), 'worksheet')}, checked:"],
            [f"Print the sheets on {paper}, one-sided. The answers are in their own file."],
            run.seed,
        )


def _title(run: Run[SheetLayout]) -> str:
    titles = {puzzle.title for puzzle in run.puzzles}
    return (len(titles) == 1 and titles.pop()) or "Word search"


def _groups(run: Run[SheetLayout]) -> range:
    """The first puzzle of each page of keys."""
    return range(0, len(run.puzzles), KEYS_A_PAGE)


def _draw(sheet: Sheet, puzzles: list[Puzzle], first: int) -> tuple[list[Page], list[Page]]:
    group = puzzles[first : first + KEYS_A_PAGE]
    return worksheet_pages(sheet, first, group), key_pages(sheet, first, group)


def _encode(sheet: Sheet, puzzles: list[Puzzle], first: int) -> list[list[EncodedPage]]:
    return [list(map(encode_page, pages)) for pages in _draw(sheet, puzzles, first)]


PRODUCT = Sheets()
