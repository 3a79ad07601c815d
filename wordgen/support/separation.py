"""Turning screen colours into a press's four inks, and back, with or without an ICC profile."""

import io
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from wordgen.support.errors import WordgenError
from wordgen.support.sources import Source

if TYPE_CHECKING:
    from PIL.Image import Image

# Solid process inks on coated paper as a screen shows them, by (cyan, magenta, yellow).
_OVERPRINTS = {
    (0, 0, 0): "ffffff", (1, 0, 0): "00aeef", (0, 1, 0): "ec008c", (0, 0, 1): "fff200",
    (1, 1, 0): "2e3192", (1, 0, 1): "00a651", (0, 1, 1): "ed1c24", (1, 1, 1): "363639",
}  # fmt: skip


def appearance(cmyk: tuple[float, ...]) -> tuple[float, ...]:
    """Roughly how inks look in print, as RGB: each overprint, weighted by the area it covers."""
    *inks, black = cmyk
    rgb = [0.0] * 3
    for corner, seen in _OVERPRINTS.items():
        area = 1 - black
        for ink, present in zip(inks, corner, strict=True):
            area *= ink if present else 1 - ink
        rgb = [sum_ + area * one / 255 for sum_, one in zip(rgb, bytes.fromhex(seen), strict=True)]
    return tuple(round(value, 4) for value in rgb)


def to_screen(picture: "Image") -> "Image":
    """An RGB or CMYK picture in sRGB, through its own profile if it carries one."""
    from PIL import Image, ImageChops, ImageFilter

    if transform := _transform(picture.info.get("icc_profile"), picture.mode, None, "RGB"):
        return transform.apply(picture)  # type: ignore[no-any-return]
    if picture.mode == "RGB":
        return picture
    *inks, black = picture.split()
    table = ImageFilter.Color3DLUT.generate(2, lambda *cmy: appearance((*cmy, 0)))
    colours = Image.merge("RGB", inks).filter(table)
    return ImageChops.multiply(colours, ImageChops.invert(black).convert("RGB"))


def to_inks(picture: "Image", profile: bytes = b"") -> "Image":
    """An RGB picture in CMYK. One that is all grey takes black ink alone."""
    from PIL import Image, ImageChops

    if profile and not is_grey(picture):
        own = picture.info.get("icc_profile")
        transform = _transform(own, "RGB", profile, "CMYK") or _from_srgb(profile)
        return transform.apply(picture)  # type: ignore[no-any-return]
    # Black replaces all that the three inks share, which keeps the total at 200% or less.
    inks = ImageChops.invert(to_screen(picture)).split()
    black = ImageChops.darker(ImageChops.darker(inks[0], inks[1]), inks[2])
    return Image.merge("CMYK", [*(ImageChops.subtract(ink, black) for ink in inks), black])


def colour_to_inks(rgb: tuple[float, ...], profile: bytes) -> tuple[float, ...]:
    from PIL import Image

    dot = Image.new("RGB", (1, 1), tuple(round(255 * value) for value in rgb))
    return tuple(round(ink / 255, 3) for ink in to_inks(dot, profile).tobytes())


def is_grey(picture: "Image") -> bool:
    red, green, blue = picture.split()[:3]
    return red.tobytes() == green.tobytes() == blue.tobytes()


def check_profile(source: Source) -> None:
    if not _from_srgb(source.data):
        raise WordgenError(
            "bad-profile",
            "not an ICC profile for a CMYK press. Ask your printer for theirs.",
            source=source.name,
        )


def _from_srgb(profile: bytes) -> Any:
    return _transform(None, "RGB", profile, "CMYK")


@lru_cache(maxsize=4)
def _transform(start: bytes | None, start_mode: str, end: bytes | None, end_mode: str) -> Any:
    """Between two profiles, where None is sRGB. It is None if a profile does not suit its mode."""
    if start == end:
        return None
    from PIL import ImageCms

    try:
        ends = [
            ImageCms.getOpenProfile(io.BytesIO(data)) if data else ImageCms.createProfile("sRGB")
            for data in (start, end)
        ]
        # As design programs convert by default.
        intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        return ImageCms.buildTransform(ends[0], ends[1], start_mode, end_mode, intent, flags)
    except ImageCms.PyCMSError:
        return None
