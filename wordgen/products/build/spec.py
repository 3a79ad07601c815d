"""A build file's keys, and reading it. A key is named after the option that does the same."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from wordgen.products.cards.template import override
from wordgen.products.redraw import Edit, Seed
from wordgen.products.sheets.pages.layout import Bank
from wordgen.render.colours import Colour
from wordgen.render.press import Press
from wordgen.render.units import Length
from wordgen.support.errors import WordgenError
from wordgen.support.schema import Strict, convert, suggest
from wordgen.support.yamlfile import load_yaml

VERSION = 1
MOST_PRODUCTS = 500
Several = tuple[str, ...] | str
Level = Literal["easy", "medium", "hard"]
_NAME = re.compile(r"(?!(?i:con|prn|aux|nul|com\d|lpt\d)$)[^\W_][\w-]{0,59}")  # safe on Windows too


class Colours(Strict, frozen=True):
    start: Colour | None = None
    accents: Annotated[tuple[Colour, ...], Meta(min_length=1)] | None = None


class _Product(Strict, frozen=True):
    kind: str = ""
    lang: str | None = None
    font: str = ""


class _Brand(_Product, frozen=True):
    title: str = ""
    copyright: Several = ()
    logo: str = ""


class KitSpec(_Brand, frozen=True):
    deck: str = ""  # an earlier product to match
    template: str = "default"
    colours: Colours = Colours()
    ink_saver: bool = False
    paper: str = "a4"  # never the locale's, which would change the bytes
    kerf: Length = Length(0)
    solid_markers: bool = False


class PuzzleSpec(_Brand, frozen=True):
    seed: Seed | None = None
    count: int | None = None
    words: Several = ()
    theme: Several = ()
    accents: Literal["auto", "keep", "drop"] = "auto"
    encoding: str | None = None
    column: str | None = None
    block: Several = ()
    allow: Several = ()
    avoid: Several = ()
    edits: tuple[Edit, ...] = ()


class CardsSpec(PuzzleSpec, frozen=True):
    difficulty: Level = "medium"
    template: str = "default"
    colours: Colours = Colours()
    ink_saver: bool = False
    paper: str = "a4"
    back_offset: tuple[Length, Length] | None = None
    press: Press | bool = False


class _GridSpec(PuzzleSpec, frozen=True):
    pick: Annotated[int, Meta(ge=1)] | None = None
    size: str | None = None
    shape: str = "rectangle"
    directions: Several = ()
    bank: Bank | None = None
    lowercase: bool = False
    large_print: bool = False


class BookSpec(_GridSpec, frozen=True):
    difficulty: Literal["rising", "easy", "medium", "hard"] = "rising"
    trim: str = "6x9"
    answers_per_page: Literal[1, 2, 4, 6] | None = None
    subtitle: str | None = None
    author: str = ""


class SheetsSpec(_GridSpec, frozen=True):
    difficulty: Level | None = None
    paper: str = "a4"
    per_page: Literal[1, 2, 4] | None = None
    message: str = ""
    names: str = ""


class _File(_Brand, frozen=True):
    """The top level. What follows `products` here is handed down to the products that take it."""

    version: int = VERSION
    name: str = ""
    seed: Seed = 0
    products: dict[str, Any] = {}  # noqa: RUF012
    author: str = ""
    template: str = ""
    colours: Colours = Colours()
    paper: str = ""
    press: Press | bool = False
    difficulty: Level | None = None
    accents: Literal["auto", "keep", "drop"] = "auto"
    block: Several = ()
    allow: Several = ()


Spec = CardsSpec | BookSpec | SheetsSpec | KitSpec
KINDS: dict[str, type[Spec]] = {
    "cards": CardsSpec,
    "book": BookSpec,
    "sheets": SheetsSpec,
    "kit": KitSpec,
}
_NOT_HANDED_DOWN = ("version", "name", "seed", "products")
_BRAND = ("title", "copyright", "logo")


class Product(NamedTuple):
    name: str
    spec: Spec
    keys: dict[str, Any]  # as written, for the sections that a run file stores as text


class BuildFile(NamedTuple):
    name: str
    seed: int
    products: list[Product]


def several(value: Several) -> tuple[str, ...]:
    return tuple(filter(None, (value,) if isinstance(value, str) else value))


def read_build_file(path: Path) -> BuildFile:
    data = load_yaml(path)
    if not isinstance(data, dict) or "format" in data:
        raise WordgenError(f"{path}: not a build file. It needs `version: 1` and `products`.")
    if "version" not in data:
        raise WordgenError(f"{path}: the key `version` is missing. Add `version: {VERSION}`.")
    if data["version"] != str(VERSION):
        raise WordgenError(
            f"{path}: `version` is '{data['version']}', and this wordgen reads {VERSION}. "
            "Correct it, or upgrade wordgen."
        )
    if "kind" in data:
        raise WordgenError(f"{path}: `kind` belongs to a product. Put it under `products`.")
    listed = data.get("products")
    top = convert(data | {"products": {}}, _File, str(path))
    if not isinstance(listed, dict) or not 1 <= len(listed) <= MOST_PRODUCTS:
        raise WordgenError(
            f"{path}: `products` must name 1 to {MOST_PRODUCTS} products, each on a line such as "
            "`starter: {kind: cards}`."
        )
    if top.name:
        _check_name(top.name, path)
    shared = {key: value for key, value in data.items() if key not in _NOT_HANDED_DOWN}
    products: dict[str, Product] = {}
    for name, own in listed.items():
        _check_name(name, path)
        if any(name.casefold() == other.casefold() for other in products):
            raise WordgenError(f"{path}: two products are named `{name}`. Rename one.")
        products[name] = _product(name, own, shared, products, f"{path}, product `{name}`")
    return BuildFile(top.name or path.stem, top.seed, list(products.values()))


def _check_name(name: str, path: Path) -> None:
    if not _NAME.fullmatch(name):
        raise WordgenError(
            f"{path}: '{name[:70]}' cannot name a folder. Use up to 60 letters, digits, - and _."
        )


def _product(
    name: str, own: Any, shared: dict[str, Any], earlier: dict[str, Product], where: str
) -> Product:
    kind = own.get("kind") if isinstance(own, dict) else None
    if not isinstance(kind, str) or kind not in KINDS:
        cause = f"unknown `kind` '{kind}'" if kind else "the key `kind` is missing"
        raise WordgenError(f"{where}: {cause}. {suggest(str(kind or ''), KINDS)}")
    if kind == "sheets":  # a worksheet is headed by its list's title, and carries no brand
        if key := next((key for key in _BRAND[1:] if key in own), None):
            raise WordgenError(f"{where}: worksheets carry no `{key}`. Remove it.")
        shared = {key: value for key, value in shared.items() if key not in _BRAND}
    if kind == "kit" and "deck" in own:
        decks = [other for other in earlier if earlier[other].spec.kind == "cards"]
        if own["deck"] not in decks:
            raise WordgenError(
                f"{where}: `deck` must name a product of kind cards, higher in the file. "
                + suggest(str(own["deck"]), decks)
            )
        shared = earlier[own["deck"]].keys
    model = KINDS[kind]
    keys = override({k: v for k, v in shared.items() if k in model.__struct_fields__}, own)
    if str(own.get("press")).lower() == "true" and isinstance(shared.get("press"), dict):
        keys["press"] = shared["press"]
    for key in ("block", "allow"):  # a product adds to the line's, and never drops them
        if key in own and key in shared and not isinstance(own[key], dict):
            keys[key] = [*several(shared[key]), *several(own[key])]
    spec: Spec = convert(keys, model, where)
    return Product(name, spec, keys)
