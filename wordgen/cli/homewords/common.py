"""The options that the HomeWords commands share, and reading what they name."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import click

from wordgen.cli import console, options
from wordgen.homewords import limits as game_limits
from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.match import DRAW_AFTER
from wordgen.homewords.players import PLAYERS
from wordgen.homewords.tilefile import bundled_tile_sets, load_tile_set
from wordgen.homewords.tiles import usual_vowels
from wordgen.render.fonts import font_named
from wordgen.support import limits
from wordgen.support.inputs import attach
from wordgen.words.blocklist import load_blocklist
from wordgen.words.dictionary import read_dictionary
from wordgen.words.language import get_language
from wordgen.words.options import ReadOptions
from wordgen.words.reader import words_or_files


class Inputs(NamedTuple):
    """The values of the `inputs` options."""

    dictionary: str | None
    tiles: str
    extended: bool
    lang: str | None
    accents: str
    encoding: str | None
    column: str | None
    block: tuple[str, ...]
    allow: tuple[str, ...]

    def read(self, any_alphabet: bool = False) -> Lexicon:
        """With `any_alphabet`, the default set takes its language from the dictionary."""
        tile_set = load_tile_set(self.tiles, self.lang, self.accents)
        borrow = any_alphabet and self.tiles in bundled_tile_sets()
        lang = self.lang if borrow and not self.lang else tile_set.lang
        reading = ReadOptions(
            lang=lang, accents=tile_set.accents, encoding=self.encoding, column=self.column
        )
        dictionary = read_dictionary(self.dictionary, reading)
        if borrow:
            vowels = usual_vowels(get_language(dictionary.lang, tile_set.accents))
            tile_set = replace(tile_set, lang=dictionary.lang, vowels=vowels)
        block, allow = (words_or_files(values, reading) for values in (self.block, self.allow))
        blocklist = load_blocklist(get_language(dictionary.lang, tile_set.accents), block, allow)
        return Lexicon(tile_set, dictionary, self.extended, blocklist)

    def read_aloud(self, any_alphabet: bool = False) -> Lexicon:
        """As `read`, for commands with no report in which to say how the file was taken."""
        lexicon = self.read(any_alphabet)
        for note in lexicon.dictionary.notes:
            console.note(note)
        return lexicon


inputs = options.together(
    click.option(
        "--dictionary",
        metavar="FILE",
        help="A word list, plain or gzipped, or a Hunspell .dic.  [default: SCOWL, English]",
    ),
    click.option(
        "--tiles",
        metavar="FILE|NAME",
        default="default",
        help="A tile set in YAML, or a bundled one: default or compact.",
    ),
    click.option("--extended", is_flag=True, help="The Extended game: 4 letters or more."),
    options.reading,
    options.blocking,
)
max_turns = click.option(
    "--max-turns",
    type=click.IntRange(1, game_limits.TURNS),
    default=DRAW_AFTER,
    show_default=True,
    metavar="N",
    help="Call a draw after this many turns, both players' counted.",
)
# So that a script may give every command the same options.
unused_seed_and_jobs = options.together(
    *(
        click.option(name, type=int, hidden=True, expose_value=False)
        for name in ("--seed", "--jobs")
    )
)


def _font(_context: click.Context, _option: click.Parameter, path: Path | None) -> str | None:
    files: dict[str, bytes] = {}
    return font_named(attach(path, files), files) if path else None


font = click.option(
    "--font",
    type=click.Path(path_type=Path),
    metavar="FILE",
    callback=_font,
    help="A TrueType file for letters that the built-in fonts lack.",
)


def games(default: int, least: int, help: str) -> Callable[[Any], Any]:
    kind = click.IntRange(least, limits.GAMES)
    return click.option(
        "--games", type=kind, default=default, show_default=True, metavar="N", help=help
    )


def _pair(_context: click.Context, _option: click.Parameter, text: str) -> tuple[str, str]:
    names = [name.strip().lower() for name in text.split(",")]
    if len(names) != 2 or not PLAYERS.keys() >= set(names):
        raise click.BadParameter(f"name two of {', '.join(PLAYERS)}, such as greedy,random.")
    return names[0], names[1]


players = click.option(
    "--players",
    default="greedy,greedy",
    show_default=True,
    metavar="A,B",
    callback=_pair,
    help=f"Two of {', '.join(PLAYERS)}. A moves first.",
)
