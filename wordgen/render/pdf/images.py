"""Embedding a picture in a PDF."""

import zlib
from typing import TYPE_CHECKING

from wordgen.render.colours import Colour
from wordgen.render.pdf.objects import Objects
from wordgen.render.shapes import Image
from wordgen.support.pictures import Pixels, read_pixels
from wordgen.support.separation import to_inks, to_screen

if TYPE_CHECKING:
    from PIL.Image import Image as Raster

_STENCIL_SIDE = 2400  # pixels; a smaller picture's stencil is made finer, to smooth its edge


def image_name(image: Image) -> str:
    """What pages call the picture. Pictures with one name are embedded once."""
    ground = repr(image.ground and image.ground.cmyk).encode()
    return f"I{zlib.crc32(image.profile + ground, zlib.crc32(image.data)):08X}"


def embed_image(objects: Objects, image: Image, press: bool) -> str:
    """Add the picture to the file, and return a reference to it."""
    pixels = read_pixels(image.data)
    if press:
        return _for_press(objects, pixels, image.profile, image.ground)
    picture = to_screen(pixels.colours)
    if pixels.plain == "jpeg" and picture is pixels.colours:
        keys = _keys(picture, "DeviceRGB") + "/Filter/DCTDecode"
        return objects.encoded_stream(image.data, keys)
    keys = _keys(picture, "DeviceRGB")
    if opacity := pixels.opacity:
        keys += f"/SMask {objects.stream(opacity.tobytes(), _keys(opacity, 'DeviceGray'))}"
    return objects.stream(picture.tobytes(), keys)


def _for_press(objects: Objects, pixels: Pixels, profile: bytes, ground: Colour | None) -> str:
    """PDF/X-1a has no transparency, but it has stencils, which leave the ground's own inks alone.

    Soft edges and shadows are blended into a known `ground`. On any other they are cut half way.
    """
    from PIL import Image

    inks = pixels.colours if pixels.colours.mode == "CMYK" else to_inks(pixels.colours, profile)
    keys = _keys(inks, "DeviceCMYK")
    if opacity := pixels.opacity:
        least = 128
        if ground:
            under = Image.new("CMYK", inks.size, tuple(round(255 * ink) for ink in ground.cmyk))
            inks, least = Image.composite(inks, under, opacity), 8
        elif (times := min(4, _STENCIL_SIDE // max(opacity.size))) > 1:
            finer = times * opacity.width, times * opacity.height
            opacity = opacity.resize(finer, Image.Resampling.BICUBIC)
        holes = opacity.point(lambda value: 255 * (value < least), "1")
        keys += f"/Mask {objects.stream(holes.tobytes(), _keys(holes))}"
    return objects.stream(inks.tobytes(), keys)


def _keys(picture: "Raster", space: str = "") -> str:
    """With no colour space, those of a stencil."""
    kind = f"/ColorSpace/{space}/BitsPerComponent 8" if space else "/ImageMask true"
    return f"/Type/XObject/Subtype/Image/Width {picture.width}/Height {picture.height}{kind}"
