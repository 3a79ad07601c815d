"""The part of an entry that goes in the grid. The rest is only shown beside it."""

import re
from collections.abc import Iterator

from wordgen.words.language import Language

_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|（[^（）]*）")
# alto/a, acteur/trice, der Hund, -e
_ENDING = re.compile(
    r"(?i)(?<=\w{3})(?: ?[/,] ?[-–¨]+\w*|/(?:[aeoáéàs]|[aeo]s|[nlstvr]e|r?a|in|innen|[eè]re|euse"
    r"|t?rice|t?riz|ive|elle|enne))(?!\w)"
)
_FIRST_WORD = re.compile(r"[^\s'’]+(?:['’] ?| )(?=\S)")
ARTICLES = {
    "ca": "el la els les l un una",
    "da": "en et at",
    "de": "der die das ein eine",
    "el": "ο η το οι τα",
    "en": "a an the to",
    "es": "el la los las un una unos unas",
    "fr": "le la les l un une des du",
    "hu": "a az egy",
    "it": "il lo la i gli le l un uno una",
    "nb": "en ei et å",
    "nl": "de het een",
    "pt": "o a os as um uma",
    "sv": "en ett att",
}


def without_notes(text: str) -> str:
    """`nucleus (pl. nuclei)` gives `nucleus`, and `alto/a` gives `alto`."""
    return " ".join(_ENDING.sub("", _BRACKETED.sub("", text)).split())


def without_article(text: str, lang: str | None = None) -> str:
    """`le chien` gives `chien`, and so does `un/le chien`. With no `lang`, any language's go."""
    known = (ARTICLES.get(lang, "") if lang else " ".join(ARTICLES.values())).split()
    first = _FIRST_WORD.match(text)
    if first and all(part in known for part in first[0].lower().rstrip("'’ ").split("/")):
        return text[first.end() :]
    return text


def hidden_part(text: str, answer: str, language: Language) -> str | None:
    """The part of `text` that spells `answer`, with its spaces; None if no part may."""
    return next((part for part in _parts(text) if language.answer(part) == answer), None)


def _parts(text: str) -> Iterator[str]:
    yield text
    yield (bare := without_notes(text))
    yield without_article(bare)
