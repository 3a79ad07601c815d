"""Opening a user's picture, such as a logo or a shape's mask, within a size limit."""

import io
import warnings
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.separation import to_screen

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ["PNG", "JPEG", "TIFF", "GIF", "BMP", "WEBP"]
_PHOTO = "JPEG", "RGB"
_ORIENTATION = 0x0112  # EXIF's tag


class Pixels(NamedTuple):
    """A picture, upright."""

    colours: "Image"  # RGB or CMYK, as the file has them
    opacity: "Image | None"  # None if no part is transparent
    plain: str  # "png" or "jpeg", if any viewer would show the file itself in just this way

    def on_screen(self) -> "Image":
        """In RGBA."""
        picture = to_screen(self.colours).convert("RGBA")
        if self.opacity:
            picture.putalpha(self.opacity)
        picture.info = {}
        return picture


def read_pixels(data: bytes, source: str = "") -> Pixels:
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            file = Image.open(io.BytesIO(data), formats=_FORMATS)
            if file.width * file.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            turned = file.getexif().get(_ORIENTATION, 1) != 1
            picture = ImageOps.exif_transpose(file)
            if picture.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
                picture = picture.convert("I").point(lambda value: value * (1 / 257))
            if picture.mode == "CMYK":
                return Pixels(picture, None, "")
            opacity = None
            if picture.has_transparency_data:
                picture = picture.convert("RGBA")
                opacity = picture.getchannel("A")
                opacity = None if opacity.getextrema() == (255, 255) else opacity
            plain = not turned and (file.format == "PNG" or (file.format, file.mode) == _PHOTO)
            return Pixels(picture.convert("RGB"), opacity, str(file.format).lower() * plain)
    except Image.DecompressionBombError:
        raise WordgenError(
            "picture-too-large",
            "more than {most:,} pixels. Save a smaller copy.",
            source=source,
            most=limits.IMAGE_PIXELS,
        ) from None
    except (OSError, ValueError, SyntaxError):
        raise WordgenError(
            "bad-picture", "not a picture that opens. Save it as PNG or JPEG.", source=source
        ) from None


def open_picture(data: bytes, source: str) -> "Image":
    """The picture upright, in RGBA."""
    return read_pixels(data, source).on_screen()


@lru_cache(maxsize=8)
def for_screen(data: bytes) -> tuple[str, bytes]:
    """The media type and bytes of a file that any browser shows rightly."""
    pixels = read_pixels(data)
    if pixels.plain:
        return f"image/{pixels.plain}", data
    return "image/png", as_png(pixels.on_screen())


def as_png(picture: "Image") -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=3, icc_profile=None)
    return file.getvalue()


def on_white(picture: "Image") -> "Image":
    from PIL import Image

    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
