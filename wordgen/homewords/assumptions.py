"""What the published rules fix, beside what wordgen had to assume. Reports show both."""

from msgspec import Struct

from wordgen.homewords import check_play
from wordgen.homewords.lexicon import FAMILIAR_ZIPF, Lexicon


class Reading(Struct):
    topic: str
    rule: str
    assumed: str


def readings(lexicon: Lexicon, max_turns: int) -> list[Reading]:
    tile_set = lexicon.tile_set
    stacking = {
        "free": "Joining your own tiles needs no weaker space; if it did, two single tiles "
        "could never join",
        "weaker": "Joining your own tiles needs a weaker space too",
    }[tile_set.rules.stacking]
    home = {
        1: "The ban holds all game, in a player's own home row",
        2: "After set-up, a player may stack two high in their own home row",
        3: "The ban holds for set-up only",
    }[tile_set.rules.home_row_stack]
    accents = {
        "auto": f"Accents that make no separate letter in {tile_set.language.name} are ignored.",
        "keep": "An accented letter needs its own tile.",
        "drop": "Accents are ignored.",
    }[tile_set.accents]
    return [
        Reading(
            "Board",
            "It is hexagonal. Each player sets up on the nearest three rows, as they please.",
            f"Its rows have {' '.join(map(str, tile_set.board.rows))} hexagonal spaces.",
        ),
        Reading(
            "Tiles",
            "25 a player, each with a letter and a number from 1 to 6.",
            f"The letters and numbers are those of the set named {tile_set.name}. {accents}",
        ),
        Reading(
            "Moving",
            "A top tile of the number rolled goes one space forward or sideways; "
            "failing that, the turn passes.",
            "Moving is compulsory whenever it is possible.",
        ),
        Reading(
            "Strength",
            "A space counts its tiles. Landing on a weaker opposing space captures its top tile.",
            "A tile has the strength of the whole stack it leaves. The top tile owns a stack. "
            "Buried tiles stay in play.",
        ),
        Reading(
            "Stacking",
            "Tiles move to weaker spaces, and may pile on their own side's up to three high.",
            f"{stacking} (stacking: {tile_set.rules.stacking}).",
        ),
        Reading(
            "Home row",
            "Set-up bans stacks there, yet a later passage allows three.",
            f"{home} (home_row_stack: {tile_set.rules.home_row_stack}).",
        ),
        Reading(
            "Winning",
            f"A word of {lexicon.lengths.start} or more letters in the far home row wins, read "
            "either way. Losing every vowel and Y loses.",
            "Only top tiles are read, and extra tiles may adjoin the word. The mover's win comes "
            f"before one that the move uncovers. The vowels are {tile_set.vowels or 'none'}.",
        ),
        Reading(
            "Draws",
            "There are none.",
            f"A simulated game is called a draw after {max_turns:,} turns, both players' counted.",
        ),
        Reading(
            "Players",
            "Two, who decide between them who starts.",
            "Programs play. They set up at random, know every word, and never miss a win.",
        ),
        Reading(
            "Yardsticks",
            "None are given.",
            f"Fair: the starter wins within {check_play.FAIR_EDGE * 100:.0f} points of half. "
            f"Too long: a typical game passes {check_play.LONG_TURNS} turns. Too many draws: over "
            f"{check_play.MANY_DRAWS:.0%}. A child knows a word that is used "
            f"{10 ** (FAMILIAR_ZIPF - 3):.0f} times in a million (from wordfreq).",
        ),
    ]
