"""Options as a command line spells them, and as a build file does."""

import json
import shlex
from collections.abc import Sequence
from typing import Any

from wordgen.support.messages import Changes, Remedy, Voice


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def arguments(changes: Changes) -> list[str]:
    """The words that set these options."""
    words: list[str] = []
    for name, value in changes.items():
        if isinstance(value, bool):
            words.append(flag(name if value else f"no_{name}"))
        elif value is not None:
            for one in value if isinstance(value, list | tuple) else [value]:
                words += flag(name), str(one)
    return words


class CommandLine(Voice):
    def option(self, name: str) -> str:
        return flag(name)

    def settings(self, changes: Changes) -> str:
        return shlex.join(arguments(changes))

    def remedies(self, remedies: Sequence[Remedy]) -> str:
        """A line each, with no full stop that might be copied along with a value."""
        if remedies and remedies[0].description:
            return "".join(
                f"\n  {self.settings(one.changes)}\n      {one.description}" for one in remedies
            )
        first, *others = [*map(self.remedy, remedies)] or [""]
        return "\n  or ".join([first and f"\n  {first[0].upper()}{first[1:]}", *others])


class BuildKeys(Voice):
    def option(self, name: str) -> str:
        return flag(name) if name in ("out", "force", "jobs") else f"`{name}`"

    def settings(self, changes: Changes) -> str:
        return " with ".join(f"`{name}: {_yaml(value)}`" for name, value in changes.items())


def _yaml(value: Any) -> str:
    plain = isinstance(value, str) and value.replace("-", "").replace(".", "").isalnum()
    return str(value) if plain else json.dumps(value, ensure_ascii=False)


COMMAND_LINE, BUILD_KEYS = CommandLine(), BuildKeys()
