import pytest

from wordgen.words.reader import ReadOptions, read_lists


@pytest.fixture
def save(tmp_path):
    """Write text or bytes to a file, and give its path."""

    def save(content, name="list.txt"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return save


@pytest.fixture
def read(save):
    """The one list in a file of this content."""

    def read(content, name="list.txt", **options):
        (word_list,) = read_lists([save(content, name)], ReadOptions(**options))
        return word_list

    return read
