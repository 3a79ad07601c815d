"""The part of an entry that goes in the grid. The rest is only shown beside it."""

import re
import unicodedata

# All that may be squeezed out of an answer.
_PUNCTUATION = " '’‘`´ʼ\"“”„«»-‐‑–.,!?¡¿&:…·・°®™־׳״،؟।、。！？\u200c\u200d"
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|（[^（）]*）")
LABEL = r"(?:[nvmf]|n[mf]|v[ti]|adj|adv|prep|pron|conj|pl)\."
# alto/a, acteur/trice, der Hund, -e; and labels, as in able adj.
_ENDING = re.compile(
    r"(?i)(?<=\w{3})(?: ?[/,] ?[-–¨]+\w*|/(?:[aeoáéàs]|[aeo]s|[nlstvr]e|r?a|in|innen|[eè]re|euse"
    r"|t?rice|t?riz|ive|elle|enne))(?!\w)"
    rf"|(?:^|,? )(?-i:{LABEL}|etc\.)(?=$|[, ]+\w+\.)"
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
ANY_ARTICLE = frozenset(" ".join(ARTICLES.values()).split())
_BINDING = "and or of in on at by up for with from is it my your that und mit con y et à"


def without_notes(text: str) -> str:
    """`nucleus (pl. nuclei)` gives `nucleus`, and `alto/a` gives `alto`."""
    return text if text.isalnum() else " ".join(_ENDING.sub("", _BRACKETED.sub("", text)).split())


def without_article(text: str, lang: str | None = None) -> str:
    """`le chien` gives `chien`, and so does `un/le chien`. With no `lang`, any language's go."""
    known = ARTICLES.get(lang, "").split() if lang else ANY_ARTICLE
    first = _FIRST_WORD.match(text)
    if first and all(part in known for part in first[0].lower().rstrip("'’ ").split("/")):
        return text[first.end() :]
    return text


def is_phrase(words: list[str]) -> bool:
    """Whether words have the small ones among them that bind a phrase together."""
    return not {*ANY_ARTICLE, *_BINDING.split()}.isdisjoint(map(str.lower, words))


def is_sentence(text: str) -> bool:
    words = [] if text.isalpha() else without_notes(text).split()
    prose = any(word.islower() and len(word) > 3 for word in words)  # so not a book's title
    return prose and len(words) > (3 if text.endswith((".", "!", "?")) else 6)


def is_plain(text: str) -> bool:
    """Whether a text has only letters, digits, and the punctuation of an ordinary phrase."""
    others = (char for char in text if not char.isalnum() and char not in _PUNCTUATION)
    apart = re.search(r"\S [-–·]+ \S", text)  # such a mark parts two entries
    return not apart and all(unicodedata.category(char)[0] == "M" for char in others)
