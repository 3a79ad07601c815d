import csv
import io
import zipfile

import docx
from PIL import Image


def test_the_word_file_has_each_grid_and_key_as_a_table(make):
    words, options = ("otter: <w:p>&", "🦊 fox: Sly"), ("--bank", "clues", "--count", 2, "--docx")
    sheets = make("sheets", *words, *options, "--shape", "circle")
    document = docx.Document(sheets.out / "sheets.docx")
    tables = [[[cell.text for cell in row.cells] for row in one.rows] for one in document.tables]
    grids = [[[cell or "" for cell in row] for row in one["grid"]] for one in sheets.puzzles]
    assert tables[::2] == grids * 2
    assert "<w:p>&" in str(tables[1]) and "otter" not in str(tables[1])
    assert len(document.inline_shapes) == 2
    word = sheets.puzzles[0]["words"][0]
    assert f"otter ({word['row'] + 1}, {word['col'] + 1})" in str(tables[5])
    key = document.tables[4]
    shaded = [cell for row in key.rows for cell in row.cells if cell._tc.xpath(".//w:shd")]
    assert 7 <= len(shaded) <= 8 and key.cell(word["row"], word["col"])._tc.xpath(".//w:shd")


def test_the_word_file_is_the_same_whenever_it_is_made(make):
    sheet = make("sheets", "--theme", "space", "--docx")
    again = make("render", sheet.out / "sheets.json", "--docx")
    data = (sheet.out / "sheets.docx").read_bytes()
    assert data == (again.out / "sheets.docx").read_bytes()
    assert {one.date_time[0] for one in zipfile.ZipFile(io.BytesIO(data)).infolist()} == {1980}


def test_a_right_to_left_word_file_turns_its_text_but_not_its_grid(make):
    document = docx.Document(make("sheets", "قطة", "كلب", "--docx").out / "sheets.docx")
    grid, bank = document.tables[:2]
    assert document.paragraphs[0]._p.xpath("w:pPr/w:bidi")
    assert bank._tbl.xpath("w:tblPr/w:bidiVisual") and not grid._tbl.xpath("w:tblPr/w:bidiVisual")


def test_assets_are_bare_transparent_grids_with_a_table_to_merge(make):
    run = make(
        "sheets", "otter: =1+1", "fox: Sly", "--title", "1984", "--count", 2, "--size", "8x6"
    )
    folder = make("render", run.out / "sheets.json", "--assets").out / "sheets-assets"
    rows = list(csv.DictReader((folder / "puzzles.csv").read_text("utf-8-sig").splitlines()))
    assert [row["@answer"] for row in rows] == ["001-answer.png", "002-answer.png"]
    assert (rows[0]["title"], rows[0]["words"], rows[0]["clue_1"]) == (
        "1984",
        "fox, otter",
        "'=1+1",
    )
    puzzle, answer = (Image.open(folder / rows[0][column]) for column in ("@puzzle", "@answer"))
    assert puzzle.getchannel("A").getextrema() == (0, 255) and puzzle.getpixel((0, 0))[3] == 0
    assert round(puzzle.width / puzzle.height, 2) == 1.33 and puzzle.tobytes() != answer.tobytes()
    drawn = (folder / rows[1]["puzzle_svg"]).read_text()
    assert drawn.count("<path") >= 48 and "<text" not in drawn and "<rect" not in drawn
