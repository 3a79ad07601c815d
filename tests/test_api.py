import subprocess
import sys

import pytest

import wordgen


def test_the_api_writes_what_the_command_writes(make, tmp_path):
    paths = wordgen.write_cards(tmp_path, count=2, themes=["ocean"], seed=1)
    paths += wordgen.write_sheets(["otter", "heron"], tmp_path, count=2, size=9, seed=1)
    cards = make("cards", "--count", 2, "--theme", "ocean")
    sheets = make("sheets", "otter", "heron", "--count", 2, "--size", 9)
    expected = {
        path.name: path.read_bytes() for run in (cards, sheets) for path in run.out.iterdir()
    }
    assert {path.name: path.read_bytes() for path in paths} == expected


def test_verify_run_lists_faults(tmp_path):
    run_file = wordgen.write_sheets(["otter"], tmp_path)[2]
    assert wordgen.verify_run(run_file) == []
    run_file.write_text(run_file.read_text().replace('"T"', '"X"'))
    assert "puzzle 1: missing: OTTER" in wordgen.verify_run(run_file)[0]


def test_notes_are_warnings_and_refusals_are_errors(tmp_path):
    with pytest.warns(wordgen.WordgenWarning, match="RAINBOW") as caught:
        wordgen.make_puzzle(["rain", "rainbow"])
    assert caught[0].filename == __file__
    with pytest.raises(wordgen.WordgenError, match="easy"):
        wordgen.write_cards(tmp_path, difficulty="brutal")


def test_a_plain_run_loads_no_heavy_library(tmp_path):
    script = (
        "import sys, wordgen; wordgen.write_cards(sys.argv[1], count=1);"
        "print(*{'wordfreq', 'openpyxl', 'pypdf', 'pypdfium2', 'ezdxf', 'click'} & {*sys.modules})"
    )
    assert not subprocess.check_output([sys.executable, "-c", script, tmp_path]).strip()
