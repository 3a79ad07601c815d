"""Changing one game of an approved run, and nothing else."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any

from msgspec.structs import replace

from wordgen.products.job import Job
from wordgen.products.options import COUNT, Seeded
from wordgen.products.runfile import Run
from wordgen.products.supply import Avoiding, Supply
from wordgen.support.errors import WordgenError
from wordgen.support.kinds import File, Flag, Kind, Many, Text, as_text, several
from wordgen.support.messages import Message
from wordgen.support.schema import suggest
from wordgen.support.sources import Folder, Source
from wordgen.support.spec import no_effect, option
from wordgen.words.entries import Entry, WordList
from wordgen.words.frequency import theme_familiarity
from wordgen.words.reader import ReadOptions, list_from_words, read_lists
from wordgen.wordsearch.draw import LEVELS, Drawer, deal
from wordgen.wordsearch.field import longest_line
from wordgen.wordsearch.generate import Request, generate
from wordgen.wordsearch.puzzle import Puzzle
from wordgen.wordsearch.swap import swap_word

_TRIES = 25  # at a grid that the run does not have yet; a tiny, full one may have no other


class _Swaps(Kind[Mapping[str, str]]):
    metavar, many = "OLD=NEW", True

    def parse(self, value: Any, folder: Folder) -> dict[str, str]:
        if isinstance(value, Mapping):
            pairs = [(as_text(old), as_text(new)) for old, new in value.items()]
        else:
            pairs = [as_text(text).partition("=")[::2] for text in several(value)]
        swaps = {old.strip(): new.strip() for old, new in pairs}
        if not all(swaps) or not all(swaps.values()):
            raise ValueError("give the old word and the new, such as otter=beaver")
        if len(swaps) < len(pairs):
            raise ValueError("give one new word for each old one")
        return swaps


class Edit(Avoiding, ReadOptions, Seeded, group="The change"):
    game: tuple[int, ...] = option(
        Many(COUNT), (), "The game or puzzle, from 1: card 2, side A is game 3."
    )
    replace: Mapping[str, str] = option(
        _Swaps(), {}, "Swap a word, in that game or else wherever it is listed."
    )
    new_words: bool = option(Flag(), False, "Draw other words from the game's theme.")
    theme: str | None = option(Text("NAME"), None, "Draw the game's words from this theme.")
    words: Source | None = option(File(folders=True), None, "Draw the game's words from this list.")

    def ignored(self) -> Iterator[Message]:
        for name in vars(ReadOptions.of(self)):
            if name in ("lang", "accents"):
                yield no_effect(name, "on a puzzle that is already made")
            elif not self.words:
                yield no_effect(name, Message("", "without a file in {@words}"))


def apply_edit(run: Run[Any], edit: Edit, job: Job) -> list[str]:
    """Change the run, and return a line about each change. The run must then be solved again."""
    noun, editor = run.product.noun, run.product.editor()
    if not edit.game and not edit.replace:
        raise WordgenError("no-change", "nothing to change. Give {@game}, or {@replace}.")
    if edit.game and max(edit.game) > len(run.puzzles):
        raise WordgenError(
            "no-such-game",
            "there is no {noun} {number}. Give {@game} 1 to {count}.",
            field="game",
            noun=noun,
            number=max(edit.game),
            count=len(run.puzzles),
        )
    sources = edit.replace, edit.new_words, edit.theme is not None, edit.words is not None
    if sum(map(bool, sources)) > 1:
        text = "give only one of {@replace}, {@new_words}, {@theme} and {@words}."
        raise WordgenError("options-conflict", text)
    _refuse_malformed(run, noun)
    job.warnings += edit.ignored()
    changes = []
    for game in dict.fromkeys(edit.game) or [0]:
        if not edit.replace:
            one = editor(run, game - 1, edit, job)
            changes.append(one.with_new_words(edit) if any(sources) else one.with_new_grid())
        for old, new in edit.replace.items():
            indices = [game - 1] if game else range(len(run.puzzles))
            holders = [index for index in indices if _slot_of(run.puzzles[index], old) is not None]
            if not holders:
                raise _not_listed(run, old, f"{noun} {game}" if game else "the run")
            changes += [editor(run, index, edit, job).with_word(old, new) for index in holders]
    return changes


def _refuse_malformed(run: Run[Any], noun: str) -> None:
    """A redraw mends wrong letters, but not a puzzle that cannot be read at all."""
    for number, puzzle in enumerate(run.puzzles, 1):
        problems = [fault.message for fault in run.faults(puzzle) if fault.code == "malformed"]
        if problems or not puzzle.directions:
            raise WordgenError(
                "malformed",
                "{problem}. Use an undamaged run file.",
                source=f"{noun} {number}",
                problem=problems[0] if problems else "`directions` is empty",
            )


def _slot_of(puzzle: Puzzle, text: str) -> int | None:
    answer = puzzle.language.answer(text)
    return next(
        (
            slot
            for slot, word in enumerate(puzzle.words)
            if word.answer == answer or word.text == text
        ),
        None,
    )


def _not_listed(run: Run[Any], word: str, where: str) -> WordgenError:
    for number, puzzle in enumerate(run.puzzles, 1):
        if _slot_of(puzzle, word) is not None:
            text = "'{word}' is not in {where}, but {@game} {number} has it."
            return WordgenError(
                "not-listed", text, field="game", word=word, where=where, number=number
            )
    known = sorted({one.text.lower() for puzzle in run.puzzles for one in puzzle.words})
    hint = suggest(word.lower(), known)
    hint = hint if hint.startswith("Did you") else "Copy the word from the answers."
    text = "'{word}' is not a word of {where}. {hint}"
    return WordgenError("not-listed", text, field="replace", word=word, where=where, hint=hint)


class Editor:
    """One puzzle of a run, about to be changed. Each change returns a line that describes it.

    A product with more rules than a worksheet's overrides the members up to `review_run`.
    """

    spare_cells = 0  # by which a theme's word must be shorter than the longest line

    @property
    def markers(self) -> int:
        return 0

    @property
    def word_count(self) -> int:
        return len(self.puzzle.words)

    def check(self, new: Sequence[Entry]) -> None:
        """Refuse new words that cannot be printed."""
        for entry in new:
            if entry.length > self.longest:
                raise self._refusal(
                    "word-too-long",
                    "'{word}' has {letters} letters, and its grid holds words of up to {most}. "
                    "Choose a shorter word.",
                    word=entry.text,
                    letters=entry.length,
                    most=self.longest,
                )

    def request(self, blank: Puzzle, entries: Sequence[Entry]) -> Request:
        level = LEVELS.get(blank.difficulty)
        dealt = islice(deal(blank.directions, Random(f"{self.seed} ways")), len(entries))
        decoys = round(level.decoys * len(entries)) if level else 0
        request = Request("", entries, (self.mask,), tuple(dealt), blank, decoys)
        return replace(request, block=self.run.block, allow=self.run.allow, source=self.name)

    def review_run(self) -> None:
        """Warn of anything that the change has made worse."""

    def __init__(self, run: Run[Any], index: int, edit: Edit, job: Job) -> None:
        self.run, self.index, self.puzzle, self.job = run, index, run.puzzles[index], job
        self.name = f"{run.product.noun} {index + 1}"
        reading = ReadOptions.of(edit).with_values(
            lang=self.puzzle.lang, accents=self.puzzle.accents
        )
        self.supply = Supply(job, edit.seed or 0, reading, run.block, run.allow, edit.avoid)
        self.supply.font = run.layout.look().fonts.words
        # Counting the edits keeps a second redraw from going back to the first one's grid.
        self.seed = f"{run.seed} edit {len(self.puzzle.edits)} of {index} with {self.supply.seed}"
        self.mask = self.puzzle.mask
        self.longest = longest_line(self.mask, self.puzzle.directions)

    @cached_property
    def elsewhere(self) -> dict[str, int]:
        """The other games' answers, each with a game that has it."""
        return {
            word.answer: number
            for number, puzzle in enumerate(self.run.puzzles, 1)
            for word in puzzle.words
            if number != self.index + 1
        }

    def with_new_grid(self) -> str:
        return self._keep(self._laid_out(self._entries()), "a new grid")

    def with_word(self, old: str, new: str) -> str:
        puzzle = self.puzzle
        slot = _slot_of(puzzle, old) or 0
        word, entry = puzzle.words[slot], self._new_entry(new)
        if entry.answer == word.answer:
            entry = entry._replace(clue=entry.clue or word.clue)
        elif _slot_of(puzzle, entry.text) is not None:
            raise self._refusal(
                "listed-twice", "it already has '{word}'. Choose another word.", word=entry.text
            )
        elif entry.answer in self.supply.avoid:
            text = "'{word}' is in a run to {@avoid}. Choose another word."
            raise self._refusal("word-avoided", text, word=entry.text)
        if (
            word.clue
            and not entry.clue
            and getattr(self.run.layout, "bank", "") in ("clues", "both")
        ):
            text = "it shows clues. Write the new word as '{word}: its clue'."
            raise self._refusal("clue-missing", text, word=new)
        entries = self._entries()
        entries[slot] = entry
        self._review([entry], entries)
        swapped = swap_word(puzzle, slot, entry, self.run.faults, self.markers, Random(self.seed))
        how = "the other words stay where they were" if swapped else "it took a new grid"
        change = f"'{entry.text}' for '{word.text}'"
        return self._keep(swapped or self._laid_out(entries), f"{change}; {how}")

    def with_new_words(self, edit: Edit) -> str:
        puzzle, count, word_list = self.puzzle, self.word_count, self._list(edit)
        pool = self.supply.pool(word_list)
        if word_list.theme:
            pool = [entry for entry in pool if entry.length <= self.longest - self.spare_cells]
        if not pool or (word_list.theme and len(pool) < count):
            raise self._refusal(
                "too-few-words",
                "it takes {count:word}, and only {left} of {name} can be used. "
                "Choose another {@theme}, or give {@words}.",
                count=count,
                left=len(pool),
                name=word_list.source,
            )
        drawer = Drawer(Random(f"{self.seed} words"))
        drawer.uses.update([*self.elsewhere, *self.elsewhere, *(w.answer for w in puzzle.words)])
        if len(pool) > count:
            familiar = LEVELS[puzzle.difficulty].familiar if puzzle.difficulty in LEVELS else 0
            pool = (
                drawer.draw_card(pool, count, puzzle.lang, self.markers, familiar)
                if self.markers
                else drawer.draw(pool, count, puzzle.lang, familiar)
            )
        if len(pool) < count:
            text = "{name} has {words:word}, and has room for {room}."
            self.job.warn("few-words", text, name=self.name, words=len(pool), room=count)
        self.job.notes += word_list.notes
        self._review(pool, pool)
        title = puzzle.title if edit.new_words else word_list.title
        self.puzzle = replace(puzzle, title=title, theme=word_list.theme)
        words = ", ".join(entry.text for entry in pool)
        return self._keep(self._laid_out(pool), f"a new grid with {words}")

    def _list(self, edit: Edit) -> WordList:
        if edit.words is None:
            if edit.theme is None and not self.puzzle.theme:
                text = "it was made from a list of your own. Give it again with {@words}."
                raise self._refusal("no-theme", text)
            return self.supply.themes([self.puzzle.theme if edit.theme is None else edit.theme])[0]
        lists = read_lists([edit.words], self.supply.reading)
        if len(lists) > 1:
            text = "{name} holds {count} lists. Give {@words} just one."
            raise self._refusal("several-lists", text, name=edit.words.name, count=len(lists))
        return lists[0]

    def _new_entry(self, word: str) -> Entry:
        entries = list_from_words([word], self.supply.reading).entries
        if len(entries) != 1:
            text = "'{word}' is not one word or phrase. Give {@replace} just one."
            raise self._refusal("several-words", text, word=word)
        return entries[0]

    def _entries(self) -> list[Entry]:
        known = theme_familiarity(self.puzzle.lang) if self.puzzle.theme else {}
        return [word.entry._replace(familiarity=known.get(word.text)) for word in self.puzzle.words]

    def _review(self, new: Sequence[Entry], entries: Sequence[Entry]) -> None:
        self.check(new)
        self.supply.review(WordList("", list(entries), self.puzzle.lang, self.name), whole=True)

    def _laid_out(self, entries: Sequence[Entry]) -> Puzzle:
        request = self.request(replace(self.puzzle, grid=[], words=[], figures=None), entries)
        for attempt in range(_TRIES):
            drawn = generate(replace(request, seed=f"{self.seed} try {attempt}"))
            if all(drawn.grid != other.grid for other in self.run.puzzles):
                return drawn
        raise self._refusal("no-fit", "no other grid was found for its words. Change a word.")

    def _keep(self, puzzle: Puzzle, change: str) -> str:
        puzzle.edits = (*self.puzzle.edits, f"{change} (seed {self.supply.seed})")
        self.run.puzzles[self.index] = puzzle
        self.review_run()
        position = self.run.product.position(self.index).items()
        place = ", ".join(f"{name} {value}" for name, value in position) or puzzle.title
        return f"{self.name.capitalize()}{f' ({place})' if place else ''}: {change}."

    def _refusal(self, code: str, text: str, **values: Any) -> WordgenError:
        return WordgenError(code, text, source=self.name, **values)
