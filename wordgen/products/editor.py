"""One puzzle of a run being changed: a new grid, one new word, or all new words."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any

from msgspec.structs import replace

from wordgen.products.job import Job
from wordgen.products.redraw import Edit, slot_of
from wordgen.products.runfile import Run
from wordgen.products.supply import Supply
from wordgen.support.errors import WordgenError
from wordgen.words.entries import Entry, WordList
from wordgen.words.frequency import theme_familiarity
from wordgen.words.options import ReadOptions
from wordgen.words.reader import list_from_words, read_lists
from wordgen.wordsearch.draw import LEVELS, Drawer, deal
from wordgen.wordsearch.field import longest_line
from wordgen.wordsearch.generate import Request, generate
from wordgen.wordsearch.puzzle import Puzzle
from wordgen.wordsearch.swap import swap_word

_TRIES = 25  # at a grid that the run does not have yet; a tiny, full one may have no other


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
        slot = slot_of(puzzle, old) or 0
        word, entry = puzzle.words[slot], self._new_entry(new)
        if entry.answer == word.answer:
            entry = entry._replace(clue=entry.clue or word.clue)
        elif slot_of(puzzle, entry.text) is not None:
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
