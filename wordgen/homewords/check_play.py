"""What simulated play shows. A warning needs the whole 95% interval to be past its threshold."""

from collections.abc import Iterator

from wordgen.homewords.board import BOARDS, MAX_HEIGHT
from wordgen.homewords.check_tiles import numbering_warnings
from wordgen.homewords.findings import Finding, either
from wordgen.homewords.intervals import Estimate
from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.simulation import PlaySummary
from wordgen.support.wording import counted

# wordgen's own thresholds: the published rules set none.
FAIR_EDGE = 0.05  # either side of an even share
LONG_TURNS = 300
MANY_DRAWS = 0.05
MANY_VOWEL_ENDINGS = 0.5
MANY_PASSES = 0.15
DOMINANT_SHARE = 0.25
SECONDS_A_TURN = 6


def percent(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


def turns(estimate: Estimate) -> str:
    return f"{estimate.value:,.0f} turns ({estimate.low:,.0f} to {estimate.high:,.0f})"


def _remedy(lexicon: Lexicon, usual: str) -> str:
    """What stalls a game, most likely cause first."""
    if lexicon.tile_set.rules.stacking == "weaker":
        return "Let tiles climb onto their own side's freely (`stacking: free`)."
    if any(finding.code == "uneven-numbers" for finding in numbering_warnings(lexicon.tile_set)):
        return "Give every number four or five tiles."
    return usual


def play_findings(play: PlaySummary, lexicon: Lexicon) -> Iterator[Finding]:
    first, second = play.players
    edge = play.first_player_wins
    # Between unlike players a lead says nothing about who starts.
    if first == second and (edge.low > 0.5 + FAIR_EDGE or edge.high < 0.5 - FAIR_EDGE):
        yield Finding(
            "first-player-edge",
            "warning",
            f"The player who starts wins {percent(edge)} of decided games.",
            "Take turns to start, or use a longer board.",
        )
    if play.median_turns.low > LONG_TURNS:
        stopped = play.median_turns.value >= play.max_turns
        length = f"at least {play.max_turns:,} turns" if stopped else turns(play.median_turns)
        large = len(lexicon.tile_set.board.rows) > len(BOARDS["compact"].rows)
        yield Finding(
            "long-games",
            "warning",
            f"A typical game takes {length}; over {LONG_TURNS} is long.",
            _remedy(lexicon, f"Add short words{', or use the compact board' if large else ''}."),
        )
    if play.endings["draw"].low > MANY_DRAWS:
        yield Finding(
            "many-draws",
            "warning",
            f"{percent(play.endings['draw'])} of games had no winner after "
            f"{counted(play.max_turns, 'turn')}.",
            "Raise --max-turns: so low a limit stops ordinary games."
            if play.max_turns < LONG_TURNS
            else _remedy(lexicon, "Add short words, or use commoner letters."),
        )
    if play.endings["vowels"].low > MANY_VOWEL_ENDINGS:
        yield Finding(
            "many-vowel-endings",
            "warning",
            f"{percent(play.endings['vowels'])} of games end by lost vowels, not by a word.",
            "Add vowel tiles, or use a larger board.",
        )
    if idle := {n: rate for n, rate in play.passes_by_number.items() if rate.low > MANY_PASSES}:
        worst = max(idle, key=lambda number: idle[number].value)
        yield Finding(
            "many-passes",
            "warning",
            f"Rolling {either([*map(str, idle)])} often leaves a player with no move: for a "
            f"{worst}, {percent(idle[worst])} of the time.",
            _remedy(lexicon, "Add short words or use a larger board, so fewer tiles are taken."),
        )
    if play.winning_words and (top := play.winning_words[0]).share.low > DOMINANT_SHARE:
        yield Finding(
            "dominant-word",
            "warning",
            f"{lexicon.shown(top.word)} makes {percent(top.share)} of the wins by a word.",
            "Add more short words, so that games differ.",
            [top.word],
        )
    yield Finding(
        "programs-played",
        "note",
        f"The players were programs ({first} against {second}), not people. They set up at "
        "random and know every word.",
        "Use the figures to compare designs, and try the final one with people.",
    )


def fortress_findings(lexicon: Lexicon) -> Iterator[Finding]:
    """A defence that follows from the rules, whether or not the programs find it."""
    tile_set = lexicon.tile_set
    shortest = min(map(len, lexicon.playable))
    if tile_set.rules.home_row_stack == MAX_HEIGHT and tile_set.board.longest_word < 2 * shortest:
        yield Finding(
            "home-row-fortress",
            "note",
            "Every word covers the middle of the home row, and a stack of three cannot be "
            "captured. A player who keeps one there blocks every word for as long as other tiles "
            "can take the rolls. The programs do not set out to do this, but people may.",
            "If it spoils play, ban stacks in a player's own home row (`home_row_stack: 1`).",
        )
