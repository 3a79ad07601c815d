"""A card's template: its keys, and loading it from YAML."""

import math
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from wordgen.render.colours import Colour
from wordgen.render.fonts import FAMILIES
from wordgen.render.geometry import polar
from wordgen.render.shapes import Point
from wordgen.render.units import MM, Length
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.kinds import Kind, NameOrFile
from wordgen.support.resources import TEMPLATES
from wordgen.support.schema import Strict
from wordgen.support.sources import NO_FILES, Folder
from wordgen.support.yamlfile import bundled_yaml, load_yaml, override
from wordgen.wordsearch.field import Mask
from wordgen.wordsearch.masks import parse_mask
from wordgen.wordsearch.shapes import card_disc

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
    accents: tuple[Colour, ...] = ()  # with none, each game takes its theme's colours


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
    pictures: bool = True

    @property
    def radius(self) -> float:
        return self.diameter / 2

    @property
    def slot_width(self) -> float:
        """In degrees. The start space is as wide as a word's slot."""
        return 360 / (self.rim.slots + 1)

    @property
    def turn(self) -> int:
        """1 if the card turns clockwise to bring the next word to the window, else -1."""
        return -1 if self.rim.order == "clockwise" else 1

    def slot_angle(self, slot: float) -> float:
        """The middle of a slot; slot 0 is the start space."""
        return self.rim.start_angle - self.turn * slot * self.slot_width

    @property
    def band_radius(self) -> float:
        """Where the field ends and the band that carries the title begins."""
        return max(self.field_radius, 2 * self.title.radius - self.rim.inner_radius - 1 * MM)

    @cached_property
    def open_radius(self) -> float:
        """How much of the card the game's ring must leave bare.

        The ring reaches inside the rim only if there is room for a bar clear of title and pins.
        """
        rim = self.rim.inner_radius
        pins = max((abs(h.radius) + h.diameter / 2 + 1 * MM for h in self.holes), default=0)
        inner = max(self.title.radius + 0.45 * self.title.size, pins * (pins <= rim), rim - 4 * MM)
        return inner if rim - inner >= 2 * MM else rim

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

    @cached_property
    def outer_cells(self) -> list[Point]:
        """The centres of the cells near the field's edge."""
        least = self.field_radius - 2.5 * self.field.pitch
        return [at for at in self.cell_centres.values() if math.hypot(*at) > least]


def template_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


class TemplateKeys(NamedTuple):
    """A template as written, with the keys of those that it extends filled in."""

    keys: dict[str, Any]
    files: dict[str, bytes]  # its fonts, by the names in its keys
    source: str  # its name in messages

    def overridden(self, changes: dict[str, Any], files: dict[str, bytes]) -> "TemplateKeys":
        return self._replace(keys=override(self.keys, changes), files=files)


class TemplateKind(Kind[TemplateKeys]):
    """A bundled template's name, a YAML file, or the keys themselves."""

    control, metavar, files = "choice", "NAME|FILE", True

    def __init__(self) -> None:
        self.choices = template_names()

    def parse(self, value: Any, folder: Folder, depth: int = 0) -> TemplateKeys:
        if isinstance(value, Mapping):
            return self._resolved(dict(value), folder, "the template", depth)
        found = NameOrFile(self.choices, limits.YAML_BYTES).parse(value, folder)
        if isinstance(found, str):
            return self._resolved(bundled_yaml(template_path(found)), NO_FILES, found, depth)
        if not isinstance(keys := load_yaml(found), dict):
            raise WordgenError(
                "not-a-template",
                "not a template. Start from a copy of the default one.",
                source=found.name,
            )
        return self._resolved(keys, found.folder, found.name, depth)

    def _resolved(
        self, keys: dict[str, Any], folder: Folder, name: str, depth: int
    ) -> TemplateKeys:
        files: dict[str, bytes] = {}
        if isinstance(fonts := keys.get("fonts"), dict):
            keys["fonts"] = {
                role: folder.open(font).attach(files) if _is_file(font, folder) else font
                for role, font in fonts.items()
            }
        if not (parent := keys.pop("extends", "")):
            return TemplateKeys(keys, files, name)
        if not isinstance(parent, str) or depth == _MOST_PARENTS:
            raise WordgenError(
                "bad-extends",
                "`extends` must name one template, and not lead back to this.",
                source=name,
            )
        base = self.parse(parent, folder, depth + 1)
        return base.overridden(keys, base.files | files)._replace(source=name)

    def store(self, value: TemplateKeys, files: dict[str, bytes]) -> dict[str, Any]:
        files |= value.files
        return value.keys


def _is_file(font: Any, folder: Folder) -> bool:
    return isinstance(font, str) and font not in FAMILIES and ("." in font or folder.has(font))


def template_path(name: str) -> Path:
    return _FOLDER / f"{name}.yaml"


def bundled_template(name: str) -> TemplateKeys:
    return TemplateKind().parse(name, NO_FILES)
