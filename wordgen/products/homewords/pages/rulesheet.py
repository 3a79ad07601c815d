"""The players' rules: five steps with diagrams, one note of what is assumed, and tips."""

from collections.abc import Sequence

from wordgen.homewords.tiles import shortest_word
from wordgen.products.homewords.pages import diagrams, pieces
from wordgen.products.homewords.pages.edition import LOGO_ROOM, Edition
from wordgen.products.homewords.pages.kit import Kit
from wordgen.products.homewords.pages.sheet import WIDTH
from wordgen.render.colours import WHITE
from wordgen.render.flow.blocks import Block, Figure, Heading, Items, Panel, Paragraph, Rule
from wordgen.render.flow.typesetter import Typesetter
from wordgen.render.shapes import Group, Page, Rect, Shape, Style

_SIZES = 10.5, 10, 9.5, 9, 8.5, 8  # the largest that keeps the rules on one page is used
_GUTTER = 16.0


def rules_pages(kit: Kit, example: Sequence[str], extended: bool) -> list[Page]:
    """`example` is the tiles of a word for the last diagram, or else it has question marks."""
    edition = kit.edition
    for size in _SIZES:
        setter = Typesetter(edition.look, WIDTH, size)
        pages = setter.pages(_blocks(kit, setter, example, extended), edition.height + 16)
        if len(pages) == 1:
            break
    return [edition.page([Group(shapes, 0, -8)]) for shapes in pages]


def rules_text(kit: Kit, extended: bool) -> dict[str, list[str]]:
    """The sentences under each heading, chosen to suit the set's rule options."""
    tile_set, rules, least = kit.tile_set, kit.tile_set.rules, shortest_word(extended)
    longer = ["extended"] * (not extended and tile_set.board.longest_word > least)
    keys = {
        "setup": ["setup_text"],
        "move": ["move_text"],
        "stack": ["stack_text", f"stack_{rules.stacking}", f"home_{rules.home_row_stack}"],
        "capture": ["capture_text"],
        "win": ["win_text", *["digraphs"] * bool(tile_set.digraphs), *longer, "win_vowels"],
        "tips": ["tip_stacks", "tip_safe", "tip_capture", "tip_words"],
    }
    keys["tips"] += ["tip_guard"] * (rules.home_row_stack > 1)
    return {name: [kit.edition.say(key, count=least) for key in keys[name]] for name in keys}


def _blocks(kit: Kit, setter: Typesetter, example: Sequence[str], extended: bool) -> list[Block]:
    edition, tile_set, least = kit.edition, kit.tile_set, shortest_word(extended)
    say, text_of = edition.say, rules_text(kit, extended)
    word = example or "?" * min(least, tile_set.board.rows[0])
    steps = {
        "setup": diagrams.setup(kit),
        "move": diagrams.move(kit),
        "stack": diagrams.stacks(kit),
        "capture": diagrams.capture(kit),
        "win": diagrams.win(kit, word),
    }
    blocks: list[Block] = [_banner(kit)]
    scale = setter.size / _SIZES[0]
    column = setter.within(WIDTH - scale * diagrams.WIDTH - _GUTTER)
    for number, (key, diagram) in enumerate(steps.items(), 1):
        joined = ("" if edition.lang in ("ja", "zh") else " ").join(text_of[key])
        words: list[Block] = [Heading(f"{number}. {say(key)}"), Paragraph(joined, gap=2)]
        text = column.figure(words + [_vowels(kit, column.width)] * (key == "win"))
        height = max(text.height, scale * diagrams.HEIGHT)
        shapes = [
            Group(diagram, scale * diagrams.WIDTH / 2, height / 2, scale=scale),
            Group(text.shapes, WIDTH - column.width, (height - text.height) / 2),
        ]
        blocks += [Figure(shapes, height, gap=10 if number == 1 else 2), Rule()]
    return [
        *blocks,
        Paragraph(say("assumed"), setter.size - 1.5, gap=2),
        Panel([Heading(say("tips")), Items(text_of["tips"])]),
    ]


def _banner(kit: Kit) -> Figure:
    edition = kit.edition
    parts = edition.say("parts", count=len(kit.tile_set.tiles))
    return banner(edition, edition.say("aim"), parts)


def banner(edition: Edition, title: str, detail: str, size: float = 11.5) -> Figure:
    """The head of a first page: the game's name, any logo, and two centred lines."""
    look, ground, top = edition.look, edition.dark, 52
    ink = edition.ink(ground, WHITE)
    text = Typesetter(look, WIDTH - 28, ground=ground).figure(
        [
            Paragraph(title, size, look.fonts.heading, ink, "centre", leading=1.2, balanced=True),
            Paragraph(detail, 9.5, None, ink, "centre", gap=2, balanced=True),
        ]
    )
    height, panel = top + text.height + 15, look.colours.panel
    logo = look.logo((WIDTH - 134, 10, *LOGO_ROOM), panel, align=1)
    shapes: list[Shape] = [
        Rect(0, 0, WIDTH, height, Style(ground), 10),
        Rect(2, 2, WIDTH - 4, top - 2, Style(panel), 8),
        pieces.wordmark(edition, (14 + 33 * 4.74 if logo else WIDTH / 2, top / 2 + 1), 33),
        *logo,
        Group(text.shapes, 14, top + 7),
    ]
    return Figure(shapes, height)


def _vowels(kit: Kit, width: float) -> Figure:
    vowels = sorted(
        filter(kit.tile_set.is_vowel, kit.tile_set.letters), key=kit.tile_set.language.sort_key
    )
    pitch = min(17, width / len(vowels))
    shapes = [
        shape
        for index, vowel in enumerate(vowels)
        for shape in pieces.tile(kit.edition, ((index + 0.5) * pitch, 9), pitch * 0.9, 1, vowel)
    ]
    return Figure(shapes, 18, gap=3)
