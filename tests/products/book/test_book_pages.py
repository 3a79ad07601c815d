import dataclasses
import io
import re

import pypdf
import pytest
from msgspec.structs import replace

from tests.books import assert_printable, make, measures, numbers, page_texts
from wordgen.products.book.pages.design import design_book
from wordgen.products.book.pages.guide import specimen
from wordgen.products.book.pages.plan import draw_page
from wordgen.products.book.product import open_book
from wordgen.products.book.spec import BookLayout
from wordgen.products.puzzles import reprint
from wordgen.render.pdf.document import write_pdf
from wordgen.render.phrases import phrases
from wordgen.support.errors import WordgenError
from wordgen.support.resources import TEMPLATES
from wordgen.support.sources import NO_FILES
from wordgen.words.entries import Entry, WordList

INCHES = {
    "6x9": (6, 9),
    "7x10": (7, 10),
    "8x10": (8, 10),
    "8.5x11": (8.5, 11),
    "a4": (8.268, 11.693),
    "a5": (5.827, 8.268),
}
LANGUAGES = ["en", "es", "fr", "de", "hu"]


@pytest.fixture(scope="module", params=[False, True], ids=["ordinary", "large print"])
def book(request):
    made = make(layout={"large_print": request.param}, count=47)
    return made.run, page_texts(made.pdf)


def puzzle_pages(texts):
    """Each puzzle's number, with its page and the page that it names for its answer."""
    return {
        numbers(r"^Puzzle (\d+)", text)[0][0]: (page, answer[0][0])
        for page, text in texts.items()
        if (answer := numbers(r"Answer on page (\d+)", text))
    }


def test_puzzles_and_answers_point_at_each_other(book):
    run, texts = book
    forward = puzzle_pages(texts)
    back = {
        number: (puzzle_page, page)
        for page, text in texts.items()
        if text.startswith("Answers")
        for number, puzzle_page in numbers(r"Puzzle (\d+) \D*?page (\d+)", text)
    }
    assert list(forward) == list(range(1, 48))
    assert back == forward
    answer_pages = [answer for _, answer in forward.values()]
    allowed = (1, 2) if run.layout["large_print"] else (4, 6)
    assert answer_pages.count(answer_pages[0]) in allowed


def test_each_page_has_its_own_grid_and_words(book):
    run, texts = book
    for number, (page, answer) in puzzle_pages(texts).items():
        puzzle = run.puzzles[number - 1]
        assert "".join(puzzle.rows) in texts[page].replace(" ", "")
        assert all(word.text in texts[page] for word in puzzle.words)
        key = re.search(rf"Puzzle {number} \D*?page \d+([A-Z ]+)(?![a-z])", texts[answer])[1]
        assert sorted(key.replace(" ", "")) == sorted("".join(puzzle.rows))


def test_the_contents_lead_to_every_theme_and_the_answers(book):
    run, texts = book
    contents = " ".join(text for text in texts.values() if text.startswith("Contents"))
    pages, listed = puzzle_pages(texts), []
    for first, last, title, page in re.findall(r"(\d+)(?:–(\d+))? (\D+) (\d+)", _rows(contents)):
        listed += (span := range(int(first), int(last or first) + 1))
        assert pages[span[0]][0] == int(page)
        assert {run.puzzles[number - 1].title for number in span} == {title}
    assert listed == list(pages)
    assert numbers(r"Answers (\d+)", contents) == [(pages[1][1],)]


def _rows(contents):
    return re.sub(r"Word Search \d+|Answers \d+", "", contents)


def test_pages_come_in_order_with_their_numbers(book):
    _, texts = book
    assert "47 puzzles, from easy to hard" in texts[1]
    assert texts[3].startswith("How to play")
    assert puzzle_pages(texts)[1][0] % 2 == 1
    for page in range(3, len(texts) + 1):
        assert re.search(rf"(?<!page) {page}( Word Search| Answer on page \d+)?$", texts[page])


@pytest.mark.parametrize("count", range(1, 10))
def test_the_page_count_is_even(count):
    texts = page_texts(make(count=count).pdf)
    assert len(texts) % 2 == 0
    assert texts[len(texts)].startswith(("Answers", "Notes"))


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("trim", INCHES)
def test_each_trim_keeps_to_the_printers_rules(trim, large):
    layout = {"trim": trim, "large_print": large, "author": "Example Press", "copyright": "© 2030"}
    made = make(layout=layout, count=3)
    for page in assert_printable(made.pdf, 16 if large else 7).values():
        assert page.size == pytest.approx([72 * side for side in INCHES[trim]], abs=0.1)
    easy, medium, hard = made.run.puzzles
    assert len(easy.words) < len(medium.words) < len(hard.words)
    assert len("".join(easy.rows)) < len("".join(hard.rows))


@pytest.fixture(scope="module")
def one_puzzle():
    return make(layout={"answers_per_page": 6}, count=1).run


def with_pages(run, pages):
    """The book with the most copies of one puzzle that make `pages` pages."""
    for count in range((pages - 4) * 6 // 7 + 1, 0, -1):
        try:
            book = open_book(dataclasses.replace(run, puzzles=run.puzzles * count))
        except WordgenError:
            continue
        if book.pages <= pages:
            return book


@pytest.mark.parametrize(
    ("pages", "gutter"),
    [
        *((24, 0.375), (150, 0.375), (152, 0.5), (300, 0.5), (302, 0.625)),
        *((500, 0.625), (502, 0.75), (700, 0.75), (702, 0.875), (828, 0.875)),
    ],
)
def test_margins_mirror_and_the_gutter_follows_the_page_count(one_puzzle, pages, gutter):
    book = with_pages(one_puzzle, pages)
    assert book.pages == pages
    left, right = measures(write_pdf([draw_page(book, 5), draw_page(book, 6)], "")).values()
    assert [left.right, right.left] == pytest.approx([72 * (gutter + 0.2)] * 2, abs=1.5)
    assert [left.left, right.right] == pytest.approx([72 * 0.45] * 2, abs=1.5)


@pytest.mark.parametrize(("trim", "most"), [("6x9", 828), ("8.5x11", 590), ("a4", 780)])
def test_too_many_pages_are_refused_with_a_count_that_fits(one_puzzle, trim, most):
    run = dataclasses.replace(
        one_puzzle,
        layout=BookLayout().changed({"trim": trim}),
        puzzles=one_puzzle.puzzles * (most - 20),
    )
    with pytest.raises(WordgenError, match=f"more than {most} pages") as error:
        open_book(run)
    count = error.value.message.remedies[0].changes["count"]
    assert (
        most - 2 <= open_book(dataclasses.replace(run, puzzles=run.puzzles[:count])).pages <= most
    )


def test_fonts_are_embedded_and_there_is_nothing_that_kdp_refuses():
    reader = pypdf.PdfReader(io.BytesIO(make(layout={"title": "Rain (Days)"}, count=2).pdf))
    assert reader.metadata.title == "Rain (Days)"
    assert not reader.outline and not any("/Annots" in page for page in reader.pages)
    fonts = reader.pages[0]["/Resources"]["/Font"].values()
    assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_a_language_has_all_its_own_text_and_fits_the_smallest_page(lang):
    source = (TEMPLATES / "text" / "book" / f"{lang}.toml").read_text(encoding="utf-8")
    assert re.findall(r"(?m)^(\w+) =", source) == list(phrases("en", "book"))
    for key, english in phrases("en", "book").items():
        assert re.findall("{.*?}", english) == re.findall("{.*?}", phrases(lang, "book")[key])
    made = make(layout={"trim": "a5", "large_print": True}, lang=lang, count=3)
    assert_printable(made.pdf, 16)
    assert page_texts(made.pdf)[3].startswith(phrases(lang, "book")["how_to_play"])


@pytest.mark.parametrize("name", ["example", "ornament"])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_grids_in_the_fixed_text_are_sound_puzzles(one_puzzle, lang, name):
    design = design_book(BookLayout(), lang)
    puzzle = specimen(design, name)
    assert [word.text for word in puzzle.words] == design.text[f"{name}_words"].split()
    assert one_puzzle.faults(puzzle) == []
    in_english = one_puzzle.faults(replace(puzzle, lang="en", accents="keep"))
    assert "offensive" not in [fault.code for fault in in_english]


@pytest.mark.parametrize("large", [False, True])
def test_long_texts_wrap_and_lose_nothing(large):
    title = "The Very Large and Rather Splendid Collection of Puzzles for Long Winter Evenings"
    theme = "Creatures that live along the shores of cold northern seas"
    lists = [WordList(theme, [Entry(word, word.upper()) for word in ("seal", "tern")], "en", "x")]
    layout = {"trim": "a5", "large_print": large, "title": title, "copyright": "One\n\nTwo"}
    made = make(lists, layout)
    assert_printable(made.pdf, 16 if large else 7)
    texts = page_texts(made.pdf)
    assert title in texts[1] and texts[2].endswith("One Two")
    assert sum(theme in text for text in texts.values()) >= 2  # the contents, and its own page


@pytest.mark.parametrize("key", ["title", "copyright"])
def test_a_text_longer_than_its_page_is_refused(key):
    with pytest.raises(WordgenError, match="Shorten"):
        make(layout={key: "many words " * 900}, count=1)


def test_a_reprint_that_has_no_room_is_refused():
    run, job, _ = make(layout={"trim": "a4"}, count=1, size="24")
    with pytest.raises(WordgenError, match=r"puzzle 1 has a 24x24 grid.*Use trim="):
        list(reprint(run, {"trim": "a5"}, NO_FILES, job).files)
