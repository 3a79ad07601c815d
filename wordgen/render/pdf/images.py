"""Embedding a PNG or JPEG picture in a PDF."""

import zlib

from wordgen.render.pdf.objects import Objects
from wordgen.render.shapes import Image
from wordgen.support.pictures import samples


def image_name(image: Image) -> str:
    """What pages call the picture. Pictures with one name are embedded once."""
    return f"I{zlib.crc32(image.profile, zlib.crc32(image.data)):08X}"


def embed_image(objects: Objects, image: Image, press: bool) -> str:
    """Add the picture to the file, and return a reference to it."""
    width, height, pixels = samples(image.data, press)
    space = "DeviceCMYK" if press else "DeviceRGB"
    keys = f"/Type/XObject/Subtype/Image/Width {width}/Height {height}/ColorSpace/{space}"
    return objects.stream(pixels, keys + "/BitsPerComponent 8")
