"""`wordgen homewords`: a group of the HomeWords products."""

import click

from wordgen.cli.products import product_command
from wordgen.products.product import PRODUCTS


@click.group("homewords")
def command() -> None:
    """Test a HomeWords dictionary and tile set, and print the game.

    \b
    Examples:
      wordgen homewords validate --dictionary words.txt --tiles tiles.yaml
      wordgen homewords kit
    """


for _name in ("validate", "compare", "simulate", "optimize", "clean", "words", "kit"):
    PRODUCTS[f"homewords {_name}"] = f"homewords.{_name}"
    command.add_command(product_command(f"homewords {_name}"))
