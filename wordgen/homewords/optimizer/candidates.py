"""The words that a new tile set may aim at, and the letters that it may and must have."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, cycle, islice
from random import Random
from typing import NamedTuple

from wordgen.homewords import limits
from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.optimizer.numbering import number_tiles
from wordgen.homewords.review.check_dictionary import example_words
from wordgen.homewords.tiles import TILE_COUNT, Spelling, TileSet, alphabetical
from wordgen.support.errors import WordgenError
from wordgen.words.spelling import script_of

DEFAULT_STEPS = 5000
MOST_WORDS = 30_000  # beyond this a sample of the longest ranks letters just as well


class Wishes(NamedTuple):
    repeats: bool = True
    keep: Sequence[str] = ()  # words that must stay playable
    steps: int = DEFAULT_STEPS


def commonest_letters(lexicon: Lexicon) -> TileSet:
    """The set that anyone would try first: something to beat when the user has none."""
    tile_set = lexicon.tile_set
    counts = Counter(chain.from_iterable(_polite(lexicon).values()))
    letters = list(islice(cycle(letter for letter, _ in counts.most_common()), tile_set.tile_count))
    vowels = set(filter(tile_set.is_vowel, letters))
    return replace(tile_set, tiles=number_tiles(letters, vowels, (), Random(0)))


def _polite(start: Lexicon) -> dict[str, Spelling]:
    """Polite words of a winning length. One stray Latin word must not put an O in a Greek set."""
    words = sorted(start.fitting.keys() - start.blocklist)
    strays = {letter for letter in set("".join(words)) if script_of(letter) != start.script}
    return {word: start.fitting[word][0] for word in words if strays.isdisjoint(word)}


def target_words(
    start: Lexicon, repeats: bool, rng: Random
) -> tuple[list[Spelling], set[Spelling]]:
    """The words that some set could spell, shortest first, and the familiar ones of them."""
    spelled = {w: s for w, s in _polite(start).items() if repeats or len(set(s)) == len(s)}
    if not spelled:
        raise WordgenError(
            "no-words",
            "no word has at least {least} and at most {most} {kind}, so no tiles could win. "
            "Add such words, or use a board with a longer home row.",
            field="dictionary",
            source=start.dictionary.name,
            least=start.lengths.start,
            most=start.lengths.stop - 1,
            kind="letters" if repeats else "different letters",
        )
    familiar = {spelled[word] for word in start.familiar_among(spelled)}
    words = rng.sample(list(spelled.values()), len(spelled))
    words.sort(key=lambda word: (len(word) > start.lengths.start, word not in familiar, len(word)))
    return words[:MOST_WORDS], familiar


def pinned_letters(start: Lexicon, wishes: Wishes, words: Sequence[Spelling]) -> list[str]:
    """Letters that every set must have. They always include a word and a vowel."""
    tile_set = start.tile_set
    keep = [tile_set.language.answer(word) for word in wishes.keep]
    for given, word in zip(wishes.keep, keep, strict=True):
        if word not in start.fitting:
            raise WordgenError(
                "cannot-keep",
                "{@keep} {word}: not a word of the dictionary with {least} to {most} letters, so "
                "it could never win. Leave it out.",
                field="keep",
                word=given[:40],
                least=start.lengths.start,
                most=start.lengths.stop - 1,
            )
    if tile_set.tile_count >= TILE_COUNT:
        keep += [word for word in example_words(start) if word in start.fitting]
    kept = [start.fitting[word][0] for word in keep]
    if not any(map(tile_set.is_vowel, chain(*kept))):
        # One that the starting set spells, if there is one, or that set could not compete.
        held = set(start.spelled.values())
        choices = (word for word in words if any(map(tile_set.is_vowel, word)))
        kept += sorted(choices, key=lambda word: word not in held)[:1]
    letters: Counter[str] = Counter()
    for spelling in kept:
        letters |= Counter(spelling)
    if not any(map(tile_set.is_vowel, letters)):
        raise WordgenError(
            "no-vowel",
            "no word that could win has any of the vowels {vowels}. Give {@lang} the dictionary's "
            "language, or list its vowels with {@vowels}.",
            field="vowels",
            source=start.dictionary.name,
            vowels=tile_set.vowels,
        )
    if letters.total() > min(
        tile_set.tile_count, letters.total() if wishes.repeats else len(letters)
    ):
        raise WordgenError(
            "cannot-keep",
            "the words to keep need more than {count:tile}, or a repeated letter. Keep fewer.",
            field="keep",
            remedies=[{"repeats": True}],
            count=tile_set.tile_count,
        )
    return list(letters.elements())


def alphabet(
    start: Lexicon, words: Sequence[Spelling], pinned: list[str], repeats: bool
) -> list[str]:
    """The dictionary's letters, and the language's if those are too few."""
    counts, needed = Counter(chain.from_iterable(words)), start.tile_set.tile_count
    letters = {*pinned, *(letter for letter, _ in counts.most_common(limits.ALPHABET))}
    spare = start.tile_set.language.letters
    if not repeats and len(letters) < needed:
        letters.update(spare if not letters.isdisjoint(spare) else ())
        if len(letters) < needed:
            raise WordgenError(
                "small-alphabet",
                "its alphabet has {count:letter}, too few for {needed} different tiles.",
                field="repeats",
                source=start.dictionary.name,
                remedies=[{"repeats": None}],
                count=len(letters),
                needed=needed,
            )
    return sorted(letters, key=alphabetical)
