"""The options of a press run, and press-sheet templates."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta

from wordgen.render.units import INCH, MM, Distance, Length, parse_paper
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.support.kinds import Choice, Flag, Kind, Whole, as_text
from wordgen.support.resources import TEMPLATES
from wordgen.support.schema import Strict, convert
from wordgen.support.sources import Folder, Source
from wordgen.support.spec import Spec, option
from wordgen.support.yamlfile import bundled_yaml, load_yaml

Flip = Literal["long-edge", "short-edge"]
NO_SHEET = "none"
# The name to choose by: the name in the ICC's registry, and what it stands for.
CONDITIONS = {
    "fogra39": ("FOGRA39", "Offset, coated paper (ISO 12647-2)"),
    "fogra47": ("FOGRA47", "Offset, uncoated white paper (ISO 12647-2)"),
    "fogra51": ("FOGRA51", "Offset, premium coated paper (ISO 12647-2:2013)"),
    "fogra52": ("FOGRA52", "Offset, wood-free uncoated paper (ISO 12647-2:2013)"),
    "gracol": ("CGATS TR 006", "GRACoL, sheet-fed offset, grade 1 coated paper"),
    "swop": ("CGATS TR 001", "SWOP, web offset, coated paper"),
    "japan": ("JC200103", "Japan Color 2001, coated paper"),
}
_BUNDLED = ("sra3", "12x18")
_BAND = Distance(0, 20 * MM)


class PressSheet(Strict, frozen=True):
    width: Length
    height: Length
    margin: Length = Length(10 * MM)
    gutter: Length = Length(4 * MM)
    flip: Flip = "long-edge"
    name: Annotated[str, Meta(max_length=40)] = ""
    version: Annotated[int, Meta(ge=1, le=1)] = 1

    def __post_init__(self) -> None:
        for key in ("width", "height"):
            if getattr(self, key) < 2 * INCH:
                raise ValueError(f"`{key}` must be 2 in or more")
        for key in ("margin", "gutter"):
            if getattr(self, key) < 0:
                raise ValueError(f"`{key}` must be 0 or more")


class _SheetKind(Kind[dict[str, Any] | str | None]):
    """A press sheet's keys as they were written, which a run file keeps; or "none"."""

    metavar, choices, files = "NAME|FILE", (*_BUNDLED, NO_SHEET), True

    def parse(self, value: Any, folder: Folder) -> dict[str, Any] | str:
        if isinstance(value, Mapping):
            convert(dict(value), PressSheet, "the press sheet")
            return dict(value)
        name = as_text(value)
        key = name.strip().lower()
        if key == NO_SHEET:
            return key
        if (bundled := key.removesuffix("in").strip()) in _BUNDLED:
            return dict(bundled_yaml(TEMPLATES / "sheets" / f"{bundled}.yaml"))
        if key.endswith((".yaml", ".yml")) or folder.has(name):
            return _from_file(folder.open(name, limits.YAML_BYTES))
        try:
            paper = parse_paper(name)
        except WordgenError:
            raise ValueError(
                f"there is no such press sheet; give {', '.join(_BUNDLED)}, a size such as "
                f"500x700mm or 13x19in, a YAML file, or {NO_SHEET}"
            ) from None
        width, height = (Distance().store(side, {}) for side in (paper.width, paper.height))
        return {"name": paper.name, "width": width, "height": height}


def _from_file(source: Source) -> dict[str, Any]:
    if not isinstance(keys := load_yaml(source), dict):
        raise WordgenError(
            "not-a-press-sheet",
            "not a press sheet. Give it a `width` and a `height`.",
            source=source.name,
        )
    convert(keys, PressSheet, source.name)
    return keys


class Press(Spec, group="For a press"):
    """What any press file needs."""

    press: bool = option(
        Flag(), False, "Files for a commercial printer. The other options here imply it."
    )
    bleed: float = option(_BAND, 3 * MM, "Colour beyond the cut.", under="press")
    safe_zone: float = option(_BAND, 3 * MM, "Least distance from text to a cut.", under="press")
    crop_marks: bool = option(Flag(), True, "Marks at the trim.", under="press")
    die_line: bool = option(
        Flag(), True, "The cut, as a spot colour on the artwork.", under="press"
    )
    condition: str = option(
        Choice(*CONDITIONS), "fogra39", "The print condition that the PDFs name.", under="press"
    )

    @property
    def print_condition(self) -> tuple[str, str]:
        return CONDITIONS[self.condition]


class Imposing(Spec, group="For a press"):
    """Several pieces on one press sheet."""

    sheet: dict[str, Any] | str | None = option(
        _SheetKind(),
        None,
        "Press sheet: sra3, 12x18, a size such as 500x700mm, your own YAML, or none.",
        otherwise="sra3, or 12x18 with US paper",
        under="press",
    )
    flip: str | None = option(
        Choice("long-edge", "short-edge"),
        None,
        "The edge that the press sheet turns on.",
        otherwise="the sheet's own",
        under="press",
    )
    copies: int = option(
        Whole(0, 10**7), 0, "Report the press sheets needed for this many copies.", under="press"
    )

    @property
    def press_sheet(self) -> PressSheet | None:
        if isinstance(self.sheet, dict):
            return convert(self.sheet, PressSheet, "the press sheet")
        return None
