"""Fitting words into the slots of a card's rim, so that none is ever cut off."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from wordgen.products.cards.style import CardStyle
from wordgen.products.cards.template import Template
from wordgen.render.fonts import text_width
from wordgen.render.geometry import flatten
from wordgen.render.outlines import outline
from wordgen.render.shapes import Text
from wordgen.render.shaping import graphemes
from wordgen.render.text import centred, wrap
from wordgen.render.units import MM
from wordgen.support.errors import WordgenError

_GUTTER = 1.1 * MM  # between a word and the edge of its slot
_LEADING = 1.08
_COMMON = 0.86  # of `word_size`: as far as all the words shrink to stay one size
_COMFORTABLE = 0.76  # and as far as a phrase shrinks before it takes two lines
_VOWELS = "aeiouyàáâäåèéêëíîïóôöøúüаеиоуыэюяαεηιουω"


def number_zone(template: Template) -> tuple[float, float]:
    """The distance of the slot numbers from the centre, and the radius of their discs."""
    rim = template.rim
    disc = min(0.165 * (rim.outer_radius - rim.inner_radius), 3 * MM)
    return rim.inner_radius + 1.35 * disc, disc


def set_words(style: CardStyle, labels: Sequence[str]) -> list[list[Text]]:
    """Each label's lines, as they stand in a slot at the top of the card.

    One size serves all but the longest words. Those shrink, and then take two lines. Only a word
    that fits no other way is set in the narrow font.
    """
    template, font = style.template, style.word_font
    rim = template.rim
    sizes = [_one_line_size(template, label, font) for label in labels]
    common = max(min(sizes), _COMMON * rim.word_size, rim.min_word_size)
    return [
        _set_word(style, label, min(size, common))
        for label, size in zip(labels, sizes, strict=True)
    ]


def _set_word(style: CardStyle, label: str, size: float) -> list[Text]:
    """`size` is the largest at which it may stand on one line."""
    template, font = style.template, style.word_font
    least = template.rim.min_word_size
    comfortable = max(_COMFORTABLE * template.rim.word_size, least)
    tries = [(font, False)] * (size < comfortable)
    if size < least:
        tries += (font, True), (style.look.fonts.narrow, False), (style.look.fonts.narrow, True)
    for each, hyphenate in tries:
        for smaller in (comfortable, (comfortable + least) / 2, least):
            if lines := _two_lines(template, label, smaller, each, hyphenate):
                return _lines(template, lines, smaller, each)
    if size < least:
        raise WordgenError(
            "word-too-wide",
            "'{word}' does not fit a slot on the rim, even on two lines at {size:g} pt. Shorten "
            "it, or lower `rim.slots` or `rim.min_word_size` in a template.",
            remedies=[{"template": "large", "paper": "a3"}],
            word=label,
            size=least,
        )
    return _lines(template, [label], size, font)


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


def _two_lines(
    template: Template, label: str, size: float, font: str, hyphenate: bool
) -> list[str]:
    """Nothing, if it needs more, or if it needs a new hyphen and may not have one."""
    room = min(_room(template, middle, size) for middle in _middles(template, 2, size))
    lines = wrap(label, room, size, font) if room > 2 * size else []
    if len(lines) == 2 and " " not in label and ("-" in label or lines[0].endswith("-")):
        even = _halves(label)
        lines = even if all(text_width(line, size, font) <= room for line in even) else lines
    hyphenated = "".join(lines).count("-") > label.count("-")
    return lines if len(lines) == 2 and hyphenate >= hyphenated else []


def _halves(word: str) -> list[str]:
    """Parted at its hyphen, or near the middle where a consonant begins a syllable."""
    if not (cut := word.find("-", len(word) // 4) + 1):
        letters = graphemes(word)
        is_vowel = [letter.lower() in _VOWELS for letter in letters]
        best = min(
            range(1, len(letters) - 1),
            key=lambda at: abs(at - len(letters) / 2) - 2 * (is_vowel[at + 1] > is_vowel[at]),
        )
        cut = len("".join(letters[:best]))
    return [word[:cut].removesuffix("-") + "-", word[cut:]]


def _lines(template: Template, lines: list[str], size: float, font: str) -> list[Text]:
    """Accents and tall scripts may pass the rim's edge. Such lines move down, and then shrink."""
    middles = _middles(template, len(lines), size)
    texts = [centred(0, -at, line, size, font) for at, line in zip(middles, lines, strict=True)]
    top, edge = texts[0], template.rim.outer_radius
    plain = top.text.isascii() and top.text.isupper()
    if plain or math.hypot(text_width(top.text, size, font) / 2, 1.35 * size - top.y) < edge:
        return texts
    ink = (point for contour in outline(top).contours for point in flatten(contour, 0.1))
    over = max(0, max((math.hypot(*point) for point in ink), default=0) - edge)
    room = max(0, middles[-1] - 0.38 * size - sum(number_zone(template)))
    if over > room and size > template.rim.min_word_size:
        return _lines(template, lines, max(size - 0.5, template.rim.min_word_size), font)
    return [replace(text, y=text.y + min(1.02 * over, room)) for text in texts]
