"""The bundled word lists, by language."""

from functools import cache

from wordgen.support.errors import WordgenError
from wordgen.support.resources import WORDLISTS
from wordgen.words.entries import Entry, WordList
from wordgen.words.frequency import theme_familiarity
from wordgen.words.language import Language, get_language
from wordgen.words.spelling import spell

_THEMES = WORDLISTS / "themes"


def theme_languages() -> list[str]:
    return sorted(folder.name for folder in _THEMES.glob("*") if folder.is_dir())


def theme_names(lang: str) -> list[str]:
    """The slugs of a language's themes, in name order."""
    return list(_slugs(get_language(lang).code))


def load_theme(name: str, language: Language) -> WordList:
    """A theme by its slug or title, in any case and with or without accents."""
    slug = _find(name, language)
    title, entries = _load(slug, language)
    return WordList(title, list(entries), language.code, f"theme {slug}", [])


@cache
def _slugs(code: str) -> tuple[str, ...]:
    slugs = tuple(sorted(path.stem for path in (_THEMES / code).glob("*.txt")))
    if not slugs:
        raise WordgenError(
            f"There are no themes in {get_language(code).name}. Give your own list with --words, "
            f"or use --lang with one of {', '.join(theme_languages())}."
        )
    return slugs


@cache
def read_theme(code: str, slug: str) -> tuple[str, tuple[str, ...]]:
    """A theme's title and words, as its file has them."""
    first, *lines = (_THEMES / code / f"{slug}.txt").read_text(encoding="utf-8").splitlines()
    words = (line.strip() for line in lines if not line.startswith("#"))
    return first.lstrip("# ").strip(), tuple(filter(None, words))


@cache
def _load(slug: str, language: Language) -> tuple[str, tuple[Entry, ...]]:
    title, words = read_theme(language.code, slug)
    familiarity = theme_familiarity(language.code)
    entries: dict[str, Entry] = {}
    for word in words:
        answer = language.answer(word)  # two words can become one under --accents drop
        entries.setdefault(answer, Entry(word, answer, None, familiarity.get(word)))
    return title, tuple(entries.values())


def _find(name: str, language: Language) -> str:
    slugs = _slugs(language.code)
    if name in slugs:
        return name
    known = {_key(read_theme(language.code, slug)[0]): slug for slug in slugs}
    known |= {_key(slug): slug for slug in slugs}
    wanted = _key(name)
    if wanted in known:
        return known[wanted]

    from difflib import get_close_matches

    close = [key for key in known if len(wanted) > 2 and wanted in key]
    close += get_close_matches(wanted, known, n=3)
    suggestions = " or ".join(list(dict.fromkeys(known[key] for key in close))[:3])
    hint = f"Did you mean {suggestions}? " if close else ""
    option = "" if language.code == "en" else f" --lang {language.code}"
    raise WordgenError(
        f"There is no {language.name} theme {name!r}. {hint}`wordgen themes{option}` lists them."
    )


def _key(name: str) -> str:
    return spell(name.replace("&", "and"), "en", "drop")
