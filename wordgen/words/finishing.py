"""From a draft to a list: the language, each entry's cells, and what to tell the user."""

import re
from collections.abc import Sequence

from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.words.alphabets import ALPHABETS
from wordgen.words.entries import Entry, WordList
from wordgen.words.forms.draft import Draft, Item, quoted
from wordgen.words.guessing import SAMPLE, guess_language, main_script
from wordgen.words.language import Language, get_language
from wordgen.words.options import ReadOptions
from wordgen.words.spelling import spell

_SCRIPTS = ("Latin", "Greek", "Cyrillic")


def finish(draft: Draft, options: ReadOptions) -> WordList:
    texts = [item.text for item in draft.items]
    joined = "".join(texts)
    language = choose_language(texts, draft, options)
    if not joined.isascii():
        _drop_pictures(draft)
        note_lost_accents([item.text for item in draft.items], language, draft, options)
    if not joined.isalpha():
        _note_oddities(draft)
    entries = _entries(draft, language)
    if not entries:
        raise draft.error("no words found. Put one word on each line.")
    return WordList(draft.title, entries, language.code, draft.source, draft.notes)


def choose_language(texts: Sequence[str], draft: Draft, options: ReadOptions) -> Language:
    """--lang, else the list's own, else by its script."""
    sample = "".join(texts[:: 1 + len(texts) * 8 // SAMPLE])
    if options.lang:
        language = get_language(options.lang, options.accents)
    elif draft.lang:
        try:
            language = get_language(draft.lang, options.accents)
        except WordgenError as error:
            raise draft.error(str(error)) from None
    else:
        language = get_language(guess_language(sample), options.accents)
        if language.script == "Cyrillic":
            draft.note(f"taken to be {language.name}. If it is not, give --lang.")
        return language
    script = "Latin" if sample.isascii() else main_script(sample)
    if language.code in ("sr", "sh") and script in ("Latin", "Cyrillic"):  # written in either
        return get_language("sh" if script == "Latin" else "sr", options.accents)
    if script != language.script and script in _SCRIPTS and any(map(str.isalpha, sample)):
        draft.note(
            f"the words are in the {script} script, but {language.name} is in {language.script}. "
            "Check --lang."
        )
    return language


def note_lost_accents(
    texts: Sequence[str], language: Language, draft: Draft, options: ReadOptions
) -> None:
    """Say so when a letter that the language does not write loses its accent."""
    if options.accents != "auto":
        return
    alphabet = ALPHABETS[language.code]
    native = set(alphabet.letters + alphabet.accented)
    accented = [text for text in texts if not text.isascii()]
    changed = {
        char
        for char in set("".join(accented))
        if (kept := spell(char, language.code, "keep")) != language.answer(char)
        and kept not in native
    }
    if examples := [text for text in accented if not changed.isdisjoint(text)]:
        draft.note(
            f"read as {language.name}, so accents are dropped from {quoted(examples)} "
            f"(giving {language.answer(examples[0])[:60]}). To keep them, give --lang with the "
            "list's language, or --accents keep."
        )


def _entries(draft: Draft, language: Language) -> list[Entry]:
    entries: dict[str, Entry] = {}
    repeats, letterless = [], []
    answers = language.answers([item.text for item in draft.items])
    for (line, text, clue), answer in zip(draft.items, answers, strict=True):
        if len(text) > limits.ENTRY_CHARACTERS:
            raise draft.error(
                f"an entry is longer than {limits.ENTRY_CHARACTERS} characters. "
                "Put each word on its own line.",
                line,
            )
        if not answer:
            letterless.append(text)
        elif (first := entries.get(answer)) is None:
            entries[answer] = Entry.of(text, language, clue=clue)
        else:
            repeats.append(text)
            if clue and not first.clue:
                entries[answer] = first._replace(clue=clue)
            elif clue and clue != first.clue:
                draft.note(f"the second clue for {quoted([text])} was left out.", line)
    if letterless:
        draft.note(f"left out, having no letters or digits: {quoted(letterless)}.")
    if repeats:
        draft.note(f"merged with an earlier entry of the same letters: {quoted(repeats)}.")
    return list(entries.values())


def _drop_pictures(draft: Draft) -> None:
    """No print font has emoji, and beside a word they are only decoration."""
    pictures = re.compile("[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]")
    found = []
    for index, (line, text, clue) in enumerate(draft.items):
        if (bare := " ".join(pictures.sub(" ", text).split())) and bare != text:
            found.append(bare)
            draft.items[index] = Item(line, bare, clue)
    if found:
        draft.note(f"left out the emoji beside {quoted(found)}.")


def _note_oddities(draft: Draft) -> None:
    if lost := [item.text for item in draft.items if re.search(r"\?\w|\?\?", item.text)]:
        draft.note(f"a ? in {quoted(lost)} may be a letter lost in saving. Save as UTF-8.")
    if dates := [item.text for item in draft.items if re.fullmatch(r"\d{4}-\d\d-\d\d", item.text)]:
        draft.note(f"{quoted(dates)} may be text that a spreadsheet turned into a date.")
