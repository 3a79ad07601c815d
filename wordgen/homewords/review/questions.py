"""The three questions that play must answer. An answer needs its whole 95% interval on one side."""

from typing import Literal

from wordgen.homewords.simulation import PlaySummary
from wordgen.homewords.yardsticks import FAIR_EDGE, LONG_TURNS, MANY_DRAWS

Status = Literal["yes", "unclear", "untested", "review", "no"]


def status(clearly_good: bool, clearly_bad: bool) -> Status:
    return "yes" if clearly_good else "no" if clearly_bad else "unclear"


def is_winnable(play: PlaySummary) -> Status:
    draws = play.endings["draw"]
    return status(draws.high <= MANY_DRAWS, draws.low > MANY_DRAWS)


def is_fair(play: PlaySummary) -> Status:
    # Between unlike players a lead says nothing about who starts.
    if play.players[0] != play.players[1] or not sum(play.wins):
        return "untested"
    edge, least, most = play.first_player_wins, 0.5 - FAIR_EDGE, 0.5 + FAIR_EDGE
    return status(least <= edge.low and edge.high <= most, edge.low > most or edge.high < least)


def is_short(play: PlaySummary) -> Status:
    median = play.median_turns
    return status(median.high <= min(LONG_TURNS, play.max_turns - 1), median.low > LONG_TURNS)


def is_settled(play: PlaySummary) -> bool:
    return "unclear" not in (is_winnable(play), is_fair(play), is_short(play))
