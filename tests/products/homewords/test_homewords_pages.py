"""The HomeWords PDFs and cutting files, read back."""

import io
import math
from collections import Counter
from functools import cache
from xml.etree import ElementTree

import ezdxf
import pypdfium2
import pytest

from tests.homewords.samples import DEFAULT, WORDS, bundled, common_words, lexicon, tile_set
from wordgen.homewords.board import BOARDS, Board
from wordgen.homewords.review.report import validate
from wordgen.homewords.simulation import Trial
from wordgen.homewords.tiles import Rules
from wordgen.products.homewords.pages.kit import Kit, board_pages, cutting, tile_pages
from wordgen.products.homewords.pages.look import SIDES
from wordgen.products.homewords.pages.report import report_pages
from wordgen.products.homewords.pages.rulesheet import rules_page
from wordgen.products.homewords.pages.sheet import Sheet
from wordgen.products.homewords.pages.wordlist import word_pages
from wordgen.render.cutting import cutting_dxf, cutting_svg
from wordgen.render.pdf.document import write_pdf
from wordgen.render.units import MM, PAPERS, parse_paper
from wordgen.support.errors import WordgenError

A4 = PAPERS["a4"]


def read(pages, margin=6 * MM):
    """Each page's text, having checked that none of it is beyond a desk printer's reach."""
    texts = []
    for page in pypdfium2.PdfDocument(write_pdf(pages, "test")):
        text, (width, height) = page.get_textpage(), page.get_size()
        for index in range(text.count_rects() if margin else 0):
            left, bottom, right, top = text.get_rect(index)
            assert margin <= left <= right <= width - margin
            assert margin <= bottom <= top <= height - margin
        texts.append(" ".join(text.get_text_range().split()))
    return texts


@cache
def reviewed():
    return validate(lexicon([*common_words(), "shit"]), Trial(3, 1, jobs=1))


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_the_report_shows_the_figures_of_the_json(paper):
    data = reviewed().report.data()
    pages = read(report_pages(reviewed(), 1000, Sheet(paper=PAPERS[paper])))
    assert data["verdict"]["headline"] in pages[0]
    assert "programs, not people" in pages[0]
    assert "The published rules Assumed here" in pages[-1]
    whole = " ".join(pages)
    assert all(finding["code"] in whole for finding in data["findings"])
    assert f"{data['play']['first_player_wins']['value']:.1%}" in whole
    for length in data["dictionary"]["by_length"]:
        assert "{letters} {playable} {direct} {familiar}".format(**length) in whole
    assert "SHIT" not in whole


def test_the_cover_sets_no_unclear_figure_large():
    cover = read(report_pages(reviewed(), 1000, Sheet()))[0]
    assert "Is it fair? Unclear" in cover
    assert "won by the starter" not in cover
    assert "turns in a typical game" not in cover


def test_the_verdict_stays_on_one_page_and_any_text_can_be_quoted():
    tiles = tile_set("AEIOUԱ Q - - - - ZZ", name="<b>(Bad)</b> 🎲", board=Board((3, 4, 4)))
    words = lexicon(f"{WORDS} שלום's 字4 it's Jim", tiles)
    pages = read(report_pages(validate(words, Trial(0, 1)), 1000, Sheet(paper=PAPERS["letter"])))
    assert "<b>(Bad)</b> [U+1F3B2]" in pages[0]
    assert "See Findings for" in pages[0]
    assert pages[1].startswith("Findings")


@pytest.mark.parametrize(
    ("paper", "size", "count"), [("a4", 9, 2500), ("letter", 16, 700), ("a5", 9, 1)]
)
def test_the_word_list_has_each_word_once_by_length_and_letter(paper, size, count):
    words = bundled().playable[:count]
    printed = []
    for page in read(word_pages(bundled(), words, PAPERS[paper], size, "regular")):
        tokens = page.split()
        for index, token in enumerate(tokens):
            if token in words and "–" not in tokens[index - 1 : index + 2]:
                printed.append(token)
    assert printed == sorted(words, key=len)


@pytest.mark.parametrize(("paper", "space"), [("a4", 27), ("letter", 27), ("a5", 40)])
def test_the_kit_has_every_tile_twice(paper, space):
    text = " ".join(read(tile_pages(Kit(DEFAULT, space * MM), PAPERS[paper])))
    letters = Counter(token for token in text.split() if token.isupper() and len(token) == 1)
    assert letters == DEFAULT.letters + DEFAULT.letters


def test_the_sides_differ_in_greyscale():
    def lightness(colour):
        return sum(w * value for w, value in zip((0.3, 0.59, 0.11), colour.rgb, strict=True))

    assert lightness(SIDES[0].colour) - lightness(SIDES[1].colour) > 0.5
    assert all(abs(lightness(side.colour) - lightness(side.lettering)) > 0.5 for side in SIDES)


@pytest.mark.parametrize(("paper", "sheets"), [("a3", 1), ("a4", 2), ("letter", 2)])
def test_the_board_is_tiled_where_it_must_be(paper, sheets):
    pages = read(board_pages(Kit(DEFAULT), PAPERS[paper]), margin=0)
    assert len(pages) == sheets
    assert all("Print at 100%" in page for page in pages)


def test_the_rules_sheet_follows_the_set():
    (usual,) = read([rules_page(Kit(DEFAULT), A4, "GYM", False)])
    strict = Kit(tile_set(rules=Rules("weaker", 1), board=BOARDS["compact"]))
    (other,) = read([rules_page(strict, PAPERS["letter"], "", True)])
    assert usual.count("Assumed:") == other.count("Assumed:") == 5
    for phrase in ("needs four letters", "only if their space is weaker", "never stack"):
        assert phrase in other
        assert phrase not in usual


@pytest.mark.parametrize("kerf", [0, 0.2])
def test_cutting_files_are_in_true_millimetres_with_letters_as_outlines(kerf):
    parts = cutting(Kit(DEFAULT, 30 * MM))
    drawing = ezdxf.read(io.StringIO(cutting_dxf(parts, kerf * MM).decode()))
    shapes = list(drawing.modelspace())
    assert {shape.dxftype() for shape in shapes} == {"LWPOLYLINE", "CIRCLE"}
    *tiles, board = (list(s.vertices()) for s in shapes if s.dxf.layer == "CUT")
    widths = [max(x for x, _ in part) - min(x for x, _ in part) for part in (*tiles, board)]
    assert widths == pytest.approx([25.8 + kerf] * 50 + [294 + kerf], abs=0.01)
    scored = [list(s.vertices()) for s in shapes if s.dxf.layer == "SCORE"]
    assert Counter(map(len, scored)) == {2: 210}  # each edge of 61 spaces
    engraved = [len(s) for s in shapes if s.dxf.layer == "ENGRAVE" and s.dxftype() != "CIRCLE"]
    assert engraved.count(6) == 2 * 25  # both sides of the border on each of Navy's tiles
    middles = {tuple(round(a + b, 1) for a, b in zip(*line, strict=True)) for line in scored}
    assert len(middles) == 210
    assert math.dist(*scored[-1]) == pytest.approx(30 / math.sqrt(3), abs=0.01)
    svg = ElementTree.fromstring(cutting_svg(parts, kerf * MM))
    assert [layer.get("id") for layer in svg] == ["engrave", "score", "cut"]
    assert svg.get("width") == svg.get("viewBox").split()[2] + "mm"


def test_a_kit_that_cannot_be_made_is_refused():
    with pytest.raises(WordgenError, match="do not fit"):
        tile_pages(Kit(DEFAULT, 60 * MM), parse_paper("80x80mm"))
    with pytest.raises(WordgenError, match="no font has"):
        write_pdf(tile_pages(Kit(tile_set("ԱԲ")), A4), "test")
