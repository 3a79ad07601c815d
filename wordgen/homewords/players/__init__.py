"""The programs that play, by name."""

from wordgen.homewords.players.expert import Expert
from wordgen.homewords.players.fortress import Fortress
from wordgen.homewords.players.simple import Casual, Greedy, Player, Search

PLAYERS: dict[str, type[Player]] = {
    "random": Player,
    "casual": Casual,
    "greedy": Greedy,
    "search": Search,
    "fortress": Fortress,
    "expert": Expert,
}
