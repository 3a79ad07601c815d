"""The report's first page: the answer, for a reader who will go no further."""

from wordgen.homewords.findings import Finding, counted
from wordgen.homewords.report import Report
from wordgen.homewords.verdict import Answer
from wordgen.printing.colours import WHITE, Colour
from wordgen.printing.homewords import pieces
from wordgen.printing.homewords.blocks import Block, beside, label, stack, text
from wordgen.printing.homewords.look import (
    AMBER,
    CREAM,
    GOLD,
    INK,
    MUTED,
    NAVY,
    RED,
    TEAL,
    WIDTH,
    rule,
)
from wordgen.printing.shapes import Rect, Shape, Style, Text
from wordgen.printing.text import centred

_STATUS = {
    "yes": ("Yes", TEAL),
    "no": ("No", RED),
    "review": ("Not yet", AMBER),
    "unclear": ("Unclear", MUTED),
    "untested": ("Untested", MUTED),
}
SEVERITY_COLOURS = {"error": RED, "warning": AMBER, "note": MUTED}


def verdict_page(report: Report, height: float) -> Block:
    top = stack(
        [
            _banner(report),
            text(report.verdict.headline, 17, "heavy", NAVY, after=10),
            _key_figures(report),
            *map(_answer, report.verdict.answers),
            Block(14),
            text("What should change", 13, "heavy", NAVY),
        ]
    )
    basis = text(_basis(report), 8.3, colour=MUTED, after=0)
    room = height - top.height - basis.height - 22
    urgent = [finding for finding in report.findings if finding.severity != "note"]
    changes: list[Block] = []
    for number, finding in enumerate(urgent, 1):
        change = _change(number, finding)
        if (room := room - change.height) < 0:
            rest = counted(len(urgent) - len(changes), "more point")
            changes.append(text(f"See Findings for {rest}.", 9.5, "bold", NAVY))
            break
        changes.append(change)
    body = stack([top, *(changes or [text("Nothing: no check gave an error or a warning.")])])
    return stack([body, Block(height - body.height - basis.height), basis])


def badge(words: str, colour: Colour, width: float = 54, filled: bool = True) -> Block:
    style = Style(colour) if filled else Style(None, colour, 0.9)
    name = centred(width / 2, 7.5, words, 8.3, "heavy", WHITE if filled else colour)
    return Block(15, [Rect(0, 0, width, 15, style, 7.5), name])


def _banner(report: Report) -> Block:
    game = "Extended game" if report.extended else "Standard game"
    subject = (
        f"Tiles: {report.tile_set.name}   ·   Dictionary: {report.dictionary.name}   ·   {game}"
    )
    shapes: list[Shape] = [
        Rect(0, -8, WIDTH, 70, Style(NAVY), 6),
        Text(18, 25, "HomeWords design review", 22, "heavy", WHITE),
        label(18, 45, subject, 9.5, WIDTH - 100, "bold", GOLD),
        pieces.hexagon(WIDTH - 42, 27, 42, Style(GOLD)),
        pieces.house(WIDTH - 42, 27, 22, Style(NAVY)),
    ]
    return Block(76, shapes)


def _key_figures(report: Report) -> Block:
    words, play = report.dictionary, report.play
    figures = [
        (f"{words.playable:,}", "words can win"),
        (f"{words.familiar:,}", "a child may know"),
    ]
    if play and sum(play.wins):
        figures.append((f"{play.first_player_wins.value:.0%}", "won by the starter"))
        figures.append((f"{play.median_turns.value:,.0f}", "turns in a typical game"))
    else:
        severities = [finding.severity for finding in report.findings]
        for kind in ("error", "warning"):
            number, name = counted(severities.count(kind), kind).split()
            figures.append((number, name))
    width = (WIDTH - 3 * 9) / 4
    shapes: list[Shape] = []
    for index, (figure, caption) in enumerate(figures):
        x = index * (width + 9)
        shapes.append(Rect(x, 0, width, 54, Style(CREAM, GOLD, 0.7), 5))
        shapes.append(centred(x + width / 2, 21, figure, 22, "heavy", NAVY))
        shapes.append(centred(x + width / 2, 42, caption, 8.8, colour=INK))
    return Block(62, shapes)


def _answer(answer: Answer) -> Block:
    words, colour = _STATUS[answer.status]
    row = beside(
        (0, text(answer.question, 10.5, "bold", NAVY, 130, 0)),
        (130, badge(words, colour, filled=answer.status in ("yes", "no"))),
        (196, text(answer.text, 9.5, width=WIDTH - 196, after=0)),
    )
    return stack([Block(7), row, Block(7, [rule(0, 7, WIDTH)])])


def _change(number: int, finding: Finding) -> Block:
    mark = [
        pieces.hexagon(8, 8, 15, Style(SEVERITY_COLOURS[finding.severity])),
        centred(8, 8, str(number), 8.5, "heavy", WHITE),
    ]
    remedy = text(finding.remedy.replace("`", ""), 9.5, "bold", NAVY, WIDTH - 24, 8)
    return beside(
        (0, Block(16, mark)),
        (24, stack([text(finding.message, width=WIDTH - 24, after=1), remedy])),
    )


def _basis(report: Report) -> str:
    played = (
        f"These figures come from {counted(report.play.games, 'game')} between computer programs, "
        "not people. "
        if report.play
        else ""
    )
    return (
        f"{played}The published rules leave some points open, among them the size of the board "
        "and the letters on the tiles. The next page sets what they fix beside what was assumed."
    )
