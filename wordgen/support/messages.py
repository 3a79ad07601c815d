"""Errors, warnings and notes as data, so that each front end can word them its own way."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from string import Formatter
from typing import Any, NamedTuple

from wordgen.support.wording import counted

Changes = Mapping[str, Any]  # options by name, with values as users write them; None leaves one out


class Remedy(NamedTuple):
    """A change to the spec. With a `description`, it is one of several things the user may mean."""

    changes: Changes
    description: str = ""


class Voice:
    """How a front end speaks of options. This one speaks as the Python API does."""

    def option(self, name: str) -> str:
        return f"`{name}`"

    def settings(self, changes: Changes) -> str:
        return ", ".join(f"{name}={value!r}" for name, value in changes.items())

    def remedy(self, remedy: Remedy) -> str:
        """A clause such as "use size='15' and leave out `pick`"."""
        used = {name: value for name, value in remedy.changes.items() if value is not None}
        dropped = [self.option(name) for name in remedy.changes if name not in used]
        clauses = [f"use {self.settings(used)}"] if used else []
        return " and ".join(clauses + [f"leave out {name}" for name in dropped])

    def remedies(self, remedies: Sequence[Remedy]) -> str:
        """What follows a message's own text."""
        if not remedies:
            return ""
        if remedies[0].description:
            return "".join(f"\n  {self.remedy(one)}: {one.description}" for one in remedies)
        advice = ", or ".join(map(self.remedy, remedies))
        return f" {advice[0].upper()}{advice[1:]}."


PYTHON = Voice()


class Message:
    """Something to tell the user.

    `text` is a fixed format string, and all that varies goes in `values`, so users' text is never
    interpreted. Besides the usual formats, `{@size}` names an option, `{count:word}` gives
    "3 words", `{count:copy/copies}` an irregular plural, and a list is joined with commas.
    `field` is the option at fault, and `source` the file, list or product that it is about.
    """

    def __init__(
        self,
        code: str,
        text: str,
        /,
        *,
        field: str = "",
        source: str = "",
        remedies: Iterable[Changes | Remedy] = (),
        **values: Any,
    ) -> None:
        self.code, self.text, self.values = code, text, values
        self.field, self.source = field, source
        self.remedies = tuple(one if isinstance(one, Remedy) else Remedy(one) for one in remedies)

    def about(self, source: str) -> "Message":
        """The same message, placed within `source`."""
        placed = copy(self)
        placed.source = ": ".join(filter(None, (source, self.source)))
        return placed

    def offering(self, remedies: Iterable[Remedy]) -> "Message":
        """The same message with other remedies."""
        changed = copy(self)
        changed.remedies = tuple(remedies)
        return changed

    def worded(self, voice: Voice = PYTHON) -> str:
        text = _Formatter(voice).vformat(self.text, (), self.values)
        return f"{self.source}{': ' * bool(self.source)}{text}{voice.remedies(self.remedies)}"

    def __str__(self) -> str:
        return self.worded()

    def __repr__(self) -> str:
        return f"Message({self.code!r}, {self.worded()!r})"


class _Formatter(Formatter):
    def __init__(self, voice: Voice) -> None:
        self.voice = voice

    def get_value(self, key: Any, args: Sequence[Any], values: Mapping[str, Any]) -> Any:
        return self.voice.option(key[1:]) if key.startswith("@") else values[key]

    def format_field(self, value: Any, spec: str) -> str:
        if isinstance(value, Message):
            return value.worded(self.voice)
        if isinstance(value, OptionName):
            return self.voice.option(value)
        if isinstance(value, list | tuple):
            return ", ".join(self.format_field(item, spec) for item in value)
        if spec[:2].isalpha() and len(spec) > 1:
            return counted(value, *spec.split("/"))
        return format(value, spec)


class OptionName(str):
    """A value that names an option, for a text that cannot say beforehand which."""
