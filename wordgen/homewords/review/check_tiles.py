"""What is wrong with a tile set, and how its words stand up to the loss of vowels."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import ceil

from msgspec import Struct

from wordgen.homewords.board import SETUP_ROWS
from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.review.findings import Finding, either, some
from wordgen.homewords.tiles import DIE, TileSet
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Message
from wordgen.words.spelling import script_of

RARE_SHARE = 0.01
ALL_COMBINATIONS_UP_TO = 10  # vowels, which make 1,023 rows
SWAP_TILES = "Swap them for commoner letters, or let the optimizer propose a set."


class VowelLoss(Struct):
    lost: str
    left: str
    words: int
    familiar: int


def even_numbers(tile_set: TileSet) -> Message:
    """The remedy for numbers with too few tiles."""
    each = tile_set.tile_count / len(DIE)
    counts = sorted({str(int(each)), str(ceil(each))}, key=int)
    return Message("", "Give every number {counts} tiles.", counts=either(counts))


def tile_errors(lexicon: Lexicon) -> Iterator[Finding]:
    """Faults that stop the game from being played."""
    tile_set = lexicon.tile_set
    numbers, count, needed = tile_set.by_number(), len(tile_set.tiles), tile_set.tile_count
    if count != needed:
        yield Finding(
            "error",
            Message(
                "tile-count",
                "The set has {count:tile}, but each player needs {needed}.",
                count=count,
                needed=needed,
            ),
            Message(
                "",
                "{change} {by:tile}, or set `tile_count` if you mean to play with another number.",
                change="Add" if count < needed else "Remove",
                by=abs(count - needed),
            ),
        )
    if stray := [f"{n} ({letters})" for n, letters in numbers.items() if n not in DIE]:
        message = Message(
            "bad-number",
            "Some tiles could never move, because no die shows their number: {listed}.",
            listed=some(stray),
        )
        yield Finding("error", message, "Give them numbers from 1 to 6.")
    if empty := [str(number) for number in DIE if not numbers[number]]:
        message = Message(
            "empty-number",
            "No tile bears the number {listed}, so that roll is always a pass.",
            listed=either(empty),
        )
        yield Finding("error", message, even_numbers(tile_set))
    if not any(map(tile_set.is_vowel, tile_set.letters)):
        yield Finding(
            "error",
            Message("no-vowel", "No tile is a vowel, so both players have lost before they roll."),
            Message(
                "",
                "Add tiles from {vowels}, or correct `vowels` in the set.",
                vowels=tile_set.vowels or "the vowels",
            ),
        )
    yield from board_errors(tile_set, count)
    if not lexicon.playable:
        yield Finding(
            "error",
            Message(
                "no-playable-word",
                "No word of the dictionary can win. A word needs at least {least} letters, must "
                "fit the {most} spaces of the home row, and needs a tile a letter.",
                least=lexicon.lengths.start,
                most=lexicon.lengths.stop - 1,
            ),
            "Check that the dictionary and the tiles are in one language, or let the optimizer "
            "propose a set.",
        )


def board_errors(tile_set: TileSet, tiles: int) -> Iterator[Finding]:
    board = tile_set.board
    if fault := board.shape_fault():
        message = Message("board-shape", "The board cannot be built: {fault}.", fault=fault)
        yield Finding("error", message, "Use rows such as [5, 6, 7, 8, 9, 8, 7, 6, 5].")
    if board.capacity() < tiles:
        message = Message(
            "cannot-set-up",
            "The game cannot be set up: a player's {rows} rows hold only {room} of {tiles:tile}."
            if board.capacity()
            else "The game cannot be set up: each player needs {rows} rows, of {all} in all.",
            rows=SETUP_ROWS,
            room=board.capacity(),
            tiles=tiles,
            all=len(board.rows),
        )
        yield Finding("error", message, "Use a larger board.")


def require_playable(lexicon: Lexicon, source: str, need_words: bool = True) -> None:
    """For products that cannot go on with a broken set."""
    errors = (e for e in tile_errors(lexicon) if need_words or e.code != "no-playable-word")
    if error := next(errors, None):
        raise WordgenError(
            error.code,
            "{fault} Validate the set to see every fault.",
            field="tiles",
            source=source,
            fault=error.with_remedy(),
        )


def tile_warnings(lexicon: Lexicon, losses: list[VowelLoss]) -> Iterator[Finding]:
    yield from _alphabet_warnings(lexicon.tile_set)
    yield from numbering_warnings(lexicon.tile_set)
    if lexicon.playable:
        yield from _letter_warnings(lexicon, losses)


def _alphabet_warnings(tile_set: TileSet) -> Iterator[Finding]:
    """A Latin O typed into a Greek set looks right on every page, and spells nothing."""
    scripts = Counter(script_of(tile.letter[0]) for tile in tile_set.tiles)
    if len(scripts) > 1:
        usual = scripts.most_common(1)[0][0]
        strays = [tile for tile in tile_set.tiles if script_of(tile.letter[0]) != usual]
        yield Finding(
            "warning",
            Message(
                "mixed-alphabets",
                "Most tiles are in the {usual} alphabet, but not these: {listed}.",
                usual=usual,
                listed=some([f"{script_of(letter[0])} {letter} on {n}" for letter, n in strays]),
            ),
            "Type them again: letters of two alphabets may look alike, but do not spell alike.",
            [tile.letter for tile in strays],
        )


def numbering_warnings(tile_set: TileSet) -> Iterator[Finding]:
    hands = tile_set.hands()
    sizes = [len(hands[number]) for number in DIE]
    if max(sizes) - min(sizes) > 1:
        message = Message(
            "uneven-numbers",
            "The numbers 1 to 6 have {sizes} tiles. "
            "A number with few tiles runs out, and then its roll is a pass.",
            sizes=sizes,
        )
        yield Finding("warning", message, even_numbers(tile_set))
    vowels = {n: list(filter(tile_set.is_vowel, hands[n])) for n in DIE}
    fair = ceil(sum(map(len, vowels.values())) / len(DIE))
    if bunched := [f"{''.join(held)} on {n}" for n, held in vowels.items() if len(held) > fair]:
        yield Finding(
            "warning",
            Message(
                "vowels-bunched",
                "Vowels share a number and wait for the same roll: {listed}.",
                listed=some(bunched),
            ),
            Message("", "Spread them out, with at most {fair} on a number.", fair=fair),
        )


def _letter_warnings(lexicon: Lexicon, losses: list[VowelLoss]) -> Iterator[Finding]:
    uses, total = lexicon.words_by_letter(), len(lexicon.playable)
    if rare := [letter for letter in lexicon.tile_set.letters if uses[letter] < RARE_SHARE * total]:
        message = Message(
            "rare-tile",
            "Some tiles are in fewer than {share:.0%} of the playable words: {listed}.",
            share=RARE_SHARE,
            listed=some([f"{letter} (in {uses[letter]:,})" for letter in rare]),
        )
        yield Finding("warning", message, SWAP_TILES, rare)
    if stuck := [loss.left for loss in losses if len(loss.left) == 1 and not loss.words]:
        message = Message(
            "last-vowel-no-word",
            "A player whose last vowel is {vowel} is still in the game, but can spell no word.",
            vowel=either(stuck),
        )
        yield Finding("note", message, "Add words that need only that vowel, or replace it.", stuck)


def vowel_losses(lexicon: Lexicon) -> list[VowelLoss]:
    """Words left after losing every tile of some vowels, from none down to all but one."""
    held = lexicon.tile_set.vowels_held
    vowels = frozenset(held)
    needs = [
        Counter(vowels.intersection(lexicon.spelled[word]) for word in words)
        for words in (lexicon.playable, lexicon.familiar)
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
