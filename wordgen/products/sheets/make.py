"""Planning worksheets: each one's words and grid, for one pupil or a class."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import TYPE_CHECKING

from wordgen.products.pools import draw_words, pictured, usable_words
from wordgen.products.sheets.levels import Handout, hand_out, unused_difficulty
from wordgen.products.sheets.pages.layout import Sheet, plan_sheet
from wordgen.products.sheets.room import grid_masks
from wordgen.products.sheets.spec import SheetLayout, SheetsSpec
from wordgen.products.sheets.style import PLAIN, SUPPORTS
from wordgen.products.supply import Supply
from wordgen.products.word_pictures import stored_picture, with_stored_pictures
from wordgen.render.fonts import missing_character
from wordgen.support.errors import WordgenError
from wordgen.support.wording import tidy
from wordgen.words.blocklist import offensive_words
from wordgen.words.entries import Entry, WordList
from wordgen.words.options import ReadOptions
from wordgen.words.reader import list_from_words
from wordgen.wordsearch.draw import LEVELS, Drawer, deal
from wordgen.wordsearch.generate import Request
from wordgen.wordsearch.masks import find_outline
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle, for_readers
from wordgen.wordsearch.sizing import Needs

if TYPE_CHECKING:
    from wordgen.words.reading.names import Pupil

_THEME_PICTURES = 12  # three rows; more would crowd the grid


def plan_sheets(
    given: SheetsSpec, supply: Supply, files: dict[str, bytes]
) -> tuple[SheetLayout, list[Request]]:
    """The layout to store, and a request for each sheet's puzzle. Pictures go into `files`."""
    spec, layout, job = given.styled(), SheetLayout.of(given), supply.job
    lists = supply.lists(spec)
    if spec.word:
        lists.insert(0, list_from_words(spec.word, supply.reading))
    pupils = _pupils(spec, supply.font)
    handouts, levelled = hand_out(spec, pupils, len(lists) or 1, job)
    levels = {handout.level for handout in handouts}
    if levelled and "easy" in levels and not spec.supports:
        layout = layout.with_values(supports=SUPPORTS)
    if levelled and given.difficulty:
        job.warnings += unused_difficulty(pupils)
    if not lists:
        lists = supply.any_themes(1, spec.pick or (spec.style or PLAIN).theme_words)
        text = "no words were given, so these come from the {theme}."
        job.note("no-words", text, theme=lists[0].source)
    used = supply.first(1 + max(handout.draw for handout in handouts), lists)
    sheet = plan_sheet(layout, len(handouts), levels, files)
    return layout, list(_requests(used, handouts, spec, sheet, supply, files))


def _pupils(spec: SheetsSpec, font: str) -> Sequence["Pupil"]:
    if not spec.names:
        return []
    from wordgen.words.reader import read_pupils

    pupils = read_pupils(spec.names, ReadOptions.of(spec))
    for pupil in pupils:
        check_printable(pupil.name, font, "names", f"{spec.names.name}, line {pupil.line}")
    return pupils


def _requests(
    lists: Sequence[WordList],
    handouts: Sequence[Handout],
    spec: SheetsSpec,
    sheet: Sheet,
    supply: Supply,
    files: dict[str, bytes],
) -> Iterator[Request]:
    outline = find_outline(spec.shape)
    if not spec.page_lang:
        supply.note_untranslated(lists)
    pools = [_pool(word_list, spec, sheet, supply) for word_list in lists]
    messages = {lang: _message(spec.message, lang, supply) for lang in {one.lang for one in lists}}
    drawer = Drawer(Random(f"{supply.seed} words"))
    drawn: dict[int, list[Entry]] = {}
    dealers: dict[tuple[str, ...], Iterator[str]] = {}
    for index in supply.job.progress(range(len(handouts)), len(handouts), "Choosing words"):
        draw, difficulty, name = handouts[index]
        word_list, (pool, pick) = lists[draw % len(lists)], pools[draw % len(lists)]
        level, language = LEVELS.get(difficulty), supply.language(word_list.lang)
        if draw not in drawn:
            suited = level if len(sheet.levels) == 1 else None  # levels share their words
            words = draw_words(drawer, word_list, pool, pick, suited) if pick else pool
            drawn[draw] = with_stored_pictures(words, files)
        entries = drawn[draw]
        directions = spec.directions or (
            for_readers(level.sheet_directions, language) if level else tuple(DIRECTIONS)
        )
        if directions not in dealers:
            dealers[directions] = deal(directions, Random(f"{supply.seed} ways"))
        title, picture = _title(spec.title, word_list, supply.font, files)
        blank = Puzzle(title, word_list.lang, [], [], directions, spec.accents)
        blank.difficulty, blank.theme, blank.name = difficulty, word_list.theme, name
        blank.message, blank.fact, blank.picture = tidy(spec.message), word_list.fact, picture
        needs = Needs.of(entries, directions, messages[word_list.lang])
        apart = "apart" in sheet.supports(blank)
        try:
            masks, exact = grid_masks(
                sheet, blank, entries, index, needs, outline, spec.size, apart
            )
        except WordgenError as error:
            raise WordgenError(error.message.about(word_list.source)) from None
        yield Request(
            f"{supply.seed} sheet {index}",
            entries,
            masks,
            tuple(islice(dealers[directions], len(entries))),
            blank,
            decoys=round(level.decoys * len(entries)) if level else 0,
            exact=exact,
            block=supply.block,
            allow=supply.allow,
            source=word_list.source,
            outline=outline,
            apart=apart,
        )


def _pool(
    word_list: WordList, spec: SheetsSpec, sheet: Sheet, supply: Supply
) -> tuple[list[Entry], int]:
    pick = spec.pick
    if pick is None and word_list.theme:  # a theme is far longer than one sheet's list
        usable = supply.pool(word_list)
        pick = min(sheet.style.theme_words, len(usable))
        if spec.bank == "pictures":
            pick = min(pick, _THEME_PICTURES, len(pictured(usable, word_list.lang)) or pick)
    return usable_words(word_list, pick, spec.bank, supply, spec.wants_pictures)


def _title(
    given: str | None, word_list: WordList, font: str, files: dict[str, bytes]
) -> tuple[str, str]:
    """A sheet's title and its picture. An emoji in a title becomes the picture."""
    title = word_list.title if given is None else tidy(given)
    picture = stored_picture(word_list.picture, files)
    if missing_character(title, font):
        from wordgen.words.pictures import emoji_picture, picture_emoji, without_emoji

        if name := emoji_picture(title):
            title, picture = without_emoji(title), picture_emoji(name)
        check_printable(title, font, "title", word_list.source * (given is None))
    return title, picture


def check_printable(text: str, font: str, field: str, source: str = "") -> None:
    if character := missing_character(text, font):
        raise WordgenError(
            "no-glyph",
            "no font has '{character}' (U+{number:04X}), needed for '{text}'. "
            "Remove it, or give {@font} a file that has it.",
            field=field,
            source=source,
            character=character,
            number=ord(character),
            text=text[:40],
        )


def _message(text: str, lang: str, supply: Supply) -> int:
    """The number of cells that a secret message takes."""
    if not text.strip():
        return 0
    language = supply.language(lang)
    check_printable(tidy(text), supply.font, "message")
    if not (cells := language.cells(text)):
        raise WordgenError(
            "empty-message",
            "{@message} '{text}' has no letters to hide. Use words.",
            field="message",
            text=text,
        )
    offensive = offensive_words(language, supply.block, supply.allow)
    if rude := offensive.intersection(map(language.answer, text.split())):
        raise WordgenError(
            "blocked-message",
            "{@message} has the blocked word {word}. Reword it, if that is not meant.",
            field="message",
            remedies=[{"allow": [*supply.allow, *sorted(rude)]}],
            word=min(rude),
        )
    return len(cells)
