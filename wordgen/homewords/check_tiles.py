"""What is wrong with a tile set, and how its words stand up to the loss of vowels."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import ceil

from msgspec import Struct

from wordgen.homewords.board import SETUP_ROWS
from wordgen.homewords.findings import Finding, either, some
from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.tiles import DIE, TILE_COUNT, TileSet
from wordgen.support.errors import WordgenError
from wordgen.support.wording import counted
from wordgen.words.spelling import script_of

RARE_SHARE = 0.01
ALL_COMBINATIONS_UP_TO = 10  # vowels, which make 1,023 rows
_OPTIMIZE = "`wordgen homewords optimize` proposes a set."


class VowelLoss(Struct):
    lost: str
    left: str
    words: int
    familiar: int


def tile_errors(lexicon: Lexicon) -> Iterator[Finding]:
    """Faults that stop the game from being played."""
    tile_set = lexicon.tile_set
    numbers, count = tile_set.by_number(), len(tile_set.tiles)
    if count != TILE_COUNT:
        change = "Add" if count < TILE_COUNT else "Remove"
        yield Finding(
            "tile-count",
            "error",
            f"The set has {counted(count, 'tile')}, but each player needs {TILE_COUNT}.",
            f"{change} {counted(abs(count - TILE_COUNT), 'tile')}.",
        )
    if stray := [f"{n} ({letters})" for n, letters in numbers.items() if n not in DIE]:
        yield Finding(
            "bad-number",
            "error",
            f"Some tiles could never move, because no die shows their number: {some(stray)}.",
            "Give them numbers from 1 to 6.",
        )
    if empty := [str(number) for number in DIE if not numbers[number]]:
        yield Finding(
            "empty-number",
            "error",
            f"No tile bears the number {either(empty)}, so that roll is always a pass.",
            "Give every number four or five tiles.",
        )
    if not tile_set.vowels_held:
        yield Finding(
            "no-vowel",
            "error",
            "No tile is a vowel, so both players have lost before the first roll.",
            f"Add tiles from {tile_set.vowels or 'the vowels'}, or correct `vowels` in the set.",
        )
    yield from board_errors(tile_set, count)
    if not lexicon.playable:
        lengths = lexicon.lengths
        yield Finding(
            "no-playable-word",
            "error",
            f"No word of the dictionary can win. A word needs at least {lengths.start} letters, "
            f"must fit the {lengths.stop - 1} spaces of the home row, and needs a tile a letter.",
            f"Check that the dictionary and the tiles are in one language. {_OPTIMIZE}",
        )


def board_errors(tile_set: TileSet, tiles: int) -> Iterator[Finding]:
    board = tile_set.board
    if fault := board.shape_fault():
        yield Finding(
            "board-shape",
            "error",
            f"The board cannot be built: {fault}.",
            "Use rows such as [5, 6, 7, 8, 9, 8, 7, 6, 5].",
        )
    if board.capacity() < tiles:
        cause = (
            f"a player's {SETUP_ROWS} rows hold only {board.capacity()} of the {tiles} tiles"
            if board.capacity()
            else f"each player needs {SETUP_ROWS} rows, and the board has {len(board.rows)} in all"
        )
        yield Finding(
            "cannot-set-up", "error", f"The game cannot be set up: {cause}.", "Use a larger board."
        )


def require_playable(lexicon: Lexicon, source: str, need_words: bool = True) -> None:
    """For commands that cannot go on with a broken set."""
    errors = (e for e in tile_errors(lexicon) if need_words or e.code != "no-playable-word")
    if error := next(errors, None):
        raise WordgenError(
            f"{source}: {error.message} {error.remedy} "
            "`wordgen homewords validate` lists every fault."
        )


def tile_warnings(lexicon: Lexicon, losses: list[VowelLoss]) -> Iterator[Finding]:
    yield from _alphabet_warnings(lexicon.tile_set)
    yield from numbering_warnings(lexicon.tile_set)
    if lexicon.playable:
        yield from _letter_warnings(lexicon, losses)


def _alphabet_warnings(tile_set: TileSet) -> Iterator[Finding]:
    """A Latin O typed into a Greek set looks right on every page, and spells nothing."""
    scripts = Counter(script_of(tile.letter) for tile in tile_set.tiles)
    if len(scripts) > 1:
        usual = scripts.most_common(1)[0][0]
        strays = [tile for tile in tile_set.tiles if script_of(tile.letter) != usual]
        listed = some([f"{script_of(letter)} {letter} on {number}" for letter, number in strays])
        yield Finding(
            "mixed-alphabets",
            "warning",
            f"Most tiles are in the {usual} alphabet, but not these: {listed}.",
            "Type them again: letters of two alphabets may look alike, but do not spell alike.",
            [tile.letter for tile in strays],
        )


def numbering_warnings(tile_set: TileSet) -> Iterator[Finding]:
    numbers = tile_set.by_number()
    sizes = [len(numbers[number]) for number in DIE]
    if max(sizes) - min(sizes) > 1:
        yield Finding(
            "uneven-numbers",
            "warning",
            f"The numbers 1 to 6 have {', '.join(map(str, sizes))} tiles. "
            "A number with few tiles runs out, and then its roll is a pass.",
            "Give every number four or five tiles.",
        )
    vowels = {n: [letter for letter in numbers[n] if letter in tile_set.vowels] for n in DIE}
    fair = ceil(sum(map(len, vowels.values())) / len(DIE))
    if bunched := [f"{''.join(held)} on {n}" for n, held in vowels.items() if len(held) > fair]:
        yield Finding(
            "vowels-bunched",
            "warning",
            f"Vowels share a number and wait for the same roll: {some(bunched)}.",
            f"Spread them out, with at most {fair} on a number.",
        )


def _letter_warnings(lexicon: Lexicon, losses: list[VowelLoss]) -> Iterator[Finding]:
    tile_set = lexicon.tile_set
    uses, total = lexicon.words_by_letter(), len(lexicon.playable)
    if rare := [letter for letter in tile_set.letters if uses[letter] < RARE_SHARE * total]:
        yield Finding(
            "rare-tile",
            "warning",
            f"Some tiles are in fewer than {RARE_SHARE:.0%} of the playable words: "
            f"{some([f'{letter} (in {uses[letter]:,})' for letter in rare])}.",
            f"Swap them for commoner letters. {_OPTIMIZE}",
            rare,
        )
    if stuck := [loss.left for loss in losses if len(loss.left) == 1 and not loss.words]:
        yield Finding(
            "last-vowel-no-word",
            "note",
            f"A player whose last vowel is {either(stuck)} is still in the game, "
            "but can spell no word.",
            "Add words that need only that vowel, or replace it.",
            stuck,
        )


def vowel_losses(lexicon: Lexicon) -> list[VowelLoss]:
    """Words left after losing every tile of some vowels, from none down to all but one."""
    held = lexicon.tile_set.vowels_held
    vowels = frozenset(held)
    needs = [
        Counter(map(vowels.intersection, words)) for words in (lexicon.playable, lexicon.familiar)
    ]
    losses = []
    for size in range(len(held)):
        if len(held) > ALL_COMBINATIONS_UP_TO and 2 < size < len(held) - 2:
            continue
        for lost in combinations(held, size):
            words, familiar = (
                sum(count for needed, count in need.items() if needed.isdisjoint(lost))
                for need in needs
            )
            left = "".join(vowel for vowel in held if vowel not in lost)
            losses.append(VowelLoss("".join(lost), left, words, familiar))
    return losses
