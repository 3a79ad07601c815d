"""Lists in YAML and JSON."""

import json
import re
from typing import Any

from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.words.decoding import clean
from wordgen.words.forms.draft import Draft, Item, quoted
from wordgen.words.forms.headings import CLUE, MAYBE_WORD, WORD, key
from wordgen.words.forms.text import read_text
from wordgen.words.sources import Document

_TITLE_KEYS = ("TITLE", "NAME", "THEME", "TOPIC")
_LANG_KEYS = ("LANG", "LANGUAGE", "LOCALE")
_LIST_KEYS = WORD | {"ENTRIES", "ITEMS", "LIST", "NAMES", "PUPILS", "STUDENTS"}
_SHAPE = "Write `words:` and below it `- word` or `- word: clue` on each line."


def parse(document: Document) -> Any:
    """Nested dicts, lists and strings; JSON may also hold None."""
    if document.kind == "json":
        return _parse_json(document.text, document.source)
    if len(document.text) > limits.YAML_BYTES:
        raise WordgenError(
            f"{document.source}: larger than the limit of {limits.YAML_BYTES // 2**20} MB for "
            "YAML. Save it as plain text, a word a line."
        )
    from wordgen.support.yamlfile import parse_yaml

    return parse_yaml(document.text, document.source)


def _parse_json(text: str, source: str) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for name, value in pairs:
            if found.setdefault(name, value) is not value and found[name] != value:
                raise WordgenError(f"{source}: {quoted([name])} is given twice. Remove one.")
        return found

    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=unique, strict=False
    )
    values, position = [], 0
    try:
        while start := re.compile(r"\S").search(text, position):  # JSON Lines has many values
            value, position = decoder.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise WordgenError(
            f"{source}, line {error.lineno}: not valid JSON ({error.msg}). "
            "Check the commas, brackets and double quotes; JSON has no comments or trailing commas."
        ) from None
    except RecursionError:
        raise _too_deep(source) from None
    return values[0] if len(values) == 1 else values


def _too_deep(source: str) -> WordgenError:
    return WordgenError(f"{source}: nested more than {limits.YAML_DEPTH} deep. Flatten it.")


def read_structured(document: Document, column: str | None) -> list[Draft]:
    return _lists(parse(document), Draft(document.source), column, 0)


def _lists(value: Any, draft: Draft, column: str | None, depth: int) -> list[Draft]:
    if depth > limits.YAML_DEPTH:
        raise _too_deep(draft.source)
    if isinstance(value, dict):
        return _from_mapping(value, draft, column, depth)
    if isinstance(value, str):
        # YAML folds the lines of a plain list into one, and no reader can part them again.
        if depth == 0 and " " in value and not re.search("[,;\n]", value):
            raise draft.error(f"this is not a YAML list. {_SHAPE} Or end its name with .txt.")
        read_text(clean(value, draft.source), draft)
    elif isinstance(value, list):
        if value and all(map(_holds_a_list, value)):
            return _each([("", part) for part in value], draft, column, depth)
        unused: dict[str, None] = {}
        for number, entry in enumerate(value, 1):
            _add_entry(entry, number, draft, column, unused)
        _note_unused(list(unused), draft)
    return [draft]


def _holds_a_list(value: Any) -> bool:
    return isinstance(value, dict) and any(
        isinstance(part, list | dict) and key(name) in _LIST_KEYS for name, part in value.items()
    )


def _each(parts: list[tuple[str, Any]], top: Draft, column: str | None, depth: int) -> list[Draft]:
    drafts = []
    for number, (name, part) in enumerate(parts, 1):
        if len(parts) == 1:
            draft = Draft(top.source, top.title or name, top.lang)
        else:
            draft = Draft(f"{top.source}, list {number}", name, top.lang)
        drafts += _lists(part, draft, column, depth + 1)
    drafts[0].notes[:0] = top.notes
    return drafts


def _from_mapping(
    mapping: dict[str, Any], draft: Draft, column: str | None, depth: int
) -> list[Draft]:
    names = {key(name): name for name in mapping}
    nested = [name for name, value in mapping.items() if isinstance(value, list | dict)]
    holders = [name for name in mapping if key(name) in _LIST_KEYS and name in nested]
    holders = holders or [name for name in mapping if key(name) == "WORDS"]
    records = not holders and nested and all(_is_details(mapping[name]) for name in nested)
    if not holders and (not nested or records):  # word: clue
        if depth == 0:
            draft.title = _text(mapping.pop("title", ""), draft)
            draft.lang = _text(mapping.pop("lang", ""), draft) or None
        for word, clue in mapping.items():
            if isinstance(clue, dict):
                clue = next((part for name, part in clue.items() if key(name) in CLUE), None)
            _add(word, clue, draft)
        return [draft]
    used = set(holders[:1] or nested)
    for wanted in (_TITLE_KEYS, _LANG_KEYS):
        name = next((names[k] for k in wanted if k in names and names[k] not in nested), None)
        if name is not None:
            used.add(name)
            text = _text(mapping[name], draft)
            if wanted is _TITLE_KEYS:
                draft.title = text
            else:
                draft.lang = text or draft.lang
    _note_unused([name for name in mapping if name not in used], draft)
    if holders:
        return _lists(mapping[holders[0]], draft, column, depth + 1)
    plain = ("LISTS", "DATA")
    parts = [("" if key(name) in plain else _text(name, draft), mapping[name]) for name in nested]
    return _each(parts, draft, column, depth)


def _is_details(value: Any) -> bool:
    return isinstance(value, dict) and not CLUE.isdisjoint(map(key, value))


def _add_entry(
    entry: Any, number: int, draft: Draft, column: str | None, unused: dict[str, None]
) -> None:
    if isinstance(entry, dict):
        names = {key(name): name for name in entry}
        wanted = [{key(column)}] if column else [WORD, {"TEXT"}, MAYBE_WORD]
        word = next((names[k] for keys in wanted for k in names if k in keys), None)
        if word is not None:
            clue = next((name for k, name in names.items() if k in CLUE and name != word), None)
            unused.update({name: None for name in entry if name not in (word, clue, "answer")})
            _add(entry[word], None if clue is None else entry[clue], draft)
        elif len(entry) == 1 and not column:
            ((text, clue),) = entry.items()
            _add(text, clue, draft)
        else:
            raise draft.error(
                f"entry {number} has no `{column or 'word'}`, only {quoted(entry) or 'braces'}. "
                "Name the key that holds the word with --column."
            )
    elif isinstance(entry, list):
        if len(entry) not in (1, 2):
            raise draft.error(f"entry {number} is a list within the list. {_SHAPE}")
        _add(entry[0], entry[1] if len(entry) == 2 else None, draft)
    elif entry is None or entry == "":
        draft.note(f"entry {number} is empty and was left out.")
    else:
        _add(entry, None, draft)


def _add(word: Any, clue: Any, draft: Draft) -> None:
    text, meaning = _text(word, draft), _text(clue, draft)
    if text:
        draft.items.append(Item(0, text, meaning or None))
    elif meaning:
        draft.note(f"left out the clue {quoted([meaning])}, which has no word.")


def _text(value: Any, draft: Draft) -> str:
    if isinstance(value, list | dict):
        raise draft.error(f"a word or clue is itself a list or mapping. {_SHAPE}")
    if isinstance(value, bool):
        return str(value).lower()
    text: str = value or ""
    return (
        text if text.isalpha() and text.isascii() else " ".join(clean(text, draft.source).split())
    )


def _note_unused(names: list[str], draft: Draft) -> None:
    if names:
        draft.note(f"keys that were not used: {quoted(names)}.")
