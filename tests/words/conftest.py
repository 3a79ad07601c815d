import pytest

from wordgen.support.disk import Disk
from wordgen.words.reader import ReadOptions, read_lists


@pytest.fixture
def save(tmp_path):
    """Write text or bytes to a file, and give it as a source."""

    def save(content, name="list.txt"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return Disk(tmp_path).open(name)

    return save


@pytest.fixture
def read(save):
    """The one list in a file of this content."""

    def read(content, name="list.txt", **options):
        (word_list,) = read_lists([save(content, name)], ReadOptions().changed(options))
        return word_list

    return read
