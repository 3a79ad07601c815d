"""`wordgen homewords optimize`."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import msgspec

from wordgen.cli import console, options
from wordgen.cli.homewords import common
from wordgen.homewords import limits
from wordgen.homewords.check_play import percent, turns
from wordgen.homewords.match import Match
from wordgen.homewords.optimizer import (
    DEFAULT_GAMES,
    DEFAULT_STEPS,
    Standing,
    Wishes,
    commonest_letters,
    optimize,
    standing,
)
from wordgen.homewords.simulation import PlaySummary, Trial
from wordgen.homewords.tilefile import bundled_tile_sets, tile_set_yaml
from wordgen.support import output
from wordgen.support.wording import counted


@click.command("optimize")
@common.inputs
@click.option(
    "--repeats/--no-repeats",
    default=True,
    help="Whether a letter may be on several tiles.  [default: it may]",
)
@click.option("--keep", multiple=True, metavar="WORD", help="A word that must stay playable.")
@click.option("--vowels", metavar="LETTERS", help="The vowels.  [default: the language's, and Y]")
@click.option(
    "--steps",
    type=click.IntRange(1, limits.OPTIMIZER_STEPS),
    default=DEFAULT_STEPS,
    show_default=True,
    metavar="N",
    help="Changes to try in each of the searches.",
)
@common.games(DEFAULT_GAMES, 0, "Games to play before and after; 0 skips all play.")
@common.max_turns
@click.option("--json", "as_json", is_flag=True, help="Print the comparison as JSON.")
@options.seed
@options.jobs
@options.output
def command(
    repeats: bool,
    keep: tuple[str, ...],
    vowels: str | None,
    steps: int,
    games: int,
    max_turns: int,
    as_json: bool,
    seed: int,
    jobs: int | None,
    out: Path,
    force: bool,
    **inputs: Any,
) -> None:
    """Search for better letters and die numbers for a dictionary.

    Writes homewords-tiles.yaml. The board and the rules come from --tiles.

    \b
    Examples:
      wordgen homewords optimize --no-repeats
      wordgen homewords optimize --dictionary palabras.txt --lang es
    """
    output.check_writable(out)
    start = common.Inputs(**inputs).read_aloud(any_alphabet=True)
    if vowels is not None:
        letters = start.tile_set.language.answer(vowels)
        if not letters.isalpha():
            raise click.BadParameter("give letters, such as AEIOU.", param_hint="--vowels")
        start = replace(
            start, tile_set=replace(start.tile_set, vowels="".join(dict.fromkeys(letters)))
        )
    stand_in = inputs["tiles"] in bundled_tile_sets() and start.script != "Latin"
    if stand_in:
        start = replace(start, tile_set=commonest_letters(start))
    trial = Trial(games, seed, Match(max_turns=max_turns), jobs, console.progress)
    best = optimize(start, Wishes(repeats, keep, steps), trial)
    before, after = standing(start, trial), standing(replace(start, tile_set=best), trial)
    game = " for the Extended game" if start.extended else ""
    text = tile_set_yaml(best, f"Made by wordgen homewords optimize{game}, seed {seed}.")
    paths = output.save(out, "homewords-tiles", [(".yaml", text.encode())], force)
    if as_json:
        console.say_json(msgspec.to_builtins({"seed": seed, "before": before, "after": after}))
        return
    _compare(before, after)
    if stand_in:
        console.say("Before: with no --tiles file, the dictionary's 25 commonest letters.")
    if games:
        console.say(
            f"Play: {counted(games, 'game')} each between greedy programs, on seeds that the "
            "search did not use. Ranges are 95% intervals."
        )
    if best.tiles == start.tile_set.tiles:
        console.say("No set that was tried did better than the starting one, so it is kept.")
    console.say(f"Seed {seed}. Wrote:")
    console.say_files(paths)


def _compare(*both: Standing) -> None:
    def row(name: str, cell: Callable[[Standing], str]) -> None:
        console.say(f"{name:<36}{cell(both[0]):<27}{cell(both[1])}")

    def played(name: str, cell: Callable[[PlaySummary], str]) -> None:
        row(name, lambda each: cell(each.play) if each.play else "cannot be played")

    row("", lambda each: "Before" if each is both[0] else "After")
    for number in both[1].tiles:
        console.say(
            f"{f'Tiles numbered {number}':<36}{both[0].tiles[number]:<26} {both[1].tiles[number]}"
        )
    row("Playable words", lambda each: f"{each.playable:,}")
    row("Familiar words", lambda each: f"{each.familiar:,}")
    row("  after the worst loss of one vowel", lambda each: f"{each.familiar_after_worst_loss:,}")
    row("  with the worst vowel alone", lambda each: f"{each.familiar_with_worst_last_vowel:,}")
    if both[1].play:
        played("Passes", lambda play: percent(play.passes))
        played("Games lost by vowels", lambda play: percent(play.endings["vowels"]))
        played("Draws", lambda play: percent(play.endings["draw"]))
        played("Median length", lambda play: turns(play.median_turns))
