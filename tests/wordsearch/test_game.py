from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from tests.runs import load_run
from tests.wordsearch.plain_game import leader_lost, plain_game, play_deck
from wordgen.wordsearch.game import LANE, comebacks, deal_games, play


@pytest.fixture(scope="module")
def cards(default_deck):
    return load_run(default_deck.out / "cards.json").puzzles


@pytest.mark.parametrize(("players", "markers"), [(2, 70), (2, 45), (3, 35), (4, 70)])
def test_many_games_at_once_equal_one_at_a_time(cards, players, markers):
    words = [word.cells for word in cards[0].words]
    games = deal_games(200, len(words), players, Random(1))
    outcome, results = play(words, games, 14, markers), []
    for game in range(200):

        def lane(value, game=game):
            return value >> LANE * game & 0xFFFF

        finders = [[lane(flag) for flag in slot].index(1) for slot in games.finders]
        then, final, ran_out = plain_game(words, finders, players, markers, 14)
        assert [lane(score) for score in outcome.final] == final
        assert lane(outcome.out_of_markers) == ran_out
        results.append(leader_lost(then, final))
    assert comebacks(outcome, games.ones) == (results.count(True), 200 - results.count(None))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_players_are_evenly_matched(players):
    (slot,) = deal_games(20_000, 1, players, Random(1)).finders
    assert [flag.bit_count() / 20_000 for flag in slot] == pytest.approx(
        [1 / players] * players, abs=0.015
    )


def test_the_wheel_order_brings_comebacks_in_games_it_never_saw(cards):
    ours, theirs, ran_out = play_deck(cards, 400, Random(2))
    assert ours >= 1.2 * theirs
    assert ran_out <= 0.1
    assert fmean(card.figures.comeback for card in cards) == pytest.approx(ours, abs=0.025)


def test_every_default_card_is_laid_out_for_play(cards):
    for card in cards:
        cells = [set(word.cells) for word in card.words]
        assert len({word.direction for word in card.words}) == 8
        assert sum(sum(bool(own & other) for other in cells) > 1 for own in cells) >= 18
        assert all(len(own.difference(*cells[at + 1 :])) >= 2 for at, own in enumerate(cells))
        assert card.words[0].direction in ("E", "S")
        assert all(a.direction != b.direction for a, b in pairwise(card.words))
        covered = set().union(*cells)
        quarters = [(row < 7, col < 7) for row, col in covered if 7 not in (row, col)]
        assert min(map(quarters.count, set(quarters))) >= 10 and len(set(quarters)) == 4
