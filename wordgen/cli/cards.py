"""`wordgen cards`"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import click

from wordgen.cli import making, options, press
from wordgen.products.cards.deck import Deck, open_deck, picture_page
from wordgen.products.cards.files import check_printable, deck_files, printing_advice, use_brand
from wordgen.products.cards.make import make_deck, use_template
from wordgen.products.job import Job
from wordgen.products.runfile import Run, encode_run
from wordgen.products.work import pictures
from wordgen.render.units import MM, local_paper
from wordgen.support.output import File
from wordgen.support.wording import counted


def _offset(_context: Any, _option: Any, text: str | None) -> tuple[float, ...] | None:
    if text is None:
        return None
    if text.count(",") != 1:
        raise click.BadParameter("give two lengths, across and down, such as 1,-0.5")
    return tuple(round(options.parse_length(part) / MM, 3) for part in text.split(","))


back_offset = click.option(
    "--back-offset",
    metavar="X,Y",
    callback=_offset,
    help="Move the backs right and down, in mm, to undo the drift that `calibrate` shows.",
)
template = click.option(
    "--template", metavar="NAME|FILE", help="default, large, junior, ink-saver, or your own YAML."
)
card_options = options.together(
    template,
    click.option("--ink-saver", is_flag=True, help="Lines in place of coloured areas."),
    back_offset,
    click.option("--title", metavar="TEXT", help="The product's name, printed on every card."),
    click.option("--copyright", metavar="TEXT", help="A line of small print for every card."),
    click.option(
        "--logo", type=click.Path(path_type=Path), metavar="FILE", help="A PNG or JPEG picture."
    ),
    press.press_options,
)


@click.command("cards")
@click.option(
    "--count", default=20, show_default=True, metavar="N", help="Games; a card holds two."
)
@making.difficulty("medium", "Sets how familiar the words are, their directions, and decoys.")
@making.word_options
@options.paper
@card_options
@making.font
@making.picture_options
@making.run_options
def command(**given: Any) -> None:
    """Make round, two-sided cards for the Wordsearch board game.

    \b
    Examples:
      wordgen cards --count 20
      wordgen cards --count 4 --theme ocean --theme space --template junior
      wordgen cards --press --sheet sra3 --copies 5000 --title "Word Wheel"
    """
    job, lists = making.start_job(given)
    run = Run(kind="cards", layout={"paper": local_paper().name.lower()}, puzzles=[])
    apply_options(run, given | {"template": given["template"] or "default"})
    make_deck(run, lists, given["count"], given["difficulty"], job)
    _deliver(run, job, given, with_run_file=True)


def apply_options(run: Run, given: dict[str, Any]) -> None:
    """Change a run's template and layout as the options ask, and check that it can be printed."""
    use_template(run, given["template"], given["ink_saver"], given["font"])
    run.layout |= {key: given[key] for key in ("paper", "back_offset") if given[key]}
    use_brand(run, given["title"], given["copyright"], given["logo"])
    press.apply_options(run, given)
    check_printable(open_deck(run, given["template"] or "the run's template"))


def reprint(run: Run, job: Job, given: dict[str, Any]) -> None:
    before = encode_run(run)
    apply_options(run, given)
    # Changed files get a run file of their own, for `verify` to check them against.
    _deliver(run, job, given, with_run_file=encode_run(run) != before)


def _deliver(run: Run, job: Job, given: dict[str, Any], with_run_file: bool) -> None:
    deck = open_deck(run)

    def files() -> Iterator[File]:
        yield from deck_files(run, job)
        if with_run_file:
            yield ".json", encode_run(run)
        for kind in making.picture_kinds(given):
            if kind == "svg" or not deck.layout.press:  # a press run has its own PNGs, with bleed
                draw = partial(picture_page, deck)
                yield from pictures(draw, len(deck.puzzles), kind, given["dpi"], job)

    making.finish("cards", files(), job, given, _summary(deck), printing_advice(deck))


def _summary(deck: Deck) -> str:
    games = len(deck.puzzles)
    blank = " (the last back is blank)" if games % 2 else ""
    cards = counted(deck.sides // 2, "two-sided card")
    return f"{counted(games, 'game')} on {cards}{blank}, all checked:"
