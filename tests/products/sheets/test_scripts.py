import pytest

from tests.readback import read_pdf
from wordgen.render.phrases import phrases

LISTS = {
    "ar": ("قطة كلب حصان", "أحسنت"),
    "fa": ("گربه پرنده اسب", "آفرین"),
    "ur": ("بلی گھوڑا ہاتھی", "شاباش"),
    "he": ("חתול כלב גמל", "יופי"),
    "hi": ("किताब बिल्ली क्षत्रिय", "शाबाश"),
    "ja": ("ねこ うさぎ 学校", "すごい"),
    "zh": ("苹果 香蕉 西瓜", "真棒"),
    "ko": ("사과 바나나 수박", "최고"),
    "cy": ("llaeth ysgol chwarae", "da iawn"),
}


@pytest.mark.parametrize("lang", LISTS)
def test_every_script_prints_in_its_own_words_and_reads_back(make, lang):
    words, message = LISTS[lang]
    options = "--lang", lang, "--levels", "easy,hard", "--message", message
    sheets = make("sheets", *words.split(), *options)
    assert not sheets.stderr
    verified = make("verify", sheets.out / "sheets.pdf", sheets.out / "sheets-answers.pdf")
    assert verified.stdout.count("Grids read back: 2") == 2
    assert all(text != phrases("en")[key] for key, text in phrases(lang).items() if key != "puzzle")


@pytest.mark.parametrize(("options", "mirrored"), [([], True), (["--page-lang", "en"], False)])
def test_a_right_to_left_page_is_mirrored_but_its_grid_is_not(make, options, mirrored):
    sheet = make("sheets", "חתול", "גמל", "--title", "זזז", "--difficulty", "easy", *options)
    (side,), (puzzle,) = read_pdf(sheet.out / "sheets.pdf"), sheet.puzzles
    assert {word["direction"] for word in puzzle["words"]} == {"W", "S"}
    top = min(side.glyphs, key=lambda glyph: glyph.y)
    assert top.text == "ז" and (top.x > side.width / 2) == mirrored
    size = max(glyph.size for glyph in side.glyphs if glyph.y > 150)
    cells = sorted((g for g in side.glyphs if g.size == size and g.y > 100), key=lambda g: g.y)
    first_row = sorted(cells[: len(puzzle["grid"][0])], key=lambda glyph: glyph.x)
    assert [glyph.text for glyph in first_row] == puzzle["grid"][0]
