"""A card's template: its keys, and loading it from YAML."""

import math
import os
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta

from wordgen.render.colours import Colour
from wordgen.render.fonts import FAMILIES
from wordgen.render.geometry import polar
from wordgen.render.shapes import Point
from wordgen.render.units import Length
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.inputs import attach
from wordgen.support.resources import TEMPLATES
from wordgen.support.schema import Strict
from wordgen.support.yamlfile import load_yaml
from wordgen.wordsearch.field import Mask
from wordgen.wordsearch.masks import card_disc, parse_mask

Angle = Annotated[float, Meta(ge=-360, le=360)]
_FOLDER = TEMPLATES / "cards"
_MOST_PARENTS = 10


class Field(Strict, frozen=True):
    cells: Annotated[int, Meta(ge=4, le=limits.GRID_SIDE)]
    pitch: Length
    letter_size: Length
    mask: tuple[str, ...] = ()  # the cells drawn row by row, where they are not a plain circle


class Title(Strict, frozen=True):
    radius: Length
    size: Length


class Rim(Strict, frozen=True):
    slots: Annotated[int, Meta(ge=2, le=60)]
    inner_radius: Length
    outer_radius: Length
    word_size: Length
    min_word_size: Length
    order: Literal["counter-clockwise", "clockwise"]
    start_angle: Angle


class Hole(Strict, frozen=True):
    radius: Length
    angle: Angle
    diameter: Length

    @property
    def centre(self) -> Point:
        return polar(self.radius, self.angle)


class Colours(Strict, frozen=True):
    start: Colour
    accents: Annotated[tuple[Colour, ...], Meta(min_length=1)]


class Fonts(Strict, frozen=True):
    letters: str
    title: str
    words: str
    long_words: str


class Template(Strict, frozen=True, dict=True):
    """Positions are measured from the card's centre."""

    diameter: Length
    style: Literal["colour", "outline"]
    markers: Annotated[int, Meta(ge=10, le=1000)]
    field: Field
    title: Title
    rim: Rim
    holes: Annotated[tuple[Hole, ...], Meta(max_length=24)]
    colours: Colours
    fonts: Fonts
    version: Annotated[int, Meta(ge=1, le=1)] = 1
    description: str = ""

    @property
    def radius(self) -> float:
        return self.diameter / 2

    @property
    def slot_width(self) -> float:
        """In degrees. The start space is as wide as a word's slot."""
        return 360 / (self.rim.slots + 1)

    def slot_angle(self, slot: int) -> float:
        """The middle of a slot; slot 0 is the start space."""
        way = 1 if self.rim.order == "clockwise" else -1
        return self.rim.start_angle + way * slot * self.slot_width

    @cached_property
    def mask(self) -> Mask:
        if self.field.mask:
            return parse_mask(self.field.mask, "`field.mask`")
        return card_disc(self.field.cells)

    @property
    def field_corner(self) -> Point:
        return -len(self.mask[0]) * self.field.pitch / 2, -len(self.mask) * self.field.pitch / 2

    @cached_property
    def cell_centres(self) -> dict[tuple[int, int], Point]:
        (left, top), pitch = self.field_corner, self.field.pitch
        return {
            (row, col): (left + (col + 0.5) * pitch, top + (row + 0.5) * pitch)
            for row, line in enumerate(self.mask)
            for col, mark in enumerate(line)
            if mark == "#"
        }

    @cached_property
    def field_radius(self) -> float:
        """Of the circle that holds every cell's marker."""
        return max(math.hypot(*at) for at in self.cell_centres.values()) + self.field.pitch / 2


def template_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def template_path(name: str, folder: Path = Path()) -> Path:
    if name in template_names():
        return _FOLDER / f"{name}.yaml"
    path = folder / name
    if not path.suffix and not os.path.isfile(path):
        raise WordgenError(
            f"there is no template '{name}'. Use {', '.join(template_names())}, or a YAML file."
        )
    return path


def resolve_template(path: Path, files: dict[str, bytes], depth: int = 0) -> dict[str, Any]:
    """A template's keys with those it extends filled in. Its font files are added to `files`."""
    data = load_yaml(path)
    if not isinstance(data, dict):
        raise WordgenError(
            f"{path}: not a template. Start from `wordgen templates --copy default`."
        )
    if isinstance(fonts := data.get("fonts"), dict):
        for role, name in fonts.items():
            if isinstance(name, str) and name not in FAMILIES and Path(name).suffix:
                fonts[role] = attach(path.parent / name, files)
    if not (parent := data.pop("extends", "")):
        return data
    if not isinstance(parent, str) or depth == _MOST_PARENTS:
        raise WordgenError(f"{path}: `extends` must name one template, and not lead back to this.")
    merged = resolve_template(template_path(parent, path.parent), files, depth + 1)
    return override(merged, data)


def override(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Changes laid over a template's keys; a section such as `rim` changes key by key."""
    merged = dict(base)
    for key, value in changes.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = base[key] | value if both else value
    return merged
