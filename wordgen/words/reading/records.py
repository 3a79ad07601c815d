"""YAML and JSON as tables: a table for each list, and a column for each key."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from wordgen.support import limits
from wordgen.support.yamlfile import parse_yaml
from wordgen.words.reading.headings import key, role
from wordgen.words.reading.lines import is_list, typed_rows
from wordgen.words.reading.table import Row, Table, most, rows_of

_HOLDERS = ("ENTRIES", "ITEMS", "LIST", "LISTS", "DATA", "PUZZLES", "NAMES", "PUPILS", "STUDENTS")
_ABOUT = dict.fromkeys(("TITLE", "NAME", "THEME", "TOPIC"), "title")
_ABOUT |= {
    "FACT": "fact",
    "TRIVIA": "fact",
    "PICTURE": "picture",
    "LANG": "lang",
    "LANGUAGE": "lang",
}
_SAME = {"WORD": "word", "TERM": "word", "TEXT": "word", "CLUE": "clue", "DEFINITION": "clue"}
_REPORT = ("source", "notes", "warnings", "reading")  # of a checked list that is read again


def record_tables(text: str, suffix: str, file: Table) -> list[Table]:
    if suffix.startswith(".y") or ("json" not in suffix and text.lstrip()[0] not in "[{"):
        file.within(len(text), limits.YAML_BYTES, "characters of YAML")
        value = parse_yaml(text, file.source)
        value = text if isinstance(value, str) else value  # YAML folds plain lines into one
    else:
        value = _parse_json(text, file)
    tables = list(_tables(value, file, 0)) or [file]
    for number, table in enumerate(tables, 1):
        table.notes = file.notes if number == 1 else []
        table.source += f", list {number}" * (len(tables) > 1)
    return tables


def _parse_json(text: str, file: Table) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        if twice := [name for name, part in pairs if found.setdefault(name, part) != part]:
            raise file.error("bad-json", "{name!r} is given twice. Remove one.", name=twice[0])
        return found

    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, object_pairs_hook=unique, strict=False
    )
    values, position = [], 0
    try:
        while start := re.compile(r"\S").search(text, position):  # JSON Lines has many values
            value, position = decoder.raw_decode(text, start.start())
            values.append(value)
    except (json.JSONDecodeError, RecursionError) as error:
        line, problem = getattr(error, "lineno", 0), getattr(error, "msg", "nested too deep")
        advice = "not valid JSON ({problem}). Check the commas, brackets and double quotes."
        raise file.error("bad-json", advice, line, problem=problem) from None
    return values[0] if len(values) == 1 else values


def _tables(value: Any, outer: Table, depth: int) -> Iterator[Table]:
    """`outer` has what the enclosing mappings said of this value."""
    outer.within(depth, limits.YAML_DEPTH, "nested levels")
    if isinstance(value, str):
        yield replace(outer, rows=typed_rows(outer.clean(value)), typed=True)
    elif (
        isinstance(value, list)
        and value
        and all(_lists_under(part) or _is_row(part) for part in value)
    ):
        yield from (table for part in value for table in _tables(part, outer, depth + 1))
    elif isinstance(value, list):
        yield _entries(list(map(_record, value)), outer)
    elif isinstance(value, dict):
        inner = _lists_under(value)
        # Among `word: clue`, only these two are not words, and only at the top.
        known = (
            [n for n in value if key(n) in _ABOUT]
            if inner
            else ["title", "lang"][: 2 * (not depth)]
        )
        about = [name for name in known if isinstance(value.get(name), str)]
        table = replace(
            outer, about=outer.about | {_ABOUT[key(n)]: _text(value[n], outer) for n in about}
        )
        rest = [name for name in value if name not in about and name not in inner]
        if not inner and most((is_list(v) for n in rest if isinstance(v := value[n], str)), 0.9):
            # These may be titles with their words, so they are read as if typed.
            yield from _tables(
                "\n".join(f"{n}: {_text(value[n], table)}" for n in rest), table, depth
            )
        elif not inner:
            yield _entries([_pair(name, value[name]) for name in rest], table)
        table.left_out([name for name in rest if inner and name not in _REPORT], "unused keys")
        for name in inner:
            title = (
                {}
                if role(name) == "word" or key(name) in _HOLDERS
                else {
                    "title": _text(name, table),
                    "chapter": outer.about.get("title", "") * (depth > 0),
                }
            )
            yield from _tables(value[name], replace(table, about=table.about | title), depth + 1)


def _lists_under(value: Any) -> list[str]:
    """The keys of a mapping that hold lists. A record, or `word: {clue: ...}`, has none."""
    if not isinstance(value, dict):
        return []
    inner = [name for name, part in value.items() if isinstance(part, list | dict)]
    words = [name for name in value if role(name) == "word"]
    if held := [
        name
        for name in words
        if name in inner or (key(name) == "WORDS" and re.search("[,\n]", str(value[name])))
    ]:
        return held[:1]
    if any(key(name) in _SAME for name in words):
        return []
    return [n for n in inner if not (isinstance(value[n], dict) and "clue" in map(role, value[n]))]


def _is_row(value: Any) -> bool:
    """Whether it is too long to be a word with its clue and so on."""
    return isinstance(value, list) and len(value) > 3


def _record(entry: Any) -> dict[str, Any]:
    """An entry is a word, a record, a pair, a row or `word: clue`."""
    if isinstance(entry, list):
        names = map(str, range(1, len(entry) + 1)) if entry[2:] else ("word", "clue")
        return dict(zip(names, entry, strict=False))
    if isinstance(entry, dict) and len(entry) == 1 and role(min(entry)) not in ("word", "maybe"):
        return _pair(min(entry), entry[min(entry)])
    return entry if isinstance(entry, dict) else {"word": entry}


def _pair(word: str, about: Any) -> dict[str, Any]:
    return {"word": word} | (about if isinstance(about, dict) else {"clue": about})


def _entries(records: list[dict[str, Any]], table: Table) -> Table:
    records = [{_SAME.get(key(n), n): part for n, part in record.items()} for record in records]
    names = list(dict.fromkeys(name for record in records for name in record))
    table.within(len(names) * len(records), limits.TABLE_CELLS, "cells")
    cells = ([_text(record.get(name), table) for name in names] for record in records)
    rows = [row for number, texts in enumerate(cells, 1) for row in rows_of(number, texts)]
    return replace(table, rows=rows, header=Row(0, names))


def _text(value: Any, table: Table) -> str:
    if isinstance(value, list | dict):
        return ", ".join(table.clean(part) for part in value if isinstance(part, str))
    return (
        table.clean(value) if isinstance(value, str) else "" if value is None else json.dumps(value)
    )
