"""What page code asks of fonts: naming one, measuring with it, and whether a text can be set."""

from collections import Counter
from collections.abc import Mapping

from wordgen.render.face import Face
from wordgen.render.families import FAMILIES, FontFile, first_face, han_style, load_face
from wordgen.render.shaping import face_with, graphemes, no_glyph, shape
from wordgen.support.errors import WordgenError

__all__ = [
    "FAMILIES",
    "FontFile",
    "borrowed_letters",
    "cap_height",
    "face_for",
    "font_named",
    "load_face",
    "missing_character",
    "text_width",
]


def font_named(name: str, files: Mapping[str, bytes]) -> str:
    """What shapes take as their `font`: a family's name, or that of one of a run's `files`.

    Raises if the file is not a font, or may not be embedded.
    """
    if name in FAMILIES:
        return name
    if name not in files:
        raise WordgenError(
            "unknown-font",
            "there is no font '{name}'. Use {families}, or a .ttf or .otf file.",
            name=name,
            families=list(FAMILIES),
        )
    font = FontFile(name)
    font.data = files[name]
    return load_face(font).source


def text_width(text: str, size: float, font: str = "regular", tracking: float = 0) -> float:
    """In points, as it will be drawn. Raises if no font has one of its characters."""
    face = first_face(font)
    if face.plain.issuperset(text):
        return sum(map(face.widths.__getitem__, text)) * size + tracking * max(len(text) - 1, 0)
    return shape(text, font, tracking and tracking / size).width * size


def cap_height(size: float, font: str = "regular") -> float:
    """Add half of this to a middle line to get the baseline of text centred on it."""
    return first_face(font).cap_height * size


def missing_character(text: str, font: str = "regular") -> str:
    """The first character that neither `font` nor any bundled font has, or "" if there is none."""
    if text.isascii() and text.isprintable():
        return ""
    for piece in graphemes(text):
        if not face_with(piece, font):
            for character in piece:
                if not face_with(character, font):
                    return character
    return ""


def borrowed_letters(text: str, font: str) -> str:
    """The letters that a user's font lacks, and that a bundled font will stand in for."""
    own = first_face(font).characters if isinstance(font, FontFile) else text
    return "".join(one for one in dict.fromkeys(text) if one.isalpha() and one not in own)


def face_for(font: str, text: str) -> Face:
    """The face that most of the text is set in. Raises if no font has one of its characters."""
    first = first_face(font)
    if first.characters.issuperset(text):
        return first
    if missing := missing_character(text, font):
        raise no_glyph(missing, text)
    han = han_style(text)
    faces = Counter(face_with(character, font, han) for character in text if character != " ")
    return max(faces, key=faces.__getitem__, default=None) or first
