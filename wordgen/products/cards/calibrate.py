"""A test print of a card's outline, as a product."""

from collections.abc import Iterator, Sequence

from wordgen.products.cards.checks import checked_template
from wordgen.products.cards.deck import check_paper
from wordgen.products.cards.pages.calibration import calibration_pages
from wordgen.products.cards.spec import Duplex, WithTemplate
from wordgen.products.cards.template import bundled_template
from wordgen.products.job import Job
from wordgen.products.product import Pages, Product, Summary
from wordgen.render.pdf.document import write_pdf
from wordgen.render.shapes import Page
from wordgen.support.messages import Message
from wordgen.support.output import File


class CalibrationSpec(WithTemplate, Duplex):
    pass


class Calibration(Product[CalibrationSpec, CalibrationSpec]):
    """Print a card's outline and a ruler, to test board and printer."""

    spec, stem = CalibrationSpec, "calibration"
    examples = ("--template my-board.yaml",)

    def make(self, spec: CalibrationSpec, job: Job) -> CalibrationSpec:
        return spec

    def pages(self, run: CalibrationSpec) -> Sequence[Pages]:
        return [Pages("Calibration", 2, _both_sides(run).__getitem__)]

    def files(self, run: CalibrationSpec, job: Job) -> Iterator[File]:
        yield ".pdf", write_pdf(_both_sides(run), "Calibration", duplex=True)

    def summary(self, run: CalibrationSpec) -> Summary:
        edge = run.paper.flip.replace("-", " ")
        advice = Message(
            "print-calibration",
            "Print it on {paper} at 100%, two-sided, flipped on the {edge}. What the back reads "
            "is the cards' {@back_offset}.",
            paper=run.paper.name,
            edge=edge,
        )
        return Summary([], [advice])


def _both_sides(spec: CalibrationSpec) -> list[Page]:
    template = checked_template(spec.template or bundled_template("default"))
    check_paper(template, spec.paper)
    return calibration_pages(template, spec.paper, spec.back_offset)


PRODUCT = Calibration()
