"""`homewords kit` and `words` in other languages, for a class, and for a factory."""

import json
import re
import shlex
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from tests.homewords.samples import bundled, lexicon
from wordgen.cli.main import main
from wordgen.homewords.review.check_tiles import tile_errors
from wordgen.homewords.tilefile import parse_tile_set
from wordgen.products.homewords.classroom import cannot_win, classroom_game
from wordgen.products.homewords.pages import pieces, press

FIXTURES = Path(__file__).parents[2] / "fixtures" / "v2"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line, status=0):
    result = CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_pages_follow_the_sets_language_unless_told_another():
    Path("mots.txt").write_text("chat\nmur\nlune\n")
    run("homewords words --dictionary mots.txt --lang fr --out a")
    run("homewords words --dictionary mots.txt --lang fr --page-lang de --out b")
    assert "no fixed text in Polish" in run("homewords words --dictionary mots.txt --page-lang pl")
    for out, title in (("a", "Mots gagnants"), ("b", "Gewinnwörter"), ("output", "Winning words")):
        assert title in pages(f"{out}/homewords-words.pdf")[0]
    assert PdfReader("b/homewords-words.pdf").root_object["/Lang"] == "de"


def test_a_spelling_list_makes_a_game_and_names_the_words_that_cannot_win():
    Path("week.txt").write_text(
        "cat\nthe rat\ntar\nart\nof\ndon't\nshit\nphotosynthesis\njumble\ncart\n"
    )
    said = run("homewords kit --spelling-list week.txt --tile-count 8")
    reasons = dict(re.findall(r"'(\S+)' cannot win: (.*)", said))
    assert set(reasons) == {"of", "don't", "S***", "photosynthesis", "jumble"}
    assert "too few tiles" in reasons["jumble"]
    assert "wins before these can: cart." in said
    assert "only 10 spaces" in reasons["photosynthesis"]
    listed = pages("output/homewords-kit.pdf")[1]
    assert "cannot win in this game: of, don't, photosynthesis, jumble" in listed
    assert "S***" not in listed
    assert len(parse_tile_set(Path("output/homewords-kit.yaml").read_text(), "set").tiles) == 8
    given = "--tiles output/homewords-kit.yaml --dictionary output/homewords-kit.txt"
    run(f"homewords validate {given} --games 0")
    report = json.loads(Path("output/homewords-report.json").read_bytes())
    assert report["playable"] == ["ART", "CART", "CAT", "RAT", "TAR"]


@pytest.mark.parametrize("seed", range(12))
def test_any_list_gives_a_sound_set_and_each_word_wins_or_is_explained(seed):
    rng = Random(seed)
    words = rng.sample(sorted(bundled().entries), rng.randint(1, 30))
    start, count = lexicon([*map(str.lower, words), "tea"]), rng.choice([None, 6, 9, 25])
    game = classroom_game(start, count, False)
    assert not list(tile_errors(game))
    assert len(game.tile_set.tiles) in ([count] if count else range(12, 19))
    assert len(game.playable) + len(cannot_win(start, game, False)) == len(start.entries)


def test_a_game_that_cannot_be_won_is_not_printed_in_silence():
    Path("set.yaml").write_text("tile_count: 6\ntiles: {1: Q, 2: Q, 3: X, 4: J, 5: J, 6: U}")
    assert "no word can win this game" in run("homewords kit --tiles set.yaml")
    Path("long.txt").write_text("strengths\n")
    assert "a word won only" in run("homewords kit --spelling-list long.txt --tile-count 9")
    Path("short.txt").write_text("of\nto\n")
    assert "none of its words could win" in run("homewords kit --spelling-list short.txt", 2)
    Path("kana.txt").write_text("さくら\nくるま\n", encoding="utf-8")
    assert "made for alphabets" in run("homewords kit --spelling-list kana.txt", 2)


@pytest.mark.parametrize(
    "given",
    ["--page-lang he --space 15mm --bleed 5mm", f"--brand '{FIXTURES}/brand/brand.yaml'"],
)
def test_press_files_pass_verify(given):
    run(f"homewords kit --tiles compact --press {given}")
    said = run("verify output/homewords-kit-press")
    assert said.count("no faults") == len(list(Path("output").glob("*/*.pdf"))) >= 6
    assert Path("output/homewords-kit-press/board-die.dxf").is_file()


def test_a_stored_record_still_matches_its_files(monkeypatch):
    monkeypatch.setattr("wordgen.products.homewords.press.revision_of", lambda *_: "F7534EB0")
    run("homewords kit --tiles compact --page-lang cy --press")
    run(f"verify {FIXTURES}/homewords-kit.json output/homewords-kit-press/tiles-1.pdf")


def test_verify_finds_wrong_tiles_spaces_bleed_dies_and_rules(monkeypatch):
    tile_text, board_art, spaces = pieces.tile_text, press.board_art, pieces.spaces

    def misnumbered(x, y, size, letter, number, *rest):
        return tile_text(x, y, 1.4 * size, letter, number + (letter == "K"), *rest)

    with monkeypatch.context() as patch:
        patch.setattr(pieces, "tile_text", misnumbered)
        patch.setattr(pieces, "spaces", lambda *given: spaces(*given)[1:])
        patch.setattr(press, "board_art", lambda kit, bleed: board_art(kit))
        patch.setattr("wordgen.products.homewords.press.die_lines", lambda cuts: [])
        patch.setattr("wordgen.products.homewords.pages.rulesheet.Items", lambda tips: None)
        run("homewords kit --tiles compact --press")
    said = run("verify output/homewords-kit.json", 1)
    for fault in ("K 3 reads 'K4'", "safe-zone", "bleed:", "spaces:", "die-line:", "does not say"):
        assert fault in said
