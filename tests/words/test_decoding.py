import gzip

import pytest

from tests.words.samples import noted, shown
from wordgen.support.errors import WordgenError


@pytest.mark.parametrize("words", ["fűzfa|sün", "мышь|жираф"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
def test_unicode_with_or_without_a_mark(read, words, encoding):
    assert shown(read(words.replace("|", "\r\n").encode(encoding))) == words


@pytest.mark.parametrize("say_language", [True, False])
@pytest.mark.parametrize(
    ("lang", "encoding", "words"),
    [
        ("en", "cp1252", "o’clock|café"),
        ("de", "cp1252", "Bär|Fuß|Möwe"),
        ("fr", "mac_roman", "élève|forêt|château|été"),
        ("de", "cp850", "Bär|Tür|Möwe|grün"),
        ("hu", "cp1250", "fűzfa|szőlő|sün"),
        ("pl", "cp1250", "żółw|gęś|źrebię"),
        ("lt", "cp1257", "ąžuolas|ežys|voverė"),
        ("tr", "cp1254", "ağaç|kuş|balık"),
        ("el", "cp1253", "θάλασσα|βουνό|δέντρο"),
        ("ru", "cp1251", "мышь|жираф|ёлка"),
        ("ru", "koi8_u", "мышь|жираф|ёлка|собака"),
        ("ru", "cp866", "мышь|жираф|ёлка|собака"),
    ],
)
def test_code_pages_are_guessed_and_named(read, lang, encoding, words, say_language):
    word_list = read(words.replace("|", "\n").encode(encoding), lang=lang if say_language else None)
    assert shown(word_list) == words
    assert noted(word_list, encoding, "--encoding")


def test_the_encoding_option(read):
    assert shown(read("šš".encode("iso8859_2"), encoding="latin2")) == "šš"
    with pytest.raises(WordgenError, match="line 2: not valid ascii"):
        read("a\né", encoding="ascii")
    for name in ("klingon", "hex"):
        with pytest.raises(WordgenError, match="not known"):
            read("a", encoding=name)


def test_garbled_accents_are_repaired_with_a_note(read):
    word_list = read("piña\nlimón".encode().decode("cp1252"), lang="es")
    assert shown(word_list) == "piña|limón"
    assert noted(word_list, "repaired")


def test_gzip(read):
    word_list = read(gzip.compress(b"word,clue\noak,a tree", mtime=0), "trees.csv.gz")
    assert (word_list.title, shown(word_list)) == ("Trees", "oak=a tree")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("été\nforêt\n".encode() + b"caf\xe9", "line 3: not valid utf-8"),
        ("oak\ncaf\ufffd".encode(), "line 2: a letter was lost"),
        (b"oak\nash\nelm\nyew\x1b[31m\n", "line 4: holds a control character"),
        (b"{\\rtf1\\ansi oak}", "rich text"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1", "Word or Excel"),
        (gzip.compress(b"oak\n" * 99, mtime=0)[:-9], "cut short"),
    ],
)
def test_refusals(read, data, message):
    with pytest.raises(WordgenError, match=message):
        read(data)
