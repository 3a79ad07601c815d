"""The command of each product, and saving and reporting what any command has made."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from wordgen.cli import console
from wordgen.cli.commands import AsJson, Command, Saving, Values, Working, filled
from wordgen.products.job import Job
from wordgen.products.making import Made, produce
from wordgen.products.product import Product, Summary, find_product
from wordgen.render.units import local_paper
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Message
from wordgen.support.output import check_writable, save


def product_command(name: str) -> Command:
    product = find_product(name)
    specs = [product.spec, *[AsJson] * product.has_data, Working, Saving]
    argument = None
    if product.argument:
        kind = product.spec.options[product.argument].kind
        metavar = f"[{kind.metavar}]{'...' * kind.many}"
        nargs = -1 if kind.many else 1
        argument = click.Argument([product.argument], False, nargs=nargs, metavar=metavar)

    def action(values: Values) -> None:
        asking(lambda values: _make(product, values), values)

    return Command(name, action, specs, product.examples, argument, product.__doc__)


def _make(product: Product[Any, Any], values: Values) -> None:
    job = start_job(values, product.saved_unasked)
    spec = filled(product.spec, _with_files_sorted_out(values, job))
    # A deck's own paper outranks the locale's.
    if "paper" in spec.options and not {"paper", "deck"} & values.keys():
        spec = spec.changed({"paper": local_paper().name})
    for path in _destinations(product, values).values():
        if path.exists() and not path.is_file():
            text = "not an ordinary file. Name one, such as games.jsonl."
            raise WordgenError("not-a-file", text, source=str(path))
        check_writable(path.parent)
    with console.showing_progress():
        deliver(produce(product, spec, job), job, values)


def start_job(values: Values, saves: bool = True) -> Job:
    """Fails now, not after a long run, if its files could not be saved."""
    if saves or "out" in values:
        check_writable(filled(Saving, values).folder)
    return Job(filled(Working, values).jobs, console.progress)


def deliver(made: Made, job: Job, values: Values, summary: Summary | None = None) -> None:
    """Save the files, and end with what was made, where it is, the seed and how to print it."""
    product, saving = made.product, filled(Saving, values)
    paths = []
    if product.saved_unasked or "out" in values:
        paths = save(saving.folder, product.stem, made.files, saving.force)
    for name, content in product.named_files(made.run).items():
        asked = Path(values[name])
        (path,) = save(asked.parent, asked.stem, [(asked.suffix, content)], saving.force)
        if path != asked:
            text = "{asked} was kept, so the new file is {path}. {@force} replaces it."
            job.note("file-kept", text, asked=str(asked), path=str(path))
        paths.insert(0, path)
    summary = summary or product.summary(made.run)
    console.remarks(job.notes, job.warnings)
    if values.get("json"):
        console.say_json(summary.data)
    else:
        console.say_all(summary.made)
        console.say_files(paths)
        seed = [] if summary.seed is None else [f"Seed: {summary.seed}"]
        console.say_all([*seed, *summary.advice])
    if summary.failed:
        raise click.exceptions.Exit(1)


def asking(action: Callable[[Values], None], values: Values) -> None:
    """Run `action`. Where it finds a file unclear, a person at the terminal picks the reading."""
    while True:
        try:
            return action(values)
        except WordgenError as error:
            choices = [remedy for remedy in error.message.remedies if remedy.description]
            if not choices or not console.can_ask():
                raise
            values = values | dict(console.choose(error.message.offering(()), choices).changes)


def _destinations(product: Product[Any, Any], values: Values) -> dict[str, Path]:
    options = product.spec.options
    named = (name for name in values if name in options)
    return {
        name: Path(values[name]) for name in named if options[name].kind.control == "destination"
    }


def _with_files_sorted_out(values: Values, job: Job) -> Values:
    """A list's file name among typed words is taken as that list, and not hidden in the grid."""
    files = tuple(filter(_names_a_list, values.get("word", ())))
    if not files:
        return values
    job.notes += (
        Message("read-as-list", "{name} was read as a list, as if after {@words}.", name=name)
        for name in files
    )
    typed = tuple(text for text in values["word"] if text not in files)
    return values | {"word": typed, "words": files + values.get("words", ())}


def _names_a_list(text: str) -> bool:
    """Whether what was typed as a word is a file's name, even that of a missing file."""
    if re.search(r"(?i)\.(txt|md|[ct]sv|xlsx?|ods|docx?|ya?ml|json|gz)$", text):
        return True
    return bool(re.search(r"[/\\.]", text)) and os.path.exists(text) and any(map(str.isalnum, text))
