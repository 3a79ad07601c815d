"""Turning parsed YAML or JSON into typed structs, with errors that name the key."""

import re
import typing
from collections.abc import Iterable
from typing import Any, TypeVar

import msgspec

from wordgen.support.errors import WordgenError

Model = TypeVar("Model")

_PLAIN_WORDS = {
    "`int`": "a whole number",
    "`float`": "a number",
    "`str`": "text",
    "`bool`": "true or false",
    "`object`": "keys and values",
    "`array`": "a list",
    "`null`": "nothing",
}


class Strict(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Base of the settings that users write: a mistyped key is an error."""


def convert(data: Any, model: type[Model], source: str) -> Model:
    """`data` as a `model`. A field of another class is made by that class's `parse(text)`."""
    try:
        return msgspec.convert(data, model, strict=False, dec_hook=_parse)
    except msgspec.ValidationError as error:
        raise bad_keys(error, model, source) from None


def bad_keys(error: msgspec.ValidationError, model: Any, source: str) -> WordgenError:
    return WordgenError("bad-key", "{problem}", source=source, problem=_explain(error, model))


def _explain(error: msgspec.ValidationError, model: Any) -> str:
    problem, _, path = str(error).partition(" - at `$")
    path = path.strip("`.")
    prefix = path + "." if path else ""
    if match := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        return f"unknown key `{prefix}{match[1]}`. {suggest(match[1], _keys_at(model, path))}"
    if match := re.fullmatch(r"Object missing required field `(.*)`", problem):
        return f"the key `{prefix}{match[1]}` is missing. Add it."
    if problem.startswith("Invalid enum value"):
        choices = typing.get_args(_type_at(model, path))
        problem = problem.replace("Invalid enum value", "unknown value")
        problem += f"; use one of {', '.join(map(str, choices))}" if choices else ""
    for technical, plain in _PLAIN_WORDS.items():
        problem = problem.replace(technical, plain)
    where = f"`{path}`" if path else "the file"
    return f"{where}: {problem[:1].lower()}{problem[1:]}. Correct it and try again."


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest of the `known` names, or else all of them."""
    from difflib import get_close_matches

    known = list(known)
    if near := get_close_matches(name, known, n=1):
        return f"Did you mean `{near[0]}`?"
    return f"Use one of: {', '.join(known)}." if known else "Remove it."


def _parse(kind: Any, value: Any) -> Any:
    if isinstance(value, dict | list):
        raise ValueError("expected a single value")
    return kind.parse(str(value))


def _keys_at(model: Any, path: str) -> list[str]:
    return list(getattr(_type_at(model, path), "__struct_encode_fields__", ()))


def _type_at(model: Any, path: str) -> Any:
    for key in re.findall(r"[A-Za-z_]\w*", path):
        if not hasattr(model, "__struct_fields__"):
            return None
        types = {field.encode_name: field.type for field in msgspec.structs.fields(model)}
        model = types.get(key)
        while typing.get_origin(model) not in (None, typing.Literal):
            model = typing.get_args(model)[0]
    return model
