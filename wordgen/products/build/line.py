"""Making the products of a build file, each as if it were alone."""

import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wordgen.products.build.manifest import MANIFEST, describe_file, encode_manifest
from wordgen.products.build.orders import beside, card_run, plan_run
from wordgen.products.build.proof import proof_files
from wordgen.products.build.spec import KINDS, KitSpec, Product, read_build_file, several
from wordgen.products.cards.deck import open_deck
from wordgen.products.cards.files import printing_advice
from wordgen.products.job import Job
from wordgen.products.kit.make import kit_files, open_kit
from wordgen.products.kit.pages.plan import Kit
from wordgen.products.redraw import Edit, apply_edit
from wordgen.products.runfile import Run, load_run
from wordgen.products.runs import run_files
from wordgen.render.cutting import check_kerf
from wordgen.support.errors import WordgenError
from wordgen.support.output import File
from wordgen.support.parallel import Progress
from wordgen.support.schema import suggest
from wordgen.support.wording import counted
from wordgen.words.options import ReadOptions

_KEYS = {key for model in (*KINDS.values(), Edit) for key in model.__struct_fields__}


@dataclass
class Made:
    """A product on its way from keys to files."""

    product: Product
    job: Job
    run: Run
    fill: Callable[[], None] | None = None
    kit: Kit | None = None
    avoids: list["Made"] = field(default_factory=list)
    drawn: frozenset[str] = frozenset()  # its words before any edit

    def summary(self) -> str:
        name, count = self.product.name, len(self.run.puzzles)
        if self.kit:
            return f"{name}: the kit."
        noun = {"cards": "game", "book": "puzzle", "sheets": "worksheet"}[self.run.kind]
        line = f"{name}: {counted(count, noun)}, seed {self.job.seed}."
        if self.run.kind == "cards" and "press" in self.run.layout:
            return "\n    ".join([line, *printing_advice(open_deck(self.run))[:-1]])
        return line

    def entry(self) -> dict[str, Any]:
        """What the manifest says of it."""
        entry: dict[str, Any] = {"name": self.product.name, "kind": self.product.spec.kind}
        if self.kit:
            return entry | {"languages": [self.kit.lang]}
        puzzles = self.run.puzzles
        edits = [f"{n}: {edit}" for n, puzzle in enumerate(puzzles, 1) for edit in puzzle.edits]
        languages = sorted({puzzle.lang for puzzle in puzzles})
        entry |= {"languages": languages, "seed": self.job.seed, "puzzles": len(puzzles)}
        return entry | ({"edits": edits} if edits else {})


class Line:
    """Reads the build file and all that it names at once, so that a mistake costs no wait."""

    def __init__(
        self,
        path: Path,
        jobs: int | None,
        progress: Progress,
    ) -> None:
        self.path, self.folder = path, path.parent
        self.name, self.seed, products = read_build_file(path)
        self.made: list[Made] = []
        for product in products:
            with self._blaming(product):
                self.made.append(self._plan(product, Job(jobs=jobs, progress=progress)))

    @property
    def notes(self) -> list[str]:
        return [f"{m.product.name}: {_as_keys(t)}" for m in self.made for t in m.job.notes]

    @property
    def warnings(self) -> list[str]:
        return [f"{m.product.name}: {_as_keys(t)}" for m in self.made for t in m.job.warnings]

    def files(self) -> Iterator[File]:
        """Each file with its path in the folder; the manifest comes last."""
        listed = []
        for path, content in self._contents():
            listed.append(describe_file(path, content))
            yield path, content
        products = [made.entry() for made in self.made]
        yield MANIFEST, encode_manifest(self.seed, products, listed)

    def _contents(self) -> Iterator[File]:
        for made in self.made:
            name, spec = made.product.name, made.product.spec
            with self._blaming(made.product):
                if isinstance(spec, KitSpec):
                    assert made.kit
                    files = kit_files(made.kit, spec.kerf)
                else:
                    self._make(made, spec.edits)
                    files = run_files(made.run, made.job)
                for suffix, content in files:
                    yield f"{name}/{name}{suffix}", content
        yield from proof_files({made.product.name: made.run for made in self.made})

    def _plan(self, product: Product, job: Job) -> Made:
        spec = product.spec
        if isinstance(spec, KitSpec):
            check_kerf(spec.kerf)
            job.reading = ReadOptions(spec.lang)
            run = card_run(spec, product.keys, self.folder)
            return Made(product, job, run, kit=open_kit(run, job, spec.solid_markers))
        # From the name, not the place in the file, so that a new product disturbs no other.
        own_seed = zlib.crc32(f"{self.seed} {product.name}".encode()) % 10**6
        job.seed = own_seed if spec.seed is None else spec.seed
        made = Made(product, job, *plan_run(spec, product.keys, job, self.folder))
        earlier = {other.product.name: other for other in self.made if not other.kit}
        for name in several(spec.avoid):
            if name in earlier:
                made.avoids.append(earlier[name])
            elif Path(name).suffix:
                job.avoid |= load_run(beside(self.folder, name)).answers
            else:
                raise WordgenError(
                    f"`avoid`: '{name}' is neither a .json run file nor a product higher in the "
                    f"file. {suggest(name, earlier)}"
                )
        return made

    def _make(self, made: Made, edits: Iterable[Edit]) -> None:
        """Draws avoid the earlier products as first drawn, or each edit there would redo this."""
        job, run, from_files = made.job, made.run, made.job.avoid
        job.avoid = from_files.union(*(other.drawn for other in made.avoids))
        assert made.fill
        made.fill()
        made.drawn = run.answers
        job.avoid = from_files.union(*(other.run.answers for other in made.avoids))
        for index, edit in enumerate(edits):
            try:
                job.notes += apply_edit(run, edit, job, self.folder)
            except WordgenError as error:
                raise WordgenError(f"`edits[{index}]`: {error}") from None
        for other in made.avoids:
            _refuse_shared_words(run, other)
        for number, puzzle in enumerate(run.puzzles, 1):
            if puzzle.edits and (faults := run.faults(puzzle)):
                raise WordgenError(f"puzzle {number}: {faults[0].message}. Change its `edits`.")

    @contextmanager
    def _blaming(self, product: Product) -> Iterator[None]:
        try:
            yield
        except WordgenError as error:
            where = f"{self.path}, product `{product.name}`"
            raise WordgenError(f"{where}: {_as_keys(str(error))}") from None


def _refuse_shared_words(run: Run, avoided: Made) -> None:
    brought_in = avoided.run.answers - avoided.drawn
    for number, puzzle in enumerate(run.puzzles, 1):
        if shared := [word.text for word in puzzle.words if word.answer in brought_in]:
            raise WordgenError(
                f"game {number} has {', '.join(shared)}, which an edit has brought into "
                f"`{avoided.product.name}`. Change that edit, or add one here: `replace` the "
                f"word, or `{{game: {number}, new_words: true}}`."
            )


def _as_keys(message: str) -> str:
    """Messages name options, such as --large-print; here the reader has keys to change."""

    def as_key(match: re.Match[str]) -> str:
        key = (match[1] or "").replace("-", "_")
        return f"`{key}`" if key in _KEYS else match[0]

    return re.sub(r"`[^`]*`|(?<!\S)--([a-z][a-z-]*)", as_key, message)
