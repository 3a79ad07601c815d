import pytest
from PIL import Image

from tests.preflight.damage import Copy, make

_RUNS = {
    "desk": "cards --count 3 --paper a4",
    "press": "cards --count 2 --template junior --sheet none --title Wheel --copyright Us --logo",
    "imposed": "cards --count 4 --template junior --sheet 450x320mm",
    "wide": "cards --count 4 --template junior --sheet 450x450mm --flip short-edge",
    "sheets": "sheets --theme ocean --count 3 --paper a4",
    "book": "book --count 4",
}


@pytest.fixture(scope="session")
def runs(tmp_path_factory):
    """The folder of a run, made when it is first wanted."""
    base = tmp_path_factory.mktemp("runs")
    Image.new("RGB", (40, 30), "navy").save(base / "logo.png")

    def folder(name):
        if not (base / name).exists():
            make(base / name, _RUNS[name], *([base / "logo.png"] if name == "press" else []))
        return base / name

    return folder


@pytest.fixture
def copy_of(runs, tmp_path):
    return lambda name, file="cards.pdf": Copy(runs(name) / file, tmp_path)
