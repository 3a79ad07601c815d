"""The report's evidence from play. Each table opens with what it shows."""

from collections.abc import Callable, Iterator

from wordgen.homewords import yardsticks
from wordgen.homewords.intervals import Estimate, is_lower
from wordgen.homewords.review.check_play import best_option
from wordgen.homewords.review.report import Report
from wordgen.homewords.review.trials import RuleTrial
from wordgen.homewords.simulation import PlaySummary
from wordgen.products.homewords.pages import charts
from wordgen.products.homewords.pages.charts import Bar
from wordgen.products.homewords.pages.cover import players
from wordgen.products.homewords.pages.sheet import Sheet
from wordgen.render.flow.blocks import Block, Column, Heading, Paragraph, RichText, Span, Table

_MEASURES: dict[str, Callable[[PlaySummary], Estimate]] = {
    "median": lambda play: play.median_turns,
    "ninth_decile": lambda play: play.ninth_decile_turns,
    "starter": lambda play: play.first_player_wins,
    "word_endings": lambda play: play.endings["word"],
    "vowel_endings": lambda play: play.endings["vowels"],
    "draws": lambda play: play.endings["draw"],
    "passes": lambda play: play.passes,
}


def play_chapter(report: Report, play: PlaySummary, sheet: Sheet) -> Iterator[Block]:
    yield Heading(sheet.say("play"), 1)
    yield Paragraph(sheet.say("play_lead"), keep_with_next=True)
    yield _beside_casual(play, report.casual_play, sheet)
    yield _rule_options(report.rule_options, play, sheet)
    if sum(play.wins):
        step, long = play.histogram_step, yardsticks.LONG_TURNS
        bars = [
            Bar(f"{step * n:,}", games, step * n > long)
            for n, games in enumerate(play.histogram, 1)
        ]
        said = sheet.say("lengths_found", share=f"{play.long_games.value:.0%}", long=long)
        yield sheet.exhibit("lengths", said, charts.columns(sheet, bars, 62, ticks=True), long=long)


def with_range(estimate: Estimate, form: str, sheet: Sheet, bold: bool = True) -> RichText:
    """A figure, and its interval in a quieter colour."""
    value, low, high = (format(n, form) for n in (estimate.value, estimate.low, estimate.high))
    interval = sheet.say("range", low=low.rstrip("%"), high=high.rstrip("%"))
    return [Span(value, bold=bold), Span(f" {interval}", colour=sheet.muted)]


def measure_rows(plays: list[PlaySummary | None], sheet: Sheet) -> list[list[RichText]]:
    """The main figures of some series of games, a column each."""
    rows: list[list[RichText]] = []
    for name, figure in _MEASURES.items():
        form = ",.0f" if name in ("median", "ninth_decile") else ".1%"
        played = (
            play if play and (name != "starter" or sum(play.wins)) else None for play in plays
        )
        cells = (with_range(figure(play), form, sheet) if play else "–" for play in played)
        rows.append([sheet.say(f"measure_{name}"), *cells])
    return [*rows, [sheet.say("measure_games"), *(f"{p.games if p else 0:,}" for p in plays)]]


def _beside_casual(play: PlaySummary, casual: PlaySummary | None, sheet: Sheet) -> Block:
    said = sheet.say("casual_none")
    if casual:
        ours, theirs = play.median_turns, casual.median_turns
        key = (
            "longer" if is_lower(theirs, ours) else "shorter" if is_lower(ours, theirs) else "alike"
        )
        said = sheet.say(f"casual_{key}", turns=f"{abs(ours.value - theirs.value):,.0f}")
    judged = players(play.players, sheet).capitalize()
    columns = [Column("", 190), Column(judged, 160), Column(sheet.say("casual_column"))]
    return sheet.exhibit("casual", said, Table(columns, measure_rows([play, casual], sheet)))


def _rule_options(options: list[RuleTrial], play: PlaySummary, sheet: Sheet) -> Block:
    now, best = next(one for one in options if one.current), best_option(options)
    if not best:
        said = sheet.say("options_stall")
    elif is_lower(best.median_turns, now.median_turns):
        said = sheet.say(
            "options_better",
            stacking=best.rules.stacking,
            stack=best.rules.home_row_stack,
            turns=f"{best.median_turns.value:,.0f}",
            before=f"{now.median_turns.value:,.0f}",
            fortress=f"{best.fortress_wins.value:.0%}",
            was=f"{now.fortress_wins.value:.0%}",
        )
    else:
        said = sheet.say("options_no_better")
    rows: list[list[RichText]] = []
    for one in options:
        stalled = one.median_turns.value >= play.max_turns
        mark = f" {sheet.say('current')}" if one.current else ""
        decided = one.fortress_wins != Estimate(0, 0, 1)
        rows.append(
            [
                [Span(one.rules.stacking, one.current)],
                [Span(f"{one.rules.home_row_stack}{mark}", one.current)],
                with_range(one.fortress_wins, ".0%", sheet, one.current) if decided else "–",
                sheet.say("stalled")
                if stalled
                else with_range(one.median_turns, ",.0f", sheet, one.current),
                with_range(one.draws, ".0%", sheet, one.current),
                f"{one.fortress_games:,} + {one.games:,}",
            ]
        )
    names = ["stacking", "home_row_stack", "fortress", "median", "draws", "games"]
    table = Table([Column(sheet.say(f"column_{name}")) for name in names], rows)
    return sheet.exhibit("options", said, table, players=players(play.players, sheet))
