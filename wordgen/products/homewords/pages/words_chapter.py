"""The report's evidence on words and tiles. Each table opens with what it shows."""

from collections.abc import Iterator

from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.review.check_play import dead_tiles
from wordgen.homewords.review.check_tiles import ALL_COMBINATIONS_UP_TO
from wordgen.homewords.review.findings import some
from wordgen.homewords.review.report import Report
from wordgen.homewords.simulation import PlaySummary
from wordgen.products.homewords.pages import charts
from wordgen.products.homewords.pages.charts import Bar
from wordgen.products.homewords.pages.sheet import Sheet
from wordgen.render.flow.blocks import Block, Column, Heading, Paragraph, Table


def words_chapter(report: Report, lexicon: Lexicon, sheet: Sheet) -> Iterator[Block]:
    words = report.dictionary
    play = report.play if report.play and report.play.word_wins else None
    lead = sheet.say("words_lead", name=words.name, count=words.words, words=f"{words.words:,}")
    if removed := sum(words.removed.values()):
        lead += " " + sheet.say("words_removed", removed=f"{removed:,}")
    yield Heading(sheet.say("words"), 1)
    yield Paragraph(lead, keep_with_next=True)
    if words.playable:
        yield _by_length(report, play, lexicon, sheet)
        yield _by_tile(report, play, sheet)
    yield _fates(report, lexicon, sheet)
    if words.playable and 1 < len(lexicon.tile_set.vowels_held) <= ALL_COMBINATIONS_UP_TO:
        yield _vowels(report, lexicon, sheet)


def _by_length(report: Report, play: PlaySummary | None, lexicon: Lexicon, sheet: Sheet) -> Block:
    words = report.dictionary
    said = sheet.say(
        "by_length_direct", inside=f"{words.playable - words.direct:,}", words=f"{words.playable:,}"
    )
    names = ["length", "playable", "direct", "familiar"]
    rows = [
        [f"{n:,}" for n in (x.letters, x.playable, x.direct, x.familiar)] for x in words.by_length
    ]
    columns = [Column(sheet.say(f"column_{name}"), align="right") for name in names]
    columns[0] = columns[0]._replace(align="left")
    if play:
        length, wins = max(play.wins_by_length.items(), key=lambda item: item[1])
        found = sheet.say(
            "by_length_won", length=length, wins=f"{wins:,}", of=f"{play.word_wins:,}"
        )
        common = ", ".join(f"{lexicon.shown(w.word)} ({w.games})" for w in play.winning_words[:6])
        said = f"{found} {said} {sheet.say('by_length_commonest', words=common)}"
        columns.append(Column(sheet.say("column_wins"), align="right"))
        for row, figures in zip(rows, words.by_length, strict=True):
            wins = play.wins_by_length.get(figures.letters, 0)
            row.append(f"{wins:,} ({wins / play.word_wins:.0%})")
    return sheet.exhibit("by_length", said, Table(columns, rows))


def _by_tile(report: Report, play: PlaySummary | None, sheet: Sheet) -> Block:
    """By wins where games were played, and otherwise by the dictionary."""
    counts = play.wins_by_tile if play else {t.letter: t.words for t in report.tile_set.tiles}
    ranked = sorted(counts, key=lambda letter: -counts[letter])
    dead = sorted(dead_tiles(play), key=ranked.index) if play else []
    said = sheet.say("by_tile_ends", most=some(ranked[:3]), least=some(ranked[-3:]))
    if dead:
        said = sheet.say("by_tile_dead", letters=some(dead))
    bars = [Bar(letter, counts[letter], letter not in dead) for letter in ranked]
    return sheet.exhibit("by_tile" if play else "uses", said, charts.columns(sheet, bars, 62))


def _fates(report: Report, lexicon: Lexicon, sheet: Sheet) -> Block:
    words, lengths = report.dictionary, lexicon.lengths
    bars = [
        Bar(sheet.say("fate_playable"), words.playable, True),
        Bar(sheet.say("fate_short", least=lengths.start), words.too_short),
        Bar(sheet.say("fate_long", most=lengths.stop - 1), words.too_long),
        Bar(sheet.say("fate_missing"), words.missing_letter),
        Bar(sheet.say("fate_repeated"), words.repeated_letter),
    ]
    lacking = words.missing_letter + words.repeated_letter
    cause = "missing" if words.missing_letter > words.repeated_letter else "repeated"
    said = sheet.say(
        f"fates_{cause}" if lacking else "fates_none", count=lacking, words=f"{lacking:,}"
    )
    return sheet.exhibit("fates", said, charts.bars(sheet, bars, words.words))


def _vowels(report: Report, lexicon: Lexicon, sheet: Sheet) -> Block:
    vowels, losses = lexicon.tile_set.vowels_held, report.tile_set.vowel_losses
    without = {loss.lost: loss.words for loss in losses}
    alone = {loss.left: loss.words for loss in losses}
    held, examples = set(vowels), sorted(lexicon.familiar or lexicon.ranked, key=len)

    def needing_only(vowel: str) -> str:
        words = [word for word in examples if held.intersection(lexicon.spelled[word]) == {vowel}]
        words = [word for word in words if len(word) == len(words[0])]
        return sheet.quote(", ".join(words[:: max(1, len(words) // 6)][:6])) or sheet.say("none")

    dearest, weakest = min(vowels, key=without.__getitem__), min(vowels, key=alone.__getitem__)
    said = sheet.say(
        "vowels_found",
        dearest=dearest,
        share=f"{1 - without[dearest] / report.dictionary.playable:.0%}",
        weakest=weakest,
        count=alone[weakest],
    )
    columns = [Column(sheet.say("column_vowel"), 50, font=sheet.look.fonts.bold)]
    columns += [Column(sheet.say(f"column_{name}"), 100) for name in ("without", "alone")]
    rows = [[sheet.quote(v), f"{without[v]:,}", f"{alone[v]:,}", needing_only(v)] for v in vowels]
    table = Table([*columns, Column(sheet.say("column_examples"))], rows, padding=2)
    return sheet.exhibit("vowels", said, table)
