"""The board game played one marker at a time, to judge the fast one by."""

from statistics import fmean


def plain_game(words, finders, players, markers, checkpoint):
    """Scores at the checkpoint (None if it ended before), at the end, and whether any ran out."""
    board, then = {}, None
    for slot, (cells, finder) in enumerate(zip(words, finders, strict=True), 1):
        board.update(dict.fromkeys(cells, finder))
        held = list(board.values())
        scores = [held.count(player) for player in range(players)]
        if max(scores) >= markers:
            return then, scores, True
        if slot == checkpoint:
            then = scores
    return then, scores, False


def leader_lost(then, final):
    """None for a game that was level at the checkpoint."""
    if then and then.count(max(then)) == 1:
        return final[then.index(max(then))] < max(final)
    return None


def play_deck(cards, games, rng):
    """Shares of two-player games: comebacks, the same with shuffled words, and out of markers."""
    designed, shuffled, ran_out = [], [], []
    for card in cards:
        words = [word.cells for word in card.words]
        for _ in range(games):
            finders = rng.choices((0, 1), k=20)
            then, final, short = plain_game(words, finders, 2, 70, 14)
            designed.append(leader_lost(then, final))
            shuffled.append(leader_lost(*plain_game(rng.sample(words, 20), finders, 2, 70, 14)[:2]))
            ran_out.append(short)
    return [fmean(x for x in share if x is not None) for share in (designed, shuffled, ran_out)]
