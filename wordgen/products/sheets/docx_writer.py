"""Paragraphs, tables and pictures in a Word document, in either direction of writing."""

import io
from collections.abc import Collection, Sequence
from copy import deepcopy
from functools import cache
from typing import Any, NamedTuple

from docx.document import Document
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT, WD_ROW_HEIGHT_RULE, WD_TABLE_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor
from docx.table import Table
from docx.text.paragraph import Paragraph

from wordgen.products.grids import Rows
from wordgen.products.sheets.content import Content
from wordgen.products.sheets.pages.layout import Sheet
from wordgen.products.word_pictures import Picture
from wordgen.render import bidi
from wordgen.render.colours import Colour
from wordgen.render.png import write_png
from wordgen.render.shapes import Page
from wordgen.support.wording import tidy
from wordgen.wordsearch.puzzle import Cell as Place

# A Word file can use only the reader's own fonts. The second has the letters that children write.
_FONT, _EARLY_READERS_FONT = "Arial", "Century Gothic"
_SIDES = ("top", "left", "bottom", "right")
_PICTURE_DPI = 300


class Cell(NamedTuple):
    text: str
    picture: Picture | None = None
    side: float = 0  # of the picture
    bold: bool = False
    centred: bool = False
    ruled: bool = False  # with a line to write on


class Writer:
    """Adds to the end of a document. Call `start_page` before each sheet."""

    content: Content

    def __init__(self, document: Document, sheet: Sheet) -> None:
        self.document, self.sheet = document, sheet
        self._png = cache(self._draw)
        normal = document.styles["Normal"]
        normal.font.name = _EARLY_READERS_FONT if sheet.layout.lowercase else _FONT
        normal.element.rPr.rFonts.set(qn("w:cs"), _FONT)
        normal.font.size = Pt(sheet.body)
        normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(0), 1
        if sheet.style.tint:
            document.element.insert(0, _element("background", color=sheet.ground.hex[1:]))
            settings = document.settings.element
            settings.insert(len(settings.findall(qn("w:zoom"))), _element("displayBackgroundShape"))

    def start_page(self, content: Content) -> None:
        self.is_first_page, self.content = not hasattr(self, "content"), content

    def title(self, title: str, label: str, size: float, pictures: Sequence[Picture] = ()) -> None:
        line, look = self._paragraph(0), self.content.look
        line.paragraph_format.page_break_before = not self.is_first_page
        line.paragraph_format.tab_stops.add_tab_stop(Pt(self.sheet.width), WD_TAB_ALIGNMENT.RIGHT)
        self._run(line, title, size, True, look.heading_colour)
        line.add_run().add_tab()
        self._run(line, label + " " * bool(pictures), self.sheet.body, True)
        for picture in pictures:
            self._picture(line, picture, 1.5 * size, "")
        if logo := look.logo_for():
            self._picture(line, Picture(logo.source.name, logo.source.data), 2 * size, "")

    def name_and_date(self, name_label: str, name: str, date_label: str) -> None:
        line, body = self._paragraph(self.sheet.body), self.sheet.body
        for share, texts in (0.62, (f"{name_label}  ", name)), (1, (f"  {date_label}  ", "")):
            stop = Pt(share * self.sheet.width)
            line.paragraph_format.tab_stops.add_tab_stop(
                stop, WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.LINES
            )
            self._run(line, texts[0], body, True)
            if texts[1]:
                self._run(line, texts[1], body)
                line.runs[-1].underline = True
            line.add_run().add_tab()

    def paragraph(self, text: str, bold: bool = False, size: float = 0, above: float = 0) -> None:
        if text.strip():
            line = self._paragraph(above or 0.5 * self.sheet.body)
            line.paragraph_format.line_spacing = 1.25 if self.sheet.style.wide_spacing else 1
            self._run(line, text if "\xa0" in text else tidy(text), size or self.sheet.body, bold)

    def directions(self, label: str, arrows: Sequence[str]) -> None:
        line = self._paragraph(0.2 * self.sheet.body)
        line.paragraph_format.space_after = Pt(0.6 * self.sheet.body)
        self._run(line, "  ".join((label, *arrows)), self.sheet.body)

    def gap(self, height: float) -> None:
        self._paragraph(0).paragraph_format.line_spacing = Pt(height)

    def grid(
        self,
        rows: Rows,
        pitch: float,
        size: float,
        shaded: Collection[Place],
        cell_lines: bool = False,
        faint_rest: bool = False,
    ) -> None:
        """A table that runs from the left on every page, as the directions are compass points."""
        table, colours = (
            self._table(len(rows), [pitch] * len(rows[0]), 0),
            self.content.look.colours,
        )
        shaped = any(" " in row for row in rows)
        if not shaped:
            sides = _borders("tblBorders", _SIDES, colours.primary, 1.5)
            table._tbl.tblPr.find(qn("w:tblLayout")).addprevious(sides)
        made: dict[tuple[str, bool], Any] = {}  # copying a cell is far quicker than making it
        for row, (line, letters) in enumerate(zip(table.rows, rows, strict=True)):
            line.height, line.height_rule = Pt(pitch), WD_ROW_HEIGHT_RULE.EXACTLY
            for col, (cell, letter) in enumerate(zip(line.cells, letters, strict=True)):
                if (kind := (letter, (row, col) in shaded)) in made:
                    line._tr.replace(cell._tc, deepcopy(made[kind]))
                    continue
                settings = cell._tc.get_or_add_tcPr()
                if letter != " " and (cell_lines or shaped):
                    settings.append(_borders("tcBorders", _SIDES, colours.primary.tint(0.6), 0.75))
                if kind[1]:
                    fill = colours.accent.tint(0.6).hex[1:]
                    settings.append(_element("shd", val="clear", color="auto", fill=fill))
                cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
                cell.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.CENTER
                faint = faint_rest and not kind[1]
                ink = colours.text.tint(0.55) if faint else colours.text
                narrow = 0.8 if len(letter) > 1 and letter.isascii() else 1  # Welsh DD
                self._run(cell.paragraphs[0], letter.strip(), narrow * size, not faint, ink)
                made[kind] = cell._tc

    def table(self, rows: Sequence[Sequence[Cell]], shares: Sequence[float], size: float) -> None:
        """As wide as the page. A row may be short of cells."""
        widths = [self.sheet.width * share / sum(shares) for share in shares]
        table = self._table(len(rows), widths, 0.4 * size)
        table.table_direction = self.content.rtl or None  # type: ignore[assignment]
        for line, cells in zip(table.rows, rows, strict=True):
            line.height = Pt((1.75 if any(cell.ruled for cell in cells) else 1.5) * size)
            for place, cell in zip(line.cells, cells, strict=False):
                place.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
                paragraph = self._directed(place.paragraphs[0])
                if cell.centred:
                    paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
                if cell.ruled:
                    place.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.BOTTOM
                    rule = _borders("pBdr", ["bottom"], self.content.look.colours.rule, 0.75)
                    paragraph._p.get_or_add_pPr().insert(0, rule)
                if cell.picture:
                    self._picture(paragraph, cell.picture, cell.side, cell.text)
                self._run(
                    paragraph, " " * bool(cell.picture and cell.text) + cell.text, size, cell.bold
                )

    def _table(self, rows: int, widths: Sequence[float], margin: float) -> Table:
        table: Table = self.document.add_table(rows, 0)
        table.alignment, table.autofit = WD_TABLE_ALIGNMENT.CENTER, False
        for width in widths:
            table.add_column(Pt(width))
        margins = _element("tblCellMar")
        margins.extend(
            _element(side, w=round(20 * margin), type="dxa") for side in ("left", "right")
        )
        table._tbl.tblPr.find(qn("w:tblLayout")).addnext(margins)
        return table

    def _paragraph(self, above: float) -> Paragraph:
        line = self._directed(self.document.add_paragraph())
        line.paragraph_format.space_before = Pt(above)
        return line

    def _directed(self, line: Paragraph) -> Paragraph:
        if self.content.rtl:
            line._p.get_or_add_pPr().append(_element("bidi"))
        return line

    def _run(
        self, line: Paragraph, text: str, size: float, bold: bool = False, ink: Colour | None = None
    ) -> None:
        """Word keeps a second size and weight for right-to-left and Indian scripts."""
        if not text:
            return
        font, size = line.add_run(text).font, round(2 * size) / 2
        font.size, font.bold, font.cs_bold = Pt(size), bold or None, bold or None
        font.color.rgb = RGBColor.from_string(
            (ink or self.content.look.colours.text).hex[1:].upper()
        )
        if not text.isascii():
            way = bidi.direction(text)
            font.rtl = way == "rtl" or (self.content.rtl and not way) or None
            font.element.rPr.sz.addnext(_element("szCs", val=round(2 * size)))
            lang = self.content.puzzle.lang
            if lang in ("ja", "zh", "ko"):  # which draw the same characters differently
                font.element.rPr.append(_element("lang", eastAsia=lang))
        elif self.sheet.style.wide_spacing and len(text) > 1:
            font.element.rPr.sz.addprevious(_element("spacing", val=round(1.6 * size)))

    def _picture(self, line: Paragraph, picture: Picture, side: float, description: str) -> None:
        shape = line.add_run().add_picture(io.BytesIO(self._png(picture, side)), Pt(side), Pt(side))
        shape._inline.docPr.set("descr", description)

    def _draw(self, picture: Picture, side: float) -> bytes:
        page = Page(side, side, [picture.draw(0, 0, side, self.sheet.line_art)])
        return write_png(page, _PICTURE_DPI, transparent=True)


def _element(tag: str, **attributes: object) -> Any:
    return OxmlElement(f"w:{tag}", {qn(f"w:{name}"): str(v) for name, v in attributes.items()})


def _borders(tag: str, sides: Sequence[str], colour: Colour, width: float) -> Any:
    borders, eighths = _element(tag), round(8 * width)
    borders.extend(_element(s, val="single", sz=eighths, color=colour.hex[1:]) for s in sides)
    return borders
