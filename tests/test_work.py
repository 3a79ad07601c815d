"""Making many puzzles at once."""


def test_no_two_sheets_have_the_same_grid(make):
    # Twelve draws from so few layouts would otherwise repeat one.
    made = make("sheets", "abc", "def", "ghi", "--size", 3, "--count", 12, "--directions", "E,S,W")
    grids = [str(puzzle["grid"]) for puzzle in made.puzzles]
    assert len(set(grids)) == 12 and "repeat" not in made.stderr


def test_where_the_layouts_run_out_that_is_said(make):
    made = make("sheets", "ab", "cd", "--size", 2, "--count", 5, "--directions", "E")
    assert "3 grids repeat an earlier one" in made.stderr
