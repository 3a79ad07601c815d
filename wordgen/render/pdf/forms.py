"""Drawings that a file holds once, however many pages show them: PDF's form XObjects."""

import hashlib
import math
import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from wordgen.render.pdf.objects import Objects
from wordgen.render.shapes import Capsules, Group, Line, Path, Shape

_SHORTEST = 400  # characters of operators; less is not worth an object


class Form(NamedTuple):
    name: str
    content: bytes  # compressed
    reach: int  # nothing is further from its origin


def as_form(shapes: Iterable[Shape], operators: list[str]) -> Form | None:
    """None if it is too short, or has anything but lines and areas."""
    content = "\n".join(operators).encode("latin-1")
    if len(content) < _SHORTEST or (reach := _reach(shapes)) == math.inf:
        return None
    name = f"D{hashlib.sha256(content).hexdigest()[:12]}"
    return Form(name, zlib.compress(content, 1), math.ceil(reach))


@lru_cache(maxsize=2048)
def shared(form: Form) -> Form:
    """One copy of a form for all the pages that workers send back."""
    return form


def embed_form(objects: Objects, form: Form, inks: str) -> str:
    """`inks` are the entries of a resource dictionary that its colours need."""
    box = f"/BBox[{-form.reach} {-form.reach} {form.reach} {form.reach}]"
    keys = f"/Type/XObject/Subtype/Form{box}/Resources<<{inks}>>/Filter/FlateDecode"
    return objects.encoded_stream(form.content, keys)


def _reach(shapes: Iterable[Shape]) -> float:
    """At least the distance from the origin to their furthest ink."""
    return max(map(_reach_of, shapes), default=0)


def _reach_of(shape: Shape) -> float:
    match shape:
        case Group():
            return math.hypot(shape.x, shape.y) + shape.scale * _reach(shape.shapes)
        case Path():
            steps = [step for contour in shape.contours for step in contour]
        case Line():
            steps = list(shape.points)
        case Capsules():
            steps = [(sum(map(abs, span)) + shape.radius,) for span in shape.spans]
        case _:
            return math.inf
    largest = max(max(map(max, steps), default=0), -min(map(min, steps), default=0))
    return math.sqrt(2) * largest + 5 * shape.style.width  # a mitred corner can be long
