"""The choices of a press run, as a run file stores them, and press-sheet templates."""

from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta

from wordgen.render.units import INCH, MM, Length, parse_paper
from wordgen.support.errors import WordgenError
from wordgen.support.resources import TEMPLATES
from wordgen.support.schema import Strict, convert
from wordgen.support.yamlfile import load_yaml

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
_FOLDER = TEMPLATES / "sheets"
_WIDEST_BAND = 20 * MM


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


class Press(Strict, frozen=True):
    """A card run's `layout.press`. Lengths are stored as text with a unit."""

    bleed: Length = Length(3 * MM)
    safe_zone: Length = Length(3 * MM)
    crop_marks: bool = True
    die_line: bool = True
    condition: str = "fogra39"
    sheet: PressSheet | str = "sra3"  # a template's keys or name, a size, or "none"
    flip: Flip | None = None  # in place of the sheet's own
    copies: Annotated[int, Meta(ge=0, le=10**7)] = 0  # decks to count sheets for
    png_dpi: Annotated[int, Meta(ge=0, le=1200)] = 0  # of a picture of each face; 0 for none

    def __post_init__(self) -> None:
        for key in ("bleed", "safe_zone"):
            if not 0 <= getattr(self, key) <= _WIDEST_BAND:
                raise ValueError(f"`{key}` must be 0 to 20 mm")
        if self.condition.lower() not in CONDITIONS:
            raise ValueError(f"`condition` must be one of {', '.join(CONDITIONS)}")
        if 0 < self.png_dpi < 30:
            raise ValueError("`png_dpi` must be 30 to 1200, or 0 for no pictures")
        if self.sheet == NO_SHEET and self.copies:
            raise ValueError("`copies` counts press sheets, so it needs a `sheet`")


def sheet_names() -> list[str]:
    return sorted((path.stem for path in _FOLDER.glob("*.yaml")), reverse=True)


def resolve_sheet(name: str, folder: Path = Path()) -> dict[str, Any]:
    """The keys of a built-in template, of a paper size, or of the user's YAML file."""
    key = name.strip().lower()
    path = folder / name
    if (built_in := key.removesuffix("in").strip()) in sheet_names():
        path = _FOLDER / f"{built_in}.yaml"
    elif path.suffix.lower() not in (".yaml", ".yml") and not path.is_file():
        try:
            paper = parse_paper(name)
        except WordgenError:
            raise WordgenError(
                f"there is no press sheet '{name}'. Use {', '.join(sheet_names())}, a size such "
                f"as 500x700mm or 13x19in, a YAML file, or {NO_SHEET}."
            ) from None
        return {"name": paper.name, "width": as_text(paper.width), "height": as_text(paper.height)}
    data = load_yaml(path)
    if not isinstance(data, dict):
        raise WordgenError(f"{path}: not a press sheet. Give it a `width` and a `height`.")
    convert(data, PressSheet, str(path))
    return data


def sheet_of(press: Press) -> PressSheet | None:
    if not isinstance(press.sheet, str):
        return press.sheet
    if press.sheet == NO_SHEET:
        return None
    return convert(resolve_sheet(press.sheet), PressSheet, "`press.sheet`")


def as_text(length: float) -> str:
    return f"{round(length / MM, 3):g} mm"
