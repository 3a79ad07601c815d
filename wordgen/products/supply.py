"""Where a run's words come from: the user's lists or bundled themes, less those to avoid."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from wordgen.products.job import Job
from wordgen.products.options import Blocking, Seeded
from wordgen.products.runfile import decode_run
from wordgen.render.branded import Branded
from wordgen.render.fonts import missing_character
from wordgen.render.phrases import is_translated
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.kinds import File, Kind, Many, Text
from wordgen.support.messages import Message
from wordgen.support.sources import Folder, Source
from wordgen.support.spec import Spec, no_effect, option
from wordgen.words.blocklist import load_blocklist, offensive_words
from wordgen.words.entries import Entry, WordList
from wordgen.words.language import Language, get_language
from wordgen.words.nesting import nested_pairs
from wordgen.words.options import ReadOptions
from wordgen.words.reader import read_lists
from wordgen.words.themes import load_theme, theme_names


class _AnswersOfRuns(Kind[frozenset[str]]):
    control, metavar, many, files = "file", "RUN.json", True, True

    def parse(self, value: Any, folder: Folder) -> frozenset[str]:
        sources = Many(File(limits.RUN_FILE_BYTES)).parse(value, folder)
        return frozenset().union(*(decode_run(source).answers for source in sources))


class Avoiding(Spec, group="Words"):
    avoid: frozenset[str] = option(_AnswersOfRuns(), frozenset(), "Use no word of this run.")


class WordOptions(Blocking, Avoiding, ReadOptions, Seeded, group="Words"):
    words: tuple[Source, ...] = option(
        Many(File(folders=True)), (), "A word list, a folder of lists, or - for standard input."
    )
    theme: tuple[str, ...] = option(Many(Text("NAME")), (), "A bundled theme.")

    @property
    def other_files(self) -> list[Source]:
        """Those besides `words` that `read_as` may be about."""
        return [one for one in self.block + self.allow if isinstance(one, Source)]

    def ignored(self) -> Iterator[Message]:
        yield from super().ignored()
        for name in vars(self) if not (self.words or self.other_files) else ():
            if self.options[name].group == "Reading a list":
                yield no_effect(name, Message("", "without a file in {@words}"))


@dataclass
class Supply:
    job: Job
    seed: int = 0
    reading: ReadOptions = field(default_factory=ReadOptions)
    block: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    avoid: frozenset[str] = frozenset()  # answers that an earlier product used
    font: str = "regular"  # which may have characters that the bundled ones lack

    @classmethod
    def of(cls, spec: WordOptions, job: Job) -> "Supply":
        block, allow = spec.blocked_and_allowed(spec.lang)
        supply = cls(job, spec.seed or 0, ReadOptions.of(spec), block, allow, spec.avoid)
        if isinstance(spec, Branded):
            supply.font = spec.look().fonts.words
        supply.language()  # refuses an unknown one
        return supply

    def lists(self, spec: WordOptions) -> list[WordList]:
        """Those that the user named: files first, then themes."""
        others = [file.name for file in spec.other_files]
        return read_lists(spec.words, self.reading, others=others) + self.themes(spec.theme)

    def language(self, code: str | None = None) -> Language:
        return get_language(code or self.reading.lang or "en", self.reading.accents)

    def blocklist(self, lang: str) -> frozenset[str]:
        return load_blocklist(self.language(lang), self.block, self.allow)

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
                "themes-used-up",
                "no theme has {words} words left to draw. Give your own lists with {@words}.",
                remedies=[{"pick": None}, {"avoid": None}],
                words=words,
            )
        return usable[:count]

    def first(self, count: int | None, lists: Sequence[WordList]) -> Sequence[WordList]:
        """The lists that `count` puzzles reach."""
        if count and count < len(lists):
            self.job.warn(
                "lists-unused",
                "only the first {count} of {lists} lists are used. Raise {@count}.",
                field="count",
                count=count,
                lists=len(lists),
            )
        return lists[:count]

    def pool(self, word_list: WordList) -> list[Entry]:
        """A list's usable words. The user's own are kept even if blocked; a theme's are not."""
        entries = word_list.entries
        if self.block and word_list.theme:
            blocked = self.blocklist(word_list.lang)
            entries = [entry for entry in entries if entry.answer not in blocked]
        if self.avoid:
            avoided = [entry.text for entry in entries if entry.answer in self.avoid]
            entries = [entry for entry in entries if entry.answer not in self.avoid]
            if avoided and not word_list.theme:
                text = "left out, as used before: {words}."
                self.job.note("words-avoided", text, source=word_list.source, words=avoided)
        return entries

    def review(self, word_list: WordList, whole: bool) -> None:
        """Tell the user how a list was read and what is odd in it. `whole`: all of it is used."""
        job, source = self.job, word_list.source
        job.notes += word_list.notes
        _check_printable(word_list, self.font)
        answers = [entry.answer for entry in word_list.entries]
        offensive = offensive_words(self.language(word_list.lang), self.block, self.allow)
        for answer in sorted(offensive.intersection(answers)):
            if not word_list.theme:
                text = "{word} is on the blocklist; kept, as you listed it."
                job.warn("blocked-word", text, source=source, word=answer)
        for inner, outer in nested_pairs([e.letters for e in word_list.entries]) if whole else ():
            text = "{inner} also reads inside {outer}; each has its own place."
            job.warn("nested-word", text, source=source, inner="".join(inner), outer="".join(outer))

    def note_untranslated(self, lists: Iterable[WordList], topic: str = "puzzles") -> None:
        for lang in sorted({word_list.lang for word_list in lists}):
            if not is_translated(lang, topic):
                self.job.notes.append(untranslated(lang))


def untranslated(lang: str, field: str = "") -> Message:
    text = "the fixed text of the pages has no {language} version, so is in English."
    return Message("untranslated", text, field=field, language=get_language(lang).name)


def _check_printable(word_list: WordList, font: str) -> None:
    """Drawing would refuse such a character too, but could not say where it came from."""
    for entry in word_list.entries:
        if character := missing_character(entry.text + (entry.clue or "") + entry.fact, font):
            raise WordgenError(
                "no-glyph",
                "no font has '{character}' (U+{number:04X}), needed for '{word}'. "
                "Remove it, or give {@font} a file that has it.",
                source=word_list.source + f", line {entry.line}" * bool(entry.line),
                character=character,
                number=ord(character),
                word=entry.text[:40],
            )


def nothing_left(word_list: WordList) -> WordgenError:
    return WordgenError(
        "no-words-left", "no word is left to use. Give another list.", source=word_list.source
    )
