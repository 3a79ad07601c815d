"""The review's pages: the verdict, the findings, the evidence, then the assumptions."""

from collections.abc import Iterator

from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.review.report import Report, Review
from wordgen.products.homewords.pages import charts
from wordgen.products.homewords.pages.assumptions import assumptions
from wordgen.products.homewords.pages.cover import cover, findings_text
from wordgen.products.homewords.pages.play_chapter import play_chapter
from wordgen.products.homewords.pages.sheet import Sheet
from wordgen.products.homewords.pages.words_chapter import words_chapter
from wordgen.render.colours import WHITE
from wordgen.render.flow.blocks import (
    Block,
    Column,
    Heading,
    PageBreak,
    Paragraph,
    RichText,
    Section,
    Space,
    Table,
)
from wordgen.render.shapes import Page


def report_pages(review: Review, max_turns: int, sheet: Sheet) -> list[Page]:
    lexicon, report, _ = review
    blocks = [*cover(report, sheet), PageBreak(), *_findings(report, sheet)]
    if report.play:
        blocks += [Space(14), *play_chapter(report, report.play, sheet)]
    blocks += [Space(14), *words_chapter(report, lexicon, sheet)]
    blocks += [PageBreak(), *_assumptions(lexicon, max_turns, sheet)]
    return sheet.pages(blocks, sheet.say("foot", name=report.tile_set.name, seed=report.seed))


def _findings(report: Report, sheet: Sheet) -> Iterator[Block]:
    yield Heading(sheet.say("findings"), 1)
    yield Paragraph(sheet.say("findings_lead"))
    rows: list[list[RichText | Block]] = [
        [
            Section(
                [
                    charts.badge(sheet, one.severity),
                    Paragraph(one.code, 8, None, sheet.muted, gap=2),
                ]
            ),
            findings_text([one], sheet),
        ]
        for one in report.findings
    ]
    yield Table([Column("", 104), Column()], rows, 9.6, 6)


def _assumptions(lexicon: Lexicon, max_turns: int, sheet: Sheet) -> Iterator[Block]:
    look = sheet.look
    yield Heading(sheet.say("assumptions"), 1)
    yield Paragraph(sheet.say("assumptions_lead"))
    columns = [
        Column("", 66, font=look.fonts.bold, colour=look.heading_colour),
        Column(sheet.say("published"), 190),
        Column(sheet.say("assumed"), colour=look.text_on(WHITE, look.colours.good)),
    ]
    rows = [[*map(sheet.quote, one)] for one in assumptions(lexicon, max_turns, sheet.text)]
    yield Table(columns, rows, 9.2, 3.5)
    if lexicon.tile_set.tiles:
        yield Heading(sheet.say("tiles_reviewed"), 3)
        yield charts.tile_rows(sheet, lexicon.tile_set)
