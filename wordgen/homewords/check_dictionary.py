"""What in a dictionary would start an argument, or embarrass a teacher."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from wordgen.homewords.findings import Finding, Severity, some
from wordgen.homewords.lexicon import EXAMPLES, FAMILIAR_ZIPF, Lexicon, is_word
from wordgen.support.wording import counted
from wordgen.words.dictionary import BUNDLED_NAME, read_dictionary
from wordgen.words.options import ReadOptions

FEW_FAMILIAR = 100
WELL_KNOWN_ZIPF = 3.0
_CAPITALISED_NOUNS = ("de",)


def dictionary_findings(lexicon: Lexicon) -> Iterator[Finding]:
    for note in lexicon.dictionary.notes:
        yield Finding("dictionary-reading", "note", note, "Check that this is what you meant.")
    if not lexicon.rated:
        yield unrated_finding(lexicon)
    vowels = set(lexicon.tile_set.vowels)
    if lexicon.tile_set.vowels_held:  # otherwise the fault is the set's
        yield from _flag(
            lexicon,
            "no-vowel-word",
            [word for word in lexicon.entries if len(word) > 2 and vowels.isdisjoint(word)],
            "with no vowel or Y" if "Y" in vowels else "with no vowel",
            "Remove such words: they contradict the rule that a player with no vowel has lost.",
        )
    yield from _flag(
        lexicon,
        "offensive-word",
        [word for word in lexicon.entries if word in lexicon.blocklist],
        "that may offend",
        "Remove them, or play from the list that `wordgen homewords words` prints without them.",
    )
    yield from _entry_findings(lexicon)
    yield from _names_and_abbreviations(lexicon)
    yield from _playable_findings(lexicon)


def unrated_finding(lexicon: Lexicon) -> Finding:
    return Finding(
        "unrated-words",
        "warning",
        f"The dictionary is in the {lexicon.script} alphabet but was read as "
        f"{lexicon.tile_set.language.name}, so no familiar or offensive word could be found.",
        "Set `lang` in the tile set. If wordgen lacks the language, give --block your own list.",
    )


def example_words(lexicon: Lexicon) -> dict[str, str]:
    """For English: whether each published example of this game is playable, or why not."""
    if lexicon.tile_set.lang != "en" or not lexicon.rated:
        return {}
    return {
        word: lexicon.unplayable.get(word, "playable") if word in lexicon.entries else "missing"
        for word in EXAMPLES
        if len(word) >= lexicon.lengths.start
    }


def reversible_words(lexicon: Lexicon) -> list[str]:
    playable = set(lexicon.playable)
    return [word for word in lexicon.playable if word[::-1] in playable]


def _flag(
    lexicon: Lexicon, code: str, words: Sequence[str], kind: str, remedy: str
) -> Iterator[Finding]:
    """A warning if any of the words can win, and otherwise a note."""
    if not words:
        return
    winning = [word for word in words if word not in lexicon.unplayable]
    severity: Severity = "warning" if winning else "note"
    quoted = winning or words
    listed = some([lexicon.shown(word) for word in quoted])
    if lexicon.blocklist.issuperset(quoted):
        listed = "they are spelled out in the JSON file only"
    if len(winning) == len(words):
        message = f"{counted(len(words), 'word')} {kind} can win: {listed}."
    elif winning:
        message = f"Of {len(words):,} words {kind}, {len(winning):,} can win: {listed}."
    else:
        message = f"{counted(len(words), 'word')} {kind} cannot win anyway: {listed}."
    yield Finding(code, severity, message, remedy, words)


def _entry_findings(lexicon: Lexicon) -> Iterator[Finding]:
    odd, repeats = [], defaultdict(list)
    for entry in lexicon.dictionary.entries:
        if not is_word(entry):
            odd.append(entry)
        elif lexicon.entries[entry.answer] is not entry:
            repeats[entry.answer].append(entry.line)
    if odd:
        quoted = [
            f"{lexicon.shown(answer) if answer in lexicon.blocklist else text} (line {line})"
            for text, answer, line in odd
        ]
        yield Finding(
            "non-word",
            "warning",
            f"{counted(len(odd), 'entry', 'entries')} with a digit, space or punctuation mark "
            f"cannot be spelled with tiles: {some(quoted)}.",
            "Remove them, or write them in letters alone. They were left out of every figure.",
            [entry.text for entry in odd],
        )
    if repeats:
        quoted = [f"{lexicon.shown(word)} (line {lines[0]})" for word, lines in repeats.items()]
        yield Finding(
            "duplicate",
            "note",
            f"{counted(len(repeats), 'word is', 'words are')} listed more than once, "
            f"as tiles would spell them: {some(quoted)}.",
            "Remove the repeats if you print this dictionary. Each was counted once.",
            list(repeats),
        )


def _names_and_abbreviations(lexicon: Lexicon) -> Iterator[Finding]:
    """By capitals, where the dictionary uses them; for English, also against the bundled one."""
    texts = {word: entry.text for word, entry in lexicon.entries.items()}
    names, short_forms = [], []
    lower = sum(map(str.islower, texts.values()))
    titled = sum(map(str.istitle, texts.values()))
    if 4 * lower >= len(texts) and lexicon.dictionary.lang not in _CAPITALISED_NOUNS:
        names = [word for word, text in texts.items() if len(word) > 1 and text.istitle()]
    if 2 * (lower + titled) >= len(texts):
        short_forms = [word for word, text in texts.items() if text[1:] != text[1:].lower()]
    remedy = "Remove them, unless the players agree to allow them."
    yield from _flag(lexicon, "likely-name", names, "written like a name", remedy)
    yield from _flag(
        lexicon, "likely-abbreviation", short_forms, "written like an abbreviation", remedy
    )
    english = lexicon.dictionary.lang == "en" and lexicon.rated
    if not english or lexicon.dictionary.name == BUNDLED_NAME:
        return
    explained = {entry.answer for entry in read_dictionary(None, ReadOptions()).entries}
    explained.update(names, short_forms, lexicon.blocklist)
    strangers = lexicon.commonness(word for word in lexicon.playable if word not in explained)
    yield from _flag(
        lexicon,
        "name-or-abbreviation",
        [word for word, commonness in strangers.items() if commonness >= WELL_KNOWN_ZIPF],
        "common in print but not in a standard word list (names or abbreviations, probably)",
        remedy,
    )
    if unknown := [word for word, commonness in strangers.items() if not commonness]:
        yield Finding(
            "unknown-word",
            "note",
            f"{counted(len(unknown), 'playable word is', 'playable words are')} in neither "
            f"{BUNDLED_NAME} nor wordfreq: {some(unknown)}.",
            "Check them for typing mistakes.",
            unknown,
        )


def _playable_findings(lexicon: Lexicon) -> Iterator[Finding]:
    if reversible := reversible_words(lexicon):
        pairs = [
            word if word == word[::-1] else f"{word}/{word[::-1]}"
            for word in reversible
            if word <= word[::-1] and lexicon.blocklist.isdisjoint((word, word[::-1]))
        ]
        yield Finding(
            "reversible-word",
            "note",
            f"{counted(len(reversible), 'playable word is', 'playable words are')} also a word "
            f"backwards{': ' if pairs else ''}{some(pairs)}.",
            "Nothing needs changing: the row is read both ways, so either word may be called.",
            reversible,
        )
    causes = {"missing": "not in the dictionary", "tiles": "tiles lacking", "too-long": "too long"}
    examples = example_words(lexicon)
    failed = {cause: [w for w in examples if examples[w] == why] for why, cause in causes.items()}
    if listed := [f"{some(words)} ({cause})" for cause, words in failed.items() if words]:
        yield Finding(
            "example-word",
            "warning",
            f"Words that the published rules give as examples cannot win: {'; '.join(listed)}.",
            "Add the words or their tiles, or change the examples in your leaflet.",
            [word for word, why in examples.items() if why in causes],
        )
    if lexicon.playable and lexicon.rated and len(lexicon.familiar) < FEW_FAMILIAR:
        known = f"only {len(lexicon.familiar)}" if lexicon.familiar else "none"
        yield Finding(
            "few-familiar-words",
            "warning",
            f"A child would probably know {known} of the playable words "
            f"(those used at least {10 ** (FAMILIAR_ZIPF - 3):.0f} times in a million).",
            "Add everyday short words to the dictionary, or use commoner letters.",
        )
