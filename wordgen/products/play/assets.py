"""A look in the form that a web page carries inside it: colours, fonts and pictures."""

import string
from base64 import b64encode
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from wordgen.render.bidi import has_right_to_left
from wordgen.render.colours import WHITE, Colour
from wordgen.render.face import Face
from wordgen.render.families import first_face, han_style
from wordgen.render.look import Look
from wordgen.render.shapes import Page, Shape
from wordgen.render.shaping import face_with, graphemes
from wordgen.render.svg import write_svg

PICTURE_SIDE = 64  # in points; the page scales each picture to its place
_TYPED = string.ascii_letters + string.digits + string.punctuation + " "
_HIGHLIGHT_CONTRAST = 7

Item = TypeVar("Item", bound=Hashable)


class Shared(Generic[Item]):
    """Things that many puzzles use, each kept once and named by its place."""

    def __init__(self) -> None:
        self._places: dict[Item, int] = {}

    def place(self, item: Item) -> int:
        return self._places.setdefault(item, len(self._places))

    @property
    def items(self) -> list[Item]:
        return list(self._places)


def skin(look: Look) -> dict[str, Any]:
    """The style sheet's colour variables, and the colours that mark found words."""
    colours, ink = look.colours, look.text_on(WHITE)
    grounds = {name: getattr(colours, name) for name in ("primary", "accent", "start", "bad")}
    grounds["panel"] = _pale(colours.panel, ink)
    grounds |= {f"team{number}": colour for number, colour in enumerate(colours.players)}
    variables = {"ink": ink, "heading": look.text_on(grounds["panel"], colours.primary)}
    for name, ground in grounds.items():
        variables |= {name: ground, f"on-{name}": look.text_on(ground)}
    return {
        "variables": {name: colour.hex for name, colour in variables.items()},
        "highlights": [_pale(colour, ink).hex for colour in colours.palette],
    }


def _pale(colour: Colour, ink: Colour) -> Colour:
    """The strongest tint on which text in `ink` is easy to read."""
    tints = [colour.tint(tenths / 10) for tenths in range(10, 1, -1)]
    return next((tint for tint in tints if tint.contrast(ink) >= _HIGHLIGHT_CONTRAST), tints[-1])


def picture_address(
    shapes: Sequence[Shape], width: float = PICTURE_SIDE, height: float = PICTURE_SIDE
) -> str:
    """Shapes as the `src` of an image."""
    picture = write_svg(Page(width, height, list(shapes)), "", transparent=True)
    return f"data:image/svg+xml;base64,{b64encode(picture).decode()}"


def logo_picture(look: Look) -> str:
    """The logo as it stands on the primary colour, or ""."""
    ground = look.colours.primary
    if not (logo := look.logo_for(ground)):
        return ""
    size = logo.size_in(4 * PICTURE_SIDE, PICTURE_SIDE)
    return picture_address(look.logo((0, 0, *size), ground), *size)


def embedded_fonts(roles: Mapping[str, tuple[str, str]], lang: str) -> dict[str, Any]:
    """For roles with their font and text: subsets of the faces, and each role's faces in order."""
    needed: dict[Face, set[str]] = {}
    stacks: dict[str, list[Face]] = {}
    for role, (font, text) in roles.items():
        han, stack = han_style(text, lang), [first_face(font)]
        needed.setdefault(stack[0], set()).update(_TYPED)  # for numbers and teams' names
        beyond_ascii = "".join(one for one in text if not one.isascii())
        for piece in sorted(set(graphemes(beyond_ascii))):
            if face := face_with(piece, font, han):
                needed.setdefault(face, set()).update(piece)
                stack.append(face)
        stacks[role] = list(dict.fromkeys(stack))
    faces = list(needed)
    texts = ("".join(sorted(needed[face])) for face in faces)
    return {
        "fonts": [
            face.subset(text, has_right_to_left(text))
            for face, text in zip(faces, texts, strict=True)
        ],
        "stacks": {role: list(map(faces.index, stack)) for role, stack in stacks.items()},
    }
