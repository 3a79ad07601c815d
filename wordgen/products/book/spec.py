"""The options of a book."""

from wordgen.products.book.trims import TRIMS, Trim, find_trim
from wordgen.products.grid_options import BankLayout, GridOptions
from wordgen.products.options import COUNT
from wordgen.products.supply import WordOptions
from wordgen.support.kinds import Choice, Lines, Parsed, Text
from wordgen.support.spec import option
from wordgen.wordsearch.draw import LEVELS

RISING = "rising"
PUZZLES = 60  # in a book of bundled themes, unless asked


class BookLayout(BankLayout, group="Front pages"):
    title: str = option(Text(), "", "The book's.", otherwise="Word Search, in its language")
    subtitle: str | None = option(Text(), None, "Under it.", otherwise="the number of puzzles")
    author: str = option(Text(), "", "For the title page.")
    copyright: str = option(
        Lines(), "", "A line for the back of the title page, such as the notice or the ISBN."
    )
    trim: Trim = option(
        Parsed("SIZE", find_trim, lambda trim: trim.name.lower(), list(TRIMS)),
        TRIMS["6x9"],
        f"A book's page: {', '.join(TRIMS)}.",
        group="Page",
    )
    answers_per_page: int | None = option(
        Choice(1, 2, 4, 6),
        None,
        "Answers to a page of a book.",
        otherwise="6 or 4; in large print 2 or 1",
        group="Page",
    )


class BookSpec(WordOptions, GridOptions, BookLayout, group="Puzzle"):
    count: int | None = option(
        COUNT, None, "Puzzles.", otherwise=f"{PUZZLES}, or as many as your lists fill"
    )
    difficulty: str = option(
        Choice(RISING, *LEVELS),
        RISING,
        "Sets the grid, the directions and the decoys. rising: a third of the book at each level.",
    )
