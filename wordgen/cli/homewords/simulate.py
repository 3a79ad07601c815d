"""`wordgen homewords simulate`."""

from pathlib import Path
from typing import Any

import click
import msgspec

from wordgen.cli import console, options
from wordgen.cli.homewords import common
from wordgen.homewords.check_play import percent, turns
from wordgen.homewords.check_tiles import require_playable
from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.match import Match
from wordgen.homewords.simulation import DEFAULT_GAMES, PlaySummary, Trial, simulate
from wordgen.support import output
from wordgen.support.errors import WordgenError
from wordgen.support.wording import counted


@click.command("simulate")
@common.inputs
@common.games(DEFAULT_GAMES, 1, "Games to play.")
@common.players
@common.max_turns
@click.option(
    "--record",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Write every game to this file, one line of JSON each.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@options.seed
@options.jobs
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Also save the figures in this folder, as homewords-simulation.json.",
)
@options.force
def command(
    games: int,
    players: tuple[str, str],
    max_turns: int,
    record: Path | None,
    as_json: bool,
    seed: int,
    jobs: int | None,
    out: Path | None,
    force: bool,
    **inputs: Any,
) -> None:
    """Play many games between two programs.

    \b
    Examples:
      wordgen homewords simulate --players greedy,random
      wordgen homewords simulate --players search,greedy --games 200 --record games.jsonl
    """
    if record and record.exists() and not record.is_file():
        raise WordgenError(
            f"--record {record}: not an ordinary file. Name one, such as games.jsonl."
        )
    for folder in filter(None, (out, record and record.parent)):
        output.check_writable(folder)
    given = common.Inputs(**inputs)
    lexicon = given.read_aloud()
    require_playable(lexicon, given.tiles)
    lines = bytearray()
    trial = Trial(games, seed, Match(players, max_turns), jobs, console.progress)
    play = simulate(lexicon.game(), trial, lines if record else None)
    paths = []
    if record:
        paths += output.save(record.parent, record.stem, [(record.suffix, bytes(lines))], force)
        if paths[0] != record:
            console.note(f"{record} was kept, so the games are in {paths[0]}. --force replaces it.")
    if out:
        figures = msgspec.json.format(msgspec.json.encode(play)) + b"\n"
        paths += output.save(out, "homewords-simulation", [(".json", figures)], force)
    if as_json:
        console.say_json(msgspec.to_builtins(play))
        return
    _summarise(play, lexicon)
    console.say(f"Seed {seed}.{' Wrote:' if paths else ''}")
    console.say_files(paths)


def _summarise(play: PlaySummary, lexicon: Lexicon) -> None:
    first, second = play.players
    passes = (f"{n}: {rate.value:.1%}" for n, rate in play.passes_by_number.items())
    words = (f"{lexicon.shown(word.word)} ({word.games})" for word in play.winning_words[:6])
    share = f", {percent(play.first_player_wins)} of decided games" if sum(play.wins) else ""
    rows = {
        f"Player 0 ({first})": f"{counted(play.wins[0], 'win')}{share}",
        f"Player 1 ({second})": counted(play.wins[1], "win"),
        "Drawn": f"{play.draws:,}, {percent(play.endings['draw'])}",
        "Won by a word": percent(play.endings["word"]),
        "Won by vowels": percent(play.endings["vowels"]),
        "Median length": turns(play.median_turns),
        "Passes": percent(play.passes),
        "Passes by number": ", ".join(passes),
        "Commonest words": ", ".join(words) or "none",
    }
    console.say(f"{counted(play.games, 'game')} between programs. Ranges are 95% intervals.")
    for name, value in rows.items():
        console.say(f"  {name:<19}{value}")
