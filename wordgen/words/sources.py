"""Finding, unpacking and decoding the files that a path names."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from wordgen.support import limits
from wordgen.support.disk import WorkingFolder
from wordgen.support.errors import WordgenError
from wordgen.support.inputs import read_bytes, read_past
from wordgen.support.sources import Source
from wordgen.words.decoding import decode
from wordgen.words.options import ReadOptions

_KINDS = {".csv": "table", ".tsv": "table", ".tab": "table", ".yaml": "yaml", ".yml": "yaml"} | {
    ".json": "json",
    ".jsonl": "json",
    ".ndjson": "json",
    ".dic": "hunspell",
}
_LIST_SUFFIXES = {*_KINDS, "", ".txt", ".text", ".md", ".lst", ".list", ".words", ".xlsx", ".gz"}
_NOT_LISTS = {".pdf", ".png", ".jpg", ".jpeg", ".gif", ".svg", ".dxf", ".zip", ".bak", ".aff"}
_CLUTTER = {"thumbs.db", "desktop.ini", "__macosx", "icon\r"}
_OTHER_FORMATS = (
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "rich text (RTF)"),
    (b"\xd0\xcf\x11\xe0", "an old or password-protected Word or Excel file"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"<?xml", "XML"),
    (b"<!DOCTYPE", "a web page"),
    (b"<html", "a web page"),
)


class Document(NamedTuple):
    source: str  # its name in messages
    stem: str  # its file name without endings
    kind: str  # text, table, xlsx, yaml, json or hunspell
    text: str
    data: bytes  # for xlsx only
    notes: list[str]


def files_in(folder: Source, notes: list[str]) -> list[Source]:
    """A folder's lists in name order, with week2 before week10."""
    files, skipped = [], []
    for member in sorted(folder.members or (), key=_name_order):
        name = member.lower()
        if name.startswith((".", "~$")) or name.endswith("~") or name in _CLUTTER:
            continue
        if folder.folder.has(member) and os.path.splitext(name)[1] not in _NOT_LISTS:
            files.append(folder.folder.open(member))
        else:
            skipped.append(member)
    if not files:
        raise WordgenError(
            f"{folder.name}: no word lists in this folder. Name a file or another folder."
        )
    if skipped:
        notes.append(f"{folder.name}: left out, as not word lists: {', '.join(skipped[:10])}.")
    return files


def _name_order(name: str) -> tuple[str, str]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()), name


def open_document(file: Source | str, options: ReadOptions) -> Document:
    if isinstance(file, str):
        file = WorkingFolder().open(file, limits.DICTIONARY_BYTES)
    source, name, data = file.name, file.file_name, file.data
    if data.startswith(b"\x1f\x8b"):
        data = _gunzip(data, source)
        name = re.sub(r"(?i)\.gz$", "", name)
    stem, suffix = os.path.splitext(name)
    suffix = suffix.lower()
    if suffix not in _LIST_SUFFIXES and not suffix[1:].isalpha():
        stem = name  # the dot in "Unit 3.2" starts no ending
    if data.startswith(b"PK\x03\x04"):
        return Document(source, stem, "xlsx", "", data, [])
    for signature, description in _OTHER_FORMATS:
        if data.startswith(signature):
            raise WordgenError(
                f"{source}: this is {description}, not a word list. "
                "Save the words as plain text (.txt), CSV or .xlsx."
            )
    notes: list[str] = []
    if suffix == ".dic" and not options.encoding:
        options = ReadOptions(lang=options.lang, encoding=_hunspell_encoding(Path(source)))
    text = decode(data, source, options, notes)
    if "```" in text:  # the fence that a chat or a Markdown page puts round a list
        text = re.sub(r"(?m)^```\w* *$", "", text)
    if suffix not in (".json", ".yaml", ".yml"):
        text = _without_html(text, source, notes)
    return Document(source, stem, _KINDS.get(suffix) or _kind_of(text), text, b"", notes)


def _without_html(text: str, source: str, notes: list[str]) -> str:
    """Take out the formatting that flash-card programs and web pages leave round words."""
    leftover = r"</?(?:b|i|u|em|strong)>|&(?:nbsp|amp|apos|#39|[a-zA-Z](?:acute|grave|uml|tilde));"
    if ("</" not in text and "&" not in text) or not re.search(r"</|&\S+;", text[:100_000]):
        return text
    from html import unescape

    text, count = re.subn(
        leftover, lambda found: unescape(found[0]).replace("\xa0", " ") * (found[0][0] == "&"), text
    )
    if count:
        notes.append(f"{source}: HTML formatting, such as <b> or &nbsp;, was taken out.")
    return text


def _kind_of(text: str) -> str:
    """The form of a file whose name does not tell."""
    head = text[:2000].lstrip()
    if head.startswith(("[", "{")):
        return "json" if re.match(r'[\[{\s]+"', head) else "text"
    if "words:" in head and re.search(r"(?m)^ *words: *(\[|\n *- )", head):
        return "yaml" if re.match(r"(#.*\n|\s)*(---|(title|name|lang\w*|words):)", head) else "text"
    return "text"


def _gunzip(packed: bytes, source: str) -> bytes:
    import gzip
    import io
    import zlib

    try:
        with gzip.GzipFile(fileobj=io.BytesIO(packed)) as file:
            data = read_past(file.read, limits.UNPACKED_BYTES)
    except (OSError, EOFError, zlib.error):
        raise WordgenError(
            f"{source}: the gzip file is damaged or cut short. Copy or compress it again."
        ) from None
    if len(data) > limits.UNPACKED_BYTES:
        raise too_large_unpacked(source)
    return data


def too_large_unpacked(source: str) -> WordgenError:
    return WordgenError(
        f"{source}: unpacks to more than the limit of {limits.UNPACKED_BYTES // 2**20} MB. "
        "Check that it is the right file, or split it."
    )


def _hunspell_encoding(dic: Path) -> str | None:
    """The encoding that the .aff file beside a .dic declares."""
    affixes = dic.parent / (dic.name.rsplit(".", 2 if dic.suffix == ".gz" else 1)[0] + ".aff")
    if not affixes.is_file():
        return None
    found = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?([\w-]+)", read_bytes(affixes))
    return found[1].decode() if found else None
