"""What the page needs that is the same for every user: forms, themes and pictures of choices.

The server makes each document once. The static site has them as files.
"""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from wordgen import __version__
from wordgen.products.job import Job
from wordgen.products.making import produce
from wordgen.products.product import PRODUCTS, Product, find_product
from wordgen.products.puzzles import PuzzleProduct
from wordgen.render.svg import write_svg
from wordgen.studio.forms import PASTED_NAME, Form
from wordgen.studio.voice import label
from wordgen.studio.words import picture_svg
from wordgen.support.errors import WordgenError
from wordgen.support.spec import Option
from wordgen.words.alphabets import alphabet_of, language_codes
from wordgen.words.themes import all_themes, theme_languages
from wordgen.wordsearch.shapes import SHAPE_NAMES, built_in

EXAMPLE = "otter\nbadger\nhedgehog\nowl\nfox\ndeer\nrabbit\nbeaver\nfrog\nsnail\nswan\nbutterfly"
# The option of each product whose choices are shown as small pages, and what to draw on them.
_SAMPLED: dict[str, tuple[str, dict[str, Any]]] = {
    "sheets": ("style", {"words": PASTED_NAME, "pick": 6, "title": "Woodland"}),
    "cards": ("brand", {"count": 1, "theme": "space"}),
    "book": ("brand", {"count": 1, "theme": "space"}),
}


class Wanted(Struct):
    name: str


def document_names() -> list[str]:
    return ["forms", "themes", *(f"samples-{product}" for product in _SAMPLED)]


def document(request: Wanted, job: Job) -> Any:
    if request.name not in document_names():
        raise WordgenError("bad-request", "there is no such document. Reload the page.")
    if request.name.startswith("samples-"):
        return dict(_samples(request.name.removeprefix("samples-")))
    return _forms() if request.name == "forms" else _themes()


def _forms() -> dict[str, Any]:
    languages = {code: alphabet_of(code).name for code in language_codes()}
    return {
        "version": __version__,
        "products": {name: _form(name, find_product(name)) for name in PRODUCTS},
        "languages": dict(sorted(languages.items(), key=lambda language: language[1])),
        "shapes": {name: built_in(name, 23, 23) for name in SHAPE_NAMES},
        "example": {"words": EXAMPLE, "svg": _first_page("sheets", {"words": PASTED_NAME})},
    }


def _form(name: str, product: Product[Any, Any]) -> dict[str, Any]:
    puzzles = product if isinstance(product, PuzzleProduct) else None
    layout = puzzles.layout.options if puzzles else {}
    return {
        "name": name,
        "about": (product.__doc__ or "").partition("\n")[0],
        "noun": puzzles.noun if puzzles else "",
        "argument": product.argument,
        "options": [
            _field(key, one) | {"layout": key in layout}
            for key, one in product.spec.options.items()
            if not one.hidden
        ],
    }


def _field(name: str, option: Option) -> dict[str, Any]:
    kind, default = option.kind, option.default
    if default and not isinstance(default, bool):
        default = kind.store(default, {})
    return {
        "name": name,
        "label": label(name),
        "help": option.help,
        "group": option.group,
        "control": kind.control,
        "metavar": kind.metavar,
        "choices": list(map(str, kind.choices)),
        "many": kind.many,
        "files": kind.files,
        "default": default if default and isinstance(default, str | int | float) else "",
        "otherwise": option.otherwise,
        "needs": option.needs,
        "stored": option.stored,
    }


def _themes() -> dict[str, Any]:
    themes = {lang: all_themes(lang) for lang in theme_languages()}
    names = {theme.pictures[0] for some in themes.values() for theme in some}
    return {
        "pictures": {name: picture_svg(name) for name in sorted(names)},
        "themes": {
            lang: [
                {
                    "name": theme.name,
                    "title": theme.title,
                    "picture": theme.pictures[0],
                    "ground": theme.palette.pale,
                    "words": " ".join(theme.words),
                }
                for theme in sorted(some, key=lambda theme: theme.title)
            ]
            for lang, some in themes.items()
        },
    }


def _samples(product: str) -> Iterator[tuple[str, str]]:
    """A first page for each choice, and for none, which is ""."""
    name, values = _SAMPLED[product]
    option = find_product(product).spec.options.get(name)
    for choice in (None, *option.kind.choices) if option else ():
        yield str(choice or ""), _first_page(product, values | {name: choice})


def _first_page(name: str, values: dict[str, Any]) -> str:
    form = Form(product=name, values=values | {"seed": 1}, files={PASTED_NAME: EXAMPLE.encode()})
    made = produce(form.maker(), form.spec(), Job())
    return write_svg(made.product.pages(made.run)[0].draw(0), "").decode()
