"""What one worksheet says and how it looks, before anything is given a place on a page."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from wordgen.products.bank_items import Item, bank_items
from wordgen.products.grids import Rows, shown_rows
from wordgen.products.sheets.pages.layout import Sheet
from wordgen.products.word_pictures import Picture, theme_pictures, word_pictures
from wordgen.render.colours import Colour
from wordgen.render.look import Look
from wordgen.render.phrases import is_translated
from wordgen.support.wording import tidy
from wordgen.words.language import get_language
from wordgen.words.themes import get_theme
from wordgen.wordsearch.draw import LEVELS
from wordgen.wordsearch.puzzle import Puzzle, Word

_INSTRUCTIONS = {"clues": "find_clues", "initials": "find_initials", "none": "find_hidden"}


class Content(NamedTuple):
    puzzle: Puzzle
    look: Look
    lang: str  # of the fixed text
    rtl: bool  # whether the page is mirrored
    text: dict[str, str]  # the fixed text
    title: str
    label: str  # its number, in a run of several
    level: int  # from 1, in a run of several levels; otherwise 0
    instruction: str
    rows: Rows
    items: tuple[Item, ...]
    example: Word | None  # found already
    shaded: Sequence[Word]  # whose first letters are marked
    decorations: Sequence[Picture]

    @property
    def key_title(self) -> str:
        level = self.text[self.puzzle.difficulty] if self.level else ""
        return " · ".join(filter(None, (self.title, level, self.puzzle.name)))


def content_of(sheet: Sheet, puzzle: Puzzle, index: int) -> Content:
    """`index` is the puzzle's in the run."""
    layout, style, supports = sheet.layout, sheet.style, sheet.supports(puzzle)
    decorated = style.decoration and layout.pictures != "none"
    look = sheet_look(sheet, puzzle.theme if style.decoration else "", puzzle.theme and puzzle.lang)
    lang = layout.page_lang or puzzle.lang
    text = look.phrases(lang)
    example = _example(puzzle) if "example" in supports else None
    shaded = puzzle.words if "first-letters" in supports else ()
    pictures = word_pictures(puzzle, sheet.files, layout.bank, layout.pictures)
    in_order = style.order == "list"
    key = _INSTRUCTIONS.get(layout.bank, "find")
    if layout.bank == "pictures" and pictures:
        key = "find_pictures" if style.answer_lines else "find_pictured"
    sentences = [tidy(layout.instruction) or text[key].format(count=len(puzzle.words))]
    sentences += [text["first_letters"]] * bool(shaded) + [text["example"]] * bool(example)
    if puzzle.message:
        letters = len(puzzle.language.cells(puzzle.message))
        then = text["message_all" if puzzle.leftover_count == letters else "message_first"]
        sentences.append(then.format(count=letters))
    levelled = len(sheet.levels) > 1 and puzzle.difficulty in LEVELS
    return Content(
        puzzle,
        look,
        lang,
        get_language(lang).rtl and is_translated(lang),
        text,
        puzzle.title or text["wordsearch"],
        text["puzzle"].format(number=index + 1) if sheet.numbered else "",
        list(LEVELS).index(puzzle.difficulty) + 1 if levelled else 0,
        " ".join(sentences).replace("。 ", "。"),
        shown_rows(puzzle, layout.lowercase),
        bank_items(puzzle, layout.bank, layout.lowercase, pictures, in_order, example),
        example,
        shaded,
        theme_pictures(puzzle, sheet.files) if decorated else (),
    )


def _example(puzzle: Puzzle) -> Word | None:
    """One that reads along a row, if any does. A lone word is left to be found."""
    along = "W" if puzzle.language.rtl else "E"
    words = puzzle.words if len(puzzle.words) > 1 else []
    return min(words, key=lambda word: word.direction != along, default=None)


@lru_cache(maxsize=32)
def sheet_look(sheet: Sheet, theme_name: str, lang: str) -> Look:
    """In the brand's colours, or else the theme's, or else black. `words` and `letters` are the
    fonts to use, small letters or not."""
    layout, style = sheet.layout, sheet.style
    look = layout.look()
    theme = get_theme(theme_name, lang) if theme_name else None
    if sheet.line_art:
        look = look.one_ink()
    elif theme and not layout.brand:
        inks = zip(("primary", "accent", "panel"), map(Colour.parse, theme.palette), strict=True)
        look = look.with_defaults(colours=dict(inks))
    elif not layout.brand:
        look = replace(look.one_ink(), art=look.art)
    colours, fonts = look.colours, look.fonts
    if style.black_only:
        colours = replace(colours, rule=colours.text)
    if (
        style.tint or sheet.line_art or not (theme or layout.brand)
    ):  # grey is drab, and copies badly
        colours = replace(colours, panel=sheet.ground)
    if look.heading_colour != colours.primary:  # too pale for a frame
        colours = replace(colours, primary=look.heading_colour)
    if layout.lowercase:  # early readers meet one shape of each letter, unless a brand has others
        roles = ("letters", "words") if layout.brand else fonts.__struct_fields__
        fonts = replace(fonts, **dict.fromkeys(roles, fonts.lowercase))
    return replace(look, colours=colours, fonts=fonts)
