"""The pictures of a puzzle and its words: bundled drawings, or the user's own files.

An entry or a word holds its picture as an emoji, or as the name of one of the run's files.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordgen.render.artwork import Artwork
from wordgen.render.colours import WHITE, Colour
from wordgen.render.shapes import Shape
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Message
from wordgen.support.sources import Source
from wordgen.words.entries import Entry
from wordgen.words.language import get_language
from wordgen.wordsearch.puzzle import Puzzle, Word

Files = Mapping[str, bytes]
_MOST_NAMED = 30


class Picture(NamedTuple):
    name: str
    data: bytes = b""  # of the user's file; a bundled drawing has only a name

    @property
    def artwork(self) -> Artwork:
        return _artwork(self.name, self.data)

    def draw(
        self, x: float, y: float, side: float, line_art: bool = False, ground: Colour = WHITE
    ) -> Shape:
        """In the square whose top left corner is (x, y). A user's file is grey, for line art."""
        if self.data:
            art = self.artwork.in_grey() if line_art else self.artwork
            return art.place((x, y, side, side), ground)
        from wordgen.render.drawings import drawing

        return drawing(self.name, x, y, side, line_art=line_art)


@lru_cache(maxsize=64)
def _artwork(name: str, data: bytes) -> Artwork:
    return Artwork(Source(name, data))


def stored_picture(picture: str | Source, files: dict[str, bytes]) -> str:
    """What a run keeps of an entry's or a list's picture. A file is checked, and joins `files`."""
    if isinstance(picture, str):
        return picture
    _artwork(picture.name, picture.data)
    return picture.attach(files)


def with_stored_pictures(entries: Sequence[Entry], files: dict[str, bytes]) -> list[Entry]:
    return [
        entry._replace(picture=stored_picture(entry.picture, files)) if entry.picture else entry
        for entry in entries
    ]


def with_named_pictures(entries: Sequence[Entry], lang: str) -> list[Entry]:
    """Each entry with the picture of its name, if it had none. Give the whole list, before any
    draw, as that is what tells the animal bat from the wooden one."""
    from wordgen.words.pictures import picture_emoji

    return [
        entry._replace(picture=picture_emoji(name)) if name and not entry.picture else entry
        for entry, name in zip(entries, _by_name(entries, lang), strict=True)
    ]


def _by_name(words: Sequence[Entry] | Sequence[Word], lang: str) -> list[str | None]:
    from wordgen.words.pictures import pictures_for

    return pictures_for([word.hidden or word.text for word in words], lang)


def find_picture(stored: str, files: Files) -> Picture | None:
    """None for an emoji that has no bundled drawing."""
    if not stored:
        return None
    if stored in files:
        return Picture(stored, files[stored])
    from wordgen.words.pictures import emoji_picture

    return Picture(name) if (name := emoji_picture(stored)) else None


def word_pictures(
    puzzle: Puzzle, files: Files, bank: str, pictures: str | None
) -> Sequence[Picture | None]:
    """The picture of each word under the options `bank` and `pictures`; empty if none is shown."""
    by_name = bank == "pictures" or pictures in ("colour", "line")
    unwanted = bank == "none" or (pictures == "none" and not by_name)
    if unwanted or not (by_name or any(word.picture for word in puzzle.words)):
        return ()
    found = [find_picture(word.picture, files) for word in puzzle.words]
    if by_name:
        names = _by_name(puzzle.words, puzzle.lang)
        for at, (word, name) in enumerate(zip(puzzle.words, names, strict=True)):
            if name and not word.picture:
                found[at] = Picture(name)
    if bank == "pictures":  # a picture that two words share could stand for neither
        uses = Counter(found)
        found = [picture if uses[picture] == 1 else None for picture in found]
    return found if any(found) else ()


def theme_pictures(puzzle: Puzzle, files: Files) -> list[Picture]:
    """What may decorate a puzzle's page: its list's own picture, or else its theme's."""
    if own := find_picture(puzzle.picture, files):
        return [own]
    if not puzzle.theme:
        return []
    from wordgen.words.themes import get_theme

    theme = get_theme(puzzle.theme, puzzle.lang)
    return list(map(Picture, theme.pictures)) if theme else []


def picture_warnings(
    puzzles: Sequence[Puzzle], files: Files, bank: str, pictures: str | None, side: float
) -> Iterator[Message]:
    """Which words have no picture, and which files are too coarse to print `side` points wide."""
    asked = bank == "pictures" or (bank != "none" and pictures in ("colour", "line"))
    bare: dict[str, None] = {}
    used: dict[Picture, None] = {}
    for puzzle in puzzles if bank != "none" and (asked or not pictures) else ():
        found = word_pictures(puzzle, files, bank, pictures)
        if asked or any(word.picture for word in puzzle.words):
            for word, picture in zip(
                puzzle.words, found or [None] * len(puzzle.words), strict=True
            ):
                if picture:
                    used[picture] = None
                else:
                    bare[word.text] = None
    if bare:
        yield Message(
            "picture-missing",
            "no picture for {words}{more}. To give a word one of its own, put an emoji beside "
            "it, or name a picture file in a Picture column.",
            field="pictures",
            words=list(bare)[:_MOST_NAMED],
            more=f" and {len(bare) - _MOST_NAMED} more" * (len(bare) > _MOST_NAMED),
        )
    if bare and asked:
        from wordgen.words.pictures import picture_languages

        for lang in sorted({puzzle.lang for puzzle in puzzles}.difference(picture_languages())):
            text = "the bundled pictures have no names in {language}, so only emoji choose them."
            yield Message("pictures-unnamed", text, language=get_language(lang).name)
    for picture in used:
        yield from picture.artwork.warnings(side, side) if picture.data else ()


def no_pictures(source: str = "") -> WordgenError:
    return WordgenError(
        "no-pictures",
        "none of the words has a picture of its own. Put an emoji beside each, or name picture "
        "files in a Picture column.",
        field="bank",
        source=source,
        remedies=[{"bank": "words"}],
    )
