"""Changing one game of an approved run, and nothing else."""

import dataclasses
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from random import Random
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from wordgen.products.cards.deck import open_deck
from wordgen.products.cards.make import check_words, game_request, review_games
from wordgen.products.job import Job, theme_of
from wordgen.products.runfile import Run
from wordgen.support.errors import WordgenError
from wordgen.support.schema import Strict, suggest
from wordgen.words.entries import Entry, WordList
from wordgen.words.frequency import theme_familiarity
from wordgen.words.language import get_language
from wordgen.words.reader import ReadOptions, list_from_words, read_lists
from wordgen.wordsearch.draw import LEVELS, Drawer, deal
from wordgen.wordsearch.field import longest_line
from wordgen.wordsearch.generate import Request, generate
from wordgen.wordsearch.puzzle import Puzzle, Word
from wordgen.wordsearch.swap import swap_word

Seed = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
_TRIES = 25  # at a grid that the run does not have yet; a tiny, full one may have no other


class Edit(Strict, frozen=True):
    """One change, as the options of `wordgen redraw` or a build file give it."""

    game: int | None = None  # from 1
    replace: dict[str, str] = {}  # noqa: RUF012
    new_words: bool = False
    theme: str | None = None
    words: str | None = None
    seed: Seed = 1


def apply_edit(run: Run, edit: Edit, job: Job, folder: Path = Path()) -> list[str]:
    """Change the run, and return a line about each change. Files are looked for in `folder`."""
    noun = "game" if run.kind == "cards" else "puzzle"
    if edit.game is not None and not 1 <= edit.game <= len(run.puzzles):
        raise WordgenError(f"there is no {noun} {edit.game}. Give --game 1 to {len(run.puzzles)}.")
    sources = edit.replace, edit.new_words, edit.theme is not None, edit.words is not None
    if sum(map(bool, sources)) > 1:
        raise WordgenError("give only one of --replace, --new-words, --theme and --words.")
    _refuse_malformed(run, noun)
    if not edit.replace:
        if edit.game is None:
            raise WordgenError("an edit needs --game, or --replace. Give one.")
        game = _Game(run, edit.game - 1, edit.seed, job)
        return [game.with_new_words(edit, folder) if any(sources) else game.with_new_grid()]
    indices = range(len(run.puzzles)) if edit.game is None else [edit.game - 1]
    changes = []
    for old, new in edit.replace.items():
        holders = [index for index in indices if _slot_of(run.puzzles[index], old) is not None]
        if not holders:
            raise _not_listed(run, old, f"{noun} {edit.game}" if edit.game else "the run")
        changes += [_Game(run, index, edit.seed, job).with_word(old, new) for index in holders]
    return changes


def _refuse_malformed(run: Run, noun: str) -> None:
    """A redraw mends wrong letters, but not a puzzle that cannot be read at all."""
    for number, puzzle in enumerate(run.puzzles, 1):
        problems = [fault.message for fault in run.faults(puzzle) if fault.code == "malformed"]
        if problems or not puzzle.directions:
            problem = problems[0] if problems else "`directions` is empty"
            raise WordgenError(f"{noun} {number}: {problem}. Use an undamaged run file.")


def _slot_of(puzzle: Puzzle, text: str) -> int | None:
    answer = get_language(puzzle.lang, puzzle.accents).answer(text)
    return next((slot for slot, word in enumerate(puzzle.words) if word.answer == answer), None)


def _not_listed(run: Run, text: str, where: str) -> WordgenError:
    for number, puzzle in enumerate(run.puzzles, 1):
        if _slot_of(puzzle, text) is not None:
            return WordgenError(f"'{text}' is not in {where}. Use --game {number}, which has it.")
    known = sorted({word.text.lower() for puzzle in run.puzzles for word in puzzle.words})
    hint = suggest(text.lower(), known)
    hint = hint if hint.startswith("Did you") else "Copy the word from the answers."
    return WordgenError(f"'{text}' is not a word of {where}. {hint}")


class _Game:
    """One game of a run, about to be changed. Each change returns a line that describes it."""

    def __init__(self, run: Run, index: int, seed: int, job: Job) -> None:
        self.run, self.index, self.puzzle = run, index, run.puzzles[index]
        self.name = f"{'game' if run.kind == 'cards' else 'puzzle'} {index + 1}"
        reading = ReadOptions(self.puzzle.lang, self.puzzle.accents)
        self.job = dataclasses.replace(
            job, seed=seed, reading=reading, block=run.block, allow=run.allow
        )
        # Counting the edits keeps a second redraw from going back to the first one's grid.
        self.seed = f"{run.seed} edit {len(self.puzzle.edits)} of {index} with {seed}"
        self.template = open_deck(run).template if run.kind == "cards" else None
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
        return self._keep(self._laid_out(self._entries(self.puzzle.words)), "a new grid")

    def with_word(self, old: str, new: str) -> str:
        puzzle, job = self.puzzle, self.job
        slot = _slot_of(puzzle, old) or 0
        word, entry = puzzle.words[slot], self._new_entry(new)
        if entry.answer == word.answer:
            entry = entry._replace(clue=entry.clue or word.clue)
        elif _slot_of(puzzle, entry.text) is not None:
            raise WordgenError(f"{self.name} already has '{entry.text}'. Choose another word.")
        elif entry.answer in job.avoid:
            raise WordgenError(f"'{entry.text}' is in a run to --avoid. Choose another word.")
        if word.clue and not entry.clue and self.run.layout.get("bank") == "clues":
            raise WordgenError(f"{self.name} shows clues. Write the new word as '{new}: its clue'.")
        entries = self._entries(puzzle.words)
        entries[slot] = entry
        self._review([entry], entries)
        markers = self.template.markers if self.template else 0
        blocklist = job.blocklist(puzzle.lang)
        swapped = swap_word(puzzle, slot, entry, blocklist, markers, Random(self.seed))
        how = "the other words stay where they were" if swapped else "it took a new grid"
        change = f"'{entry.text}' for '{word.text}'"
        return self._keep(swapped or self._laid_out(entries), f"{change}; {how}")

    def with_new_words(self, edit: Edit, folder: Path) -> str:
        puzzle, job = self.puzzle, self.job
        word_list = self._list(edit, folder)
        pool = job.pool(word_list)
        if theme_of(word_list):
            pool = [e for e in pool if len(e.answer) <= self.longest - 2 * bool(self.template)]
        count = self.template.rim.slots if self.template else len(puzzle.words)
        if not pool or (theme_of(word_list) and len(pool) < count):
            raise WordgenError(
                f"{word_list.source}: only {len(pool)} of its words can be used, and {self.name} "
                f"takes {count}. Choose another --theme, or give --words."
            )
        drawer = Drawer(Random(f"{self.seed} words"))
        drawer.uses.update([*self.elsewhere, *self.elsewhere, *(w.answer for w in puzzle.words)])
        if len(pool) > count:
            familiar = LEVELS[puzzle.difficulty].familiar if puzzle.difficulty in LEVELS else 0
            letters = max(sum(len(word.answer) for word in puzzle.words), 5 * count)
            pool = drawer.draw(pool, count, puzzle.lang, familiar, letters)
        if len(pool) < count:
            job.warnings.append(f"{self.name} has {len(pool)} words, and has room for {count}.")
        job.notes += word_list.notes
        self._review(pool, pool)
        title = puzzle.title if edit.new_words else word_list.title
        self.puzzle = replace(puzzle, title=title, theme=theme_of(word_list))
        words = ", ".join(entry.text for entry in pool)
        return self._keep(self._laid_out(pool), f"a new grid with {words}")

    def _list(self, edit: Edit, folder: Path) -> WordList:
        if edit.words is None:
            if edit.theme is None and not self.puzzle.theme:
                raise WordgenError(
                    f"{self.name} was made from a list of your own. Give it again with --words."
                )
            return self.job.themes([self.puzzle.theme if edit.theme is None else edit.theme])[0]
        lists = read_lists([str(folder / edit.words)], self.job.reading)
        if len(lists) > 1:
            raise WordgenError(f"{edit.words} holds {len(lists)} lists. Give --words just one.")
        return lists[0]

    def _new_entry(self, text: str) -> Entry:
        entries = list_from_words([text], self.job.reading).entries
        if len(entries) != 1:
            raise WordgenError(f"'{text}' is not one word or phrase. Give --replace just one.")
        return entries[0]

    def _entries(self, words: Sequence[Word]) -> list[Entry]:
        known = theme_familiarity(self.puzzle.lang) if self.puzzle.theme else {}
        return [Entry(word.text, word.answer, word.clue, known.get(word.text)) for word in words]

    def _review(self, new: Sequence[Entry], entries: Sequence[Entry]) -> None:
        """Refuse new words that cannot be printed, and warn of doubtful ones."""
        lang = self.puzzle.lang
        if self.template:
            check_words(new, self.template, lang, self.name)
        for entry in new:
            if len(entry.answer) > self.longest:
                raise WordgenError(
                    f"{self.name}: '{entry.text}' has {len(entry.answer)} letters, and its grid "
                    f"holds words of up to {self.longest}. Choose a shorter word."
                )
            if self.template and (number := self.elsewhere.get(entry.answer)):
                self.job.warnings.append(f"{self.name}: '{entry.text}' is also in game {number}.")
        plain = [entry._replace(familiarity=None) for entry in entries]  # so not taken for a theme
        self.job.review(WordList("", plain, lang, self.name), whole=True)

    def _laid_out(self, entries: Sequence[Entry]) -> Puzzle:
        puzzle, job = self.puzzle, self.job
        blank = replace(puzzle, grid=[], words=[], figures=None)
        if self.template:
            request = game_request(blank, entries, self.template, job, self.index, self.name)
        else:
            level = LEVELS.get(puzzle.difficulty)
            dealt = islice(deal(puzzle.directions, Random(f"{self.seed} ways")), len(entries))
            decoys = round(level.decoys * len(entries)) if level else 0
            request = Request("", entries, (self.mask,), tuple(dealt), blank, decoys)
            request = replace(request, block=job.block, allow=job.allow, source=self.name)
        for attempt in range(_TRIES):
            drawn = generate(replace(request, seed=f"{self.seed} try {attempt}"))
            if all(drawn.grid != other.grid for other in self.run.puzzles):
                return drawn
        raise WordgenError(f"{self.name}: no other grid was found for its words. Change a word.")

    def _keep(self, puzzle: Puzzle, change: str) -> str:
        puzzle.edits = (*self.puzzle.edits, f"{change} (seed {self.job.seed})")
        self.run.puzzles[self.index] = puzzle
        place = puzzle.title
        if self.template:
            review_games(self.run.puzzles, self.job)
            place = f"card {self.index // 2 + 1}, side {'AB'[self.index % 2]}"
        return f"{self.name.capitalize()}{f' ({place})' if place else ''}: {change}."
