"""Two reviewed designs side by side. The first is called A, and the second B."""

from collections.abc import Iterator, Sequence

from wordgen.homewords.paired import Difference
from wordgen.homewords.review.findings import by_remedy, written
from wordgen.homewords.review.report import Report, Review
from wordgen.products.homewords.pages import charts
from wordgen.products.homewords.pages.cover import findings_text, players
from wordgen.products.homewords.pages.play_chapter import measure_rows
from wordgen.products.homewords.pages.sheet import WIDTH, Sheet
from wordgen.render.flow.blocks import (
    Beside,
    Block,
    Column,
    Heading,
    Items,
    Paragraph,
    RichText,
    Section,
    Table,
)
from wordgen.render.shapes import Page


def comparison_pages(
    first: Review, second: Review, differences: Sequence[Difference], sheet: Sheet
) -> list[Page]:
    look, reports = sheet.look, (first.report, second.report)
    names = sheet.say("compare_names", a=first.report.tile_set.name, b=second.report.tile_set.name)
    game = sheet.say("extended" if first.report.extended else "standard")
    subject = sheet.say("subject", tiles=names, words=first.report.dictionary.name, game=game)
    blocks: list[Block] = [
        charts.banner(sheet, sheet.say("compare_title"), subject),
        Paragraph(
            conclusion(differences, sheet), 15, look.fonts.title, look.heading_colour, gap=12
        ),
        Beside([_design("A", first, sheet), _design("B", second, sheet)]),
        _answers(*reports, sheet),
    ]
    if differences and (play := first.report.play):
        columns = [Column("", 150), Column("A"), Column("B"), Column(sheet.say("column_change"))]
        table = Table([*columns, Column()], difference_rows(differences, sheet))
        clear = sum(one.verdict != "unclear" for one in differences)
        said = sheet.say("paired_found", count=clear, of=len(differences))
        pairs, who = f"{differences[0].pairs:,}", players(play.players, sheet)
        blocks.append(sheet.exhibit("paired", said, table, pairs=pairs, players=who))
    blocks += [_figures(*reports, sheet), *_changes("A", first.report, sheet)]
    blocks += _changes("B", second.report, sheet)
    return sheet.pages(blocks, sheet.say("compare_foot", names=names, seed=first.report.seed))


def conclusion(differences: Sequence[Difference], sheet: Sheet) -> str:
    verdicts = {one.verdict for one in differences} - {"unclear"}
    if not differences:
        return sheet.say("compare_unplayed")
    key = "mixed" if len(verdicts) > 1 else verdicts.pop() if verdicts else "unclear"
    return sheet.say(f"compare_{key}")


def difference_rows(differences: Sequence[Difference], sheet: Sheet) -> list[tuple[str, ...]]:
    """The measure, its two values, the change with its interval, and the verdict."""
    rows: list[tuple[str, ...]] = []
    for one in differences:
        scale, form, unit = (1, ".0f", "") if one.measure == "turns" else (100, ".1f", "%")
        change = one.change
        value, low, high = (f"{n * scale:+{form}}" for n in (change.value, change.low, change.high))
        rows.append(
            (
                sheet.say(f"paired_{one.measure}"),
                *(f"{n * scale:{form}}{unit}" for n in (one.first, one.second)),
                f"{value} {sheet.say('range', low=low, high=high)}",
                sheet.say(f"change_{one.verdict}"),
            )
        )
    return rows


def _design(mark: str, review: Review, sheet: Sheet) -> Block:
    tile_set = review.lexicon.tile_set
    rows = " ".join(map(str, tile_set.board.rows))
    return Section(
        [
            Heading(sheet.quote(f"{mark}: {tile_set.name}"), 3),
            charts.tile_rows(sheet, tile_set, WIDTH / 2 - 14, 9),
            sheet.small(sheet.say("compare_rules", rows=rows, **vars(tile_set.rules))),
            Paragraph(written(review.report.verdict.headline)),
        ]
    )


def _answers(first: Report, second: Report, sheet: Sheet) -> Block:
    pairs = list(zip(first.verdict.answers, second.verdict.answers, strict=True))
    rows: list[list[RichText | Block]] = [
        [a.question, charts.badge(sheet, a.status), charts.badge(sheet, b.status)] for a, b in pairs
    ]
    passed = [sum(pair[side].status == "yes" for pair in pairs) for side in (0, 1)]
    said = sheet.say("answers_found", a=passed[0], b=passed[1], of=len(pairs))
    table = Table([Column("", 190), Column("A", 160), Column("B")], rows, padding=2.5)
    return sheet.exhibit("answers", said, table)


def _figures(first: Report, second: Report, sheet: Sheet) -> Block:
    rows = measure_rows([first.play, second.play], sheet) if first.play or second.play else []
    words = first.dictionary, second.dictionary
    shortest = [one.by_length[0].playable if one.by_length else 0 for one in words]
    rows.append([sheet.say("measure_shortest"), *(f"{count:,}" for count in shortest)])
    for name in ("direct", "playable", "familiar"):
        rows.append([sheet.say(f"measure_{name}"), *(f"{getattr(w, name):,}" for w in words)])
    more = shortest[1] - shortest[0]
    said = sheet.say(
        "figures_more" if more else "figures_same", side="AB"[more > 0], more=abs(more)
    )
    table = Table([Column("", 190), Column("A", 160), Column("B")], rows)
    return sheet.exhibit("figures", said, table)


def _changes(mark: str, report: Report, sheet: Sheet) -> Iterator[Block]:
    urgent = [Paragraph(findings_text(group, sheet)) for group in by_remedy(report.findings)]
    yield Heading(sheet.say("compare_changes", side=mark), 3)
    yield Items(urgent, start=1, badges=True) if urgent else Paragraph(sheet.say("no_changes"))
