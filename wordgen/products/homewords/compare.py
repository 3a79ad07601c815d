"""Two designs side by side, as a product."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from wordgen.homewords.paired import Difference, differences
from wordgen.homewords.review.findings import as_data
from wordgen.products.homewords.inputs import TILE_SET
from wordgen.products.homewords.outputs import json_file, pdf_file
from wordgen.products.homewords.pages.comparison import (
    comparison_pages,
    conclusion,
    difference_rows,
)
from wordgen.products.homewords.validate import ValidateSpec, Validation, review
from wordgen.products.job import Job
from wordgen.products.product import Pages, Product, Summary
from wordgen.support.errors import WordgenError
from wordgen.support.kinds import Many
from wordgen.support.messages import Message
from wordgen.support.output import File
from wordgen.support.sources import Source
from wordgen.support.spec import no_effect, option


class CompareSpec(ValidateSpec, group="The game"):
    designs: tuple[str | Source, ...] = option(Many(TILE_SET), (), "The two tile sets to compare.")
    tiles: str | Source = option(TILE_SET, "default", "The designs take its place.", hidden=True)

    def ignored(self) -> Iterator[Message]:
        yield from super().ignored()
        if "tiles" in vars(self):
            yield no_effect("tiles", "beside the two designs")


class Comparison(NamedTuple):
    first: Validation
    second: Validation
    differences: list[Difference]

    def data(self) -> dict[str, Any]:
        return {
            "format": "wordgen-homewords-compare",
            "version": 1,
            "seed": self.first.review.report.seed,
            "differences": as_data(self.differences),
            "designs": [self.first.data(), self.second.data()],
        }


class Compare(Product[CompareSpec, Comparison]):
    """Review two tile sets side by side, on games with the same rolls.

    Writes homewords-compare.pdf and .json. The exit status is 1 if either has an error.
    """

    spec, stem, argument, has_data = CompareSpec, "homewords-compare", "designs", True
    examples = ("default recommended", "old.yaml new.yaml --dictionary words.txt --clean")

    def make(self, spec: CompareSpec, job: Job) -> Comparison:
        if len(spec.designs) != 2:
            raise WordgenError(
                "two-designs",
                "give two tile sets to compare, not {count}. Each is a file, or one of {names}.",
                field="designs",
                count=len(spec.designs),
                names=TILE_SET.choices,
            )
        specs = [ValidateSpec.of(spec).with_values(tiles=tiles) for tiles in spec.designs]
        lexicons = [one.read(job) for one in specs]  # a fault in either shows before any play
        job.end_trial()
        first, second = (
            review(one, lexicon, job, paired=True)
            for one, lexicon in zip(specs, lexicons, strict=True)
        )
        return Comparison(first, second, differences(first.review.results, second.review.results))

    def pages(self, run: Comparison) -> Sequence[Pages]:
        sheet = run.first.sheet()
        pages = comparison_pages(run.first.review, run.second.review, run.differences, sheet)
        return [Pages(sheet.say("compare_title"), len(pages), pages.__getitem__)]

    def files(self, run: Comparison, job: Job) -> Iterator[File]:
        yield ".pdf", pdf_file(self.pages(run))
        yield ".json", json_file(run.data())

    def summary(self, run: Comparison) -> Summary:
        sheet, reports = run.first.sheet(), (run.first.review.report, run.second.review.report)
        lines: list[str | Message] = [
            Message(
                "",
                "{mark}, {name}: {said}",
                mark=mark,
                name=r.tile_set.name,
                said=r.verdict.headline,
            )
            for mark, r in zip("AB", reports, strict=True)
        ]
        if run.differences:
            rows = [("", "A", "B", "Change", ""), *difference_rows(run.differences, sheet)]
            lines += (f"  {a:<24}{b:>7}{c:>7}  {d:<26}{e}".rstrip() for a, b, c, d, e in rows)
        lines.append(conclusion(run.differences, sheet))
        failed = any(report.failed for report in reports)
        return Summary(lines, seed=reports[0].seed, data=run.data(), failed=failed)


PRODUCT = Compare()
