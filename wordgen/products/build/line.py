"""Making the products of a build file, each as if it were alone."""

import dataclasses
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from wordgen.products.build.buildfile import Listed, place_of, read_build_file
from wordgen.products.build.manifest import MANIFEST, describe_file, encode_manifest
from wordgen.products.build.proof import proof_files
from wordgen.products.job import Job, TrialPassed
from wordgen.products.making import checking_remedies, produce
from wordgen.products.options import Seeded
from wordgen.products.product import Summary
from wordgen.products.puzzles import faults_of
from wordgen.products.redraw import Edit, apply_edit
from wordgen.products.runfile import Run
from wordgen.products.supply import Avoiding
from wordgen.support.errors import WordgenError, about
from wordgen.support.kinds import several
from wordgen.support.output import File
from wordgen.support.schema import suggest
from wordgen.support.sources import Source
from wordgen.support.spec import Spec, no_effect


@dataclass
class Item:
    """A product on its way from keys to files."""

    listed: Listed
    spec: Spec
    edits: list[Edit]
    avoids: list["Item"]
    run: Any = None
    drawn: frozenset[str] = field(default_factory=frozenset)  # its words before any edit

    @property
    def summary(self) -> Summary:
        return self.listed.product.summary(self.run)

    def record(self) -> dict[str, Any]:
        """What the manifest says of it."""
        record = {"name": self.listed.name, "kind": self.listed.kind}
        if not isinstance(self.run, Run):
            return record | {"languages": list(self.summary.languages)}
        puzzles = self.run.puzzles
        edits = [f"{n}: {edit}" for n, puzzle in enumerate(puzzles, 1) for edit in puzzle.edits]
        languages = sorted({puzzle.lang for puzzle in puzzles})
        made = {"languages": languages, "seed": self.run.seed, "puzzles": len(puzzles)}
        return record | made | ({"edits": edits} if edits else {})


class ProductLine:
    """Reads the build file and all that it names at once, so that a mistake costs no wait."""

    def __init__(self, source: Source, job: Job) -> None:
        self.source, self.job = source, job
        self.name, self.seed, products, unused = read_build_file(source)
        job.warnings += (no_effect(key, "at the top, as no product takes it") for key in unused)
        self.items: list[Item] = []
        for listed in products:
            with about(place_of(source, listed.name)):
                self.items.append(self._planned(listed))

    def files(self) -> Iterator[File]:
        """Each file with its path in the folder; the manifest comes last."""
        described = []
        for path, content in self._contents():
            described.append(describe_file(path, content))
            yield path, content
        yield MANIFEST, encode_manifest(self.seed, [one.record() for one in self.items], described)

    def _contents(self) -> Iterator[File]:
        for item in self.items:
            name, job = item.listed.name, dataclasses.replace(self.job, notes=[], warnings=[])
            if deck := next(
                (one for one in self.items if one.listed.name == item.listed.deck), None
            ):
                item.spec = item.spec.with_values(deck=deck.run)
            with about(place_of(self.source, name)):
                for ending, content in _made(item, job):
                    yield f"{name}/{name}{ending}", content
            self.job.notes += (note.about(name) for note in job.notes)
            self.job.warnings += (warning.about(name) for warning in job.warnings)
        runs = {one.listed.name: one.run for one in self.items if isinstance(one.run, Run)}
        yield from proof_files(runs)

    def _planned(self, listed: Listed) -> Item:
        product, keys, folder = listed.product, dict(listed.keys), self.source.folder
        avoids: list[Item] = []
        if "avoid" in keys:
            avoids, keys["avoid"] = self._sort_avoided(several(keys["avoid"]))
        spec = product.spec().changed(keys, folder)
        if isinstance(spec, Seeded) and spec.seed is None:
            # From the name, not the place in the file, so that a new product disturbs no other.
            spec = spec.with_values(seed=zlib.crc32(f"{self.seed} {listed.name}".encode()) % 10**6)
        edits = []
        for index, written in enumerate(listed.edits):
            with about(f"`edits[{index}]`"):
                if not isinstance(spec, Avoiding):
                    raise WordgenError("no-puzzles", "it has no puzzles to edit. Remove `edits`.")
                edits.append(Edit(seed=1).changed(written, folder))
        with checking_remedies(product, spec), suppress(TrialPassed):
            product.make(spec, Job(trial=0))
        return Item(listed, spec, edits, avoids)

    def _sort_avoided(self, names: list[Any]) -> tuple[list[Item], list[Any]]:
        """The products that `avoid` names, and the run files."""
        earlier = {one.listed.name: one for one in self.items if isinstance(one.spec, Avoiding)}
        files = [name for name in names if str(name) not in earlier and name]
        for name in map(str, files):
            if not PurePosixPath(name).suffix:
                raise WordgenError(
                    "bad-value",
                    "{@avoid}: '{name}' is neither a .json run file nor a product higher in the "
                    "file. {hint}",
                    field="avoid",
                    name=name,
                    hint=suggest(name, earlier),
                )
        return [earlier[name] for name in map(str, names) if name in earlier], files


def _made(item: Item, job: Job) -> Iterator[File]:
    """Draws avoid the earlier products as first drawn, or each edit there would redo this one."""
    spec = item.spec
    if isinstance(spec, Avoiding):
        spec = spec.with_values(avoid=spec.avoid.union(*(other.drawn for other in item.avoids)))
    made = produce(item.listed.product, spec, job)
    item.run = made.run
    if isinstance(item.spec, Avoiding):
        item.drawn = made.run.answers
        _edit(item, item.spec.avoid.union(*(other.run.answers for other in item.avoids)), job)
    return made.files


def _edit(item: Item, avoid: frozenset[str], job: Job) -> None:
    for index, edit in enumerate(item.edits):
        with about(f"`edits[{index}]`"):
            for change in apply_edit(item.run, edit.with_values(avoid=edit.avoid | avoid), job):
                job.note("edited", "{change}", change=change)
    for other in item.avoids:
        _refuse_shared_words(item.run, other)
    for fault in faults_of(item.run, job) if item.edits else ():
        raise WordgenError(fault.code, "{fault}. Change its `edits`.", fault=fault)


def _refuse_shared_words(run: Run[Any], avoided: Item) -> None:
    brought_in = avoided.run.answers - avoided.drawn
    for number, puzzle in enumerate(run.puzzles, 1):
        if shared := [word.text for word in puzzle.words if word.answer in brought_in]:
            raise WordgenError(
                "word-avoided",
                "game {game} has {words}, which an edit has brought into `{other}`. Change that "
                "edit, or add one here: `replace` the word, or "
                "`{{game: {game}, new_words: true}}`.",
                game=number,
                words=shared,
                other=avoided.listed.name,
            )
