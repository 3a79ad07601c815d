"""Reading a brand file, which docs/brand.md describes, into a look."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict

from wordgen.render.artwork import Artwork
from wordgen.render.branded import LOOKS, Brand, Font
from wordgen.render.colours import INK_LIMIT, WHITE, Colour
from wordgen.render.look import TEXT_CONTRAST, Art, Colours, Fonts, Look
from wordgen.render.rewording import read_rewordings
from wordgen.support.errors import WordgenError, about
from wordgen.support.messages import Message
from wordgen.support.schema import Strict, convert
from wordgen.support.separation import check_profile
from wordgen.support.sources import Folder, Source
from wordgen.support.yamlfile import parse_yaml

VERSION = 1
# A role that is left out follows another that is given.
_FONT_FOLLOWS = {"heading": "title", "words": "bold", "letters": "words"}


class _BrandKeys(Strict, frozen=True):
    version: int = VERSION
    name: str = ""
    colours: Colours = Colours()
    fonts: Fonts = Fonts()
    logo: str = ""
    logo_on_dark: str = ""
    icon: str = ""
    card_art: str = ""
    cover_art: str = ""
    profile: str = ""
    first_card: Annotated[int, Meta(ge=1, le=99_999)] = 1
    text: Any = None


def open_brand(source: Source) -> Brand:
    from wordgen.support.decoding import decode

    return read_brand(parse_yaml(decode(source), source.name), source.name, source.folder)


@cache
def bundled_brand(name: str) -> Brand:
    files = {path.name: path.read_bytes() for path in (LOOKS / name).iterdir()}
    return read_brand(parse_yaml(files["brand.yaml"].decode(), name), name, Folder(files))


def read_brand(data: Any, name: str, folder: Folder) -> Brand:
    """`data` is the file's keys, and `folder` holds the fonts and pictures that they name."""
    with about(name):
        written = _tidied(data)
    keys = convert(written, _BrandKeys, name)
    files: dict[str, bytes] = {}

    def attached(key: str) -> Source:
        source = folder.open(getattr(keys, key))
        written[key] = source.attach(files)
        return source

    with about(name):
        profile = b""
        if keys.profile:
            check_profile(source := attached("profile"))
            profile = source.data
        colours = _colours(keys.colours, written.get("colours", {}), profile)
        inks = [colour for _, colour in _each(colours)]
        art = {
            role: Artwork(attached(key), profile, inks)
            for role in Art.__struct_fields__
            if getattr(keys, key := role if hasattr(keys, role) else f"{role}_art")
        }
        fonts = _fonts(written.get("fonts", {}), folder, files)
        look = Look(
            Colours(**colours),
            Fonts(**fonts),
            Art(**art),
            keys.first_card,
            tuple(read_rewordings(keys.text or {})),
            frozenset([*(f"colours.{r}" for r in colours), *(f"fonts.{r}" for r in fonts)]),
        )
    warnings = [one.about(name) for one in _colour_warnings(colours)]
    return Brand(look, written, files, profile, warnings)


def _tidied(data: Any) -> dict[str, Any]:
    """A copy in which each thing is said in one way."""
    if not isinstance(data, dict):
        raise WordgenError(
            "not-a-brand", "not a brand file. It needs keys such as `colours` and `logo`."
        )
    if str(data.get("version", VERSION)).strip() not in (str(VERSION), f"{VERSION}.0"):
        raise WordgenError(
            "newer-version",
            "its `version` is {version}, and this wordgen reads {known}. Update wordgen.",
            version=str(data["version"])[:20],
            known=VERSION,
        )
    written = {"version": VERSION} | {
        key: dict(value) if isinstance(value, dict) else value
        for key, value in data.items()
        if key != "version" and value not in ("", None)
    }
    if "colors" in written and "colours" not in written:
        written["colours"] = written.pop("colors")
    if isinstance(font := written.get("fonts"), str):
        written["fonts"] = dict.fromkeys(Fonts.__struct_fields__, font)
    colours = written.get("colours")
    if isinstance(colours, dict) and isinstance(colours.get("palette"), str):
        colours["palette"] = [colours["palette"]]
    return written


def _colours(parsed: Colours, given: dict[str, Any], profile: bytes) -> dict[str, Any]:
    """The roles that the brand sets, or that follow from those."""
    if not parsed.palette or len(parsed.players) != len(Colours().players):
        raise WordgenError(
            "bad-colours",
            "`colours` needs at least one colour in `palette`, and four in `players`.",
        )
    colours: dict[str, Any] = {
        role: tuple(one.separated(profile) for one in value)
        if isinstance(value, tuple)
        else value.separated(profile)
        for role, value in asdict(parsed).items()
        if role in given
    }
    if main := tuple(colours[role] for role in ("primary", "accent") if role in colours):
        colours.setdefault("accent", main[0].tint(0.45))
        colours.setdefault("palette", main)
        colours.setdefault("panel", main[-1].tint(0.12))
    spots: dict[str, Colour] = {}
    for role, colour in _each(colours):
        if colour.spot and spots.setdefault(colour.spot, colour).solid != colour.solid:
            raise WordgenError(
                "spot-conflict",
                "`colours.{role}` gives {ink} other inks than it has elsewhere. Make them the "
                "same; for a tint, add a strength such as 40%.",
                role=role,
                ink=colour.spot,
            )
    return colours


def _fonts(names: dict[str, str], folder: Folder, files: dict[str, bytes]) -> dict[str, str]:
    """The font of each role. `names` come to name the files as a run does."""
    fonts = {}
    for role, name in names.items():
        try:
            fonts[role] = Font().parse(name, folder)
        except ValueError as problem:
            raise WordgenError(
                "bad-font",
                "`fonts.{role}` cannot be '{name}': {problem}, such as Name.ttf or Name.otf.",
                role=role,
                name=name[:80],
                problem=str(problem),
            ) from None
        names[role] = Font().store(fonts[role], files)
    for role, other in _FONT_FOLLOWS.items():
        if other in fonts:
            fonts.setdefault(role, fonts[other])
    return fonts


def _each(colours: dict[str, Any]) -> Iterator[tuple[str, Colour]]:
    for role, value in colours.items():
        yield from ((role, one) for one in (value if isinstance(value, tuple) else [value]))


def _colour_warnings(colours: dict[str, Any]) -> Iterator[Message]:
    for role, colour in _each(colours):
        if role in ("text", "muted") and colour.contrast(WHITE) < TEXT_CONTRAST:
            yield Message(
                "pale-text",
                "`colours.{role}` is hard to read on white paper. Use a darker colour.",
                role=role,
            )
        if not colour.spot and sum(colour.cmyk) > INK_LIMIT + 1e-9:
            yield Message(
                "heavy-ink",
                "`colours.{role}` has {total:.0%} of ink in all, and is kept so. Some printers "
                "take no more than {limit:.0%}: ask yours.",
                role=role,
                total=sum(colour.cmyk),
                limit=INK_LIMIT,
            )
