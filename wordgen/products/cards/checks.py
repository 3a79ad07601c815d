"""Refusing a template whose parts would collide, naming the key to change."""

import math
from collections.abc import Iterator
from functools import reduce

from msgspec.structs import asdict, replace

from wordgen.products.cards.template import Fonts, Template, TemplateKeys
from wordgen.products.grids import MOST_LETTER_SHARE
from wordgen.render.fonts import font_named
from wordgen.render.units import MM, millimetres
from wordgen.support.errors import WordgenError
from wordgen.support.messages import Message
from wordgen.support.schema import convert

_TOLERANCE = 0.1 * MM
_SMALLEST_TYPE = 5


def checked_template(written: TemplateKeys) -> Template:
    """The template that resolved keys describe, with every problem of its geometry reported."""
    template = convert(written.keys, Template, written.source)
    problems = list(_sizes(template)) or [*_rings(template), *_holes(template)]
    fonts = {}
    for role, name in asdict(template.fonts).items():
        try:
            fonts[role] = font_named(name, written.files)
        except WordgenError as error:
            problems.append(error.message.about(f"`fonts.{role}`"))
    if problems:
        raise WordgenError(
            "bad-template",
            "{problems}",
            field="template",
            source=written.source,
            problems=reduce(lambda a, b: Message("", "{a}\n  {b}", a=a, b=b), problems),
        )
    return replace(template, fonts=Fonts(**fonts))


def _sizes(template: Template) -> Iterator[Message]:
    field, rim = template.field, template.rim
    type_sizes = {
        "field.letter_size": field.letter_size,
        "title.size": template.title.size,
        "rim.word_size": rim.word_size,
        "rim.min_word_size": rim.min_word_size,
    }
    for key, size in type_sizes.items():
        if size < _SMALLEST_TYPE:
            text = "`{key}` is too small to read. Make it {least} pt or more."
            yield Message("type-too-small", text, key=key, least=_SMALLEST_TYPE)
    lengths = {"diameter": template.diameter, "field.pitch": field.pitch}
    lengths |= {f"holes[{i}].diameter": hole.diameter for i, hole in enumerate(template.holes)}
    for key, length in lengths.items():
        if length < 1 * MM:
            text = "`{key}` is too small to make. Make it 1 mm or more."
            yield Message("length-too-small", text, key=key)
    if field.letter_size > MOST_LETTER_SHARE * field.pitch > 0:
        text = "`field.letter_size` is too large for `field.pitch`. Make it {most} pt or less."
        yield Message("letters-too-large", text, most=int(MOST_LETTER_SHARE * field.pitch))
    if rim.min_word_size > rim.word_size:
        yield Message("word-sizes", "`rim.min_word_size` is larger than `rim.word_size`. Lower it.")
    if len(template.mask[0]) != field.cells:
        text = "`field.mask` is {cells} cells wide. Make `field.cells` agree."
        yield Message("mask-width", text, cells=len(template.mask[0]))


def _rings(template: Template) -> Iterator[Message]:
    rim, title, field = template.rim, template.title, millimetres(template.field_radius)
    if rim.inner_radius < template.field_radius:
        yield Message(
            "overlap",
            "`rim.inner_radius`: the words overlap the field, which reaches {reach} from the "
            "centre. Raise it, or lower `field.pitch` or `field.cells`.",
            reach=field,
        )
    if rim.outer_radius > template.radius:
        text = "`rim.outer_radius` is off the card. Lower it, or raise `diameter`."
        yield Message("off-the-card", text)
    if rim.outer_radius - rim.inner_radius < 1.8 * rim.word_size:
        yield Message(
            "rim-too-narrow",
            "`rim.outer_radius` must be {width} beyond `rim.inner_radius`, to hold a word and its "
            "number. Raise it, or lower `rim.word_size`.",
            width=millimetres(1.8 * rim.word_size),
        )
    if title.radius - 0.6 * title.size < template.field_radius:
        yield Message(
            "overlap",
            "`title.radius`: the title overlaps the field, which reaches {reach} from the centre. "
            "Raise it, or lower `title.size`.",
            reach=field,
        )
    elif title.radius + 0.6 * title.size > rim.inner_radius:
        text = "`title.radius`: the title overlaps the rim. Lower it, or lower `title.size`."
        yield Message("overlap", text)


def _holes(template: Template) -> Iterator[Message]:
    rim, holes = template.rim, template.holes
    for index, hole in enumerate(holes):
        key, (x, y), half = f"`holes[{index}]`", hole.centre, hole.diameter / 2
        nearest = min(math.dist((x, y), cell) for cell in template.cell_centres.values())
        if nearest < half + template.field.pitch / 2:
            text = "{key} overlaps the field. Raise its `radius`, or lower its `diameter`."
            yield Message("overlap", text, key=key)
        elif abs(hole.radius) + half > template.radius:
            yield Message("off-the-card", "{key} is off the card. Lower its `radius`.", key=key)
        elif rim.inner_radius - half < abs(hole.radius) < rim.outer_radius + half:
            text = "{key} overlaps the rim's words. Move it clear of `rim.inner_radius`."
            yield Message("overlap", text, key=key)
        if any(math.dist((x, y), o.centre) < half + o.diameter / 2 for o in holes[:index]):
            yield Message("overlap", "{key} overlaps an earlier hole. Move or remove it.", key=key)
        if not any(
            math.dist((-x, y), twin.centre) + abs(twin.diameter - hole.diameter) < _TOLERANCE
            for twin in holes
        ):
            yield Message(
                "hole-without-twin",
                "{key} does not survive the flip: the back needs the same hole at angle {angle:g}. "
                "Add it, or measure angles from the holes' mirror line.",
                key=key,
                angle=-hole.angle % 360,
            )
