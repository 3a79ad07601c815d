"""What in a dictionary would start an argument, or embarrass a teacher."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from wordgen.homewords.cleaning import faulty_words
from wordgen.homewords.lexicon import EXAMPLES, Lexicon, is_word
from wordgen.homewords.review.findings import Finding, some
from wordgen.homewords.simulation import PlaySummary
from wordgen.support.messages import Message
from wordgen.words.dictionary import BUNDLED_NAME, bundled_words

FEW_FAMILIAR = 100
_CLEAN = Message("", "Use {@clean} to leave them out; {@allow} keeps any that you want.")
# For each fault that cleaning removes: its finding, and what such words are.
_FAULTS = {
    "no-vowel": ("no-vowel-word", "with no vowel"),
    "offensive": ("offensive-word", "that may offend"),
    "name": ("likely-name", "written like a name"),
    "abbreviation": ("likely-abbreviation", "written like an abbreviation"),
    "not-a-word": ("name-or-abbreviation", "known only as a name or an abbreviation"),
}


def dictionary_findings(lexicon: Lexicon, play: PlaySummary | None) -> Iterator[Finding]:
    for note in lexicon.dictionary.notes:
        message = Message("dictionary-reading", "{note}", note=note)
        yield Finding("note", message, "Check that this is what you meant.")
    if not lexicon.rated:
        yield unrated_finding(lexicon)
    faults = faulty_words(lexicon)
    faults["no-vowel"] = [word for word in faults["no-vowel"] if len(word) > 2]
    for fault, (code, kind) in _FAULTS.items():
        if faults[fault]:
            yield _faulty(lexicon, code, kind, faults[fault], play)
    yield from _entry_findings(lexicon)
    yield from _unknown_words(lexicon, {word for words in faults.values() for word in words})
    yield from _playable_findings(lexicon)


def unrated_finding(lexicon: Lexicon) -> Finding:
    return Finding(
        "warning",
        Message(
            "unrated-words",
            "The dictionary is in the {script} alphabet but was read as {language}, "
            "so no familiar or offensive word could be found.",
            script=lexicon.script,
            language=lexicon.tile_set.language.name,
        ),
        Message(
            "",
            "Set `lang` in the tile set. If wordgen lacks the language, give your own lists to "
            "{@block} and {@children}.",
        ),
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
    spellings = set(lexicon.spelled.values())
    return [word for word in lexicon.playable if lexicon.spelled[word][::-1] in spellings]


def _faulty(
    lexicon: Lexicon, code: str, kind: str, words: Sequence[str], play: PlaySummary | None
) -> Finding:
    """A warning if any of the words can win, and otherwise a note."""
    won = play.wins_by_word if play else {}
    winning = sorted((w for w in words if w in lexicon.spelled), key=lambda w: -won.get(w, 0))
    quoted = winning or words
    listed = some([lexicon.shown(word) for word in quoted])
    if lexicon.blocklist.issuperset(quoted):
        listed = "they are spelled out in the JSON file only"
    if not winning:
        message = Message(
            code,
            "{n:word} {kind} cannot win anyway: {listed}.",
            n=len(words),
            kind=kind,
            listed=listed,
        )
        return Finding("note", message, _CLEAN, words)
    message = Message(
        code, "{n:word} {kind} can win: {listed}.", n=len(winning), kind=kind, listed=listed
    )
    effect = sum(won.get(word, 0) for word in winning) / play.games if play else None
    return Finding("warning", message, _CLEAN, words, effect)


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
            "warning",
            Message(
                "non-word",
                "{count:entry/entries} with a digit, space or punctuation mark cannot be spelled "
                "with tiles, and no figure counts them: {listed}.",
                count=len(odd),
                listed=some(quoted),
            ),
            Message("", "Write them in letters alone, or use {@clean} to leave them out."),
            [entry.text for entry in odd],
        )
    if repeats:
        quoted = [f"{lexicon.shown(word)} (line {lines[0]})" for word, lines in repeats.items()]
        yield Finding(
            "note",
            Message(
                "duplicate",
                "{count:word is/words are} listed more than once, as tiles would spell them: "
                "{listed}.",
                count=len(repeats),
                listed=some(quoted),
            ),
            "Each was counted once, so nothing needs changing.",
            list(repeats),
        )


def _unknown_words(lexicon: Lexicon, explained: set[str]) -> Iterator[Finding]:
    """For English: words that look like typing mistakes."""
    english = lexicon.dictionary.lang == "en" and lexicon.rated
    if not english or lexicon.dictionary.name == BUNDLED_NAME:
        return
    explained = explained.union(lexicon.tile_set.language.answers(bundled_words()))
    strangers = lexicon.commonness(word for word in lexicon.playable if word not in explained)
    if unknown := [word for word, commonness in strangers.items() if not commonness]:
        message = Message(
            "unknown-word",
            "{count:playable word is/playable words are} in neither {name} nor wordfreq: {listed}.",
            count=len(unknown),
            name=BUNDLED_NAME,
            listed=some(unknown),
        )
        yield Finding("note", message, "Check them for typing mistakes.", unknown)


def _playable_findings(lexicon: Lexicon) -> Iterator[Finding]:
    if reversible := reversible_words(lexicon):
        mirrors = {word: "".join(lexicon.spelled[word][::-1]) for word in reversible}
        pairs = [
            word if word == mirror else f"{word}/{mirror}"
            for word, mirror in mirrors.items()
            if word <= mirror and lexicon.blocklist.isdisjoint((word, mirror))
        ]
        yield Finding(
            "note",
            Message(
                "reversible-word",
                "{count:playable word is/playable words are} also a word backwards{listed}.",
                count=len(reversible),
                listed=": " * bool(pairs) + some(pairs),
            ),
            "Nothing needs changing: the row is read both ways, so either word may be called.",
            reversible,
        )
    causes = {"missing": "not in the dictionary", "tiles": "tiles lacking", "too-long": "too long"}
    examples = example_words(lexicon)
    failed = {cause: [w for w in examples if examples[w] == why] for why, cause in causes.items()}
    if listed := [f"{some(words)} ({cause})" for cause, words in failed.items() if words]:
        yield Finding(
            "warning",
            Message(
                "example-word",
                "Words that the published rules give as examples cannot win: {listed}.",
                listed="; ".join(listed),
            ),
            "Add the words or their tiles, or change the examples in your leaflet.",
            [word for word, why in examples.items() if why in causes],
        )
    if lexicon.playable and lexicon.rated and len(lexicon.familiar) < FEW_FAMILIAR:
        yield Finding(
            "warning",
            Message(
                "few-familiar-words",
                "A child would probably know {known} of the playable words.",
                known=f"only {len(lexicon.familiar)}" if lexicon.familiar else "none",
            ),
            Message(
                "",
                "Add everyday short words, use commoner letters, or give {@children} the words "
                "that your players know.",
            ),
        )
