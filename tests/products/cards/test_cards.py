import re
from collections import Counter
from random import Random
from statistics import fmean

import pytest
from wordfreq import zipf_frequency

from tests.readback import read_pdf
from tests.wordsearch import plain
from wordgen.words.dictionary import read_dictionary
from wordgen.words.options import ReadOptions


def answers(puzzles):
    return [word["answer"] for puzzle in puzzles for word in puzzle["words"]]


def test_the_default_deck(default_deck):
    assert sorted(path.name for path in default_deck.out.iterdir()) == [
        "cards-answers.pdf",
        "cards.json",
        "cards.pdf",
    ]
    run = default_deck.run_file()
    assert [run[key] for key in ("format", "version", "kind", "seed")] == [
        "wordgen-run",
        1,
        "cards",
        7,
    ]
    assert len({puzzle["title"] for puzzle in run["puzzles"]}) == 20
    assert len(set(answers(run["puzzles"]))) == 400
    assert len(read_pdf(default_deck.out / "cards.pdf")) == 20
    assert "Seed: 7" in default_deck.stdout and "two-sided" in default_deck.stdout
    assert not default_deck.stderr


def test_themes_come_round_again_with_other_words(make):
    puzzles = make("cards", "--count", 4, "--theme", "ocean", "--theme", "space").puzzles
    assert [puzzle["title"] for puzzle in puzzles] == ["Ocean", "Space"] * 2
    assert len(set(answers(puzzles[::2]))) == 40


def test_a_long_list_is_drawn_from_and_the_words_are_named(make):
    words = [f"{a}{b}{c}o" for a in "bdg" for b in "aeu" for c in "lmnr"]
    deck = make("cards", "--count", 1, "--words", "-", input="\n".join(words))
    assert "20 of the 36 words" in deck.stderr
    used = {word["text"] for word in deck.puzzles[0]["words"]}
    assert {word for word in words if word in deck.stderr} == used


def test_difficulty_changes_familiarity_directions_and_decoys(make):
    def measure(level):
        puzzles = make("cards", "--count", 6, "--difficulty", level).puzzles
        words = [word for puzzle in puzzles for word in puzzle["words"]]
        ways = Counter(word["direction"] for word in words)
        starts = sum(
            len(plain.readings(p["grid"], {answer[:3] for answer in answers([p])})) for p in puzzles
        )
        familiar = fmean(zipf_frequency(word["text"], "en") for word in words)
        return -familiar, len(words) - ways["E"] - ways["S"], starts

    for easy, medium, hard in zip(*map(measure, ("easy", "medium", "hard")), strict=True):
        assert easy < medium < hard


@pytest.mark.parametrize(
    ("arguments", "words", "said"),
    [
        (["--count", 0], None, "from 1 to"),
        (["--theme", "oceen"], None, "ocean"),
        (["--paper", "b9"], None, "unknown paper"),
        (["--back-offset", "50,0"], None, "-10 to 10 mm"),
        (["--words", "-"], "antidisestablishmentarianism", "up to 15"),
        (["--words", "-"], "\n".join(a * 7 + "z" * 7 for a in "abcdefghijklmnopqrst"), "letters"),
        (["--words", "-"], "แมว\nช้าง", "Thai"),
    ],
)
def test_an_impossible_request_says_what_would_work(make, arguments, words, said):
    assert said in make("cards", *arguments, input=words, status=2).stderr


def test_an_unwritable_folder_is_refused(make, tmp_path):
    (tmp_path / "file").touch()
    assert "cannot write" in make("cards", "--out", tmp_path / "file" / "x", status=2).stderr


def test_render_gives_the_same_bytes_or_other_paper(make, default_deck):
    again = make("render", default_deck.out / "cards.json")
    for name in ("cards.pdf", "cards-answers.pdf"):
        assert (again.out / name).read_bytes() == (default_deck.out / name).read_bytes()
    letter = make("render", default_deck.out / "cards.json", "--paper", "letter")
    assert read_pdf(letter.out / "cards.pdf")[0].width == 612


def test_themes_are_listed(make):
    assert "ocean" in make("themes").stdout


def test_a_list_of_mostly_long_words_fills_any_number_of_games(make):
    entries = read_dictionary(None, ReadOptions()).entries
    words = [
        word
        for length, count in ((5, 20), (10, 60))
        for word in Random(1).sample([e.text for e in entries if len(e.text) == length], count)
    ]
    deck = make("cards", "--count", 5, "--words", "-", input="\n".join(words))
    assert [len(puzzle["words"]) for puzzle in deck.puzzles] == [20] * 5


def test_a_short_list_that_comes_round_again_is_pointed_out(make):
    assert "--count 1" in make("cards", "--count", 2, "--words", "-", input="oak\nelm").stderr


def test_long_words_are_warned_of_with_a_remedy_that_cures_them(make):
    words = (
        "pumpkins skeleton vampires werewolf cauldron costumes midnight haunting lanterns phantoms "
        "graveyard moonlight nightmare scarecrow tombstone cobwebs goblins spiders witches potions"
    )
    asked = "cards", "--count", 1, "--words", "-"
    deck = make(*asked, input=words.replace(" ", "\n"))
    assert deck.puzzles[0]["figures"]["out_of_markers"] > 0.3
    markers = re.search(r"Use --markers (\d+)", deck.stderr)[1]
    left_out = re.search(r"Leave out (.*), or play", deck.stderr)[1].split(", ")
    more = make(*asked, "--markers", markers, input=words.replace(" ", "\n"))
    fewer = make(*asked, input="\n".join(word for word in words.split() if word not in left_out))
    for cured in (more, fewer):
        assert cured.puzzles[0]["figures"]["out_of_markers"] < 0.03
        assert "end early" not in cured.stderr
    assert int(more.run_file()["template"]["markers"]) == int(markers)  # which the kit follows
