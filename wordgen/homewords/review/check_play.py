"""What simulated play shows. A warning needs the whole 95% interval to be past its threshold."""

from collections.abc import Callable, Iterator, Sequence

from wordgen.homewords import yardsticks as limit
from wordgen.homewords.board import BOARDS, MAX_HEIGHT
from wordgen.homewords.intervals import Estimate, is_lower, percent, share, turns
from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.review.check_tiles import SWAP_TILES, even_numbers, numbering_warnings
from wordgen.homewords.review.findings import Finding, either, some
from wordgen.homewords.review.questions import is_fair, is_short, is_winnable
from wordgen.homewords.review.trials import RuleTrial
from wordgen.homewords.simulation import PlaySummary
from wordgen.support.messages import Message


def best_option(options: Sequence[RuleTrial]) -> RuleTrial | None:
    """Of the rule options whose games mostly end, the one with the shortest."""
    ending = [option for option in options if option.draws.low <= limit.MANY_DRAWS]
    return min(ending, key=lambda option: option.median_turns.value, default=None)


def _tested_remedy(
    options: Sequence[RuleTrial], figure: Callable[[RuleTrial], Estimate]
) -> Message | None:
    """The rule option that lowers `figure` most, if it clearly does and games do not stall."""
    now = next((option for option in options if option.current), None)
    better = [
        option
        for option in options
        if now and is_lower(figure(option), figure(now)) and option.draws.low <= limit.MANY_DRAWS
    ]
    best = min(better, key=lambda one: (figure(one).value, one.median_turns.value), default=None)
    if not (now and best):
        return None
    rules, before = vars(best.rules), vars(now.rules)
    return Message(
        "",
        "Set {keys} in the tile set's rules. When that was played, a typical game took {turns}, "
        "{passes:.0%} of rolls passed, and the fortress won {fortress:.0%}.",
        keys=" and ".join(f"`{key}: {rules[key]}`" for key in rules if rules[key] != before[key]),
        turns=turns(best.median_turns),
        passes=best.passes.value,
        fortress=best.fortress_wins.value,
    )


def _untested_remedy(lexicon: Lexicon, usual: str) -> Message:
    tile_set = lexicon.tile_set
    uneven = any(finding.code == "uneven-numbers" for finding in numbering_warnings(tile_set))
    return Message(
        "",
        "No other rule option clearly helped. {advice} Then compare the two designs.",
        advice=even_numbers(tile_set) if uneven else usual,
    )


def play_findings(
    play: PlaySummary, lexicon: Lexicon, options: Sequence[RuleTrial] = ()
) -> Iterator[Finding]:
    yield from _question_findings(play, lexicon, options)
    if (lost := play.endings["vowels"]).low > limit.MANY_VOWEL_ENDINGS:
        message = Message(
            "many-vowel-endings",
            "{share} of games end by lost vowels, not by a word.",
            share=percent(lost),
        )
        yield Finding("warning", message, "Add vowel tiles, or use a larger board.", (), lost.value)
    if idle := {n: r for n, r in play.passes_by_number.items() if r.low > limit.MANY_PASSES}:
        worst = max(idle, key=lambda number: idle[number].value)
        yield Finding(
            "warning",
            Message(
                "many-passes",
                "Rolling {numbers} often leaves no move: for a {worst}, {share} of the time.",
                numbers=either([*map(str, idle)]),
                worst=worst,
                share=percent(idle[worst]),
            ),
            _tested_remedy(options, lambda option: option.passes)
            or _untested_remedy(lexicon, "Add short words or use a larger board."),
        )
    yield from _word_findings(play, lexicon)
    yield Finding(
        "note",
        Message(
            "programs-played",
            "The players were programs ({first} against {second}), not people.",
            first=play.players[0],
            second=play.players[1],
        ),
        "Use the figures to compare designs, and try the final one with people.",
    )


def _question_findings(
    play: PlaySummary, lexicon: Lexicon, options: Sequence[RuleTrial]
) -> Iterator[Finding]:
    if is_fair(play) == "no":
        edge = play.first_player_wins
        message = Message(
            "first-player-edge",
            "The player who starts wins {share} of decided games.",
            share=percent(edge),
        )
        remedy = "Take turns to start, or use a longer board."
        yield Finding("warning", message, remedy, effect=abs(edge.value - 0.5))
    if is_short(play) == "no":
        stopped = play.median_turns.value >= play.max_turns
        large = len(lexicon.tile_set.board.rows) > len(BOARDS["compact"].rows)
        yield Finding(
            "warning",
            Message(
                "long-games",
                "A typical game takes {length}; over {long} is long.",
                length=f"at least {play.max_turns:,} turns"
                if stopped
                else turns(play.median_turns),
                long=limit.LONG_TURNS,
            ),
            _tested_remedy(options, lambda option: option.median_turns)
            or _untested_remedy(lexicon, "Try the compact board." if large else "Add short words."),
            effect=play.long_games.value,
        )
    if is_winnable(play) == "no":
        draws = play.endings["draw"]
        yield Finding(
            "warning",
            Message(
                "many-draws",
                "{share} of games had no winner after {most:turn}.",
                share=percent(draws),
                most=play.max_turns,
            ),
            Message("", "Raise {@max_turns}: so low a limit stops ordinary games.")
            if play.max_turns < 2 * limit.LONG_TURNS
            else _tested_remedy(options, lambda option: option.draws)
            or _untested_remedy(lexicon, "Add short words, or use commoner letters."),
            effect=draws.value,
        )


def dead_tiles(play: PlaySummary) -> list[str]:
    """The letters that are clearly in very few winning words."""
    shares = {letter: share(wins, play.word_wins) for letter, wins in play.wins_by_tile.items()}
    return [letter for letter, used in shares.items() if used.high < limit.DEAD_SHARE]


def _word_findings(play: PlaySummary, lexicon: Lexicon) -> Iterator[Finding]:
    if play.winning_words and (top := play.winning_words[0]).share.low > limit.DOMINANT_SHARE:
        message = Message(
            "dominant-word",
            "{word} makes {share} of the wins by a word.",
            word=lexicon.shown(top.word),
            share=percent(top.share),
        )
        remedy = "Add more short words, so that games differ."
        yield Finding("warning", message, remedy, [top.word], top.games / play.games)
    if dead := dead_tiles(play):
        message = Message(
            "dead-tile",
            "Some tiles only defend. Of {wins:winning word}, these were in under {share:.0%}: "
            "{listed}.",
            wins=play.word_wins,
            share=limit.DEAD_SHARE,
            listed=some([f"{letter} (in {play.wins_by_tile[letter]:,})" for letter in dead]),
        )
        yield Finding("note", message, SWAP_TILES, dead)


def fortress_findings(lexicon: Lexicon, options: Sequence[RuleTrial]) -> Iterator[Finding]:
    """A warning if the fortress was seen to win too often; else a note, if the rules invite it."""
    tile_set, now = lexicon.tile_set, next((one for one in options if one.current), None)
    shortest = min(map(len, lexicon.spelled.values()))
    if now and now.fortress_wins.low > limit.STRONG_FORTRESS:
        yield Finding(
            "warning",
            Message(
                "home-row-fortress",
                "One habit decides too many games. A player who leaves three spare tiles in the "
                "middle of their home row wins {share} against an equal who does not.",
                share=percent(now.fortress_wins),
            ),
            _tested_remedy(options, lambda option: option.fortress_wins)
            or _untested_remedy(lexicon, "Try a wider home row, or teach the habit in the rules."),
            effect=now.fortress_wins.value - 0.5,
        )
    elif tile_set.rules.home_row_stack == MAX_HEIGHT and tile_set.board.longest_word < 2 * shortest:
        yield Finding(
            "note",
            Message(
                "home-row-fortress",
                "Every word covers the middle of the home row, where a stack of three cannot be "
                "captured. It blocks every word for as long as other tiles can take the rolls.",
            ),
            _tested_remedy(options, lambda option: option.fortress_wins)
            or "If it spoils play, ban stacks in a player's own home row (`home_row_stack: 1`).",
        )
