"""A dictionary seen through a tile set: which words can win, and why the others cannot."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Literal

from wordgen.homewords.game import Game
from wordgen.homewords.tiles import TileSet, alphabetical, shortest_word
from wordgen.words.dictionary import Dictionary, DictionaryEntry
from wordgen.words.frequency import word_frequencies, zipf
from wordgen.words.guessing import main_script
from wordgen.words.language import get_language

Reason = Literal["too-short", "too-long", "tiles"]
# Ten uses in a million words. Frequency is only a stand-in for what a child knows.
FAMILIAR_ZIPF = 4.0
EXAMPLES = ("TRY", "GYM", "SPY", "HYMN", "LYNX", "CYST")  # from the published rules


@dataclass(frozen=True)
class Lexicon:
    tile_set: TileSet
    dictionary: Dictionary
    extended: bool = False
    blocklist: frozenset[str] = frozenset()

    @property
    def lengths(self) -> range:
        return range(shortest_word(self.extended), self.tile_set.board.longest_word + 1)

    @cached_property
    def entries(self) -> dict[str, DictionaryEntry]:
        """Each word once. Of `Bill` and `bill` the common word is kept."""
        entries: dict[str, DictionaryEntry] = {}
        for entry in self.dictionary.entries:
            if is_word(entry):
                first = entries.setdefault(entry.answer, entry)
                if first is not entry and entry.text.islower() and not first.text.islower():
                    entries[entry.answer] = entry
        return entries

    @cached_property
    def script(self) -> str:
        """The alphabet of most of the dictionary, such as Latin or Greek."""
        return main_script("".join(islice(self.entries, 0, None, 1 + len(self.entries) // 1000)))

    @property
    def rated(self) -> bool:
        """Whether the language's word frequencies and blocklist can say anything of these words."""
        return self.script == get_language(self.dictionary.lang).script

    @cached_property
    def unplayable(self) -> dict[str, Reason]:
        shortest, longest = self.lengths.start, self.lengths.stop - 1
        supply = self.tile_set.letters
        letters = set(supply)
        reasons: dict[str, Reason] = {}
        for word in self.entries:
            if len(word) < shortest:
                reasons[word] = "too-short"
            elif len(word) > longest:
                reasons[word] = "too-long"
            elif not letters.issuperset(word) or (
                len(set(word)) < len(word) and any(word.count(c) > supply[c] for c in word)
            ):
                reasons[word] = "tiles"
        return reasons

    @cached_property
    def playable(self) -> list[str]:
        return sorted(self.entries.keys() - self.unplayable.keys(), key=alphabetical)

    @cached_property
    def ranked(self) -> dict[str, float]:
        """The inoffensive playable words, commonest first, with their Zipf values."""
        polite = self.commonness(word for word in self.playable if word not in self.blocklist)
        return dict(sorted(polite.items(), key=lambda item: -item[1]))

    @cached_property
    def familiar(self) -> list[str]:
        """The playable words that a child would probably know."""
        return [word for word in self.playable if self.ranked.get(word, 0) >= FAMILIAR_ZIPF]

    def commonness(self, words: Iterable[str]) -> dict[str, float]:
        lang = self.dictionary.lang
        # A look-up is slow, and most of a vast dictionary is not in the table at all.
        known = word_frequencies(lang)
        texts = {word: self.entries[word].text for word in words}
        return {
            word: zipf(text, lang) if not text.isascii() or text.lower() in known else 0.0
            for word, text in texts.items()
        }

    def example_word(self) -> str:
        """A short winning word for a diagram: a published example, or else a common one."""
        published = (word for word in ("GYM", "LYNX") if word in self.ranked)
        return next(published, None) or min(self.ranked, key=len, default="")

    def needing_only(self, vowel: str, count: int) -> list[str]:
        """The commonest winning words with no other vowel."""
        vowels = set(self.tile_set.vowels)
        return list(islice((w for w in self.ranked if vowels.intersection(w) == {vowel}), count))

    def shown(self, word: str) -> str:
        """For a page or a screen that a class may see."""
        return word[0] + "*" * (len(word) - 1) if word in self.blocklist else word

    def words_by_letter(self) -> Counter[str]:
        return Counter(letter for word in self.playable for letter in set(word))

    def game(self) -> Game:
        return Game(self.tile_set, self.playable)


def is_word(entry: DictionaryEntry) -> bool:
    """Tiles have letters only, so `it's`, `x-ray` and `4th` are not words of the game."""
    text = entry.text
    return entry.answer.isalpha() and (
        text.isalpha() or unicodedata.normalize("NFC", text).isalpha()
    )
