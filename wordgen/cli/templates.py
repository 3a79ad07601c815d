"""`wordgen templates`"""

from pathlib import Path

import click

from wordgen.cli import console, options
from wordgen.products.cards.template import resolve_template, template_names, template_path
from wordgen.support.inputs import read_bytes
from wordgen.support.output import save


@click.command("templates")
@click.option("--copy", metavar="NAME", help="Write a copy of this template, for you to change.")
@options.output
def command(copy: str | None, out: Path, force: bool) -> None:
    """List the card templates, or copy one.

    \b
    Example:
      wordgen templates --copy default
    """
    if copy:
        (path,) = save(out, "template", [(".yaml", read_bytes(template_path(copy)))], force)
        console.say(f"Change {path}, then try it: wordgen calibrate --template {path}")
        return
    for name in template_names():
        data = resolve_template(template_path(name), {})
        console.say(f"{name:<10} {data['diameter']:>7}  {data['description']}")
    console.say("None is measured from the retail game. To fit it, enter your own measurements.")
