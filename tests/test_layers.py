import ast
from pathlib import Path

import wordgen

PACKAGE = Path(wordgen.__file__).parent
LEVELS = {"support": 0, "words": 1, "wordsearch": 2, "homewords": 2, "render": 3, "products": 4}
LEVELS |= {"preflight": 5, "api": 5, "studio": 6, "cli": 6, "__init__": 7, "__main__": 7}
FRONT_ENDS = {"cli", "studio"}  # one starts the other, which shows its commands
HOMES = {"click": "cli/", "uharfbuzz": "render/"}


def imports():
    for path in PACKAGE.rglob("*.py"):
        name = path.relative_to(PACKAGE).with_suffix("").as_posix()
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((name, (prefix + alias.name).split(".")) for alias in node.names)


def test_imports_run_one_way():
    for name, target in imports():
        layer = name.split("/")[0]
        if target[0] == "wordgen" and target[1] in LEVELS and target[1] != layer:
            assert LEVELS[target[1]] < LEVELS.get(layer, 0) or {layer, target[1]} == FRONT_ENDS, (
                name,
                target,
            )
        assert name.startswith(HOMES.get(target[0], "")), (name, target)


def test_render_knows_no_game():
    games = {"wordsearch", "homewords"}
    assert not [
        name for name, target in imports() if name.startswith("render/") and games & {*target}
    ]
