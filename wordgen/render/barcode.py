"""EAN-13 barcodes, which carry a book's ISBN or a product's number."""

import re

from wordgen.render.colours import BLACK, WHITE
from wordgen.render.fonts import text_width
from wordgen.render.shapes import Box, Group, Rect, Shape, Style, Text

_MODULES = 95  # the narrowest bars or gaps, across the code
_QUIET = 11  # modules of white on each side
_SPREAD = 0.15  # points by which ink widens a bar, and by which each is drawn narrower
_GUARDS = (0, 2, 46, 48, 92, 94)  # the longer bars at the ends and in the middle
_MISTYPED = "its check digit does not agree with the others, so one is mistyped"


def ean_digits(text: str) -> str:
    """The 13 digits of a number written with any hyphens or spaces. Raises ValueError."""
    from barcode import EAN13

    digits = re.sub(r"[\s\u2010-\u2015-]", "", text)
    if not re.fullmatch("[0-9]{13}", digits):
        raise ValueError("give all 13 digits")
    if EAN13(digits[:12]).get_fullcode() != digits:
        raise ValueError(_MISTYPED)
    return digits


def checked_isbn(text: str) -> str:
    """An ISBN-13 with its hyphens, from one of 13 or 10 digits. Raises ValueError."""
    from barcode import EAN13, ISBN10

    number = re.sub(r"^ISBN(-1[03]\b)?:?", "", text.strip().upper()).strip()
    number = re.sub(r"[\s\u2010-\u2015-]+", "-", number)
    if re.fullmatch("[0-9]{9}[0-9X]", digits := number.replace("-", "")):
        if str(ISBN10(digits)) != digits:
            raise ValueError(_MISTYPED)
        check = EAN13(f"978{digits[:9]}").get_fullcode()[-1]
        return f"978{'-' * ('-' in number)}{number[:-1]}{check}"
    if not ean_digits(number).startswith(("978", "979")):
        raise ValueError("an ISBN begins with 978 or 979")
    return number


def modules(digits: str) -> str:
    """The code from left to right: "1" for black and "0" for white."""
    from barcode import EAN13

    return str(EAN13(digits[:12]).build()[0])


def ean13(digits: str, box: Box, font: str, caption: str = "") -> Group:
    """Black bars and their digits on a white box, which is best about 2 by 1.2 inches."""
    x, y, width, height = box
    module = min(width / (_MODULES + 2 * _QUIET), 1.08)  # 1.08 pt is 115% of the standard size
    left, size = (width - _MODULES * module) / 2, 8.5 * module
    top, bottom = 5 + 1.1 * size * bool(caption), height - size - 4
    shapes: list[Shape] = [Rect(0, 0, width, height, Style(WHITE))]
    for bar in re.finditer("1+", modules(digits)):
        start = left + bar.start() * module + _SPREAD / 2
        length = bottom - top + 5 * module * (bar.start() in _GUARDS)
        shapes.append(Rect(start, top, len(bar[0]) * module - _SPREAD, length, Style(BLACK)))
    middles = [-5.0, *(start + 7 * place for start in (6.5, 53.5) for place in range(6))]
    for digit, middle in zip(digits, middles, strict=True):
        shapes.append(
            Text(left + middle * module, bottom + size, digit, size, font, BLACK, "centre")
        )
    if caption:
        small = min(size, _MODULES * module / text_width(caption, 1, font))
        shapes.append(Text(width / 2, top - 2.5, caption, small, font, BLACK, "centre"))
    return Group(shapes, x, y, keeps_orientation=True)
