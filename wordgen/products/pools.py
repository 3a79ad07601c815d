"""Taking a puzzle's words from a list, for worksheets and books."""

from wordgen.products.supply import Supply, nothing_left
from wordgen.products.word_pictures import no_pictures, with_named_pictures
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.words.entries import Entry, WordList
from wordgen.wordsearch.draw import Drawer, Level


def usable_words(
    word_list: WordList, pick: int | None, bank: str, supply: Supply, pictures: bool = False
) -> tuple[list[Entry], int]:
    """A list's words, and how many of them to draw for each puzzle (0 for all).

    With `pictures`, words get the pictures of their names, and a draw from a theme or for a bank
    of pictures takes those with one first.
    """
    entries, source, job = supply.pool(word_list), word_list.source, supply.job
    if not entries:
        raise nothing_left(word_list)
    if pick and pick > len(entries):
        text = "{@pick} {pick} is more than its {words:word}, so all are used."
        job.warn("pick-too-many", text, field="pick", source=source, pick=pick, words=len(entries))
    pick = pick if pick and pick < len(entries) else 0
    if pictures or bank == "pictures":
        entries = with_named_pictures(entries, word_list.lang)
        with_one = pictured(entries, word_list.lang)
        if bank == "pictures" and not with_one:
            raise no_pictures(source)
        if pick and (bank == "pictures" or word_list.theme):
            others = [entry for entry in entries if not entry.picture]
            others.sort(key=lambda entry: -(entry.familiarity or 0))
            chosen = _unnested([*with_one, *others], max(pick, len(with_one)))
            entries = chosen if len(chosen) >= pick else entries
    if (pick or len(entries)) > limits.PUZZLE_WORDS:
        raise WordgenError(
            "too-many-words",
            "{words:word} are past the limit of {most} for one puzzle.",
            field="pick",
            source=source,
            remedies=[{"pick": 20}],
            words=pick or len(entries),
            most=limits.PUZZLE_WORDS,
        )
    supply.review(word_list, whole=not pick)
    if bank in ("clues", "both") and (bare := [e.text for e in entries if not e.clue]):
        if len(bare) == len(entries):
            raise no_clues(source)
        text = "a first letter stands in for the clue of {words}."
        if bank == "both":
            text = "shown alone, having no clue: {words}."
        job.warn("clue-missing", text, field="bank", source=source, words=bare[:10])
    return entries, pick


def pictured(entries: list[Entry], lang: str) -> list[Entry]:
    """A word for each picture that the list has, none inside another."""
    named = with_named_pictures(entries, lang)
    return _unnested(list({one.picture: one for one in named if one.picture}.values()), len(named))


def _unnested(entries: list[Entry], most: int) -> list[Entry]:
    """The first that can share a grid, up to `most`."""
    kept: list[Entry] = []
    for entry in entries:
        if len(kept) == most:
            break
        ways = entry.answer, entry.answer[::-1]
        if not any(way in one.answer or one.answer in way for one in kept for way in ways):
            kept.append(entry)
    return kept


def no_clues(source: str = "") -> WordgenError:
    return WordgenError(
        "no-clues",
        "the words have no clues, which are written as `word: clue`.",
        field="bank",
        source=source,
        remedies=[{"bank": "words"}],
    )


def draw_words(
    drawer: Drawer, word_list: WordList, pool: list[Entry], pick: int, level: Level | None
) -> list[Entry]:
    """Exactly `pick` words of the pool."""
    entries = drawer.draw(pool, pick, word_list.lang, level.familiar if level else 0)
    if len(entries) < pick:
        raise WordgenError(
            "too-many-nested",
            "too many of its words lie inside each other to draw {pick}.",
            field="pick",
            source=word_list.source,
            remedies=[{"pick": len(entries)}, {"pick": None}],
            pick=pick,
        )
    return entries
