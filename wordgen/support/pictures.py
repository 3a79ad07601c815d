"""Opening a user's picture, such as a logo or a shape's mask, within a size limit."""

import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.inputs import attach

if TYPE_CHECKING:
    from PIL.Image import Image


def open_picture(data: bytes, source: str) -> "Image":
    """The picture upright, in RGBA."""
    from PIL import Image, ImageOps

    too_large = WordgenError(
        f"{source}: more than {limits.IMAGE_PIXELS:,} pixels. Save a smaller copy."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "BMP", "WEBP"])
            if picture.width * picture.height > limits.IMAGE_PIXELS:
                raise too_large
            upright = ImageOps.exif_transpose(picture)
            if upright.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
                upright = upright.convert("I").point(lambda value: value * (1 / 257))
            return upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise WordgenError(f"{source}: not a picture that opens. Save it as PNG or JPEG.") from None


def attach_picture(path: Path, files: dict[str, bytes]) -> str:
    """As `attach`, refusing now a picture that would not open, or not show, when it is drawn."""
    name = attach(path, files)
    if not on_white(open_picture(files[name], str(path))).convert("L").point(_is_ink).getbbox():
        raise WordgenError(f"{path}: it would not show on white paper. Use a darker version.")
    return name


def _is_ink(light: int) -> int:
    return int(light < 245)


def on_white(picture: "Image") -> "Image":
    from PIL import Image

    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


def samples(data: bytes, press: bool) -> tuple[int, int, bytes]:
    """Width, height and raw pixels on white: RGB, or CMYK for a press."""
    from PIL import Image, ImageChops

    picture = on_white(open_picture(data, "a picture"))
    if press:
        # Black replaces all that the three inks share, which keeps the total at 200% or less.
        inks = ImageChops.invert(picture).split()
        black = ImageChops.darker(ImageChops.darker(inks[0], inks[1]), inks[2])
        picture = Image.merge("CMYK", [*(ImageChops.subtract(ink, black) for ink in inks), black])
    return picture.width, picture.height, picture.tobytes()
