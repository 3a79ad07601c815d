"""The options that give a product its look."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from msgspec.structs import replace

from wordgen.render.artwork import Artwork, PictureFile
from wordgen.render.fonts import FAMILIES, font_named
from wordgen.render.look import STANDARD, Fonts, Look
from wordgen.support import limits
from wordgen.support.kinds import Kind, NameOrFile
from wordgen.support.messages import Message
from wordgen.support.resources import TEMPLATES
from wordgen.support.sources import Folder
from wordgen.support.spec import Spec, option

LOOKS = TEMPLATES / "looks"


class Brand(NamedTuple):
    """A brand file, read."""

    look: Look
    written: dict[str, Any]  # its keys, naming its files as a run does
    files: dict[str, bytes]
    profile: bytes
    warnings: list[Message]


class BrandFile(NameOrFile):
    """A bundled look's name, a YAML file, or that file's keys, which is how a run keeps it."""

    def __init__(self) -> None:
        names = sorted(path.parent.name for path in LOOKS.glob("*/brand.yaml"))
        super().__init__(names, limits.YAML_BYTES)

    def parse(self, value: Any, folder: Folder) -> Any:
        from wordgen.render.brand import bundled_brand, open_brand, read_brand

        if isinstance(value, Brand):
            return value
        if isinstance(value, Mapping):
            return read_brand(dict(value), "brand", folder)
        found = super().parse(value, folder)
        return bundled_brand(found) if isinstance(found, str) else open_brand(found)

    def store(self, value: Brand, files: dict[str, bytes]) -> dict[str, Any]:
        files.update(value.files)
        return value.written


class Font(Kind[str]):
    """A bundled font's name or the user's font file, as what shapes take for their `font`."""

    control, metavar, files = "file", "FILE", True

    def parse(self, value: Any, folder: Folder) -> str:
        found = NameOrFile(list(FAMILIES)).parse(value, folder)
        if isinstance(found, str):
            return found
        files: dict[str, bytes] = {}
        return font_named(found.attach(files), files)

    def store(self, value: str, files: dict[str, bytes]) -> str:
        if value not in FAMILIES:
            files[str(value)] = vars(value)["data"]
        return str(value)


_BRAND: Kind[Any] = BrandFile()


class Branded(Spec, group="Look"):
    brand: Brand | None = option(
        _BRAND, None, "Your colours, fonts, pictures and wording: a YAML file, or a bundled look."
    )
    font: str = option(Font(), "", "A TrueType or OpenType font for the words.")
    logo: Artwork | None = option(PictureFile(), None, "Your logo: an SVG, PNG or JPEG picture.")

    font_roles: ClassVar[tuple[str, ...]] = Fonts.__struct_fields__  # those that `font` sets

    def look(self) -> Look:
        """The brand's look, or the standard one, with `font` and `logo` laid over it."""
        look = self.brand.look if self.brand else STANDARD
        if self.font:
            fonts = replace(look.fonts, **dict.fromkeys(self.font_roles, self.font))
            chosen = look.chosen | {f"fonts.{role}" for role in self.font_roles}
            look = replace(look, fonts=fonts, chosen=chosen)
        if logo := self.logo:
            if self.brand and self.brand.profile:
                logo = _separated(logo, self.brand.profile)
            look = replace(look, art=replace(look.art, logo=logo, logo_on_dark=None))
        return look

    def ignored(self) -> Iterator[Message]:
        yield from super().ignored()
        yield from self.brand.warnings if self.brand else ()


@lru_cache(maxsize=4)
def _separated(logo: Artwork, profile: bytes) -> Artwork:
    return Artwork(logo.source, profile)
