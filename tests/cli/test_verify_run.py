import json

import pytest
from pypdf import PdfWriter
from pypdf.generic import NameObject

from wordgen.wordsearch.puzzle import Word


def write_over(puzzle, text):
    """Spell `text` on filler cells of one row, column or diagonal."""
    covered = {cell for word in puzzle["words"] for cell in Word(**word).cells}
    rows = enumerate(puzzle["grid"])
    free = {(r, c) for r, row in rows for c, letter in enumerate(row) if letter} - covered
    lines = (
        Word(text, text, *cell, way).cells for cell in sorted(free) for way in ("W", "SE", "N")
    )
    for (row, col), letter in zip(next(filter(free.issuperset, lines)), text, strict=True):
        puzzle["grid"][row][col] = letter


def change_a_letter(puzzle):
    word = puzzle["words"][0]
    puzzle["grid"][word["row"]][word["col"]] = "Q"


DAMAGE = {
    "missing": change_a_letter,
    "misplaced": lambda puzzle: puzzle["words"][0].update(row=99),
    "ambiguous": lambda puzzle: write_over(puzzle, "FOX"),
    "offensive": lambda puzzle: write_over(puzzle, "SHIT"),
    "giveaway": lambda puzzle: write_over(puzzle, "Ж"),
    "wrong-text": lambda puzzle: puzzle["words"][0].update(text="beaver"),
    "listed-twice": lambda puzzle: puzzle["words"].append(puzzle["words"][0]),
    "malformed": lambda puzzle: puzzle["grid"][2].pop(),
}


@pytest.fixture(scope="module")
def sheets(make):
    return make("sheets", "otter", "fox", "--size", 10, "--count", 2)


def test_a_sound_run_passes(make, default_deck):
    assert "20" in make("verify", default_deck.out / "cards.json").stdout


@pytest.mark.parametrize("code", DAMAGE)
def test_damage_is_named_and_is_not_printed(make, sheets, tmp_path, code):
    run = sheets.run_file()
    DAMAGE[code](run["puzzles"][1])
    (path := tmp_path / "run.json").write_text(json.dumps(run))
    report = make("verify", path, status=1).stdout
    assert f": {code}: " in report and "puzzle 2" in report and "puzzle 1" not in report
    assert not list(make("render", path, status=1).out.iterdir())


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "not a run file"),
        ('{"format": "other"}', "not a run file"),
        ('{"format": "wordgen-run", "version": 2}', "Upgrade"),
        ('{"format": "wordgen-run", "version": 1, "kind": "cards"}', "`puzzles` is missing"),
        ("[" * 100_000, "not a run file"),
    ],
    ids=range(5),
)
def test_what_is_not_a_run_file_is_bad_input(make, tmp_path, content, said):
    (path := tmp_path / "run.json").write_text(content)
    assert said in make("verify", path, status=2).stderr


def test_a_run_file_with_only_the_fixed_keys_is_checked(make, tmp_path):
    word = {"text": "jam", "answer": "JAM", "row": 1, "col": 0, "direction": "E"}
    grid = [[None, "T", "K", None], ["J", "A", "M", "O"]]
    puzzle = {"title": "Picnic", "lang": "en", "grid": grid, "words": [word]}
    run = {"format": "wordgen-run", "version": 1, "kind": "cards", "seed": 7, "puzzles": [puzzle]}
    (path := tmp_path / "run.json").write_text(json.dumps(run), encoding="utf-16")
    assert "Puzzles checked: 1" in make("verify", path).stdout


def test_a_book_that_has_lost_its_title_page_is_caught(make):
    path = make("book", "--count", 2).out / "book.pdf"
    writer = PdfWriter(clone_from=path)
    writer.remove_page(0)
    writer.write(path)
    assert "page-count" in make("verify", path, status=1).stdout


def test_a_game_that_comes_twice_is_a_fault(make, tmp_path):
    run = make("cards", "--count", 2).run_file()
    run["puzzles"][1] = run["puzzles"][0]
    (path := tmp_path / "cards.json").write_text(json.dumps(run))
    assert "puzzle 2: repeated" in make("verify", path, status=1).stdout


def test_a_blank_worksheet_page_is_a_fault(make):
    path = make("sheets", "otter", "--count", 2).out / "sheets.pdf"
    pdf = PdfWriter(clone_from=path)
    pdf.insert_blank_page(index=1)
    pdf.write(path)
    assert "page 2: blank-page" in make("verify", path, status=1).stdout


@pytest.mark.parametrize(("paper", "edge"), [("420x297mm", "Short"), ("a3", "Long")])
def test_cards_flip_on_the_edge_that_keeps_their_backs_upright(make, paper, edge):
    made = make("cards", "--count", 2, "--paper", paper)
    path, other = made.out / "cards.pdf", {"Short": "Long", "Long": "Short"}[edge]
    assert f"flipped on the {edge.lower()} edge" in made.stdout
    make("verify", path)
    pdf = PdfWriter(clone_from=path)
    pdf.root_object["/ViewerPreferences"][NameObject("/Duplex")] = NameObject(
        f"/DuplexFlip{other}Edge"
    )
    pdf.write(path)
    assert f"flipped on the {edge.lower()} edge" in make("verify", path, status=1).stdout
