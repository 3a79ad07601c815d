"""`wordgen homewords validate`."""

import textwrap
from pathlib import Path
from typing import Any

import click
import msgspec

from wordgen.cli import console, options
from wordgen.cli.homewords import common
from wordgen.homewords.match import Match
from wordgen.homewords.report import Report, validate
from wordgen.homewords.simulation import DEFAULT_GAMES, Trial
from wordgen.products.homewords.pages.report import report_pages
from wordgen.render.pdf.document import write_pdf
from wordgen.render.units import paper_named
from wordgen.support import output
from wordgen.support.wording import counted


@click.command("validate")
@common.inputs
@common.games(DEFAULT_GAMES, 0, "Games to play; 0 skips play.")
@common.players
@common.max_turns
@click.option("--json", "as_json", is_flag=True, help="Print the JSON report, not the summary.")
@options.paper
@options.seed
@options.jobs
@options.output
def command(
    games: int,
    players: tuple[str, str],
    max_turns: int,
    as_json: bool,
    paper: str | None,
    seed: int,
    jobs: int | None,
    out: Path,
    force: bool,
    **inputs: Any,
) -> None:
    """Report whether a game is winnable, fair and not too long.

    Writes homewords-report.pdf and .json. The exit status is 1 if there is an error.

    \b
    Examples:
      wordgen homewords validate
      wordgen homewords validate --dictionary words.txt --tiles tiles.yaml --extended
    """
    sheet = paper_named(paper)
    output.check_writable(out)
    lexicon = common.Inputs(**inputs).read()
    report = validate(
        lexicon, Trial(games, seed, Match(players, max_turns), jobs, console.progress)
    )
    pdf = write_pdf(report_pages(report, lexicon, sheet), "HomeWords design review")
    paths = output.save(out, "homewords-report", [(".pdf", pdf), (".json", report.json())], force)
    if as_json:
        console.say_json(msgspec.to_builtins(report))
    else:
        _summarise(report)
        console.say(f"\nSeed {seed}. Wrote:")
        console.say_files(paths)
    if report.failed:
        raise click.exceptions.Exit(1)


def _summarise(report: Report) -> None:
    def say(lead: str, words: str) -> None:
        wrapper = textwrap.TextWrapper(100, lead, "    ", break_on_hyphens=False)
        console.say(wrapper.fill(words))

    say("", report.verdict.headline)
    for answer in report.verdict.answers[:3]:
        say("  ", f"{answer.question} {answer.status.title()}. {answer.text}")
    if report.play:
        say("  ", f"From {counted(report.play.games, 'game')} between programs, not people.")
    console.say()
    for finding in report.findings:
        if finding.severity != "note":
            say("", f"{finding.severity} [{finding.code}] {finding.message} {finding.remedy}")
        elif finding.code == "dictionary-reading":
            say("", f"note [{finding.code}] {finding.message}")
    notes = dict.fromkeys(finding.code for finding in report.findings if finding.severity == "note")
    say("", f"Notes in the report: {', '.join(notes)}.")
