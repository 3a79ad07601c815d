"""The gate on every answer: only an ordinary word or phrase is hidden, and nothing silently."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from wordgen.support import limits
from wordgen.words.entries import Entry, Picture, WordList
from wordgen.words.language import Language, get_language, language_codes
from wordgen.words.options import ReadOptions
from wordgen.words.reading.hidden import is_plain, without_article, without_notes
from wordgen.words.reading.language import language_of
from wordgen.words.reading.table import SAMPLE, Draft, Item, Table, quoted
from wordgen.words.spelling import script_of

# UTF-8 that was opened as a Windows code page, and letters that a save could not write.
_GARBLED = re.compile(
    "[ÂÃÄÅÐÑ×ØÎ][\x80-\xbfŒœŸƒˆ˜‚„†‡‰‹›€™]|Å‘|Ã[‘“–]|â€|[РС][°±µѕѓ‚]"
    "|\ufffd|^[\\w ]*\\?+[^\\W\\d][\\w ?]*$"
)
_DOUBTS = {
    "may have lost a letter in saving": r"^[^\s¿]*\?$|\?\?",
    "may be text that a spreadsheet turned into a date": r"^\d{4}-\d\d-\d\d$|^\d\d?-[A-Z][a-z]{2}$",
    "was hidden as one entry; for several, use a line each": r", |^(\S+ ){3}| and ",
}
_STRUCTURE = "marks such as + / ( or _ cannot be hidden"


def word_lists(drafts: list[Draft], table: Table, options: ReadOptions) -> list[WordList]:
    """The lists of what passes the gate. Notes on all that it does go to `table`."""
    drafts = [replace(draft, items=list(_tidied(draft.items, table, options))) for draft in drafts]
    texts = [without_notes(item.text) for draft in drafts for item in draft.items]
    table.within(len(texts), limits.LIST_ENTRIES, "entries")
    language = language_of(texts, table, options)
    lists = [_word_list(draft, table, language, options.articles == "show") for draft in drafts]
    odd = [e for one in lists for e in one.entries if not (e.text.isalpha() and e.text.isascii())]
    for doubt, pattern in _DOUBTS.items():
        if found := [entry for entry in odd if re.search(pattern, entry.hidden or entry.text)]:
            shown = quoted(entry.text for entry in found)
            table.note("doubtful", "{shown} {doubt}.", found[0].line, shown=shown, doubt=doubt)
    _check_scripts(odd, table, language)
    if found := [entry for entry in odd if entry.hidden]:
        text, shown = "only part of {shown} is hidden, as {first}.", quoted(e.text for e in found)
        table.note("partly-hidden", text, shown=shown, first=found[0].answer)
    return [one for one in lists if one.entries]


def _check_scripts(entries: list[Entry], table: Table, language: Language) -> None:
    """Refuses a script that no language has, and names words that stray from the list's own."""
    own, strays = language.alphabet.scripts, []
    for entry in entries:
        if scripts := {script_of(char) for char in entry.answer if char.isalpha()} - {*own}:
            strays.append(entry.text)
            if not scripts & _known_scripts():
                text = "{word!r} is in a script ({script}) that cannot be printed in a grid."
                raise table.error(
                    "unknown-script", text, entry.line, word=entry.text, script=min(scripts)
                )
    if strays:
        text = "{shown} has letters of a script that {name} lacks. Retype any look-alikes."
        table.note("other-script", text, shown=quoted(strays), name=language.name)


@cache
def _known_scripts() -> set[str]:
    return {script for code in language_codes() for script in get_language(code).alphabet.scripts}


def _word_list(draft: Draft, table: Table, language: Language, articles: bool) -> WordList:
    entries: dict[str, Entry] = {}
    left: dict[str, list[Item]] = defaultdict(list)
    for item in draft.items:
        line, text, clue, fact, picture = item
        hidden = without_notes(text)
        if articles or "/" in hidden:
            hidden = without_article(hidden, None if "/" in hidden else language.code)
        details = {"clue": clue or None, "fact": fact if fact != draft.fact else "", "line": line}
        entry = Entry.of(text, language, hidden if hidden != text else "", **details)
        error = not text.isalnum() and re.fullmatch(r"#¡?[A-Z/0]+[!?]?|Err:\d+", text)
        if error or not (hidden.isalnum() or is_plain(hidden)):
            left["an error in the spreadsheet" if error else _STRUCTURE].append(item)
        elif not hidden or not entry.answer:
            left["no letters or digits"].append(item)
        elif first := entries.get(entry.answer):
            left["merged with an earlier entry of the same letters"].append(item)
            if clue and first.clue not in (None, clue):
                left["a second clue for a repeated entry"].append(Item(line, clue))
            entries[entry.answer] = first._replace(clue=first.clue or entry.clue)
        else:
            entries[entry.answer] = (
                entry._replace(picture=_picture(picture, table)) if picture else entry
            )
    # A few among many are left out. More, or one that was typed, mean that we have misread.
    if (odd := left[_STRUCTURE]) and (not odd[0].line or 3 * len(odd) > len(draft.items)):
        text = "{shown} cannot be hidden, as only spaces and ordinary punctuation may be left out "
        text += "of a grid. Retype it, or say what parts it with {@word_separator}."
        raise table.error("not-a-word", text, odd[0].line, shown=quoted(i.text for i in odd))
    for why, items in left.items():
        table.left_out(items, why)
    found = WordList(draft.title, list(entries.values()), language.code, table.source)
    found.fact = draft.fact or table.about.get("fact", "")
    found.chapter = draft.chapter or table.about.get("chapter", "")
    found.picture = _picture(draft.picture or table.about.get("picture", ""), table)
    return found


def _tidied(items: list[Item], table: Table, options: ReadOptions) -> Iterator[Item]:
    """Items with their emoji as pictures, bracketed clues as clues, and alternatives apart."""
    notes = [re.fullmatch(r"[^()]+ \(([^().]{3,})\)", item.text) for item in items[:200]]
    # Brackets hold clues if most entries have them, and they are not labels such as (verb).
    clued = 3 * len({note[1] for note in notes if note}) > 2 * len(notes) > 2
    # One "ready, steady, go" is a phrase. Several such lines are words that go together.
    listed = table.typed and not options.word_separator
    listed = listed and sum(_is_series(item.text) for item in items[:SAMPLE]) > 1
    parted = []
    for item in items:
        check_text(item.text, table, item.line)
        if not item.clue.isascii():
            check_text(item.clue[: limits.ENTRY_CHARACTERS].replace("?", ""), table, item.line)
        if item.text.isalpha():
            yield item
            continue
        text, emoji = _without_decoration(item.text)
        item = item._replace(text=text or item.text, picture=item.picture or emoji)
        if clued and not item.clue and (found := re.fullmatch(r"([^()]+) \((.+)\)", text)):
            item = item._replace(text=found[1], clue=found[2])
        mark = "," if listed and _is_series(item.text) else "/"
        sides = without_article(without_notes(item.text)).split(mark)
        if sides[1:] and all(
            is_plain(side) and re.search(r"[^\W\d]{2}|^[aI]$", side) for side in sides
        ):
            parted.append(text)
            words = re.split(rf" ?{mark} ?(?![^()]*\))", item.text)
            yield from (item._replace(text=word) for word in words)
        else:
            yield item
    if parted:
        table.note("alternatives", "each part of {shown} is a word.", shown=quoted(parted))


def _is_series(text: str) -> bool:
    """True for "to, too" and "der Hund, die Hunde", but not "no pain, no gain" or "Oh, Kay!"."""
    parts = without_notes(text).split(", ") if ", " in text and text[0].islower() else []
    return bool(parts[1:]) and all(re.fullmatch(r"[\w']+", without_article(x)) for x in parts)


def _without_decoration(text: str) -> tuple[str, str]:
    """A text without its emoji, a footnote's mark or the _ of ice_cream; and that emoji."""
    text = re.sub(r"(?<=[^\W_])(?:[*†]+|[,;:])$", "", text)
    text = re.sub(r"(?<=[^\W_]{2})_(?=[^\W_]{2})", " ", text)
    if not re.search("[\u2300-\u2bff\U0001f000-\U0001faff]", text):
        return text, ""
    from wordgen.words.pictures import without_emoji

    bare = without_emoji(text)
    return bare, "".join(char for char in text if char not in bare).strip()


def check_text(text: str, table: Table, line: int) -> None:
    """Refuses text that is too long, or whose letters were garbled before it came here."""
    table.within(len(text), limits.ENTRY_CHARACTERS, "characters in an entry", line)
    if _GARBLED.search(text):
        advice = "{shown} was garbled, or lost a letter, when it was saved. Retype it, or go back "
        advice += "to the original and save that as UTF-8."
        raise table.error("garbled", advice, line, shown=quoted([text]))


def _picture(name: str, table: Table) -> Picture:
    """An emoji as it is, or the file of that name beside the list."""
    if not re.search(r"\w", name):
        return name
    if table.folder.has(name):
        return table.folder.open(name)
    table.left_out([name], "no such picture beside the list")
    return ""
