"""The core speaks in data: it names no flag, and no user's text becomes a format string."""

import ast
import pickle
import re
from pathlib import Path

import pytest

import wordgen
from tests.test_docs import commands
from wordgen.cli.voice import BUILD_KEYS, COMMAND_LINE
from wordgen.support.errors import WordgenError

PACKAGE = Path(wordgen.__file__).parent
FRONT_ENDS = ("cli", "studio")


def trees():
    for path in sorted(PACKAGE.rglob("*.py")):
        yield path.relative_to(PACKAGE).as_posix(), ast.parse(path.read_text("utf-8"))


def strings(node):
    """Those that a user might see: not docstrings, nor a product's examples for --help."""
    is_examples = isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "examples"
    if is_examples or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node
    for child in ast.iter_child_nodes(node):
        yield from strings(child)


def test_only_front_ends_name_flags_and_commands():
    flag_or_command = re.compile(
        r"(?:^|[\s`(])(?<!var\()--[a-z]{2}[a-z-]*(?![:\w-])|`wordgen [a-z]"
    )
    assert not [
        f"{name}:{text.lineno}"
        for name, tree in trees()
        for text in strings(tree)
        if not name.startswith(FRONT_ENDS) and flag_or_command.search(text.value)
    ]


def test_every_message_has_a_code_and_a_fixed_text():
    wrong = []
    for name, tree in trees():
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            if re.fullmatch(r"WordgenError|Message|.*job\.(note|warn)", ast.unparse(call.func)):
                plain = len(call.args) == 1 and isinstance(call.args[0], ast.Constant)
                if plain or any(isinstance(part, ast.JoinedStr) for part in call.args):
                    wrong.append(f"{name}:{call.lineno}")
    assert not wrong


def test_a_message_names_only_options_that_have_a_flag():
    flags = {name for _, command in commands() for name in getattr(command, "options", ())}
    texts = (text.value for _, tree in trees() for text in strings(tree))
    assert {name for text in texts for name in re.findall(r"{@(\w+)}", text)} <= flags


def test_only_front_ends_reach_users_files():
    users = {name for name, tree in trees() if "wordgen.support.disk" in ast.unparse(tree)}
    assert {name for name in users if not name.startswith("cli/")} == {"api.py"}


ERROR = WordgenError(
    "too-long",
    "'{word}' needs {count:cell} and a larger {@per_page}.",
    source="{list}.txt",
    remedies=[{"size": "9x7", "large_print": False}, {"pick": None}],
    word="{@size} {0}",
    count=1200,
)


@pytest.mark.parametrize(
    ("voice", "ending"),
    [
        (COMMAND_LINE, "--per-page.\n  Use --size 9x7 --no-large-print\n  or leave out --pick"),
        (BUILD_KEYS, "`per_page`. Use `size: 9x7` with `large_print: false`, or leave out `pick`."),
    ],
)
def test_each_front_end_words_a_message_its_own_way(voice, ending):
    start = "{list}.txt: '{@size} {0}' needs 1,200 cells and a larger "
    assert ERROR.message.worded(voice) == start + ending


def test_an_error_crosses_processes_whole():
    copy = pickle.loads(pickle.dumps(ERROR))
    assert str(copy).endswith("Use size='9x7', large_print=False, or leave out `pick`.")
    assert vars(copy.message) == vars(ERROR.message)


def test_other_programs_may_raise_it_with_plain_text():
    assert str(WordgenError("a {brace}")) == "a {brace}"
