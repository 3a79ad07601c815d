"""A command made from specs: its flags, its grouped help, and the values that were typed."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from wordgen.cli.voice import flag
from wordgen.support import limits
from wordgen.support.disk import WorkingFolder
from wordgen.support.kinds import Flag, SaveAs, Whole
from wordgen.support.messages import Changes
from wordgen.support.spec import Option, Spec, option

AnySpec = TypeVar("AnySpec", bound=Spec)

HERE = WorkingFolder()

Values = dict[str, Any]  # what was typed, by option; a repeatable option has a tuple

# Groups come in this order, and any other after the first two.
_FIRST, _LAST = ("Words", "Puzzle"), ("Reading a list", "Output")


class Working(Spec, group="Output"):
    jobs: int | None = option(
        Whole(1, limits.JOBS), None, "The most processes to use.", otherwise="all cores"
    )


class Saving(Spec, group="Output"):
    out: str = option(SaveAs("DIR"), "output", "Folder for the files.")
    force: bool = option(Flag(), False, "Replace earlier files of the same name.")

    @property
    def folder(self) -> Path:
        return Path(self.out)


class AsJson(Spec, group="Output"):
    json: bool = option(Flag(), False, "Print the result as JSON.")


class Command(click.Command):
    """Calls `action` with the values that were given. Its docstring is the help, unless `about`.

    `argument` is the one option, or other value, that needs no flag.
    """

    def __init__(
        self,
        path: str,
        action: Callable[[Values], None],
        specs: Sequence[type[Spec]],
        examples: Sequence[str],
        argument: click.Argument | None = None,
        about: str | None = None,
    ) -> None:
        self.options: dict[str, Option] = {}
        for spec in specs:
            for name, one in spec.options.items():
                if name not in self.options or one.kind.many > self.options[name].kind.many:
                    self.options[name] = one
        if argument:
            self.options.pop(str(argument.name), None)
        lines = "".join(f"\n  wordgen {path} {example}".rstrip() for example in examples)
        super().__init__(
            path.split()[-1],
            callback=lambda **typed: action(
                {k: v for k, v in typed.items() if v not in (None, ())}
            ),
            params=[*filter(None, [argument]), *map(_parameter, self.options.items())],
            help=f"{inspect.cleandoc(about or action.__doc__ or '')}\n\n\b\n"
            f"Example{'s' * (len(examples) > 1)}:{lines}",
        )

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups: dict[str, list[tuple[str, str]]] = {name: [] for name in _FIRST}
        sections = {one.under for one in self.options.values()}
        for name, one in self.options.items():
            if not one.hidden:
                groups.setdefault(one.group, []).append(_help_row(name, one, name in sections))
        groups.setdefault("Output", []).append(("-h, --help", "Show this message and exit."))
        for heading in sorted(groups, key=lambda name: _LAST.index(name) if name in _LAST else -1):
            if groups[heading]:
                with formatter.section(heading):
                    formatter.write_dl(groups[heading], col_max=26)


def _parameter(item: tuple[str, Option]) -> click.Option:
    """Every value stays text, for the spec to check; a flag has a --no- form."""
    name, one = item
    if one.kind.control == "flag":
        return click.Option([f"{flag(name)}/{flag('no_' + name)}", name], default=None)

    def complete(_context: click.Context, _option: click.Parameter, start: str) -> list[Any]:
        from click.shell_completion import CompletionItem

        names = [text for text in map(str, one.kind.choices) if text.startswith(start)]
        return names or [CompletionItem(start, "file")] * one.kind.files

    return click.Option(
        [flag(name), name], multiple=one.kind.many, hidden=one.hidden, shell_complete=complete
    )


def _help_row(name: str, one: Option, heads_section: bool) -> tuple[str, str]:
    if one.kind.control == "flag":
        both = one.default or heads_section
        return f"--[no-]{flag(name)[2:]}" if both else flag(name), one.help
    default = one.otherwise
    if not default and one.default and not one.kind.many:
        default = str(one.kind.store(one.default, {})) if one.default != (0, 0) else ""
    text = one.help + " Repeatable." * one.kind.many + f"  [default: {default}]" * bool(default)
    return f"{flag(name)} {one.kind.metavar}", text


def changes_for(spec: Spec | type[Spec], values: Mapping[str, Any]) -> Changes:
    """Those of the typed values that are this spec's, with their shorthand written out."""
    changes = {}
    for name in (name for name in values if name in spec.options):
        kind, value = spec.options[name].kind, values[name]
        if isinstance(value, tuple):
            value = [kind.typed(text) for text in value] if kind.many else kind.typed(value[-1])
        elif isinstance(value, str):
            value = kind.typed(value)
        changes[name] = value
    return changes


def filled(spec: type[AnySpec], values: Mapping[str, Any]) -> AnySpec:
    """The spec that the typed values describe, with the files that they name read."""
    blank = spec()
    return blank.changed(blank.from_command_line(changes_for(spec, values)), HERE)
