"""A filled-in form: the spec that it describes, and the command that does the same."""

import re
import shlex
from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from wordgen.cli.voice import arguments
from wordgen.products.product import PRODUCTS, Product, find_product
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Changes, OptionName
from wordgen.support.sources import STANDARD_INPUT, Folder, Source
from wordgen.support.spec import Spec

PASTED_NAME = "-"  # the text box is read as the command reads standard input
# The most that one request may ask for. The command has its own, higher limits.
MOST = {"count": 2_000, "games": 20_000}

Value = str | int | float | bool | None


class Uploads(Folder):
    """A request's files. A browser does not say what folder each was in, so names alone count."""

    def _own_name(self, name: str) -> str:
        last = re.split(r"[/\\]", name)[-1].casefold()
        alike = (one for one in self.files if one.casefold() == last)
        return name if name in self.files else next(alike, name)

    def has(self, name: str) -> bool:
        return super().has(self._own_name(name))

    def open(self, name: str, limit: int = limits.FILE_BYTES, folders: bool = False) -> Source:
        source = super().open(self._own_name(name), limit)
        return source._replace(name=STANDARD_INPUT) if name == PASTED_NAME else source


class Form(Struct, kw_only=True):
    product: str = "sheets"
    values: dict[str, Value | list[Value]] = {}  # by option, as typed; a file is given by name
    files: dict[str, bytes] = {}
    paper: str = "a4"  # the user's usual paper

    @property
    def folder(self) -> Uploads:
        return Uploads(self.files)

    def maker(self) -> Product[Any, Any]:
        if self.product not in PRODUCTS:
            raise WordgenError("bad-request", "there is no such product. Reload the page.")
        return find_product(self.product)

    def typed(self) -> dict[str, Any]:
        """The values, with the user's usual paper wherever the command would take the locale's."""
        given = {name: value for name, value in self.values.items() if value is not None}
        if "paper" in self.maker().spec.options and not {"paper", "deck"} & given.keys():
            given["paper"] = self.paper
        return given

    def spec(self) -> Spec:
        blank: Spec = self.maker().spec()
        spec = blank.changed(changes_for(blank, self.typed()), self.folder)
        for name, most in MOST.items():
            if (getattr(spec, name, None) or 0) > most:
                raise WordgenError(
                    "too-much-work",
                    "{name} can be at most {most:,} in the studio. The command takes more.",
                    field=name,
                    remedies=[{name: most}],
                    name=OptionName(name),
                    most=most,
                )
        return spec


def changes_for(spec: Spec, values: Mapping[str, Any]) -> Changes:
    """Values with their shorthand written out, exactly as on a command line."""
    changes = dict(values)
    for name in changes.keys() & spec.options.keys():
        kind, value = spec.options[name].kind, values[name]
        if kind.control == "destination":
            changes[name] = saved_name(value)
        elif isinstance(value, list):
            changes[name] = [kind.typed(one) if isinstance(one, str) else one for one in value]
        elif isinstance(value, str):
            changes[name] = kind.typed(value)
    return spec.from_command_line(changes)


def saved_name(value: Any) -> str:
    """What to call a download. It is never a path."""
    return re.sub(r"[^\w.-]+", "-", str(value)).strip(".-") or "file"


def command_line(command: list[str], values: Mapping[str, Any], argument: str = "") -> str:
    """The line to type. `argument` is the option that takes no flag."""
    flagged = {name: value for name, value in values.items() if name != argument}
    bare = values.get(argument, [])
    words = [*command, *map(str, bare if isinstance(bare, list) else [bare]), *arguments(flagged)]
    pasted = " < words.txt" * (PASTED_NAME in words)
    return " ".join(map(_quoted, ["wordgen", *words])) + pasted


def _quoted(word: str) -> str:
    """Double quotes work on Windows too, so they are used wherever they are safe."""
    quoted = shlex.quote(word)
    return quoted if quoted == word or re.search(r'["$`\\!]', word) else f'"{word}"'
