"""Finding the words of a dictionary that should not count, and leaving them out."""

from collections.abc import Collection
from dataclasses import replace

from wordgen.homewords.lexicon import Lexicon, english_list, is_word

# Why a word goes. One with several faults is put under the first.
REASONS = ("non-word", "offensive", "abbreviation", "name", "not-a-word", "no-vowel", "unfamiliar")
FAULTS = REASONS[:-1]
CAPITALISED_NOUNS = ("de",)  # languages in which a capital does not mark a name


def faulty_words(lexicon: Lexicon) -> dict[str, list[str]]:
    """The words with each fault but the first, in the dictionary's order.

    Capitals show names and abbreviations only in a list that mostly has none. English ones are
    also known in any case, and are then `not-a-word`.
    """
    texts = {w: entry.text for w, entry in lexicon.entries.items() if w not in lexicon.allowed}
    faults: dict[str, list[str]] = {fault: [] for fault in FAULTS[1:]}
    faults["offensive"] = [word for word in texts if word in lexicon.blocklist]
    lower, titled = (sum(map(test, texts.values())) for test in (str.islower, str.istitle))
    if 2 * (lower + titled) >= len(texts):
        faults["abbreviation"] = [w for w, text in texts.items() if text[1:] != text[1:].lower()]
    if 4 * lower >= len(texts) and lexicon.dictionary.lang not in CAPITALISED_NOUNS:
        faults["name"] = [word for word, text in texts.items() if text.istitle() and len(word) > 1]
    if lexicon.dictionary.lang == "en":
        others = english_list("not-words").difference(faults["abbreviation"], faults["name"])
        faults["not-a-word"] = [word for word in texts if word in others]
    tile_set = lexicon.tile_set
    # A vowel that is on no tile, such as Swedish Å in an English set, is still a vowel.
    vowels = set(tile_set.vowels) | set(tile_set.language.vowels).difference(tile_set.letters)
    if not all(map(vowels.isdisjoint, texts)):  # otherwise the fault is in the list of vowels
        faults["no-vowel"] = list(filter(vowels.isdisjoint, texts))
    return faults


def cleaned(lexicon: Lexicon, reasons: Collection[str] = FAULTS) -> Lexicon:
    """Each word once, without those that go for these `reasons`. Its `removed` lists them."""
    going = faulty_words(lexicon)
    if "unfamiliar" in reasons:
        kept = lexicon.allowed.union(lexicon.familiar_among(lexicon.entries))
        going["unfamiliar"] = [word for word in lexicon.entries if word not in kept]
    entries = dict(lexicon.entries)
    removed = {"non-word": [e.text for e in lexicon.dictionary.entries if not is_word(e)]}
    for reason in REASONS[1:]:
        if reason in reasons:
            removed[reason] = [entries.pop(word).text for word in going[reason] if word in entries]
    return replace(
        lexicon,
        dictionary=replace(lexicon.dictionary, entries=list(entries.values())),
        removed={reason: texts for reason, texts in removed.items() if texts},
    )
