"""A teacher's own page, as a bundled style or a file. templates/styles/plain.yaml explains it."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, to_builtins
from msgspec.structs import replace

from wordgen.render.branded import Font
from wordgen.render.colours import BLACK, Colour
from wordgen.support import limits
from wordgen.support.errors import WordgenError, about
from wordgen.support.kinds import Flag, Kind, NameOrFile, as_text, several
from wordgen.support.resources import TEMPLATES
from wordgen.support.schema import Strict, convert
from wordgen.support.sources import NO_FILES, Folder

VERSION = 1
STYLES = TEMPLATES / "styles"
STYLE_NAMES = ("plain", "infant", "dyslexia", "care-home", "photocopier")
SUPPORTS = ("apart", "example", "first-letters")
_TINT_CONTRAST = 10  # with black text


class SheetStyle(Strict, frozen=True):
    instruction: str = ""
    objective: str = ""
    name_and_date: bool = True
    order: Literal["alphabetical", "list"] = "alphabetical"
    answer_lines: bool = True
    cell_lines: bool = False
    least_size: Annotated[float, Meta(ge=7, le=36)] = 7
    font: str = ""
    lowercase: bool = False
    wide_spacing: bool = False
    tint: str = ""
    black_only: bool = False
    pictures: Literal["", "colour", "line", "none"] = ""
    decoration: bool = True
    supports: tuple[Literal["first-letters", "example", "apart"], ...] = ()
    difficulty: Literal["", "easy", "medium", "hard"] = ""
    theme_words: Annotated[int, Meta(ge=1, le=limits.PUZZLE_WORDS)] = 15


PLAIN = SheetStyle()


class StyleFile(Kind[SheetStyle]):
    """A bundled style's name, a YAML file, or that file's keys, which is how a run keeps it."""

    control, metavar, files, choices = "choice", "NAME|FILE", True, STYLE_NAMES

    def parse(self, value: Any, folder: Folder) -> SheetStyle:
        if isinstance(value, Mapping):
            return _read(value, folder)
        from wordgen.support.yamlfile import bundled_yaml, load_yaml

        found = NameOrFile(STYLE_NAMES, limits.YAML_BYTES).parse(value, folder)
        if isinstance(found, str):
            return _read(bundled_yaml(STYLES / f"{found}.yaml"), NO_FILES)
        keys = load_yaml(found)
        with about(found.name):
            return _read(keys, found.folder)

    def store(self, value: SheetStyle, files: dict[str, bytes]) -> dict[str, Any]:
        keys = to_builtins(replace(value, font=value.font and Font().store(value.font, files)))
        changed = {key: keys[key] for key in keys if getattr(value, key) != getattr(PLAIN, key)}
        return {"version": VERSION, **changed}


def _read(written: Any, folder: Folder) -> SheetStyle:
    if not isinstance(written, Mapping):
        text = "a style file holds keys and values, such as `least_size: 18`. Write it that way."
        raise WordgenError("bad-style", text)
    keys = dict(written)
    if (version := str(keys.pop("version", VERSION))) != str(VERSION):
        raise WordgenError(
            "newer-format",
            "its `version` is {found}, and this wordgen reads {known}. Correct it, or upgrade.",
            found=version[:20],
            known=VERSION,
        )
    for key, value in keys.items():
        try:
            keys[key] = _value(key, value, folder)
        except ValueError as problem:
            text = "`{key}`: {problem}."
            raise WordgenError("bad-style", text, key=key, problem=str(problem)) from None
    base, font = keys.pop("based_on", PLAIN), keys.get("font")
    style = convert(to_builtins(base) | keys | {"font": ""}, SheetStyle, "")
    return replace(style, font=base.font if font is None else font)


def _value(key: str, value: Any, folder: Folder) -> Any:
    """A value as people write it, in the form that `convert` takes."""
    if key == "based_on":
        if (name := as_text(value).lower()) not in STYLE_NAMES:
            raise ValueError(f"give one of {', '.join(STYLE_NAMES)}")
        return PLAIN if name == "plain" else StyleFile().parse(name, folder)
    if isinstance(getattr(PLAIN, str(key), None), bool):
        return Flag().parse(value, folder)
    if key == "font" and value:
        return Font().parse(value, folder)
    if key == "least_size":
        return as_text(value).removesuffix("pt").strip()
    if key == "supports":
        names = (name.strip() for one in several(value) for name in as_text(one).split(","))
        return [name for name in names if name not in ("", "none")]
    if key == "tint":
        if not value:  # as when YAML has taken #FFF6DC for a comment
            raise ValueError('give none, or a colour in quotes, such as "#FFF6DC"')
        if value == "none":
            return ""
        if Colour.parse(as_text(value)).contrast(BLACK) < _TINT_CONTRAST:
            raise ValueError('give a pale colour, such as "#FFF6DC", so that the text can be read')
    return value
