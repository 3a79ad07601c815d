"""What the user can say about how a file is to be read."""

from wordgen.support.kinds import Choice, Text
from wordgen.support.spec import Spec, option


class ReadOptions(Spec, group="Reading a list"):
    lang: str | None = option(Text("CODE"), None, "Language, such as en, es or de.", group="Words")
    accents: str = option(
        Choice("auto", "keep", "drop"),
        "auto",
        "Accents in the grid; auto does as the language's puzzles do.",
        group="Words",
    )
    encoding: str | None = option(Text("NAME"), None, "Encoding of the files, such as cp1250.")
    column: str | None = option(Text("NAME|N"), None, "The column of a table that holds the words.")
