"""The report's first page: the answer, for a reader who will go no further."""

import re

from wordgen.homewords.findings import Finding
from wordgen.homewords.report import Report
from wordgen.homewords.verdict import Answer
from wordgen.products.homewords.pages import pieces
from wordgen.products.homewords.pages.blocks import Block, beside, label, stack, text
from wordgen.products.homewords.pages.look import (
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
from wordgen.render.colours import WHITE, Colour
from wordgen.render.shapes import Rect, Shape, Style, Text
from wordgen.render.text import centred
from wordgen.support.wording import counted

_STATUS = {
    "yes": ("Yes", TEAL),
    "no": ("No", RED),
    "review": ("Not yet", AMBER),
    "unclear": ("Unclear", MUTED),
    "untested": ("Untested", MUTED),
}
_SIZE = 10.2
SEVERITY_COLOURS = {"error": RED, "warning": AMBER, "note": MUTED}


def verdict_page(report: Report, height: float) -> Block:
    basis = text(_basis(report), 8.8, colour=MUTED, after=0)
    page = [
        _banner(report),
        *(text(line, 18, "heavy", NAVY, after=0) for line in _sentences(report.verdict.headline)),
        Block(12),
        _key_figures(report),
        *map(_answer, report.verdict.answers),
        _heading("What should change"),
    ]

    def fits(block: Block) -> bool:
        return stack([*page, block]).height + basis.height + 22 <= height

    urgent = [finding for finding in report.findings if finding.severity != "note"]
    for number, finding in enumerate(urgent, 1):
        if not fits(change := _change(str(number), finding)):
            rest = counted(len(urgent) + 1 - number, "more point")
            page.append(text(f"See Findings for {rest}.", _SIZE, "bold", NAVY))
            break
        page.append(change)
    if not urgent:
        page.append(text("Nothing: no check gave an error or a warning.", _SIZE))
    for finding in report.findings:
        if finding.code == "home-row-fortress":
            aside = stack([_heading("To watch for when people play"), _change("!", finding)])
            page += [aside] if fits(aside) else []
    return stack([*page, Block(height - stack(page).height - basis.height), basis])


def remedy(finding: Finding, size: float, width: float) -> Block:
    quoted = re.sub("`(.*?)`", "“\\1”", finding.remedy)
    return text(quoted, size, "bold", NAVY, width, 0)


def _sentences(words: str) -> list[str]:
    return re.split(r"(?<=\.) ", words)


def _heading(words: str) -> Block:
    return stack([Block(12), text(words, 14, "heavy", NAVY, after=6)])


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
        (f"{words.playable:,}", "word can win" if words.playable == 1 else "words can win"),
        (f"{words.familiar:,}" if words.rated else "?", "a child may know"),
    ]
    if play and sum(play.wins):
        figures.append((f"{play.first_player_wins.value:.0%}", "won by the starter"))
        beyond = "+" if play.median_turns.value >= play.max_turns else ""
        figures.append((f"{play.median_turns.value:,.0f}{beyond}", "turns in a typical game"))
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
        (196, text(answer.text, _SIZE, width=WIDTH - 196, after=0)),
    )
    return stack([Block(7), row, Block(7, [rule(0, 7, WIDTH)])])


def _change(mark: str, finding: Finding) -> Block:
    bullet: list[Shape] = [
        pieces.hexagon(8, 8, 15, Style(SEVERITY_COLOURS[finding.severity])),
        centred(8, 8, mark, 8.5, "heavy", WHITE),
    ]
    width = WIDTH - 24
    message = text(finding.message, _SIZE, width=width, after=1)
    words = stack([message, remedy(finding, _SIZE, width), Block(8)])
    return beside((0, Block(16, bullet)), (24, words))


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
