"""`wordgen homewords`: a group with one module for each subcommand."""

import click

from wordgen.cli.homewords import kit, optimize, simulate, validate, words


@click.group("homewords")
def command() -> None:
    """Test a HomeWords dictionary and tile set, and print the game.

    \b
    Examples:
      wordgen homewords validate --dictionary words.txt --tiles tiles.yaml
      wordgen homewords kit
    """


for _module in (validate, simulate, optimize, words, kit):
    command.add_command(_module.command)
