"""The one path from a line of text to placed glyphs, which measuring and every writer share."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from wordgen.render import bidi
from wordgen.render.face import Cluster, Face
from wordgen.render.families import faces_to_try, first_face, han_style
from wordgen.support.errors import WordgenError

# Soft hyphens, direction marks, variation selectors and the like, which put nothing on paper.
INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef]"
)
JOINERS = "\u200c\u200d"  # invisible too, but they change the letters beside them
_VIRAMA = 9  # the combining class of the sign that joins two consonants in Indian scripts
_CURSIVE = re.compile("[\u0600-\u08ff]")
HANGS_FROM_A_LINE = re.compile("[\u0900-\u0a7f]")


class TextRun(NamedTuple):
    """A stretch of a line in one face, script and direction. Lengths are in type sizes."""

    face: Face
    text: str
    rtl: bool
    tracking: float
    clusters: list[tuple[Cluster, float]]  # left to right, each with its x from the line's left


class ShapedText(NamedTuple):
    runs: list[TextRun]  # in reading order
    width: float


@lru_cache(maxsize=4096)
def shape(text: str, font: str, tracking: float = 0, lang: str = "") -> ShapedText:
    """One line, for a type size of 1. Raises if no font has one of its characters."""
    face = first_face(font)
    if text and face.plain.issuperset(text):
        *xs, end = accumulate([face.widths[one] + tracking for one in text], initial=0.0)
        clusters = list(zip(map(face.alone, text), xs, strict=True))
        return ShapedText([TextRun(face, text, False, tracking, clusters)], end - tracking)
    stretches = list(_stretches(text, font, lang))
    runs: dict[int, TextRun] = {}
    x = gap = 0.0
    for index in bidi.visual_order([level for level, _, _ in stretches]):
        level, face, part = stretches[index]
        joined = _CURSIVE.search(part) or (tracking > 0 and HANGS_FROM_A_LINE.search(part))
        gap = 0 if joined else tracking
        clusters = []
        for cluster, step in face.shape(part, bool(level % 2)):
            clusters.append((cluster, x))
            x += step + gap
        runs[index] = TextRun(face, part, bool(level % 2), gap, clusters)
    return ShapedText([run for _, run in sorted(runs.items()) if run.clusters], x - gap)


def graphemes(text: str) -> list[str]:
    """The text in pieces that must stay whole: a letter with its marks, or joined consonants."""
    pieces: list[str] = []
    for character in text:
        kind = unicodedata.category(character)
        if (
            pieces
            and (
                kind[0] == "M"
                or character in JOINERS
                or "\u1160"
                <= character
                <= "\u11ff"  # the rest of a Korean syllable, typed in parts
                or (
                    kind == "Lo"
                    and unicodedata.combining(pieces[-1].rstrip("\u200d")[-1:] or " ") == _VIRAMA
                )
            )
        ):
            pieces[-1] += character
        else:
            pieces.append(character)
    return pieces


@lru_cache(maxsize=16384)
def face_with(piece: str, font: str, han: str = "") -> Face | None:
    """The first face that has all of a grapheme or a cell."""
    # HarfBuzz makes a space of any width out of the ordinary one.
    needed = "".join(
        " " if unicodedata.category(one) == "Zs" else one
        for one in INVISIBLE.sub("", piece)
        if one not in JOINERS
    )
    spellings = {needed, unicodedata.normalize("NFC", needed)}
    for face in faces_to_try(font, max(needed, default=" "), han):
        if any(map(face.characters.issuperset, spellings)):
            return face
    return None


def no_glyph(character: str, text: str) -> WordgenError:
    return WordgenError(
        "no-glyph",
        "no font has '{character}' (U+{number:04X}), needed for '{text}'. "
        "Remove that character, or set {@font} to a font file that has it.",
        character=character if character.isprintable() else "?",
        number=ord(character),
        text="".join(one if one.isprintable() else " " for one in text[:40]),
    )


def _stretches(text: str, font: str, lang: str) -> Iterator[tuple[int, Face, str]]:
    """Each run's level of direction, face and text."""
    levels = bidi.levels(text) if bidi.has_right_to_left(text) else [0] * len(text)
    levels = [level for level, one in zip(levels, text, strict=True) if not INVISIBLE.match(one)]
    han = han_style(text, lang)
    pieces: list[tuple[tuple[int, Face, str], str]] = []
    at, script, face = 0, "", None
    for grapheme in graphemes(INVISIBLE.sub("", text)):
        # Where no face has a letter together with its marks, each finds its own.
        for piece in [grapheme] if face_with(grapheme, font, han) else grapheme:
            if not (piece == " " and face and " " in face.characters):
                face = face_with(piece, font, han)
            if not face:
                raise no_glyph(piece, text)
            if unicodedata.category(piece[0]) in ("Lu", "Ll", "Lo"):
                script = unicodedata.name(piece[0], "").partition(" ")[0]
            pieces.append(((levels[at], face, script), piece))
            at += len(piece)
    for (level, chosen, _), members in groupby(pieces, lambda pair: pair[0]):
        yield level, chosen, "".join(piece for _, piece in members)
