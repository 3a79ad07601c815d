"""A better tile set for a dictionary: search letters, number them, then play off the finalists."""

from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean

from msgspec import Struct

from wordgen.homewords import limits
from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.optimizer.candidates import Wishes, alphabet, pinned_letters, target_words
from wordgen.homewords.optimizer.letters import LetterScore, search_letters
from wordgen.homewords.optimizer.numbering import number_tiles
from wordgen.homewords.paired import MEASURES, Difference, differences
from wordgen.homewords.review.check_tiles import (
    board_errors,
    numbering_warnings,
    tile_errors,
    vowel_losses,
)
from wordgen.homewords.simulation import PlaySummary, Result, Trial, play_games, summarise
from wordgen.homewords.tiles import TILE_COUNT, TileSet
from wordgen.homewords.yardsticks import LONG_TURNS
from wordgen.support.errors import WordgenError

VOWEL_TILES = (6, 7, 8, 9)  # of 25; one finalist for each
PLAY_OFF_GAMES = 120
# What each of `MEASURES` costs a finalist, where the best score for letters is worth 1.
PLAY_COSTS = {"turns": 2 / LONG_TURNS, "passes": 2.0, "vowel_endings": 0.5}


class Standing(Struct):
    """The figures by which two sets are compared."""

    tiles: dict[int, str]
    shortest_words: int  # playable, and as short as the rules allow
    direct: int
    playable: int
    familiar: int
    familiar_after_worst_loss: int  # of every tile of one vowel
    familiar_with_worst_last_vowel: int
    play: PlaySummary | None  # None if the set cannot be played, or no games were asked for


class Confirmation(Struct):
    before: Standing
    after: Standing
    changes: list[Difference]


def optimize(start: Lexicon, wishes: Wishes, trial: Trial) -> TileSet:
    """The board, rules, vowels and number of tiles stay.

    The starting set competes if it meets the wishes. Then the result has no fewer of the shortest
    words, and no fewer familiar or playable ones.
    """
    tile_set, count = start.tile_set, start.tile_set.tile_count
    if error := next(board_errors(tile_set, count), None):
        raise WordgenError(error.with_remedy().about(tile_set.name))
    rng = Random(f"optimize {trial.seed}")
    words, familiar = target_words(start, wishes.repeats, rng)
    pinned = pinned_letters(start, wishes, words)
    letters = alphabet(start, words, pinned, wishes.repeats)
    score = LetterScore(words, familiar, list(filter(tile_set.is_vowel, letters)))
    held, finalists, fewest = tile_set.letters, [], 0
    meets_wishes = Counter(pinned) <= held and (wishes.repeats or len(held) == count)
    if meets_wishes and not any(tile_errors(start)):
        score.set_floors(held)
        fewest = _shortest_words(start)
        sound = not any(numbering_warnings(tile_set))
        finalists.append(start if sound else _numbered(start, list(held.elements()), score, rng))
    vowel_tiles = sorted({max(1, round(share * count / TILE_COUNT)) for share in VOWEL_TILES})
    for vowels in trial.progress(vowel_tiles, len(vowel_tiles), "Searching for letters"):
        found = search_letters(
            score, pinned, letters, count, vowels, wishes.repeats, wishes.steps, rng
        )
        # Between two sound numberings of the same letters, a play-off would only measure luck.
        known = Counter(found) in [finalist.tile_set.letters for finalist in finalists]
        if not known and not score.shortfall(score.playable(Counter(found))):
            finalists.append(_numbered(start, found, score, rng))
    finalists = [f for f in finalists if _shortest_words(f) >= fewest and not any(tile_errors(f))]
    best = _play_off(finalists, score, trial)
    name = f"Optimized for {start.dictionary.name}"
    return replace(best, name=name[: limits.NAME_CHARACTERS].strip())


def _shortest_words(lexicon: Lexicon) -> int:
    return sum(len(tiles) == lexicon.lengths.start for tiles in lexicon.spelled.values())


def _numbered(start: Lexicon, letters: list[str], score: LetterScore, rng: Random) -> Lexicon:
    """Numbers are dealt to suit the shortest words that the letters spell."""
    supply = Counter(letters)
    spelled = [word for word in score.words if Counter(word) <= supply]
    least = min(map(len, spelled), default=0)
    vowels = set(filter(start.tile_set.is_vowel, letters))
    tiles = number_tiles(letters, vowels, [word for word in spelled if len(word) == least], rng)
    return replace(start, tile_set=replace(start.tile_set, tiles=tiles))


def _play_off(finalists: list[Lexicon], score: LetterScore, trial: Trial) -> TileSet:
    scores = [score(list(finalist.tile_set.letters.elements())) for finalist in finalists]
    merits = [value / max(scores) for value in scores]
    if trial.games and len(finalists) > 1:
        trial = _paired(trial, "search")._replace(games=min(trial.games, PLAY_OFF_GAMES))
        for index, finalist in enumerate(finalists):
            games = play_games(finalist.game(), trial)
            for name, cost in PLAY_COSTS.items():
                merits[index] -= cost * fmean(map(MEASURES[name], games))
    return finalists[merits.index(max(merits))].tile_set


def confirm(start: Lexicon, best: TileSet, trial: Trial) -> Confirmation:
    """Both sets on paired games that the play-off did not use, so luck there is no help."""
    trial = _paired(trial, "confirm")
    before, old_games = _standing(start, trial)
    if best.tiles == start.tile_set.tiles:
        return Confirmation(before, before, [])
    after, new_games = _standing(replace(start, tile_set=best), trial)
    return Confirmation(before, after, differences(old_games, new_games))


def _paired(trial: Trial, series: str) -> Trial:
    return trial._replace(match=replace(trial.match, paired=True), series=series)


def _standing(lexicon: Lexicon, trial: Trial) -> tuple[Standing, list[Result]]:
    losses, game = vowel_losses(lexicon), lexicon.game()
    games = [] if any(tile_errors(lexicon)) else play_games(game, trial)
    standing = Standing(
        lexicon.tile_set.by_number(),
        _shortest_words(lexicon),
        len(lexicon.direct),
        len(lexicon.playable),
        len(lexicon.familiar),
        min((loss.familiar for loss in losses if len(loss.lost) == 1), default=0),
        min((loss.familiar for loss in losses if len(loss.left) == 1), default=0),
        summarise(game, trial, games) if games else None,
    )
    return standing, games
