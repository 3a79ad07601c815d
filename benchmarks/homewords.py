"""The HomeWords figures in docs/homewords-figures.md. Run: python -m benchmarks.homewords"""

import itertools
import os
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import wordfreq

from tests.homewords.reference import random_game
from tests.homewords.samples import bundled, common_words, lexicon
from wordgen.homewords.check_play import percent
from wordgen.homewords.match import Match, play_game
from wordgen.homewords.simulation import Trial, simulate

SPEED_GAMES = 300
STRENGTH_GAMES = 1000


def speed() -> None:
    """Whole games of random moves, set-up included, in one process."""
    game, match = bundled().game(), Match(("random", "random"))

    def measure(name: str, play: Callable[[int], int]) -> float:
        start = time.process_time()
        turns = sum(map(play, range(SPEED_GAMES)))
        seconds = time.process_time() - start
        print(f"{name}: {SPEED_GAMES / seconds:.0f} games a second, {turns / seconds:,.0f} turns")
        return seconds

    engine = measure("engine", lambda seed: len(play_game(game, match, str(seed)).turns))
    plain = measure("reference", lambda seed: random_game(game.tile_set, game.words, Random(seed)))
    print(f"The engine is {plain / engine:.1f} times as fast.")


def strength() -> None:
    dictionaries = {"bundled": bundled(), "2,000 common words": lexicon(common_words())}
    for name, players in [
        ("bundled", ("greedy", "random")),
        ("2,000 common words", ("greedy", "random")),
        ("bundled", ("search", "greedy")),
    ]:
        play = simulate(dictionaries[name].game(), Trial(STRENGTH_GAMES, 1, Match(players)))
        print(
            f"{' against '.join(players)}, {name}: wins {percent(play.first_player_wins)} "
            f"of decided games; {percent(play.endings['draw'])} drawn"
        )


def optimizing() -> None:
    """wordfreq's 20,000 commonest tokens stand in for a Greek and a Russian dictionary."""
    with tempfile.TemporaryDirectory() as folder:
        print(_run("optimize", folder))
        for lang in ("el", "ru"):
            words = (
                w for w in wordfreq.top_n_list(lang, 20_000) if w.isalpha() and not w.isascii()
            )
            Path(folder, f"{lang}.txt").write_text("\n".join(words), encoding="utf-8")
            print(_run(f"optimize --dictionary {lang}.txt", folder))


def commands() -> None:
    """Whole processes. The large dictionary has 100,000 entries of five letters or fewer."""
    rng = Random(1)
    lengths = itertools.cycle(range(4, 14))
    words = ("".join(rng.choices(string.ascii_lowercase, k=next(lengths))) for _ in range(500_000))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "large.txt").write_text("\n".join(words))
        for dictionary in ("", " --dictionary large.txt --games 0", " --dictionary large.txt"):
            print(_run(f"validate{dictionary}", folder).splitlines()[0])


def _run(line: str, folder: str) -> str:
    """The command's times, then its output."""
    arguments = [sys.executable, "-m", "wordgen", "homewords", *line.split(), "--seed", "1"]
    start, before = time.perf_counter(), os.times()
    done = subprocess.run(arguments, cwd=folder, check=True, capture_output=True, encoding="utf-8")
    cpu = sum(os.times()[2:4]) - sum(before[2:4])  # of child processes; 0 on Windows
    return f"{line}: {time.perf_counter() - start:.1f} s, {cpu:.1f} s of CPU\n{done.stdout}"


if __name__ == "__main__":
    speed()
    strength()
    optimizing()
    commands()
