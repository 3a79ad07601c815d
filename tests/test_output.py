import errno
import os

import pytest

from wordgen.support import output
from wordgen.support.errors import WordgenError
from wordgen.support.parallel import ordered_map

FILES = [(".pdf", b"new"), ("-png/01.png", b"new"), (".json", b"new")]


def tree(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_run_takes_the_first_name_that_is_free_for_all_its_files(tmp_path):
    (tmp_path / "cards.json").write_bytes(b"old")
    output.save(tmp_path, "cards", FILES)
    assert set(tree(tmp_path)) == {
        "cards.json",
        "cards-2.pdf",
        "cards-2-png/01.png",
        "cards-2.json",
    }
    output.save(tmp_path, "cards", FILES, force=True)
    assert tree(tmp_path)["cards.json"] == b"new"


@pytest.mark.parametrize("force", [False, True])
@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left")])
def test_a_failure_at_the_last_file_undoes_the_others(tmp_path, monkeypatch, force, failure):
    (tmp_path / "cards.pdf").write_bytes(b"old")
    place = output._place

    def failing(source, target, force):
        if target.suffix == ".json":
            raise failure
        place(source, target, force)

    monkeypatch.setattr(output, "_place", failing)
    with pytest.raises((KeyboardInterrupt, WordgenError)):
        output.save(tmp_path, "cards", FILES, force)
    assert tree(tmp_path) == {"cards.pdf": b"old"} and len(list(tmp_path.iterdir())) == 1


def test_a_drive_without_hard_links_works(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    assert [path.read_bytes() for path in output.save(tmp_path, "cards", FILES)] == [b"new"] * 3


def test_workers_return_results_and_the_first_error_in_order():
    results = []
    with pytest.raises(ValueError, match="first"):
        results.extend(ordered_map(int, [*map(str, range(200_000)), "first", "second"], 2))
    assert results == list(range(200_000))


def test_files_are_staged_with_the_permissions_of_their_folder(tmp_path):
    """Windows gives a file its first folder's permissions, and a move keeps them."""
    (plain := tmp_path / "plain").mkdir()

    def files():
        (stage,) = tmp_path.glob(".wordgen-*")
        assert stage.stat().st_mode == plain.stat().st_mode
        yield ".txt", b""

    assert output.save(tmp_path, "a", files()) == [tmp_path / "a.txt"]


def test_a_refusal_while_drawing_leaves_no_new_folder(tmp_path):
    def files():
        yield ".pdf", b""
        raise WordgenError("refused")

    with pytest.raises(WordgenError):
        output.save(tmp_path / "new" / "output", "a", files())
    assert not list(tmp_path.iterdir())
