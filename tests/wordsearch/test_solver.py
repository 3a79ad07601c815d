from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.wordsearch import plain
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle, Word
from wordgen.wordsearch.solver import find_faults


def codes(rows, *words, blocked=(), **more):
    grid = [[None if letter == "." else letter for letter in row] for row in rows.split()]
    listed = [Word(text.lower(), text, *place) for text, *place in words]
    faults = find_faults(Puzzle("", "en", grid, listed, **more), frozenset(blocked))
    return [fault.code for fault in faults]


CAT = ("CAT", 0, 0, "E")


@pytest.mark.parametrize(
    ("rows", "words", "expected"),
    [
        ("CAT XYZ QWV", [CAT], []),
        ("COT XYZ QWV", [CAT], ["missing"]),
        ("XYZ CAT QWV", [CAT], ["misplaced"]),
        ("CAT AYZ TWV", [CAT], ["ambiguous"]),
        ("CAT XYZ TAC", [CAT], ["ambiguous"]),
        ("CAT XYC ATV", [CAT], []),  # no reading runs round the end of a row
        ("CATX CA.T", [CAT], []),  # or across a gap in the shape
        ("EYE XYZ QWV", [("EYE", 0, 0, "E")], []),
        ("CATS XYZQ CATV", [("CATS", 0, 0, "E"), ("CAT", 2, 0, "E")], []),
        ("CATS XYZQ", [("CATS", 0, 0, "E"), CAT], ["no-own-place"]),
        ("CAT XYZ", [("CAT", 0, 1, "E")], ["misplaced"]),
        ("CAT XYZ", [("CAT", -2, 0, "E")], ["misplaced"]),
        ("CAT XY", [CAT], ["malformed"]),
        ("CAT XYZ", [("CAT", 0, 0, "UP")], ["malformed"]),
        ("CAT XYZ", [], ["malformed"]),
        ("CAT XЖZ", [CAT], ["giveaway"]),
        ("CATXXXXX" + " XXXXXXXX" * 6, [CAT], ["giveaway"]),
    ],
)
def test_each_fault_is_named(rows, words, expected):
    assert codes(rows, *words) == expected


def test_blocked_words_count_in_all_directions_but_not_inside_a_listed_word():
    assert codes("CAT XAZ BWV", CAT, blocked=["BAT"], directions=("E",)) == ["offensive"]
    assert codes("CATS XYZQ", ("CATS", 0, 0, "E"), blocked=["ATS", "TAC"]) == []
    assert codes("CATS XYZQ", CAT, blocked=["CATS"]) == ["offensive"]


def test_a_ruled_out_direction_and_a_broken_message_are_faults():
    assert codes("CAT HIZ", CAT, directions=("S",)) == ["direction"]
    assert codes("CAT HIZ", CAT, message="hi") == []
    assert codes("CAT HOZ", CAT, message="hi") == ["message"]


@settings(max_examples=300)
@given(st.integers(0, 10**6))
def test_it_agrees_with_the_plain_checker_on_random_grids(seed):
    rng = Random(seed)
    rows, cols = rng.randint(1, 6), rng.randint(5, 7)
    grid = [[rng.choice(["A", "B", "C", "D", "E", None]) for _ in range(cols)] for _ in range(rows)]
    grid[0][:4] = rng.choices("ABCDE", k=4)
    words = [Word("".join(grid[0][:4]), "".join(grid[0][:4]), 0, 0, "E")]
    blocked = frozenset("".join(rng.choices("ABCDE", k=k)) for k in (3, 4, 4, 4, 5, 5))
    puzzle = Puzzle("", "en", grid, words, tuple(DIRECTIONS))
    found, homes = {fault.code for fault in find_faults(puzzle, blocked)}, plain.homes_of(puzzle)
    assert ("ambiguous" in found) == bool(plain.strays(grid, homes, homes))
    assert ("offensive" in found) == bool(plain.strays(grid, homes, blocked))
