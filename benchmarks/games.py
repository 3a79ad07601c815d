"""How well decks play, in games that no card was fitted to.

python benchmarks/games.py               # new default decks, with five seeds
python benchmarks/games.py cards.json    # or any run files, such as an earlier version's
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import fmean

import msgspec

from wordgen.wordsearch.game import at_least, comebacks, deal_games, play
from wordgen.wordsearch.puzzle import Puzzle
from wordgen.wordsearch.wheel import checkpoint

GAMES = 20_000  # for each card and figure
SHUFFLES = 100
SKILL = 0.65


def figures(card: Puzzle, markers: int, rng: Random) -> tuple[float, float, float, float]:
    """Shares of two-player games: comebacks, the same shuffled, cut short, and won by skill."""
    words = [word.cells for word in card.words]
    slots, early = len(words), checkpoint(len(words))
    games = deal_games(GAMES, slots, 2, rng)
    outcome = play(words, games, early, markers)
    lost, led = comebacks(outcome, games.ones)
    shuffled = []
    for _ in range(SHUFFLES):
        few = deal_games(GAMES // SHUFFLES, slots, 2, rng)
        shuffled.append(comebacks(play(rng.sample(words, slots), few, early, markers), few.ones))
    uneven = deal_games(GAMES, slots, 2, rng, SKILL)
    better, worse = play(words, uneven, early, markers).final
    return (
        lost / led,
        sum(lost for lost, _ in shuffled) / sum(led for _, led in shuffled),
        outcome.out_of_markers.bit_count() / GAMES,
        at_least(better, worse + uneven.ones, uneven.ones).bit_count() / GAMES,
    )


def report(runs: list[Path]) -> str:
    rng, rows = Random("never used in making a card"), []
    for path in runs:
        run = json.loads(path.read_bytes())
        cards = msgspec.convert(run["puzzles"], list[Puzzle])
        rows += [figures(card, int(run["template"]["markers"]), rng) for card in cards]
    designed, shuffled, cut_short, skill = map(fmean, zip(*rows, strict=True))
    return (
        f"{len(rows)} cards: comebacks {designed:.1%}, shuffled {shuffled:.1%} "
        f"({designed / shuffled:.2f} times); cut short {cut_short:.1%}; "
        f"a player who finds {SKILL:.0%} of the words wins {skill:.1%}"
    )


def main() -> None:
    runs = list(map(Path, sys.argv[1:]))
    with tempfile.TemporaryDirectory() as folder:
        for seed in "" if runs else "12345":
            out = Path(folder, seed)
            options = ["--count", "20", "--seed", seed, "--jobs", "1", "--out", str(out)]
            command = [sys.executable, "-m", "wordgen", "cards", *options]
            subprocess.run(command, check=True, capture_output=True)
            runs.append(out / "cards.json")
        print(report(runs))


if __name__ == "__main__":
    main()
