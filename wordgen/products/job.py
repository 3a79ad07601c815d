"""What every product is made with: its words, seed and blocklist, and a way to tell the user."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

from wordgen.render.phrases import is_translated
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.parallel import Progress, no_progress
from wordgen.words.entries import Entry, WordList
from wordgen.words.language import Language, get_language
from wordgen.words.nesting import nested_pairs
from wordgen.words.options import ReadOptions
from wordgen.words.themes import load_theme, theme_names
from wordgen.wordsearch.generate import blocklist_for


@dataclass
class Job:
    seed: int = 0
    jobs: int | None = 1
    reading: ReadOptions = field(default_factory=ReadOptions)
    block: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    avoid: frozenset[str] = frozenset()  # answers that an earlier product used
    progress: Progress = no_progress
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def language(self, code: str | None = None) -> Language:
        return get_language(code or self.reading.lang or "en", self.reading.accents)

    def blocklist(self, lang: str) -> frozenset[str]:
        return blocklist_for(lang, self.reading.accents, self.block, self.allow)

    def themes(self, names: Sequence[str]) -> list[WordList]:
        return [load_theme(name, self.language()) for name in names]

    def any_themes(self, count: int, words: int) -> list[WordList]:
        """Up to `count` different themes that each still have `words` words, least used first."""
        names = theme_names(self.language().code)
        Random(f"{self.seed} themes").shuffle(names)
        themes = self.themes(names if self.avoid or self.block else names[:count])
        themes.sort(key=lambda theme: sum(e.answer in self.avoid for e in theme.entries) // 8)
        if not (usable := [theme for theme in themes if len(self.pool(theme)) >= words]):
            raise WordgenError(
                f"no theme has {words} words left to draw. Ask for fewer words, avoid fewer "
                "earlier runs, or give your own lists with --words."
            )
        return usable[:count]

    def first(self, count: int | None, lists: Sequence[WordList]) -> Sequence[WordList]:
        """The lists that `count` puzzles reach."""
        if count and count < len(lists):
            self.warnings.append(
                f"only the first {count} of {len(lists)} lists are used. Raise --count."
            )
        return lists[:count]

    def pool(self, word_list: WordList) -> list[Entry]:
        """A list's usable words. The user's own are kept even if blocked; a theme's are not."""
        entries = word_list.entries
        if self.block and theme_of(word_list):
            blocked = self.blocklist(word_list.lang)
            entries = [entry for entry in entries if entry.answer not in blocked]
        if self.avoid:
            avoided = [entry.text for entry in entries if entry.answer in self.avoid]
            entries = [entry for entry in entries if entry.answer not in self.avoid]
            if avoided and not theme_of(word_list):
                self.notes.append(
                    f"{word_list.source}: left out, as used before: {', '.join(avoided)}."
                )
        return entries

    def review(self, word_list: WordList, whole: bool) -> None:
        """Tell the user how a list was read and what is odd in it. `whole`: all of it is used."""
        self.notes += word_list.notes
        answers = [entry.answer for entry in word_list.entries]
        for answer in sorted(self.blocklist(word_list.lang).intersection(answers)):
            if not theme_of(word_list):
                self.warnings.append(
                    f"{word_list.source}: {answer} is on the blocklist; kept, as you listed it."
                )
        for inner, outer in nested_pairs(answers) if whole else ():
            self.warnings.append(
                f"{word_list.source}: {inner} also reads inside {outer}; each has its own place."
            )

    def note_untranslated(self, lists: Iterable[WordList], topic: str = "puzzles") -> None:
        for lang in sorted({word_list.lang for word_list in lists}):
            if not is_translated(lang, topic):
                name = get_language(lang).name
                self.notes.append(
                    f"the fixed text of the pages has no {name} version, so is in English."
                )


def theme_of(word_list: WordList) -> str:
    """The bundled theme's name, or "" for the user's own list."""
    bundled = word_list.entries and word_list.entries[0].familiarity is not None
    return word_list.source.removeprefix("theme ") if bundled else ""


def check_count(count: int) -> None:
    if not 1 <= count <= limits.PUZZLES:
        raise WordgenError(f"--count is {count}. Ask for 1 to {limits.PUZZLES:,} puzzles a run.")
