"""Planning worksheets: each one's words and grid, for one pupil or a class."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from random import Random

from msgspec.structs import replace

from wordgen.products.pools import draw_words, usable_words
from wordgen.products.sheets.pages.layout import Sheet, plan_sheet
from wordgen.products.sheets.pages.worksheet import grid_room
from wordgen.products.sheets.spec import SheetLayout, SheetsSpec
from wordgen.products.supply import Supply
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Remedy
from wordgen.support.wording import tidy
from wordgen.words.entries import Entry, WordList
from wordgen.words.options import ReadOptions
from wordgen.words.reader import list_from_words, read_names
from wordgen.wordsearch import sizing
from wordgen.wordsearch.draw import LEVELS, Drawer, deal
from wordgen.wordsearch.field import Mask
from wordgen.wordsearch.generate import Request
from wordgen.wordsearch.masks import Outline, find_outline
from wordgen.wordsearch.puzzle import DIRECTIONS, Puzzle, Word

THEME_WORDS = 15  # a theme is a pool, far longer than one sheet's list


def sheet_requests(spec: SheetsSpec, supply: Supply) -> list[Request]:
    """What the engine needs to make each sheet's puzzle."""
    lists = supply.lists(spec)
    if spec.word:
        lists.insert(0, list_from_words(spec.word, supply.reading))
    reading = ReadOptions(lang=spec.lang, encoding=spec.encoding)
    names = read_names(spec.names, reading) if spec.names else []
    count = spec.count or len(names) or len(lists) or 1
    if count < len(names):
        raise WordgenError(
            "too-few-sheets",
            "{@count} {count} is fewer than the {names} names.",
            field="count",
            remedies=[{"count": None}],
            count=count,
            names=len(names),
        )
    if not lists:
        lists = supply.any_themes(1, spec.pick or THEME_WORDS)
        text = "no words were given, so these come from the {theme}."
        supply.job.note("no-words", text, theme=lists[0].source)
    sheet = plan_sheet(SheetLayout.of(spec), count)
    return list(_requests(supply.first(count, lists), names, count, spec, sheet, supply))


def _requests(
    lists: Sequence[WordList],
    names: Sequence[str],
    count: int,
    spec: SheetsSpec,
    sheet: Sheet,
    supply: Supply,
) -> Iterator[Request]:
    level = LEVELS.get(spec.difficulty or "")
    directions = spec.directions or (level.sheet_directions if level else tuple(DIRECTIONS))
    outline = find_outline(spec.shape)
    size = spec.size or outline.size
    most = sheet.most_cells(spec.message)
    if size:
        _check_page(size, most, sheet)
    supply.note_untranslated(lists)
    pools = [_pool(word_list, spec.pick, sheet, supply) for word_list in lists]
    messages = {lang: _message(spec.message, lang, supply) for lang in {one.lang for one in lists}}
    drawer = Drawer(Random(f"{supply.seed} words"))
    dealer = deal(directions, Random(f"{supply.seed} ways"))
    for index in supply.job.progress(range(count), count, "Choosing words"):
        word_list, (entries, pick) = lists[index % len(lists)], pools[index % len(lists)]
        if pick:
            entries = draw_words(drawer, word_list, entries, pick, level)
        needs = sizing.Needs.of(entries, directions, messages[word_list.lang])
        title = word_list.title if spec.title is None else tidy(spec.title)
        blank = Puzzle(title, word_list.lang, [], [], directions, spec.accents)
        blank.difficulty, blank.theme = spec.difficulty or "", word_list.theme
        blank.message = tidy(spec.message)
        blank.name = names[index] if index < len(names) else ""
        try:
            room = _room(sheet, blank, entries, index, needs, outline, size)
            masks, exact = _masks(needs, outline, size, room or most)
        except WordgenError as error:
            message = error.message.about(word_list.source)
            if message.code == "page-too-small":
                message = message.offering([*map(Remedy, sheet.more_room), *message.remedies])
            raise WordgenError(message) from None
        yield Request(
            f"{supply.seed} sheet {index}",
            entries,
            masks,
            tuple(islice(dealer, len(entries))),
            blank,
            decoys=round(level.decoys * len(entries)) if level else 0,
            exact=exact,
            block=supply.block,
            allow=supply.allow,
            source=word_list.source,
            outline=outline,
        )


def _room(
    sheet: Sheet,
    blank: Puzzle,
    entries: Sequence[Entry],
    index: int,
    needs: sizing.Needs,
    outline: Outline,
    size: sizing.Size | None,
) -> sizing.Size | None:
    """The largest grid that fits beside this bank; None where the bank may go overleaf."""
    alone = sheet.layout.per_page == 1
    if alone and (size or not sheet.layout.large_print):
        return None
    words = [Word.of(entry, 0, 0, "E") for entry in entries]
    room = grid_room(sheet, replace(blank, words=words), index)
    if alone:
        fits = min(room) > 1 and needs.met_by(outline.at(*sizing.largest(outline, room)), 0.9)
        return room if fits else None
    if min(room) < 2:
        raise WordgenError(
            "bank-too-large",
            "its {words:word} leave no room for a grid at {per_page} to a page.",
            field="per_page",
            remedies=[*sheet.more_room, {"pick": max(1, len(entries) // 2)}],
            words=len(entries),
            per_page=sheet.layout.per_page,
        )
    if size:
        _check_page(size, room, sheet)
    return room


@lru_cache(maxsize=64)
def _masks(
    needs: sizing.Needs, outline: Outline, size: sizing.Size | None, most: sizing.Size
) -> tuple[tuple[Mask, ...], int]:
    """The grids to try, and how many of the first ones the message must fill exactly."""
    if size:
        return (sizing.given_mask(needs, outline, size),), 0
    exact = sizing.exact_masks(needs, outline, most) if needs.message else ()
    return exact + sizing.chosen_masks(needs, outline, most), len(exact)


def _check_page(size: sizing.Size, most: sizing.Size, sheet: Sheet) -> None:
    if size[0] > most[0] or size[1] > most[1]:
        fitting = min(size[0], most[0]), min(size[1], most[1])
        raise WordgenError(
            "grid-too-large",
            "a {cols}x{rows} grid does not fit {per_page} to a page of {paper} with letters of "
            "{points} pt.",
            field="size",
            remedies=[{"size": sizing.size_text(fitting)}, *sheet.more_room, {"size": None}],
            cols=size[0],
            rows=size[1],
            per_page=sheet.layout.per_page,
            paper=sheet.paper.name,
            points=sheet.smallest,
        )


def _pool(
    word_list: WordList, pick: int | None, sheet: Sheet, supply: Supply
) -> tuple[list[Entry], int]:
    if pick is None and word_list.theme:
        pick = min(THEME_WORDS, len(supply.pool(word_list)))
    return usable_words(word_list, pick, sheet.layout.bank, supply)


def _message(text: str, lang: str, supply: Supply) -> int:
    """The number of cells that a secret message takes."""
    language = supply.language(lang)
    cells = language.cells(text)
    if text.strip() and not cells:
        raise WordgenError(
            "empty-message",
            "{@message} '{text}' has no letters to hide. Use words.",
            field="message",
            text=text,
        )
    if rude := supply.blocklist(lang).intersection(map(language.answer, text.split())):
        raise WordgenError(
            "blocked-message",
            "{@message} has the blocked word {word}. Reword it, if that is not meant.",
            field="message",
            remedies=[{"allow": [*supply.allow, *sorted(rude)]}],
            word=min(rude),
        )
    return len(cells)
