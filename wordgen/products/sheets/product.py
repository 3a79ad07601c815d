"""Worksheets as a product: from their spec to their files."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from wordgen.products.assets import asset_files
from wordgen.products.job import Job
from wordgen.products.pools import no_clues
from wordgen.products.product import Pages, Summary
from wordgen.products.puzzles import PuzzleProduct
from wordgen.products.runfile import Run
from wordgen.products.sheets.content import sheet_look
from wordgen.products.sheets.make import check_printable, plan_sheets
from wordgen.products.sheets.pages.documents import encoded_documents, lone_page, previews
from wordgen.products.sheets.pages.layout import Sheet, sheet_of
from wordgen.products.sheets.review import review_options, review_pages
from wordgen.products.sheets.spec import SheetLayout, SheetsSpec
from wordgen.products.supply import Supply
from wordgen.products.word_pictures import no_pictures, word_pictures
from wordgen.products.work import make_puzzles, pictures
from wordgen.render.pdf.document import write_pdf
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Remedy
from wordgen.support.output import File
from wordgen.support.wording import counted, tidy
from wordgen.wordsearch.puzzle import Puzzle

if TYPE_CHECKING:
    from wordgen.products.editor import Editor

_MOST_IN_DOCX = 300  # sheets; each is two tables, and a word processor crawls beyond this


class Sheets(PuzzleProduct[SheetsSpec, SheetLayout]):
    """Make worksheets, with their answers, from your own words."""

    spec, layout, stem, argument = SheetsSpec, SheetLayout, "sheets", "word"
    examples = (
        "otter badger heron",
        "--words week12.xlsx --names class.csv --levels easy,medium,hard",
        "cat dog pig hen --style infant --bank pictures",
        '--theme ocean --shape heart --message "Well done"',
    )
    may_repeat = True  # each goes to another pupil
    not_inherited = ("title", "logo")  # a worksheet is headed by its list's title

    def make(self, spec: SheetsSpec, job: Job) -> Run[SheetLayout]:
        supply, files = Supply.of(spec, job), dict[str, bytes]()
        supply.font = spec.styled().font or supply.font
        layout, requests = plan_sheets(spec, supply, files)
        _check_layout(layout, len(requests))
        try:
            run = self.new_run(layout, make_puzzles(requests, job), supply)
        except WordgenError as error:
            if error.message.code != "no-fit" or not any(one.apart for one in requests):
                raise
            others = [name for name in layout.styled().supports if name != "apart"]
            remedies = *error.message.remedies, Remedy({"supports": ",".join(others) or "none"})
            raise WordgenError(error.message.offering(remedies)) from None
        run.files = files
        review_options(sheet_of(run), run.puzzles, job)
        return run

    def settled(self, layout: SheetLayout, puzzles: list[Puzzle]) -> SheetLayout:
        words = [word for puzzle in puzzles for word in puzzle.words]
        if layout.bank in ("clues", "both") and not any(word.clue for word in words):
            raise no_clues()
        if layout.bank == "pictures" and not any(word.picture for word in words):
            named = (word_pictures(puzzle, {}, "pictures", None) for puzzle in puzzles)
            if not any(named):
                raise no_pictures()
        _check_layout(layout, len(puzzles))
        return layout

    def editor(self) -> "type[Editor]":
        from wordgen.products.sheets.redraw import SheetEditor

        return SheetEditor

    def pages(self, run: Run[SheetLayout]) -> Sequence[Pages]:
        return previews(sheet_of(run), run.puzzles, _title(run))

    def printed(self, run: Run[SheetLayout], job: Job) -> Iterator[File]:
        sheet, title = sheet_of(run), _title(run)
        lang = sheet.layout.page_lang or run.puzzles[0].lang
        review_options(sheet, run.puzzles, job)
        documents = encoded_documents(sheet, run.puzzles, job)
        review_pages(sheet, documents, len(run.puzzles), job)
        yield ".pdf", write_pdf(documents.sheets, title, lang=lang)
        yield "-answers.pdf", write_pdf(documents.keys, f"{title}: answers", lang=lang)
        yield from _other_formats(run, sheet, title, job)

    def summary(self, run: Run[SheetLayout]) -> Summary:
        paper, sheet = run.layout.paper.name, sheet_of(run)
        advice = [f"Print the sheets on {paper}, one-sided. The answers are in their own file."]
        if len(sheet.levels) > 1:
            advice.append(
                "Dots in a sheet's bottom corner give its level: 1 easy, 2 medium, 3 hard."
            )
        return Summary([f"{counted(len(run.puzzles), 'worksheet')}, checked:"], advice, run.seed)


def _other_formats(run: Run[SheetLayout], sheet: Sheet, title: str, job: Job) -> Iterator[File]:
    layout = sheet.layout
    alone = Pages("Puzzle", len(run.puzzles), partial(lone_page, sheet, run.puzzles))
    if layout.png:
        yield from pictures(alone, job, "png", layout.dpi)
    if layout.svg:
        yield from pictures(alone, job, "svg")
    if layout.assets:
        yield from asset_files(run, job, sheet_look(sheet, "", ""), layout.lowercase)
    if layout.html:
        from wordgen.products.play.sheets import sheets_html

        yield ".html", sheets_html(run)
    if layout.docx:
        from wordgen.products.sheets.docx_file import write_docx

        yield ".docx", write_docx(sheet, run.puzzles, title, job)


def _check_layout(layout: SheetLayout, count: int) -> None:
    styled = layout.styled()
    for field in "instruction", "objective":
        check_printable(tidy(getattr(styled, field)), styled.look().fonts.words, field)
    if layout.docx and count > _MOST_IN_DOCX:
        raise WordgenError(
            "docx-too-long",
            "a Word file holds up to {most} sheets, and there are {count:,}.",
            field="docx",
            remedies=[{"docx": None}],
            most=_MOST_IN_DOCX,
            count=count,
        )


def _title(run: Run[SheetLayout]) -> str:
    titles = {puzzle.title for puzzle in run.puzzles}
    lang = run.layout.page_lang or run.puzzles[0].lang
    return (len(titles) == 1 and titles.pop()) or run.layout.look().phrases(lang)["wordsearch"]


PRODUCT = Sheets()
