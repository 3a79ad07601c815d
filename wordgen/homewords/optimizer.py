"""A better tile set for a dictionary: search letters, number them, then play off the finalists."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from msgspec import Struct

from wordgen.homewords import limits
from wordgen.homewords.check_dictionary import example_words
from wordgen.homewords.check_tiles import (
    board_errors,
    numbering_warnings,
    tile_errors,
    vowel_losses,
)
from wordgen.homewords.letter_search import LetterScore, search_letters
from wordgen.homewords.lexicon import FAMILIAR_ZIPF, Lexicon
from wordgen.homewords.numbering import number_tiles
from wordgen.homewords.simulation import PlaySummary, Trial, simulate
from wordgen.homewords.tiles import TILE_COUNT, TileSet, alphabetical
from wordgen.support.errors import WordgenError
from wordgen.words.spelling import script_of

DEFAULT_STEPS = 5000
DEFAULT_GAMES = 1000
VOWEL_TILES = (6, 7, 8, 9)  # one finalist for each
PLAY_OFF_GAMES = 200
MOST_WORDS = 30_000  # beyond this a sample ranks letters just as well
# What a share of turns passed, games drawn or games lost by vowels costs, in shares of the score.
PASS_COST, DRAW_COST, VOWEL_ENDING_COST = 2.0, 1.0, 0.25


class Wishes(NamedTuple):
    repeats: bool = True
    keep: Sequence[str] = ()  # words that must stay playable
    steps: int = DEFAULT_STEPS


class Standing(Struct):
    """The figures by which two sets are compared."""

    tiles: dict[int, str]
    playable: int
    familiar: int
    familiar_after_worst_loss: int  # of every tile of one vowel
    familiar_with_worst_last_vowel: int
    play: PlaySummary | None  # None if the set cannot be played, or no games were asked for


def optimize(start: Lexicon, wishes: Wishes, trial: Trial) -> TileSet:
    """The board, rules and vowels stay. The starting set competes, if it meets the wishes."""
    if error := next(board_errors(start.tile_set, TILE_COUNT), None):
        raise WordgenError(f"{start.tile_set.name}: {error.message} {error.remedy}")
    rng = Random(f"optimize {trial.seed}")
    vowels = start.tile_set.vowels
    words, familiar = _words(start, wishes.repeats, rng)
    pinned = _pinned(start, wishes, words)
    alphabet = _alphabet(start, words, pinned, wishes.repeats)
    score = LetterScore(words, familiar, vowels)
    finalists = []
    for count in trial.progress(VOWEL_TILES, len(VOWEL_TILES), "Searching"):
        letters = search_letters(score, pinned, alphabet, count, wishes.repeats, wishes.steps, rng)
        supply = Counter(letters)
        spelled = [word for word in words if Counter(word) <= supply]
        tiles = number_tiles(letters, vowels, spelled, rng)
        finalists.append(replace(start, tile_set=replace(start.tile_set, tiles=tiles)))
    finalists = [finalist for finalist in finalists if not any(tile_errors(finalist))]
    held = start.tile_set.letters
    meets_wishes = Counter(pinned) <= held and (wishes.repeats or len(held) == TILE_COUNT)
    if meets_wishes and not any(tile_errors(start)):
        finalists = _challengers(start, finalists)
    scores = [score(list(finalist.tile_set.letters.elements())) for finalist in finalists]

    def merit(index: int) -> float:
        value = scores[index] / max(scores)
        if trial.games:
            play_off = trial._replace(games=min(trial.games, PLAY_OFF_GAMES))
            play = simulate(finalists[index].game(), play_off, series="search")
            value -= PASS_COST * play.passes.value + DRAW_COST * play.endings["draw"].value
            value -= VOWEL_ENDING_COST * play.endings["vowels"].value
        return value

    best = finalists[max(range(len(finalists)), key=merit)].tile_set
    return replace(
        best, name=f"Optimized for {start.dictionary.name}"[: limits.NAME_CHARACTERS].strip()
    )


def _challengers(start: Lexicon, finalists: list[Lexicon]) -> list[Lexicon]:
    """The starting set, and the finalists that have no fewer familiar words."""
    tile_set = start.tile_set
    if any(numbering_warnings(tile_set)):
        letters = list(tile_set.letters.elements())
        tiles = number_tiles(letters, tile_set.vowels, start.playable, Random(0))
        start = replace(start, tile_set=replace(tile_set, tiles=tiles))
    # Between two sound numberings of the same letters, a play-off would only measure luck.
    others = [finalist for finalist in finalists if finalist.tile_set.letters != tile_set.letters]
    return [start, *(other for other in others if len(other.familiar) >= len(start.familiar))]


def commonest_letters(lexicon: Lexicon) -> TileSet:
    """The set that anyone would try first: something to beat when the user has none."""
    words = _candidates(lexicon)
    counts = Counter("".join(words))
    letters = list(islice(cycle(letter for letter, _ in counts.most_common()), TILE_COUNT))
    tiles = number_tiles(letters, lexicon.tile_set.vowels, (), Random(0))
    return replace(lexicon.tile_set, tiles=tiles)


def standing(lexicon: Lexicon, trial: Trial) -> Standing:
    """Its games come from another series of seeds than the play-off's, so luck there is no help."""
    losses = vowel_losses(lexicon)
    can_play = trial.games and not any(tile_errors(lexicon))
    return Standing(
        lexicon.tile_set.by_number(),
        len(lexicon.playable),
        len(lexicon.familiar),
        min((loss.familiar for loss in losses if len(loss.lost) == 1), default=0),
        min((loss.familiar for loss in losses if len(loss.left) == 1), default=0),
        simulate(lexicon.game(), trial) if can_play else None,
    )


def _candidates(start: Lexicon) -> list[str]:
    """Polite words of a winning length. One stray Latin word must not put an O in a Greek set."""
    lengths = start.lengths
    words = [word for word in start.entries if len(word) in lengths and word not in start.blocklist]
    strays = {letter for letter in set("".join(words)) if script_of(letter) != start.script}
    return sorted(filter(strays.isdisjoint, words))


def _words(start: Lexicon, repeats: bool, rng: Random) -> tuple[list[str], set[str]]:
    """The polite words that some set could spell, commonest first, and the familiar ones."""
    lengths = start.lengths
    words = [word for word in _candidates(start) if repeats or len(set(word)) == len(word)]
    if not words:
        raise WordgenError(
            f"{start.dictionary.name}: no word has at least {lengths.start} and at most "
            f"{lengths.stop - 1} {'' if repeats else 'different '}letters, so no tiles could win. "
            "Add such words, or use a board with a longer home row."
        )
    commonness = start.commonness(words)
    rng.shuffle(words)
    words.sort(key=commonness.__getitem__, reverse=True)
    return words[:MOST_WORDS], {word for word in words if commonness[word] >= FAMILIAR_ZIPF}


def _pinned(start: Lexicon, wishes: Wishes, words: Sequence[str]) -> list[str]:
    """Letters that every set must have. They always include a word and a vowel."""
    vowels = start.tile_set.vowels
    keep = [start.tile_set.language.answer(word) for word in wishes.keep]
    for given, word in zip(wishes.keep, keep, strict=True):
        if word not in start.entries or len(word) not in start.lengths:
            raise WordgenError(
                f"--keep {given[:40]}: not a word of the dictionary with {start.lengths.start} to "
                f"{start.lengths.stop - 1} letters, so it could never win. Leave it out."
            )
    keep += [
        word
        for word in example_words(start)
        if word in start.entries and len(word) in start.lengths
    ]
    if set(vowels).isdisjoint("".join(keep)):
        keep += [word for word in words if not set(vowels).isdisjoint(word)][:1]
    letters: Counter[str] = Counter()
    for word in keep:
        letters |= Counter(word)
    if letters.keys().isdisjoint(vowels):
        raise WordgenError(
            f"{start.dictionary.name}: no word that could win has any of the vowels {vowels}. "
            "Give --lang with the dictionary's language, or list its vowels with --vowels."
        )
    if letters.total() > (TILE_COUNT if wishes.repeats else min(TILE_COUNT, len(letters))):
        raise WordgenError(
            f"the words to keep need more than {TILE_COUNT} tiles, or a repeated letter. "
            "Give fewer --keep words, or allow --repeats."
        )
    return list(letters.elements())


def _alphabet(start: Lexicon, words: Sequence[str], pinned: list[str], repeats: bool) -> list[str]:
    """The dictionary's letters, and the language's if those are too few."""
    counts = Counter("".join(words))
    letters = {*pinned, *(letter for letter, _ in counts.most_common(limits.ALPHABET))}
    spare = start.tile_set.language.letters
    if not repeats and len(letters) < TILE_COUNT:
        letters.update(spare if not letters.isdisjoint(spare) else ())
        if len(letters) < TILE_COUNT:
            raise WordgenError(
                f"{start.dictionary.name}: its alphabet has {len(letters)} letters, too few for "
                f"{TILE_COUNT} different tiles. Leave out --no-repeats."
            )
    return sorted(letters, key=alphabetical)
