"""What every product does, so that no front end needs to know one from another.

Data runs one way: input → spec → run → pages → files.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from wordgen.render.shapes import Page
from wordgen.support.messages import Message
from wordgen.support.output import File
from wordgen.support.spec import Spec

if TYPE_CHECKING:
    from wordgen.products.job import Job

SpecType = TypeVar("SpecType", bound=Spec)
RunType = TypeVar("RunType")

# Each by its command, with the module that holds its PRODUCT. Only the one in use is imported.
PRODUCTS = {
    "cards": "cards.product",
    "sheets": "sheets.product",
    "book": "book.product",
    "kit": "kit.product",
    "calibrate": "cards.calibrate",
    "solve": "solve.product",
    "homewords validate": "homewords.validate",
    "homewords compare": "homewords.compare",
    "homewords simulate": "homewords.simulate",
    "homewords optimize": "homewords.optimize",
    "homewords clean": "homewords.clean",
    "homewords words": "homewords.words",
    "homewords kit": "homewords.kit",
}


class Pages(NamedTuple):
    """A document that is drawn a page at a time, so that a preview costs one page."""

    title: str
    length: int
    draw: Callable[[int], Page]  # from 0


class Summary(NamedTuple):
    """What to tell the user once the files are made."""

    made: Sequence[str | Message]  # lines that come before the files' names
    advice: Sequence[str | Message] = ()  # and after them
    seed: int | None = None
    languages: Sequence[str] = ()  # for a build's manifest, where there are no puzzles to ask
    data: Any = None  # for programs, as JSON
    failed: bool = False  # a check found errors


class Product(Generic[SpecType, RunType]):
    """The first line of a product's docstring is its help, and the rest follows in --help."""

    spec: type[SpecType]
    stem: str  # begins the name of each of its files
    examples: Sequence[str] = ()  # arguments for --help to show
    argument = ""  # the option that a command line takes without a flag
    has_data = False  # whether its summary has `data`
    saved_unasked = True  # if not, a command saves its files only when told where
    not_inherited: Sequence[str] = ()  # options that the top of a build file does not set

    def make(self, spec: SpecType, job: "Job") -> RunType:
        """Do the searching or playing. The run holds all that the other methods need."""
        raise NotImplementedError

    def pages(self, run: RunType) -> Sequence[Pages]:
        """The documents that a person would look through, the main one first."""
        raise NotImplementedError

    def files(self, run: RunType, job: "Job") -> Iterator[File]:
        raise NotImplementedError

    def named_files(self, run: RunType) -> Mapping[str, bytes]:
        """The content for each SaveAs option that was given."""
        return {}

    def summary(self, run: RunType) -> Summary:
        raise NotImplementedError


def find_product(name: str) -> Product[Any, Any]:
    product: Product[Any, Any] = import_module(f"wordgen.products.{PRODUCTS[name]}").PRODUCT
    return product
