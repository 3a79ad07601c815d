import gzip

import pytest

from tests.words.samples import noted, workbook
from wordgen.support.errors import WordgenError
from wordgen.words.dictionary import read_dictionary
from wordgen.words.reader import ReadOptions


@pytest.fixture
def texts(save):
    def texts(content, name="words.txt"):
        return [entry.text for entry in read_dictionary(save(content, name), ReadOptions()).entries]

    return texts


def test_the_bundled_dictionary():
    dictionary = read_dictionary(None, ReadOptions())
    answers = {entry.answer for entry in dictionary.entries}
    assert len(answers) == len(dictionary.entries) > 60_000
    assert {"TRY", "GYM", "SPY", "HYMN", "LYNX", "CYST", "COLOR", "COLOUR"} <= answers
    assert answers.isdisjoint({"BBC", "JIM"})
    assert noted(read_dictionary(None, ReadOptions(lang="de")), "English")


def test_nothing_is_merged_or_dropped(save):
    lines = ["Abe", "", "cat", "CAT", "etc.", "ice cream", "can't", "123", "---", "and/or", "yak"]
    entries = read_dictionary(save("\r\n".join(lines)), ReadOptions()).entries
    assert [(e.line, e.text) for e in entries] == [(n, t) for n, t in enumerate(lines, 1) if t]
    assert [entry.answer for entry in entries[2:8]] == ["CAT", "ETC", "ICECREAM", "CANT", "123", ""]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "ace a high card, or a pilot\ngym hall\nowl a bird: it hoots"),
        ("a.txt", "ace\ta high card\ngym\thall\nowl"),
        ("a.txt", "ace: card\ngym - hall\nowl (a bird)"),
        ("a.txt", "ace, a high card\ngym, a hall\nowl, a bird"),
        ("a.txt", "ace 512\ngym 40\nowl 7"),
        ("a.txt", "ace\ngym a hall for sport\nowl"),
        ("a.txt", "# made for a test\nace\ngym\nowl"),
        ("a.txt", "Club word list, 2024. Words only.\n\nace\ngym\nowl"),
        ("a.txt", "1. ace\n2. gym\n3. owl"),
        ("a.txt", "ace, gym, owl"),
        ("a.txt", "rank\tword\n1\tace\n2\tgym\n3\towl"),
        ("a.csv", "count,word\n9,ace\n8,gym\n7,owl"),
        ("a.json", '{"ace": 1, "gym": 1, "owl": 1}'),
        ("a.txt.gz", gzip.compress(b"ace\ngym\nowl\n", mtime=0)),
        ("custom.dic", "ace\r\ngym\r\nowl".encode("utf-16")),
        ("a.xlsx", workbook(A=[["ace"]], G=[["gym"], ["owl"]])),
    ],
    ids=lambda value: value if isinstance(value, str) else "bytes",
)
def test_forms(texts, name, content):
    assert texts(content, name) == ["ace", "gym", "owl"]


def test_hunspell_stems_in_the_encoding_of_the_aff_file(save):
    save("SET ISO8859-2\n", "hu.aff")
    text = "4\n\ta comment\nszőlő/AB\tpo:noun\nkm\\/h/C\nfa po:noun\nAnna\n"
    dictionary = read_dictionary(save(text.encode("latin2"), "hu.dic"), ReadOptions(lang="hu"))
    assert [entry.text for entry in dictionary.entries] == ["szőlő", "km/h", "fa", "Anna"]
    assert dictionary.entries[0][1:] == ("SZŐLŐ", 3)
    assert noted(dictionary, "stems")


@pytest.mark.parametrize(
    ("content", "message"),
    [("", "no words"), ("ace\ngym\nowl\nya\0k\n", "line 4"), ("a\n" + "b" * 999, "line 2")],
    ids=["empty", "binary", "long"],
)
def test_refusals(texts, content, message):
    with pytest.raises(WordgenError, match=message):
        texts(content)
