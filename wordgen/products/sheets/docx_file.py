"""Worksheets and their keys as one Word file, with each grid as a table."""

import io
from collections.abc import Sequence
from datetime import datetime

from docx import Document
from docx.shared import Pt

from wordgen.products.bank import PICTURE_ALONE, Columns
from wordgen.products.bank_items import Item
from wordgen.products.job import Job
from wordgen.products.sheets.docx_writer import Cell, Writer
from wordgen.products.sheets.pages.fitting import Fit, fit_sheet
from wordgen.products.sheets.pages.layout import Sheet, plan_sheet
from wordgen.products.sheets.pages.message import BLANK, message_words
from wordgen.support.archives import without_dates
from wordgen.wordsearch.puzzle import Puzzle

_ARROWS = {"E": "→", "S": "↓", "SE": "↘", "NE": "↗", "W": "←", "N": "↑", "NW": "↖", "SW": "↙"}
_SPARE = 0.9  # of the PDF's pitch: Word sets the same text in a little more room, in other fonts
_DATE = datetime(2000, 1, 1)


def write_docx(sheet: Sheet, puzzles: Sequence[Puzzle], title: str, job: Job) -> bytes:
    """Each sheet on a page of its own, and then each key."""
    layout = sheet.layout.with_values(per_page=1)
    sheet = plan_sheet(layout, len(puzzles), set(sheet.levels), sheet.files)
    document = Document()
    about = document.core_properties
    about.author = about.last_modified_by = "wordgen"
    about.created, about.modified, about.comments = _DATE, _DATE, ""
    about.title = "".join(filter(str.isprintable, title))[:255]
    section = document.sections[0]
    section.page_width, section.page_height = Pt(sheet.paper.width), Pt(sheet.paper.height)
    section.left_margin = section.right_margin = Pt(sheet.margin)
    section.top_margin = section.bottom_margin = Pt(sheet.margin)
    writer = Writer(document, sheet)
    fits = [fit_sheet(sheet, puzzle, index) for index, puzzle in enumerate(puzzles)]
    pages = [(write, fit) for write in (_worksheet, _key) for fit in fits]
    for write, fit in job.progress(pages, len(pages), "Writing Word pages"):
        writer.start_page(fit.content)
        write(writer, fit)
    writer.gap(1)  # a document cannot end with a table
    document.save(dated := io.BytesIO())
    return without_dates(dated)


def _worksheet(writer: Writer, fit: Fit) -> None:
    sheet, content, text = fit.sheet, fit.content, fit.content.text
    puzzle, body = content.puzzle, sheet.body
    label = " ".join(filter(None, (content.label, "·" * content.level)))
    writer.title(content.title, label, 2 * body, content.decorations[:3])
    if sheet.style.name_and_date:
        writer.name_and_date(text["name"], puzzle.name, text["date"])
    for line in puzzle.name * (not sheet.style.name_and_date), sheet.layout.objective:
        writer.paragraph(line, bold=True)
    writer.paragraph(puzzle.fact)
    writer.paragraph(content.instruction)
    writer.directions(text["directions"], [_ARROWS[name] for name in puzzle.directions])
    marked = {(word.row, word.col) for word in content.shaded}
    example = set(content.example.cells) if content.example else set()
    pitch = max(_SPARE * fit.pitch, sheet.least_pitch)
    size = max(_SPARE * fit.letter_size, sheet.smallest)
    writer.grid(content.rows, pitch, size, marked | example, sheet.style.cell_lines)
    if content.items:
        writer.gap(body)
        _bank(writer, fit)
    if puzzle.message:
        words = ("\xa0".join("___" if m == BLANK else m for m in w) for w in message_words(puzzle))
        writer.paragraph(text["message"], bold=True, above=body)
        writer.paragraph("\u2003 ".join(words), size=1.3 * body, above=0.8 * body)


def _bank(writer: Writer, fit: Fit) -> None:
    """A table in the columns that the PDF has, where that found room for it."""
    bank, items = fit.bank, fit.content.items
    size, columns = (bank.size, bank.columns) if bank.items else (fit.sheet.body, 1)
    size, lines = max(_SPARE * size, fit.sheet.smallest), fit.sheet.style.answer_lines
    if not all(item.text for item in items):
        side, gallery = PICTURE_ALONE * size, []
        for start in range(0, len(items), columns):
            row = items[start : start + columns]
            gallery.append([Cell(item.text, item.picture, side, centred=True) for item in row])
            gallery += [[Cell(item.done, centred=True, ruled=True) for item in row]] * lines
        writer.table(gallery, [1] * columns, size)
        return
    blank = lines and any(item.letters for item in items)
    share = bank.blank / bank.step if isinstance(bank, Columns) and bank.blank else 0.3

    def cells(item: Item) -> list[Cell]:
        mark = f"{item.number}." if item.number else "☑" if item.done else "☐"
        listed = Cell(f"{mark}\xa0{item.text}", item.picture, 2 * size, bold=not item.number)
        return [listed, Cell(item.done, centred=True, ruled=True)] if blank else [listed]

    count = -(-len(items) // columns)
    rows = [[cell for item in items[row::count] for cell in cells(item)] for row in range(count)]
    writer.table(rows, ([1 - share, share] if blank else [1]) * columns, size)


def _key(writer: Writer, fit: Fit) -> None:
    sheet, content, text = fit.sheet, fit.content, fit.content.text
    puzzle, size = content.puzzle, max(0.9 * sheet.body, sheet.smallest)
    writer.title(f"{text['answers']}: {content.key_title}", content.label, 1.4 * sheet.body)
    writer.gap(size)
    pitch = max(0.8 * fit.pitch, sheet.least_pitch)
    found = {cell for word in puzzle.words for cell in word.cells}
    writer.grid(content.rows, pitch, max(0.56 * pitch, sheet.smallest), found, faint_rest=True)
    writer.paragraph(text["key_places"], size=size, above=size)
    numbered = sheet.layout.bank == "clues"
    cells = [
        Cell(
            f"{number}.\xa0" * numbered
            + f"{word.text} ({word.row + 1}, {word.col + 1})\xa0{_ARROWS[word.direction]}"
        )
        for number, word in enumerate(puzzle.words, 1)
    ]
    longest = 0.55 * size * max(len(cell.text) for cell in cells)
    columns = max(1, min(3, int(sheet.width / longest)))
    count = -(-len(cells) // columns)
    writer.table([cells[row::count] for row in range(count)], [1] * columns, size)
    if puzzle.message:
        writer.paragraph(f"{text['message']}: {puzzle.message}", bold=True, above=size)
