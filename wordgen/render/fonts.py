"""Choosing a font that really has every letter of a text, and measuring with it."""

import unicodedata
from collections.abc import Mapping
from functools import cache

from wordgen.render.pdf.face import Face
from wordgen.support.errors import WordgenError
from wordgen.support.resources import TEMPLATES

# Each family is tried in order; a text is set wholly in the first font that covers it.
FAMILIES = {
    "regular": ("Nunito-Medium", "NotoSans-Regular"),
    "bold": ("Nunito-Bold", "NotoSans-SemiBold"),
    "heavy": ("Nunito-Black", "NotoSans-ExtraBold"),
    "narrow": ("NotoSans-CondensedBold",),
    "school": ("Andika-Regular", "NotoSans-Regular"),
}


class FontFile(str):
    """The name of a user's font. It carries the file with it, into workers and out of run files."""

    data: bytes


def font_named(name: str, files: Mapping[str, bytes]) -> str:
    """What shapes take as their `font`: a family's name, or that of one of a run's `files`."""
    if name in FAMILIES:
        return name
    if name not in files:
        raise WordgenError(f"there is no font '{name}'. Use {', '.join(FAMILIES)}, or a .ttf file.")
    font = FontFile(name)
    font.data = files[name]
    return font


@cache
def load_face(source: str) -> Face:
    if isinstance(source, FontFile):
        return Face(source, source.data)
    return Face(source, (TEMPLATES / "fonts" / f"{source}.ttf").read_bytes())


@cache
def _member(font: str, index: int) -> Face | None:
    sources = FAMILIES.get(font, (font,))
    return load_face(sources[index]) if index < len(sources) else None


def face_for(font: str, text: str) -> Face:
    """The face to set `text` in. A missing glyph would print as a blank, so it is refused."""
    index = 0
    if not text.isascii():
        _refuse_unprintable_scripts(text)
        # Only a family's last font has Greek: in the others, Σ and Δ are signs of mathematics.
        if font in FAMILIES and any("\u0391" <= character <= "\u03a9" for character in text):
            index = len(FAMILIES[font]) - 1
    while face := _member(font, index):
        if face.characters.issuperset(text):
            return face
        missing = next(c for c in text if c not in face.characters)
        index += 1
    which = "the built-in fonts have" if font in FAMILIES else f"the font {font} has"
    raise WordgenError(
        f"{which} no '{missing}' (U+{ord(missing):04X}), needed for '{text[:40]}'. "
        "Remove that character, or give --font a TrueType file that has it."
    )


def text_width(text: str, size: float, font: str = "regular", tracking: float = 0) -> float:
    return face_for(font, text).width(text) * size + tracking * max(len(text) - 1, 0)


def cap_height(size: float, font: str = "regular") -> float:
    """Add half of this to a middle line to get the baseline of text centred on it."""
    return face_for(font, "").cap_height * size


def _refuse_unprintable_scripts(text: str) -> None:
    for character in text:
        if character < "\u0530":  # Latin, Greek and Cyrillic
            continue
        if unicodedata.bidirectional(character) in ("R", "AL"):
            problem = "is written right to left"
        elif unicodedata.category(character) in ("Mn", "Mc"):
            problem = "has letters that join or stack"
        else:
            continue
        raise WordgenError(
            f"'{text[:40]}' {problem}, which wordgen cannot print properly. "
            "Use the Latin, Greek or Cyrillic alphabet."
        )
