"""Setting words in the slots of a card's rim, so that none is ever cut off."""

import math
from collections.abc import Sequence

from wordgen.products.cards.template import Template
from wordgen.render.fonts import text_width
from wordgen.render.shapes import Text
from wordgen.render.text import centred, wrap
from wordgen.render.units import MM
from wordgen.support.errors import WordgenError

_GUTTER = 1.1 * MM  # between a word and the edge of its slot
_LEADING = 1.08


def number_zone(template: Template) -> tuple[float, float]:
    """The distance of the slot numbers from the centre, and the radius of their discs."""
    rim = template.rim
    disc = min(0.16 * (rim.outer_radius - rim.inner_radius), 3 * MM)
    return rim.inner_radius + 1.3 * disc, disc


def set_words(template: Template, labels: Sequence[str]) -> list[list[Text]]:
    """Each label's lines, as they stand in a slot at the top of the card.

    One font serves the whole card, and one size serves all but the words too long for it.
    """
    rim, font = template.rim, template.fonts.words
    sizes = [_one_line_size(template, label, font) for label in labels]
    if min(sizes) < rim.min_word_size:
        font = template.fonts.long_words
        sizes = [_one_line_size(template, label, font) for label in labels]
    common = max(min(sizes), (rim.min_word_size + rim.word_size) / 2)
    return [
        _lines(template, [label], min(size, common), font)
        if size >= rim.min_word_size
        else _two_lines(template, label, font)
        for label, size in zip(labels, sizes, strict=True)
    ]


def _middles(template: Template, count: int, size: float) -> list[float]:
    """The distance of each line's middle from the card's centre, outermost first."""
    distance, disc = number_zone(template)
    middle = (distance + disc + template.rim.outer_radius) / 2
    return [middle + ((count - 1) / 2 - line) * _LEADING * size for line in range(count)]


def _room(template: Template, middle: float, size: float) -> float:
    """The width that a line may have: inside its wedge, and inside the rim's outer edge."""
    wedge = (middle - 0.36 * size) * math.tan(math.radians(min(template.slot_width, 120) / 2))
    chord = math.sqrt(max(0, template.rim.outer_radius**2 - (middle + 0.38 * size) ** 2))
    return 2 * min(wedge - _GUTTER, chord)


def _one_line_size(template: Template, label: str, font: str) -> float:
    size = template.rim.word_size
    room = _room(template, _middles(template, 1, size)[0], size)
    return min(size, math.floor(4 * room / (text_width(label, 1, font) or 1)) / 4)


def _two_lines(template: Template, label: str, font: str) -> list[Text]:
    size = template.rim.min_word_size
    room = min(_room(template, middle, size) for middle in _middles(template, 2, size))
    lines = wrap(label, room, size, font) if room > 2 * size else []
    if len(lines) == 2 and " " not in label:  # one long word: break at its hyphen, or halfway
        cut = label.find("-", len(label) // 4) + 1 or (len(label) + 1) // 2
        even = [label[:cut].removesuffix("-") + "-", label[cut:]]
        lines = even if all(text_width(line, size, font) <= room for line in even) else lines
    if len(lines) != 2:
        raise WordgenError(
            "word-too-wide",
            "'{word}' does not fit a slot on the rim, even on two lines at {size:g} pt. Shorten "
            "it, or lower `rim.slots` or `rim.min_word_size` in a template.",
            remedies=[{"template": "large", "paper": "a3"}],
            word=label,
            size=size,
        )
    return _lines(template, lines, size, font)


def _lines(template: Template, lines: list[str], size: float, font: str) -> list[Text]:
    middles = _middles(template, len(lines), size)
    if not lines[0].isascii():  # an accent may rise past the rim, so move towards the number
        corner = math.hypot(text_width(lines[0], size, font) / 2, middles[0] + 0.62 * size)
        spare = middles[-1] - 0.38 * size - sum(number_zone(template))
        drop = max(0, min(corner - template.rim.outer_radius, spare))
        middles = [middle - drop for middle in middles]
    return [centred(0, -at, line, size, font) for at, line in zip(middles, lines, strict=True)]
