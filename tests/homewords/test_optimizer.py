"""The search for letters and numbers."""

from dataclasses import replace
from random import Random

import pytest

from tests.homewords.samples import DEFAULT, WORDS, bundled, common_words, lexicon, tile_set
from wordgen.homewords import optimizer
from wordgen.homewords.board import BOARDS, Board
from wordgen.homewords.check_tiles import tile_errors
from wordgen.homewords.letter_search import LetterScore
from wordgen.homewords.numbering import number_tiles
from wordgen.homewords.optimizer import Wishes, optimize, standing
from wordgen.homewords.report import validate
from wordgen.homewords.simulation import Trial, simulate
from wordgen.support.errors import WordgenError

POOR = tile_set("AEIOUYQJXZVKWFB T S R N L")
GREEK = tile_set(lang="el", vowels="ΑΕΗΙΟΥΩ")


def optimized(start, games=0, **wishes):
    best = optimize(start, Wishes(steps=300, **wishes), Trial(games, 1, jobs=1))
    return replace(start, tile_set=best)


def faults(words):
    findings = validate(words, Trial(0, 1)).findings
    return {
        f.code for f in findings if f.severity == "error" or f.code.startswith(("uneven", "vowels"))
    }


@pytest.mark.parametrize("repeats", [True, False])
def test_a_poor_set_becomes_a_valid_and_better_one(repeats):
    start = lexicon(common_words(), tile_set("AEIOUYQJXZVKWFBQJXZV T S R N L"))
    result = optimized(start, repeats=repeats)
    before, after = (standing(words, Trial(10, 1, jobs=1)) for words in (start, result))
    assert not faults(result)
    assert (len(result.tile_set.letters) < 25) == repeats
    assert after.familiar > before.familiar
    assert after.familiar_after_worst_loss > before.familiar_after_worst_loss
    assert after.play.passes.high < before.play.passes.low


@pytest.mark.parametrize(("words", "start"), [("νερό ήλιος γάτα φως", GREEK), ("eel", POOR)])
def test_any_alphabet_and_the_smallest_dictionary(words, start):
    result = optimized(lexicon(words, start))
    assert not faults(result)
    assert len(result.playable) == len(words.split())


def test_a_stray_latin_word_puts_no_look_alike_in_a_greek_set():
    start = lexicon("νερό ήλιος γάτα φως oxo", GREEK)
    assert not any(letter.isascii() for letter in optimized(start).tile_set.letters)
    assert not any(letter.isascii() for letter in optimizer.commonest_letters(start).letters)


def test_a_sound_set_is_not_renumbered_for_nothing():
    assert optimized(bundled(), repeats=False).tile_set.tiles == DEFAULT.tiles


def test_good_letters_with_bad_numbers_are_renumbered():
    start = lexicon(common_words(), tile_set("AEIOUY BCDFGHJKLMNPRS T V W XZ"))
    result = optimized(start, repeats=False)
    assert faults(start)
    assert not faults(result)
    assert len(result.familiar) >= len(start.familiar)


def test_any_start_ends_in_a_set_that_validates_or_in_a_refusal():
    rng, results = Random(1), set()
    words = f"{WORDS} egg été an nth aaa νερό playgrounds".split()
    boards = [*BOARDS.values(), Board((3, 4, 5, 4, 3)), Board((11, 12, 13, 14, 13, 12, 11))]
    for _ in range(60):
        hands = ("".join(rng.choices("AEOYCGNRT", k=rng.choice((1, 4, 4, 5)))) for _ in range(6))
        tiles = tile_set(" ".join(hands), board=rng.choice(boards), vowels=rng.choice(("AEO", "Y")))
        start = lexicon(rng.sample(words, rng.choice((1, 3, 20))), tiles, rng.random() < 0.3)
        try:
            best = optimize(start, Wishes(rng.random() < 0.7, steps=20), Trial(0, 1))
        except WordgenError:
            results.add("refused")
            continue
        assert not any(tile_errors(replace(start, tile_set=best)))
        results.add("made")
    assert results == {"made", "refused"}


def test_serbian_in_cyrillic_has_familiar_words(capfd, caplog):
    start = lexicon("вода кућа", tile_set(lang="sr", vowels="АЕИОУ"))
    assert optimized(start).familiar == ["ВОДА", "КУЋА"]
    assert not caplog.text + capfd.readouterr().err


def test_kept_words_and_the_published_examples_stay_playable():
    result = optimized(lexicon([*common_words(), "jazz", "lynx"]), keep=["jazz"])
    assert {"JAZZ", "LYNX"} <= set(result.playable)


def test_before_and_after_use_seeds_that_the_search_did_not(monkeypatch):
    used = []

    def spy(game, trial, series="play"):
        used.append(series)
        return simulate(game, trial, series=series)

    monkeypatch.setattr(optimizer, "simulate", spy)
    standing(optimized(lexicon(), games=1), Trial(1, 1, jobs=1))
    assert len(used) > 2
    assert used[-1] not in used[:-1]


@pytest.mark.parametrize(
    ("start", "wishes", "message"),
    [
        (lexicon("an elephant"), {}, "no word has at least 3"),
        (lexicon("νερό", GREEK), {"repeats": False}, "24 letters, too few"),
        (lexicon("գարի"), {}, "--vowels"),
        (lexicon(), {"keep": ["owl"]}, "--keep owl"),
        (lexicon("egg cat"), {"keep": ["egg"], "repeats": False}, "a repeated letter"),
        (lexicon(tiles=tile_set(board=Board((3, 4, 3)))), {}, "cannot be set up"),
    ],
)
def test_an_impossible_request_is_refused(start, wishes, message):
    with pytest.raises(WordgenError, match=message):
        optimized(start, **wishes)


def test_the_score_counts_playable_words_and_what_survives():
    score = LetterScore(["CAT", "TOT", "COAT"], {"CAT"}, "AO")
    # CAT is worth 5. Losing A leaves nothing and losing O leaves CAT, as does keeping only A.
    assert score("CATO") == 6 + (0 + 5 + 2 * 5) / 2
    assert score("CATOT") == 7 + (1 + 5 + 2 * (5 + 1)) / 2


def test_letters_of_one_word_get_different_numbers():
    tiles = number_tiles("ABCDEFGHIJKLMNOPRSTUVWXYZ", "AEIOUY", ["BRAND", "MYTHS"], Random(1))
    number = dict(tiles)
    assert all(len({number[letter] for letter in word}) == 5 for word in ("BRAND", "MYTHS"))
