"""What the products made of puzzles share: a run file, from which they can be printed again."""

import dataclasses
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Generic, cast, get_args

from wordgen.products.job import Job
from wordgen.products.making import Made
from wordgen.products.product import Product, SpecType, find_product
from wordgen.products.remedies import only_working_remedies, try_out
from wordgen.products.runfile import Layout, Run, RunKind, encode_run
from wordgen.products.supply import Supply
from wordgen.products.work import grid_text
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Changes, Message, OptionName
from wordgen.support.output import File
from wordgen.support.sources import Folder
from wordgen.support.spec import Spec
from wordgen.wordsearch.puzzle import Puzzle

if TYPE_CHECKING:
    from wordgen.products.editor import Editor

RUN_FILE = ".json"


class PuzzleProduct(Product[SpecType, Run[Layout]], Generic[SpecType, Layout]):
    layout: type[Layout]  # the part of the spec that a run keeps
    noun = "puzzle"
    may_repeat = False  # whether two puzzles of a run may be the same

    def printed(self, run: Run[Layout], job: Job) -> Iterator[File]:
        """Every file but the run file."""
        raise NotImplementedError

    def settled(self, layout: Layout, puzzles: list[Puzzle]) -> Layout:
        """The layout as a run stores it. Refuses one that cannot print these puzzles, if any."""
        return layout

    def position(self, index: int) -> dict[str, int | str]:
        """Where a puzzle is to be found, if its number does not say."""
        return {}

    def editor(self) -> "type[Editor]":
        from wordgen.products.editor import Editor

        return Editor

    def new_run(self, layout: Layout, puzzles: list[Puzzle], supply: Supply) -> Run[Layout]:
        return Run(self.stem, layout, puzzles, supply.seed, supply.block, supply.allow)

    def files(self, run: Run[Layout], job: Job) -> Iterator[File]:
        yield from self.printed(run, job)
        yield RUN_FILE, encode_run(run)


def layouts() -> list[type[Spec]]:
    """What can change in each kind of run."""
    return [cast(PuzzleProduct[Any, Any], find_product(kind)).layout for kind in get_args(RunKind)]


def faults_of(run: Run[Any], job: Job) -> Iterator[Message]:
    """Each fault that the solver finds in a run's puzzles."""
    for number, puzzle in enumerate(job.progress(run.puzzles, len(run.puzzles), "Solving"), 1):
        for fault in run.faults(puzzle):
            yield Message(
                fault.code,
                "puzzle {number} ({title}): {code}: {problem}",
                number=number,
                title=puzzle.title or "untitled",
                code=fault.code,
                problem=fault.message,
            )


def repeats_in(run: Run[Any]) -> Iterator[Message]:
    """Each puzzle that is an earlier one again, where a buyer would get it twice."""
    first: dict[str, int] = {}
    for number, puzzle in enumerate(() if run.product.may_repeat else run.puzzles, 1):
        if (earlier := first.setdefault(grid_text(puzzle), number)) != number:
            text = "puzzle {number}: repeated: it has the same grid as puzzle {earlier}"
            yield Message("repeated", text, number=number, earlier=earlier)


def reprint(run: Run[Any], changes: Changes, folder: Folder, job: Job) -> Made:
    """The same puzzles with a changed layout. If it has changed, there is a new run file too."""
    product = run.product
    for name in changes:
        if name not in product.layout.options:
            raise WordgenError(
                "not-for-this-run",
                "{name} does not apply to {kind} once the puzzles are made. Leave it out.",
                field=name,
                name=OptionName(name),
                kind=run.kind,
            )
    layout = run.layout.changed(changes, folder)
    job.warnings += (warning for warning in layout.ignored() if warning.field in changes)

    def with_layout(layout: Any) -> Run[Any]:
        return dataclasses.replace(run, layout=product.settled(layout, run.puzzles))

    def attempt(changed: Any) -> None:
        if not vars(run.layout).keys() <= vars(changed).keys():
            # Leaving an option out would not undo what the run has stored.
            raise WordgenError("stored-option", "the run keeps that option.")
        try_out(product, lambda trial: with_layout(changed))

    def files() -> Iterator[File]:
        with only_working_remedies(layout, attempt):
            yield from product.printed(again, job)
        if again.layout.stored({}) != run.layout.stored({}):
            yield RUN_FILE, encode_run(again)  # for `verify` to check the new files against

    with only_working_remedies(layout, attempt):
        again = with_layout(layout)
    return Made(product, again, files())
