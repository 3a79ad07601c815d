"""The bundled fonts, and the order in which they are tried for each character."""

import re
from collections.abc import Iterator
from functools import cache

from wordgen.render.face import Face
from wordgen.support.resources import TEMPLATES

# The names that shapes use, each with its own faces. All go on to the fallbacks below.
FAMILIES = {
    "regular": ("Nunito-Medium", "NotoSans-Regular"),
    "bold": ("Nunito-Bold", "NotoSans-SemiBold"),
    "heavy": ("Nunito-Black", "NotoSans-ExtraBold"),
    "narrow": ("NotoSans-CondensedBold",),
    "school": ("Andika-Regular", "NotoSans-Regular"),
    "italic": ("Nunito-MediumItalic", "NotoSans-Regular"),
    "bold-italic": ("Nunito-BoldItalic", "NotoSans-SemiBold"),
}
# A face is opened only for a character in its ranges. {weight} is Medium or Bold.
# The patterns are compiled on use, which spares a plain sheet some milliseconds.
_FALLBACKS = {
    "NotoSansArabic-{weight}": "[\u0600-\u077f\ufd3e-\ufdff]",
    "NotoSansHebrew-{weight}": "[\u0590-\u05ff\ufb1d-\ufb4f]",
    "NotoSansDevanagari-{weight}": "[\u0900-\u097f]",
    "NotoSansKR-Medium": "[\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3]",
    "NotoSansJP-Medium": "[\u3041-\u30ff\u3220-\u33ff\uff61-\uff9f]",
    "NotoSans-Medium": "[ -\u036f\u1d00-\u218f]",
    "NotoSansMath-Regular": "[\u2100-\u2bff]",
    "NotoSansSymbols-Medium": "[\u2100-\u2bff]",
    "NotoSansSymbols2-Regular": "[\u2100-\u2bff]",
}
# Han characters, and the punctuation that goes with them, are drawn differently by region.
_HAN = "[\u3000-\u303f\u3105-\u312f\u3400-\u9fff\uf900-\ufaff\uff01-\uffe6\U00020000-\U0003ffff]"
_HAN_FACES = {
    "zh-Hans": "NotoSansSC-Medium",
    "zh-Hant": "NotoSansTC-Medium",
    "ja": "NotoSansJP-Medium",
}


class FontFile(str):
    """The name of a user's font. It carries the file with it, into workers and out of run files."""

    data: bytes

    def __eq__(self, other: object) -> bool:
        """Two users of one process may give different fonts the same name."""
        return str.__eq__(self, other) is True and self.data == getattr(other, "data", self.data)

    __hash__ = str.__hash__


@cache
def load_face(source: str) -> Face:
    """A user's font, or the bundled face of that name."""
    if isinstance(source, FontFile):
        face = Face(source, source.data)
        face.check()
        return face
    # Only Noto has Greek: in the others, Σ and Δ are signs of mathematics.
    data = (TEMPLATES / "fonts" / f"{source}.ttf").read_bytes()
    return Face(source, data, greek=source.startswith("Noto"))


def bundled_face(name: str) -> Face | None:
    """The face that a PDF calls by this name, if it is one of ours."""
    known = {path.stem for path in (TEMPLATES / "fonts").glob("*.ttf")}
    return load_face(name) if name in known else None


@cache
def first_face(font: str) -> Face:
    """The face that a font uses for all that it can."""
    return load_face(FAMILIES.get(font, (font,))[0])


def faces_to_try(font: str, character: str, han: str = "") -> Iterator[Face]:
    """The faces that might have the character, best first. `han` is from `han_style`."""
    first = first_face(font)
    yield first
    bold = re.search("Bold|Black|Heavy", first.name)
    yield from map(load_face, FAMILIES.get(font, FAMILIES["bold" if bold else "regular"]))
    for name, ranges in _FALLBACKS.items():
        if re.match(ranges, character):
            yield load_face(name.format(weight="Bold" if bold else "Medium"))
    if re.match(_HAN, character):
        yield from map(
            load_face, sorted(_HAN_FACES.values(), key=lambda name: name != _HAN_FACES.get(han))
        )


def han_style(text: str, lang: str = "") -> str:
    """Whose forms suit the text's Han characters: "ja", "zh-Hans", "zh-Hant", or "" if it has none.

    Where the language does not say, it is the first whose font has them all.
    """
    if text.isascii() or not (characters := set(re.findall(_HAN, text))):
        return ""
    language, *variants = re.split("[-_]", lang.lower())
    if language == "ja" or re.search("[\u3041-\u30fa]", text):
        return "ja"
    if language == "ko" or (language == "zh" and {"hant", "tw", "hk"} & set(variants)):
        return "zh-Hant"
    whole = (
        style for style, name in _HAN_FACES.items() if load_face(name).characters >= characters
    )
    return next(whole, "zh-Hans")
