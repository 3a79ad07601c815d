"""The validation report: the verdict, the assumptions, the findings, then charts and tables."""

from collections.abc import Iterator, Sequence
from math import ceil

from wordgen.homewords import check_play
from wordgen.homewords.check_tiles import ALL_COMBINATIONS_UP_TO, VowelLoss
from wordgen.homewords.findings import Finding
from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.report import Report
from wordgen.homewords.simulation import PlaySummary
from wordgen.products.homewords.pages import charts, pieces
from wordgen.products.homewords.pages.blocks import (
    Block,
    Column,
    beside,
    chapter,
    exhibit,
    label,
    paginate,
    stack,
    table,
    text,
)
from wordgen.products.homewords.pages.charts import PALE, Bar
from wordgen.products.homewords.pages.look import MUTED, NAVY, TEAL, WIDTH, Canvas, printable, rule
from wordgen.products.homewords.pages.verdict_page import (
    SEVERITY_COLOURS,
    badge,
    remedy,
    verdict_page,
)
from wordgen.render.shapes import Page, Shape
from wordgen.render.units import Paper
from wordgen.support.wording import counted

_LOSS_ROWS = 63  # every combination of six vowels
_APPENDIX_ROWS, _APPENDIX_VOWELS = 4 * 32, 8  # eight vowels fill two pages
_HALF = (WIDTH - 24) / 2


def report_pages(report: Report, lexicon: Lexicon, paper: Paper) -> list[Page]:
    canvas = Canvas(paper)
    chapters = [_assumptions(report), _findings(report), _dictionary(report, lexicon)]
    if report.tile_set.tiles:
        chapters.append(_tiles(report))
    if report.play:
        chapters.append(_play(report.play, lexicon))
    pages = [verdict_page(report, canvas.height).shapes]
    for blocks in chapters:
        pages += paginate(blocks, canvas.height)
    caption = f"HomeWords design review  ·  {report.tile_set.name}  ·  seed {report.seed}"
    return canvas.numbered(pages, printable(caption))


def _assumptions(report: Report) -> Iterator[Block]:
    yield chapter(
        "Rules and assumptions",
        "Every figure in this report rests on the right-hand column. Those are wordgen's choices, "
        "or your tile set's, and not the publisher's.",
    )
    columns = [
        Column("", 66, font="bold", colour=NAVY),
        Column("The published rules", 195),
        Column("Assumed here", WIDTH - 261, colour=TEAL),
    ]
    yield Block(6)
    yield table(columns, [(a.topic, a.rule, a.assumed) for a in report.assumptions], 9.3, 4)
    shapes: list[Shape] = []
    for index, tile in enumerate(report.tile_set.tiles):
        row, column = divmod(index, 13)
        x, y = 17.5 + (column + row % 2 / 2) * 38.6, 20 + row * 33.5
        shapes += pieces.tile(x, y, 35, 0, printable(tile.letter), tile.number)
    if shapes:
        rows = Block(ceil(len(report.tile_set.tiles) / 13) * 33.5 + 8, shapes)
        yield exhibit("The tiles under review", "Each player has one set.", rows)


def _findings(report: Report) -> Iterator[Block]:
    yield chapter(
        "Findings",
        "An error stops the game from being played. A warning is worth fixing before you print. "
        "A note is for information. The JSON file lists every word concerned.",
    )
    yield Block(6)
    yield from map(_finding, report.findings)


def _finding(finding: Finding) -> Block:
    severity, width = finding.severity, WIDTH - 104
    mark = badge(severity.title(), SEVERITY_COLOURS[severity], filled=severity != "note")
    code = Block(13, [label(0, 11, finding.code, 8, 96, colour=MUTED)])
    words = stack([text(finding.message, 9.8, width=width, after=2), remedy(finding, 9.8, width)])
    row = beside((0, stack([mark, code])), (104, words))
    return stack([Block(8, [rule(0, 0, WIDTH)]), row, Block(8)])


def _dictionary(report: Report, lexicon: Lexicon) -> Iterator[Block]:
    words, lengths = report.dictionary, lexicon.lengths
    yield chapter(
        "The dictionary",
        f"{words.name} has {counted(words.entries, 'entry', 'entries')}, which make "
        f"{counted(words.words, 'different word')}. Of these, {words.playable:,} can win.",
    )
    fates = [
        Bar("Can win", words.playable, NAVY),
        Bar(f"Too short: under {lengths.start} letters", words.too_short),
        Bar(f"Too long: over {lengths.stop - 1} letters", words.too_long),
        Bar("A letter has no tile", words.missing_letter),
        Bar("A repeated letter lacks a tile", words.repeated_letter),
    ]
    note = "Each word is counted under the first reason that applies."
    yield exhibit(
        "Which words can win, and why the rest cannot", note, charts.bars(fates, words.words, 140)
    )
    rows = [(f"{n.letters} letters", n.playable, n.familiar) for n in words.by_length]
    columns = [Column("Length", 110), Column("Can win", 110, "right")]
    columns += [Column("A child may know", 140, "right"), Column("Share", WIDTH - 360, "right")]
    cells = [
        (name, f"{playable:,}", f"{familiar:,}", f"{familiar / max(playable, 1):.0%}")
        for name, playable, familiar in [*rows, ("All", words.playable, words.familiar)]
    ]
    note = "An estimate from how often each word is used. No child was asked."
    if words.rated:
        yield exhibit("How many a child would know", note, table(columns, cells))
    if words.examples:
        said = {"playable": "Can win", "missing": "Not listed", "tiles": "Tiles lacking"}
        columns = [Column(word, WIDTH / len(words.examples)) for word in words.examples]
        status = [said.get(why, "Too long") for why in words.examples.values()]
        note = "The published rules name these as words that need only Y."
        yield exhibit("The published examples", note, table(columns, [status]))
    vowels = lexicon.tile_set.vowels_held
    if report.playable and 0 < len(vowels) <= ALL_COMBINATIONS_UP_TO:
        columns = [Column("Vowel", 50, font="bold"), Column("For example", WIDTH - 50)]
        samples = [
            (vowel, ", ".join(lexicon.needing_only(vowel, 10)) or "none") for vowel in vowels
        ]
        note = "The commonest words for a player who has only that vowel left."
        yield exhibit("Down to one vowel", note, table(columns, samples))


def _tiles(report: Report) -> Iterator[Block]:
    tile_set = report.tile_set
    yield chapter("The tiles", "How much each letter is used, and what the loss of vowels costs.")
    uses = sorted({tile.letter: tile.words for tile in tile_set.tiles}.items(), key=lambda t: -t[1])
    bars = [Bar(letter, n, NAVY if letter in tile_set.vowels else PALE) for letter, n in uses]
    note = "Playable words that use each letter. Vowels are dark."
    yield exhibit("Words per tile", note, charts.columns(bars, 120))
    if printable(tile_set.vowels) != tile_set.vowels:
        yield text("The report's fonts lack these letters. The JSON file has the vowel losses.")
        return
    losses = every = tile_set.vowel_losses
    appendix = len(every) > _LOSS_ROWS and len(every[0].left) <= _APPENDIX_VOWELS
    note = "A vowel is lost with its last tile. Known: how many of the words a child may know."
    if len(losses) > _LOSS_ROWS:
        losses = [loss for loss in losses if len(loss.lost) <= 1 or len(loss.left) == 1]
        where = "the next table" if appendix else "the JSON file"
        note += f" More combinations are in {where}."
    if losses:
        yield exhibit("Words that survive the loss of vowels", note, _loss_tables(losses))
    if appendix:
        columns = [Column("Left", 62, font="bold"), Column("Words", 25, "right")]
        columns.append(Column("Known", 29, "right"))
        rows = [(x.left, f"{x.words:,}", f"{x.familiar:,}") for x in every]
        for start in range(0, len(rows), _APPENDIX_ROWS):
            body = _tables(columns, rows[start : start + _APPENDIX_ROWS], 4, 7.5)
            yield exhibit("Every combination of vowels", "By the vowels that are left.", body)


def _loss_tables(losses: Sequence[VowelLoss]) -> Block:
    if max(len(loss.lost) for loss in losses) <= 5:
        count, widths = 3, (42.0, 48.0, 32.0, 33.0)
    else:
        count, widths = 2, (85.0, 85.0, 33.0, 34.5)
    columns = [Column("Lost", widths[0]), Column("Left", widths[1], font="bold")]
    columns += [Column("Words", widths[2], "right"), Column("Known", widths[3], "right")]
    rows = [
        (_short(x.lost) or "none", _short(x.left), f"{x.words:,}", f"{x.familiar:,}")
        for x in losses
    ]
    return _tables(columns, rows, count, 8.3)


def _tables(columns: list[Column], rows: Sequence[Sequence[str]], count: int, size: float) -> Block:
    """One long table as `count` short ones, side by side."""
    each = ceil(len(rows) / count)
    pitch = (WIDTH - sum(column.width for column in columns)) / (count - 1)
    parts = [rows[start : start + each] for start in range(0, len(rows), each)]
    return beside(*((i * pitch, table(columns, part, size, 2.8)) for i, part in enumerate(parts)))


def _short(vowels: str) -> str:
    return vowels if len(vowels) <= 10 else "the rest"


def _play(play: PlaySummary, lexicon: Lexicon) -> Iterator[Block]:
    yield chapter(
        "Simulated play",
        f"{counted(play.games, 'game')} between two programs, {' and '.join(play.players)}. "
        "Each range is a 95% interval: it allows for chance, but not for how people would play.",
    )
    fair = 0.5 - check_play.FAIR_EDGE, 0.5 + check_play.FAIR_EDGE
    edge = play.first_player_wins
    span = (0.4, 0.6) if edge.low >= 0.4 and edge.high <= 0.6 else (0.0, 1.0)
    note = f"Out of {counted(sum(play.wins), 'decided game')}. The shaded band counts as fair."
    if sum(play.wins):
        chart = charts.intervals([("The starter wins", edge)], span, fair)
        yield exhibit("Does starting help?", note, chart)
    names = {"word": "With a word", "vowels": "By lost vowels", "draw": "In a draw"}
    endings = [(names[by], estimate) for by, estimate in play.endings.items()]
    note = f"A draw is a game with no winner after {counted(play.max_turns, 'turn')}."
    yield exhibit("How games end", note, charts.intervals(endings, (0, 1)))
    step = play.histogram_step
    bars = [Bar(f"{step * n:,}", games, NAVY) for n, games in enumerate(play.histogram, 1)]
    note = "Decided games by length in turns, both players' counted."
    for part, length in (("Half", play.median_turns), ("Nine in ten", play.ninth_decile_turns)):
        if length.value < play.max_turns:  # otherwise the draws hide it
            note += f" {part} of all games are over by {check_play.turns(length)}."
    yield exhibit("How long games take", note, charts.columns(bars, 56, ticks=True))
    passes = [(f"Rolling a {number}", rate) for number, rate in play.passes_by_number.items()]
    note = f"Rolls that leave no move. Over all numbers: {check_play.percent(play.passes)}."
    yield exhibit("Passes by die number", note, charts.intervals(passes))
    if play.winning_words:
        columns = [Column("Word", 70, font="bold"), Column("Games", 35, "right")]
        columns.append(Column("Share of wins by a word", _HALF - 105, "right"))
        rows = [
            (lexicon.shown(word.word), f"{word.games:,}", check_play.percent(word.share))
            for word in play.winning_words[:8]
        ]
        halves = [
            (x, table(columns, part, 8.3, 2))
            for x, part in ((0, rows[:4]), (_HALF + 24, rows[4:]))
            if part
        ]
        note = f"{counted(play.different_winning_words, 'different word')} won at least once."
        if any("*" in row[0] for row in rows):
            note += " Stars hide a word that may offend."
        yield exhibit("The commonest winning words", note, beside(*halves))
