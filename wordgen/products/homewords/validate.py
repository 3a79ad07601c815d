"""The design review, as a product."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from wordgen.homewords.lexicon import Lexicon
from wordgen.homewords.review.findings import Finding, by_remedy
from wordgen.homewords.review.report import Review, validate
from wordgen.homewords.review.trials import JUDGED
from wordgen.homewords.review.verdict import DEFENCE, FAIR, SHORT, WINNABLE
from wordgen.products.homewords.inputs import Inputs, Playing
from wordgen.products.homewords.outputs import json_file, pdf_file
from wordgen.products.homewords.pages.assumptions import assumptions
from wordgen.products.homewords.pages.report import report_pages
from wordgen.products.homewords.pages.sheet import Sheet
from wordgen.products.job import Job
from wordgen.products.options import OnPaper
from wordgen.products.product import Pages, Product, Summary
from wordgen.render.branded import Branded
from wordgen.support import limits
from wordgen.support.kinds import Whole
from wordgen.support.messages import Message
from wordgen.support.output import File
from wordgen.support.spec import option


class ValidateSpec(Inputs, Playing, OnPaper, Branded, group="Play"):
    games: int | None = option(
        Whole(0, limits.GAMES),
        None,
        "Games to play; 0 skips play.",
        otherwise=f"until the verdict is clear, up to {JUDGED.games:,}",
    )

    def ignored(self) -> Iterator[Message]:
        yield from super().ignored()
        yield from self.unplayed() if self.games == 0 else ()


class Validation(NamedTuple):
    spec: ValidateSpec
    review: Review

    def sheet(self) -> Sheet:
        return Sheet(self.spec.look(), self.spec.paper)

    def data(self) -> dict[str, Any]:
        lexicon, report, _ = self.review
        assumed = assumptions(lexicon, self.spec.max_turns, self.sheet().text)
        return report.data() | {"assumptions": [one._asdict() for one in assumed]}


def review(spec: ValidateSpec, lexicon: Lexicon, job: Job, paired: bool = False) -> Validation:
    trial = spec.trial(JUDGED.games if spec.games is None else spec.games, job, paired)
    return Validation(spec, validate(lexicon, trial, until_settled=spec.games is None))


class Validate(Product[ValidateSpec, Validation]):
    """Report whether a game is winnable, fair and not too long.

    Writes homewords-report.pdf and .json. The exit status is 1 if there is an error.
    """

    spec, stem, has_data = ValidateSpec, "homewords-report", True
    examples = ("", "--dictionary words.txt --clean --tiles tiles.yaml")

    def make(self, spec: ValidateSpec, job: Job) -> Validation:
        lexicon = spec.read(job)
        job.end_trial()
        return review(spec, lexicon, job)

    def pages(self, run: Validation) -> Sequence[Pages]:
        sheet = run.sheet()
        pages = report_pages(run.review, run.spec.max_turns, sheet)
        return [Pages(sheet.say("title"), len(pages), pages.__getitem__)]

    def files(self, run: Validation, job: Job) -> Iterator[File]:
        yield ".pdf", pdf_file(self.pages(run))
        yield ".json", json_file(run.data())

    def summary(self, run: Validation) -> Summary:
        report = run.review.report
        lines: list[str | Message] = [report.verdict.headline]
        for answer in report.verdict.answers:
            if answer.question in (WINNABLE, FAIR, SHORT, DEFENCE):
                lines.append(
                    Message(
                        "",
                        "  {question} {status}. {text}",
                        question=answer.question,
                        status=answer.status.title(),
                        text=answer.text,
                    )
                )
        if report.play:
            lines.append(
                Message(
                    "",
                    "  From {games:game} between programs ({players}), not people.",
                    games=report.play.games,
                    players=report.play.players,
                )
            )
        lines.append("")
        for group in by_remedy(report.findings):
            lines += map(_labelled, group)
            lines.append(Message("", "  {remedy}", remedy=group[0].remedy))
        lines += (_labelled(one) for one in report.findings if one.code == "dictionary-reading")
        notes = dict.fromkeys(one.code for one in report.findings if one.severity == "note")
        lines.append(Message("", "Notes in the report: {codes}.", codes=list(notes)))
        return Summary(lines, seed=report.seed, data=run.data(), failed=report.failed)


def _labelled(finding: Finding) -> Message:
    label = f"{finding.severity} [{finding.code}]"
    return Message(finding.code, "{label} {text}", label=label, text=finding.message)


PRODUCT = Validate()
