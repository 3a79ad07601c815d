"""A factory's files, read back; and `verify` on them, whole and spoiled."""

import io
import json
import math
import shutil
from itertools import combinations
from pathlib import Path

import ezdxf
import pypdfium2 as pdfium
import pytest
import zxingcpp
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader, PdfWriter

from tests.books import page_texts
from tests.preflight.damage import wordgen
from wordgen.preflight.check import check_part, part_checks
from wordgen.products.kit.make import open_kit
from wordgen.products.kit.press.files import boxed_game, press_documents
from wordgen.products.kit.spec import KitSpec
from wordgen.products.record import decode_record
from wordgen.render.colours import BLACK, DIE_LINE, WHITE
from wordgen.render.pdf.document import PrintCondition, write_pdf
from wordgen.render.shapes import Circle, Group, Rect, Style, Text
from wordgen.render.units import MM
from wordgen.support.sources import Source

FIXTURES = Path(__file__).parents[2] / "fixtures"
BARCODE = "4006381333931"


@pytest.fixture(scope="module")
def out(make):
    brand = FIXTURES / "v2" / "brand" / "brand.yaml"
    deck = make("cards", "--count", 3, "--title", "Word Wheel", "--brand", brand).out / "cards.json"
    return make("kit", deck, "--barcode", BARCODE, "--age", 6).out


def record_at(path):
    return decode_record(Source(path.name, path.read_bytes()))


def bounds(path):
    """Of each path in a die file, in millimetres."""
    paths = pdfium.PdfDocument(path)[0].get_objects(filter=[pdfium.raw.FPDF_PAGEOBJ_PATH])
    return [[side / MM for side in thing.get_bounds()] for thing in paths]


def test_every_part_has_a_die_and_verify_passes_them_all(out):
    names = {path.stem for path in (out / "kit-press").glob("*.pdf")} - {"specification"}
    parts = {name for name in names if not name.endswith("-die")}
    assert len(parts) == 10 and names - parts == {f"{name}-die" for name in parts}
    result = wordgen("verify", out / "kit-press")
    assert result.exit_code == 0 and result.output.count("no faults") == 21, result.output


def test_the_box_lists_the_deck_and_its_barcode_scans(out):
    base = out / "kit-press" / "box-base.pdf"
    text = page_texts(base)[1]
    assert all(one in text for one in ("Card × 2", "3 games", "Marker × 280", "Ages 6 and up"))
    (code,) = zxingcpp.read_barcodes(pdfium.PdfDocument(base)[0].render(2).to_pil())
    assert code.text == BARCODE
    assert "Spot inks: PANTONE 186 C" in page_texts(base.with_stem("specification"))[1]


def test_the_wraps_have_18_mm_of_bleed_and_the_markers_are_8_mm_and_6_mm_apart(out):
    for name in ("box-lid", "box-base"):
        page = PdfReader(out / "kit-press" / f"{name}.pdf").pages[0]
        assert page.trimbox.left - page.bleedbox.left == pytest.approx(18 * MM, abs=0.01)
    lines = bounds(out / "kit-press" / "punchboard-5-markers-die.pdf")
    tokens = [((a + c) / 2, (b + d) / 2) for a, b, c, d in lines if 8 <= c - a < 8.5 > d - b > 8]
    assert len(tokens) == 140  # on each of two sheets
    assert min(math.dist(*pair) for pair in combinations(tokens, 2)) > 13.99


def test_the_board_has_a_well_on_every_letter(out):
    drawing = ezdxf.readfile(out / "kit-press" / "board-wells-die.dxf")
    *circles, edge = drawing.modelspace().query("CIRCLE")
    wells = [c.dxf.center - edge.dxf.center for c in circles if 4.1 < c.dxf.radius < 4.2]
    cells = record_at(out / "kit.json").spec.card_style().template.cell_centres.values()
    found = sorted((round(at.x, 1), round(-at.y, 1)) for at in wells)
    assert found == sorted((round(x / MM, 1), round(y / MM, 1)) for x, y in cells)


@settings(max_examples=25)
@given(st.sampled_from(["default", "junior", "large"]), st.integers(10, 1000), st.integers(1, 400))
def test_the_box_holds_everything_and_there_are_enough_markers(template, markers, games):
    spec = KitSpec().changed({"template": template, "markers": markers, "games": games})
    game = boxed_game(open_kit(spec), spec)
    (side, depth), (sheets, _, _, places) = game.inside, game.marker_sheets
    assert all(max(p.width, p.height) + 14.99 * MM < side for p in game.contents)
    assert depth > sum(p.thickness * p.copies for p in game.contents) + games * 0.2 * MM
    assert markers <= sheets * len(places) / 4 < markers + sheets
    assert game.outside["box-lid"][0] - 3 * MM > game.outside["box-base"][0]


def drawn(*shapes):
    """Spoils a page with shapes about its centre."""
    return lambda page: page.shapes.append(Group(shapes, page.width / 2, page.height / 2))


def moved(page):
    page.shapes[0].x += 0.5 * MM


def shrunk(page):
    page.shapes[0].scale = 0.98


def covering(x, y, colour=BLACK):
    return drawn(Rect(x * MM, y * MM, 12 * MM, 12 * MM, Style(colour)))


@pytest.mark.parametrize(
    ("name", "spoil", "code"),
    [
        ("board-wells-die", moved, "die-line"),
        (
            "punchboard-3-base-die",
            drawn(Circle(0, 0, 104 * MM, Style(None, DIE_LINE))),
            "die-spacing",
        ),
        ("punchboard-1-tray", drawn(Circle(0, 0, 9, Style(None, DIE_LINE))), "die-line"),
        ("punchboard-1-tray", shrunk, "bleed"),
        ("punchboard-5-markers", moved, "bleed"),
        ("punchboard-5-markers", covering(-79, -83, WHITE), "markers"),
        ("punchboard-2-frame", drawn(Text(109 * MM, 0, "Hi", 9)), "safe-zone"),
        ("punchboard-4-ring", lambda page: setattr(page, "trim", page.bleed), "boxes"),
        ("box-base", covering(80, 88), "barcode"),
        ("box-base", covering(-100, 88), "safety-marks"),
        ("leaflet", lambda page: page.shapes.pop(0), "text"),
        ("board-floor", lambda page: page.shapes.pop(), "revision"),
    ],
)
def test_verify_finds_a_spoiled_part(stored, name, spoil, code):
    checks, documents = stored
    pages = [documents[name].draw(side) for side in range(documents[name].length)]

    def codes():
        pdf = write_pdf(pages, documents[name].title, press=PrintCondition("FOGRA39", "Offset"))
        return {fault.code for fault in check_part(Source("renamed.pdf", pdf), checks).faults}

    assert not codes()
    spoil(pages[0])
    assert code in codes()


@pytest.fixture(scope="module")
def stored():
    """The stored record's checks, and its pages drawn afresh, with no game in their pictures."""
    record = record_at(FIXTURES / "v2" / "kit.json")
    documents = press_documents(open_kit(record.spec), record.spec)
    revision = documents["board-floor"].draw(0).shapes[-1].shapes[0].text[-8:]
    return part_checks(record._replace(revision=revision)), documents


def test_a_stored_record_opens_whole():
    kind, spec, _ = record_at(FIXTURES / "v2" / "kit.json")
    assert (kind, spec.title, spec.barcode, spec.games, spec.age) == ("kit", "Wheel", BARCODE, 6, 7)


def test_verify_names_a_lost_file_a_lost_page_and_a_newer_record(out, tmp_path):
    shutil.copy(out / "kit.json", tmp_path)
    (folder := tmp_path / "kit-press").mkdir()
    writer = PdfWriter(clone_from=out / "kit-press" / "leaflet.pdf")
    writer.remove_page(1)
    writer.write(data := io.BytesIO())
    (folder / "leaflet.pdf").write_bytes(data.getvalue())
    result = wordgen("verify", tmp_path / "kit.json")
    assert result.exit_code == 1 and "box-lid.pdf: missing" in result.output
    assert "page-count" in wordgen("verify", folder / "leaflet.pdf").output
    record = json.loads((out / "kit.json").read_bytes())
    for changes, message in (({"version": 2}, "Upgrade"), ({"kind": "calibrate"}, "`kind`")):
        (tmp_path / "kit.json").write_text(json.dumps(record | changes | {"options": {}}))
        result = wordgen("verify", folder)
        assert result.exit_code == 2 and message in result.output


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("holes: []", "two or more `holes`"),
        ("field: {pitch: 9 mm}", "`field.pitch` of 9.2 mm"),
        (
            "holes: [{radius: 77.7 mm, angle: 177, diameter: 4.5 mm},"
            " {radius: 77.7 mm, angle: 183, diameter: 4.5 mm}]",
            "under 6 mm apart",
        ),
    ],
)
def test_a_template_that_a_factory_could_not_make_is_refused(tmp_path, keys, message):
    (template := tmp_path / "own.yaml").write_text(f"extends: default\n{keys}")
    result = wordgen("kit", "--press", "--template", template, "--out", tmp_path)
    assert result.exit_code == 2 and message in result.output
