"""Reading a build file: each product's keys, with those that it takes from the top.

A key is an option of the product's spec, so nothing here lists them.
"""

import re
from typing import Any, NamedTuple

from wordgen.products.options import SEED
from wordgen.products.product import PRODUCTS, Product, find_product
from wordgen.support.errors import WordgenError, about
from wordgen.support.kinds import Text, several
from wordgen.support.schema import suggest
from wordgen.support.sources import Source
from wordgen.support.spec import Spec, option
from wordgen.support.yamlfile import load_yaml, override

VERSION = 1
MOST_PRODUCTS = 500

_NAME = re.compile(r"(?!(?i:con|prn|aux|nul|com\d|lpt\d)$)[^\W_][\w-]{0,59}")  # safe on Windows too
_ADDING = ("block", "allow")  # a product adds to the line's, and never drops them


class _Heading(Spec):
    """The top's own keys. Every other key there is handed down to the products that take it."""

    name: str = option(Text(), "", "The folder's name.")
    seed: int = option(SEED, 0, "Change it for other puzzles throughout.")


class Listed(NamedTuple):
    """A product as the file lists it."""

    name: str
    kind: str
    keys: dict[str, Any]  # its options, as written
    edits: list[Any]
    deck: str  # the earlier product that it goes with, if any

    @property
    def product(self) -> Product[Any, Any]:
        return find_product(self.kind)


class BuildFile(NamedTuple):
    name: str
    seed: int
    products: list[Listed]
    unused: list[str]  # keys at the top that no product takes


def read_build_file(source: Source) -> BuildFile:
    data = load_yaml(source)
    with about(source.name):
        top = _top_of(data)
        listed = top.pop("products", None)
        heading = _Heading().changed({key: top.pop(key) for key in _Heading.options if key in top})
        if heading.name:
            _check_name(heading.name)
        _check_shared(top)
        if not isinstance(listed, dict) or not 1 <= len(listed) <= MOST_PRODUCTS:
            raise WordgenError(
                "no-products",
                "`products` must name 1 to {most} products, each on a line such as "
                "`starter: {{kind: cards}}`.",
                most=MOST_PRODUCTS,
            )
        for name in listed:
            _check_name(name)
            if sum(name.casefold() == other.casefold() for other in listed) > 1:
                text = "two products are named `{name}`. Rename one."
                raise WordgenError("same-name", text, name=name)
    products: dict[str, Listed] = {}
    for name, own in listed.items():
        with about(place_of(source, name)):
            products[name] = _listed(name, own, top, products)
    unused = [key for key in top if not any(key in one.keys for one in products.values())]
    return BuildFile(heading.name or source.stem, heading.seed, list(products.values()), unused)


def place_of(source: Source, name: str) -> str:
    return f"{source.name}, product `{name}`"


def _top_of(data: Any) -> dict[str, Any]:
    if not isinstance(data, dict) or "format" in data:
        text = "not a build file. It needs `version: 1` and `products`."
        raise WordgenError("not-a-build-file", text)
    if "version" not in data:
        text = "the key `version` is missing. Add `version: {version}`."
        raise WordgenError("no-version", text, version=VERSION)
    if data["version"] != str(VERSION):
        raise WordgenError(
            "newer-format",
            "`version` is '{found}', and this wordgen reads {known}. "
            "Correct it, or upgrade wordgen.",
            found=str(data["version"]),
            known=VERSION,
        )
    for key in {"kind", "edits", "deck"}.intersection(data):
        text = "`{key}` belongs to a product. Put it under `products`."
        raise WordgenError("misplaced-key", text, key=key)
    return {key: value for key, value in data.items() if key != "version"}


def _check_shared(top: dict[str, Any]) -> None:
    for key in top:
        if not any(key in find_product(kind).spec.options for kind in PRODUCTS):
            known = {name for kind in PRODUCTS for name in find_product(kind).spec.options}
            hint = suggest(key, ["products", *_Heading.options, *sorted(known)])
            raise WordgenError("unknown-option", "unknown key `{key}`. {hint}", key=key, hint=hint)


def _check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        text = "'{name}' cannot name a folder. Use up to 60 letters, digits, - and _."
        raise WordgenError("bad-name", text, name=name[:70])


def _listed(name: str, own: Any, top: dict[str, Any], earlier: dict[str, Listed]) -> Listed:
    own = dict(own) if isinstance(own, dict) else {}
    kind, edits = own.pop("kind", ""), own.pop("edits", None) or []
    if not isinstance(kind, str) or kind not in PRODUCTS:
        cause = f"unknown `kind` '{kind}'" if kind else "the key `kind` is missing"
        raise WordgenError(
            "bad-kind", "{cause}. {hint}", cause=cause, hint=suggest(str(kind), PRODUCTS)
        )
    if not isinstance(edits, list) or not all(isinstance(edit, dict) for edit in edits):
        raise WordgenError("bad-key", "`edits` must be a list, such as [{{game: 3}}].")
    product = find_product(kind)
    deck = ""
    if "deck" in product.spec.options and "deck" in own:
        top = _deck_keys(deck := own.pop("deck"), earlier)
    taken = product.spec.options.keys() - product.not_inherited
    keys = override({key: value for key, value in top.items() if key in taken}, own)
    for key in own.keys() & top.keys() & taken:
        if key in _ADDING:
            keys[key] = [*several(top[key]), *several(own[key])]
        elif isinstance(top[key], dict) and str(own[key]).lower() in ("true", "yes"):
            keys[key] = top[key]  # `press: true` keeps the top's press settings
    return Listed(name, kind, keys, edits, deck)


def _deck_keys(name: Any, earlier: dict[str, Listed]) -> dict[str, Any]:
    """What a kit takes from its deck: the look, but not the deck's own press run."""
    decks = [other for other in earlier if earlier[other].kind == "cards"]
    if name not in decks:
        raise WordgenError(
            "no-deck",
            "`deck` must name a product of kind cards, higher in the file. {hint}",
            hint=suggest(str(name), decks),
        )
    return {key: value for key, value in earlier[name].keys.items() if key != "press"}
