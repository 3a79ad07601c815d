"""The options of a book."""

from collections.abc import Iterator

from wordgen.products.assets import Assets
from wordgen.products.book.chapters import ChapterStart, ChapterStarts
from wordgen.products.book.printers import PRINTERS, TRIMS, Trim, find_trim
from wordgen.products.grid_options import BankLayout, GridOptions
from wordgen.products.options import COUNT
from wordgen.products.supply import WordOptions
from wordgen.render.barcode import checked_isbn
from wordgen.render.branded import BrandFile
from wordgen.render.flow.markdown import Document, MarkdownFile
from wordgen.render.look import Look
from wordgen.render.units import MM, Distance
from wordgen.support.kinds import Choice, Flag, Lines, Many, Parsed, Text
from wordgen.support.messages import Message
from wordgen.support.sources import NO_FILES
from wordgen.support.spec import no_effect, option
from wordgen.wordsearch.draw import LEVELS

RISING = "rising"
PUZZLES = 60  # in a book of bundled themes, unless asked
STOCK_PARTS = (
    *("title", "owner", "copyright", "how-to-play", "contents", "chapter-pages", "answers"),
    *("notes", "facts", "cover-grid"),
)
_CHILDRENS_BRAND = "storybook"


class BookLayout(BankLayout, Assets, group="Front and back pages"):
    title: str = option(Text(), "", "The book's.", otherwise="Word Search, in its language")
    subtitle: str | None = option(Text(), None, "Under it.", otherwise="the number of puzzles")
    author: str = option(Text(), "", "For the title page and the cover.")
    copyright: str = option(
        Lines(), "", "A line for the back of the title page, such as the notice or an address."
    )
    isbn: str = option(
        Parsed("ISBN", checked_isbn), "", "For the copyright page, and as the cover's barcode."
    )
    front_matter: tuple[Document, ...] = option(
        Many(MarkdownFile()), (), "Your own pages before the puzzles, in Markdown."
    )
    back_matter: tuple[Document, ...] = option(
        Many(MarkdownFile()), (), "Your own pages after the answers, in Markdown."
    )
    leave_out: tuple[str, ...] = option(
        Many(Choice(*STOCK_PARTS), commas=True), (), "Pages and parts that you do not want."
    )
    chapters: tuple[ChapterStart, ...] | str = option(
        ChapterStarts(),
        (),
        "A chapter for each of the lists, files or levels; or from a puzzle, as in '21: Trees'.",
        otherwise="those that your lists name",
    )
    trim: Trim = option(
        Parsed("SIZE", find_trim, lambda trim: trim.name, list(TRIMS)),
        TRIMS["6x9"],
        "A book's page: any that the printer takes, such as 5.5x8.5, 8.5x11, a5 or 170x240mm.",
        group="Page",
    )
    children: bool = option(
        Flag(), False, "A children's book: shapes, pictures, and fewer, larger words.", group="Page"
    )
    answers_per_page: int | None = option(
        Choice(1, 2, 4, 6),
        None,
        "Answers to a page of a book.",
        otherwise="as many as stay easy to read",
        group="Page",
    )
    cover: bool = option(Flag(), False, "Also make the back, spine and front.", group="Printing")
    blurb: str = option(
        Lines(), "", "A paragraph for the back cover.", needs="cover", group="Printing"
    )
    printer: str = option(
        Choice(*PRINTERS), "kdp", "Sets the margins, page limits and spine.", group="Printing"
    )
    cream: bool = option(Flag(), False, "Cream paper, which is thicker.", group="Printing")
    spine: float = option(
        Distance(0.4 * MM, 100 * MM),
        0,
        "The width on the printer's cover template, as in 0.31in.",
        otherwise="from the page count",
        needs="cover",
        group="Printing",
    )

    def has(self, part: str) -> bool:
        """Whether one of STOCK_PARTS is wanted."""
        return part not in self.leave_out

    @property
    def word_pictures(self) -> str | None:
        """The option `pictures`, which a children's book turns on."""
        return self.pictures or ("line" if self.children and self.bank == "words" else None)

    def look(self) -> Look:
        if self.children and not self.brand:
            return self.with_values(brand=BrandFile().parse(_CHILDRENS_BRAND, NO_FILES)).look()
        return super().look()

    def ignored(self) -> Iterator[Message]:
        yield from super().ignored()
        for name, part, on_cover in (
            ("copyright", "copyright", False),
            ("isbn", "copyright", True),
            ("subtitle", "title", True),
            ("logo", "title", True),
            ("answers_per_page", "answers", False),
        ):
            unseen = not self.has(part) and not (on_cover and self.cover)
            if getattr(self, name) and unseen:
                yield no_effect(name, Message("", "with {@leave_out} {part}", part=part))
        if not self.cover and not self.has("cover-grid"):
            yield no_effect("leave_out", Message("", "on the cover without {@cover}"))
        if self.pictures == "colour":
            text = "a book is printed in black ink, so its pictures are line art."
            yield Message("black-ink", text, field="pictures")
        if self.cream and (self.printer != "kdp" or self.spine):
            yield no_effect("cream", "on this spine's width")


class BookSpec(WordOptions, GridOptions, BookLayout, group="Puzzle"):
    count: int | None = option(
        COUNT, None, "Puzzles.", otherwise=f"{PUZZLES}, or as many as your lists fill"
    )
    repeats: bool = option(Flag(), False, "Use lists again, in new grids, to reach the count.")
    difficulty: str = option(
        Choice(RISING, *LEVELS),
        RISING,
        "Sets the grid, the directions and the decoys. rising: a third of the book at each level.",
    )
