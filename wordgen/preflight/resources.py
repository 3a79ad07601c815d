"""The colour spaces, pictures and fonts that pages name, each read once for a whole file."""

from collections.abc import Mapping
from typing import Any

from pypdf.generic import ContentStream

from wordgen.preflight.fonts import PdfFont
from wordgen.preflight.printed import Ink
from wordgen.render.face import Face
from wordgen.render.families import bundled_face
from wordgen.render.fonts import font_named, load_face
from wordgen.support import limits
from wordgen.support.spec import Spec

_FONT_SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf")
_DEVICE = {"/DeviceGray": Ink("Gray"), "/DeviceRGB": Ink("RGB", (0, 0, 0))}
_DEVICE["/DeviceCMYK"] = Ink("CMYK", (0, 0, 0, 1))
_DEVICE |= {"/G": _DEVICE["/DeviceGray"], "/RGB": _DEVICE["/DeviceRGB"]}
_DEVICE["/CMYK"] = _DEVICE["/DeviceCMYK"]


def entry(dictionary: Any, key: str, default: Any = None) -> Any:
    """Like `get`, which in pypdf would leave a reference unresolved."""
    return dictionary[key] if key in dictionary else default  # noqa: SIM401


def colour_space(space: Any, resources: Any) -> Ink:
    """The colour that a space starts with."""
    space = space.get_object()
    if isinstance(space, str):
        if space in _DEVICE:
            return _DEVICE[space]
        if space == "/Pattern":
            return Ink("Pattern")
        return colour_space(resources["/ColorSpace"][space], {})
    if space[0] in ("/Separation", "/DeviceN"):
        stand_in = colour_space(space[2], {}).space
        if stand_in not in ("CMYK", "Gray"):
            return Ink(f"{stand_in}-based spot")
        return Ink("spot", (1,), str(space[1]).removeprefix("/"))
    return Ink(str(space[0])[1:])


def own_fonts(spec: Spec) -> dict[str, Face]:
    """The user's fonts among a spec's files, by the names that they have in a PDF."""
    files: dict[str, bytes] = {}
    spec.stored(files)
    fonts = (name for name in files if files[name].startswith(_FONT_SIGNATURES))
    return {face.name: face for face in (load_face(font_named(name, files)) for name in fonts)}


class Resources:
    """`originals` are the fonts that came with the run, by name. The bundled ones are known."""

    def __init__(self, originals: Mapping[str, Face]) -> None:
        self.originals = originals
        # By the object's identity; it is kept too, so that its identity is not given to another.
        self._known: dict[int, tuple[Any, Any]] = {}

    def _original(self, name: str) -> Face | None:
        return self.originals.get(name) or bundled_face(name)

    def font(self, font: Any) -> PdfFont:
        if id(font) not in self._known:
            self._known[id(font)] = font, PdfFont(font, self._original)
        known: PdfFont = self._known[id(font)][1]
        return known

    def operations(self, form: Any, pdf: Any) -> list[Any]:
        """What a form draws, as pypdf parses it."""
        if id(form) not in self._known:
            self._known[id(form)] = form, ContentStream(form, pdf, "bytes").operations
        known: list[Any] = self._known[id(form)][1]
        return known

    def picture_ink(self, picture: Any, resources: Any) -> Ink:
        """A picture's colour space; for CMYK, its heaviest pixel spread over the four inks."""
        if id(picture) not in self._known:
            space = entry(picture, "/ColorSpace")
            ink = colour_space(space, resources) if space else Ink("Gray")
            if ink.space == "CMYK":
                ink = Ink("CMYK", (_heaviest(picture) / 4,) * 4)
            self._known[id(picture)] = picture, ink
        known: Ink = self._known[id(picture)][1]
        return known


def _heaviest(picture: Any) -> float:
    from PIL import ImageMath

    if picture["/Width"] * picture["/Height"] > limits.IMAGE_PIXELS:
        raise ValueError(f"a picture has more than {limits.IMAGE_PIXELS:,} pixels")
    plates = dict(zip("cmyk", picture.decode_as_image().convert("CMYK").split(), strict=True))
    total = ImageMath.lambda_eval(lambda p: p["c"] + p["m"] + p["y"] + p["k"], **plates)
    return float(total.getextrema()[1] / 255)
