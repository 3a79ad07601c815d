"""The report's first page: the answer, for a reader who will go no further."""

import re

from wordgen.homewords.review.findings import Finding, by_remedy, written
from wordgen.homewords.review.report import Report
from wordgen.products.homewords.pages import charts
from wordgen.products.homewords.pages.sheet import WIDTH, Sheet
from wordgen.render.flow.blocks import (
    Block,
    Column,
    Figure,
    Heading,
    Items,
    Paragraph,
    RichText,
    Space,
    Span,
    Table,
)
from wordgen.render.shapes import Rect, Shape, Style
from wordgen.support.messages import Message


def cover(report: Report, sheet: Sheet) -> list[Block]:
    look, setter = sheet.look, sheet.setter
    sentences = re.split(r"(?<=\.) ", written(report.verdict.headline))
    columns = [Column("", 134, font=look.fonts.bold, colour=look.heading_colour), Column("", 64)]
    answers: list[list[RichText | Block]] = [
        [one.question, charts.badge(sheet, one.status), written(one.text)]
        for one in report.verdict.answers
    ]
    page: list[Block] = [
        charts.banner(sheet, sheet.say("title"), subject(report, sheet)),
        Paragraph(
            "\n".join(sentences), 17, look.fonts.title, look.heading_colour, gap=12, leading=1.25
        ),
        _key_figures(report, sheet),
        Table([*columns, Column()], answers, 9.6, 5),
        Heading(sheet.say("changes")),
    ]
    basis = sheet.small(_basis(report, sheet))
    urgent = [finding for finding in report.findings if finding.severity != "note"]
    changes: list[Block] = [Paragraph(sheet.say("no_changes"))]
    for shown in range(len(urgent), 0, -1):
        items = [Paragraph(findings_text(group, sheet)) for group in by_remedy(urgent[:shown])]
        changes = [Items(items, start=1, badges=True)]
        if shown < len(urgent):
            changes.append(Paragraph(sheet.say("more_changes", count=len(urgent) - shown)))
        if setter.figure([*page, *changes, basis]).height < sheet.height - 2:
            break
    spare = sheet.height - 2 - setter.figure([*page, *changes, basis]).height
    return [*page, *changes, Space(max(0, spare)), basis]


def subject(report: Report, sheet: Sheet) -> str:
    game = sheet.say("extended" if report.extended else "standard")
    return sheet.say("subject", tiles=report.tile_set.name, words=report.dictionary.name, game=game)


def findings_text(findings: list[Finding], sheet: Sheet) -> RichText:
    """What is wrong and how much it matters, a line each, then their one remedy in bold."""

    def printed(text: Message | str) -> str:
        return sheet.quote(re.sub("`(.*?)`", "“\\1”", written(text)))

    lines = [printed(finding.message) for finding in findings]
    for index, finding in enumerate(findings):
        if finding.effect is not None:
            lines[index] += " " + sheet.say(
                "effect" if finding.effect else "no_effect", share=f"{finding.effect:.1%}"
            )
    remedy = Span(printed(findings[0].remedy), bold=True, colour=sheet.look.heading_colour)
    return [*(f"{line}\n" for line in lines), remedy]


def _key_figures(report: Report, sheet: Sheet) -> Figure:
    """Only figures that the verdict stands behind are set large."""
    words, play, look = report.dictionary, report.play, sheet.look
    _, fair, short = (answer.status in ("yes", "no") for answer in report.verdict.answers[:3])
    figures = [(f"{words.direct:,}", sheet.say("key_direct", count=words.direct))]
    if play and short and play.median_turns.value < play.max_turns:
        figures.append((f"{play.median_turns.value:,.0f}", sheet.say("key_turns")))
    if play and fair:
        figures.append((f"{play.first_player_wins.value:.0%}", sheet.say("key_starter")))
    if words.rated:
        figures.append((f"{words.familiar:,}", sheet.say("key_familiar", count=words.familiar)))
    width, ground = (WIDTH + 9) / len(figures) - 9, look.colours.panel
    ink, room = look.text_on(ground, look.colours.primary), width - 10
    shapes: list[Shape] = []
    for index, (figure, caption) in enumerate(figures):
        x = index * (width + 9) + width / 2
        shapes += [
            Rect(x - width / 2, 0, width, 52, Style(ground, look.colours.accent, 0.7), 5),
            sheet.label((x, 28), figure, 22, room, look.fonts.title, ink, "centre"),
            sheet.label((x, 43), caption, 8.8, room, "", look.text_on(ground), "centre"),
        ]
    return Figure(shapes, 56, gap=10)


def _basis(report: Report, sheet: Sheet) -> str:
    if not (play := report.play):
        return sheet.say("basis_rules")
    cap = {name: f"{most:,}" for name, most in report.cap.items()}
    played = sheet.say("basis_games", count=play.games, players=players(play.players, sheet))
    return " ".join(
        [played, sheet.say(f"stopped_{report.stopped}", **cap), sheet.say("basis_rules")]
    )


def players(names: tuple[str, str], sheet: Sheet) -> str:
    return sheet.say("against", first=names[0], second=names[1])
