"""Changing one game of an approved run, and nothing else."""

from collections.abc import Iterator, Mapping
from typing import Any

from wordgen.products.job import Job
from wordgen.products.options import COUNT, Seeded
from wordgen.products.runfile import Run
from wordgen.products.supply import Avoiding
from wordgen.support.errors import WordgenError
from wordgen.support.kinds import File, Flag, Kind, Many, Text, as_text, several
from wordgen.support.messages import Message
from wordgen.support.schema import suggest
from wordgen.support.sources import Folder, Source
from wordgen.support.spec import no_effect, option
from wordgen.words.options import ReadOptions
from wordgen.wordsearch.puzzle import Puzzle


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
            holders = [index for index in indices if slot_of(run.puzzles[index], old) is not None]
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


def slot_of(puzzle: Puzzle, text: str) -> int | None:
    """The place of a word among a puzzle's words, if it is there."""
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
        if slot_of(puzzle, word) is not None:
            text = "'{word}' is not in {where}, but {@game} {number} has it."
            return WordgenError(
                "not-listed", text, field="game", word=word, where=where, number=number
            )
    known = sorted({one.text.lower() for puzzle in run.puzzles for one in puzzle.words})
    hint = suggest(word.lower(), known)
    hint = hint if hint.startswith("Did you") else "Copy the word from the answers."
    text = "'{word}' is not a word of {where}. {hint}"
    return WordgenError("not-listed", text, field="replace", word=word, where=where, hint=hint)
