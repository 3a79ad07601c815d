"""The bundled word lists, by language, each with the pictures and colours that suit it."""

from functools import cache
from typing import NamedTuple

from wordgen.support.errors import WordgenError
from wordgen.support.resources import WORDLISTS
from wordgen.words.entries import Entry, WordList
from wordgen.words.frequency import theme_familiarity
from wordgen.words.language import Language, get_language
from wordgen.words.spelling import spell

_THEMES = WORDLISTS / "themes"


class Palette(NamedTuple):
    """Colours written as "#1B2A6B"."""

    dark: str  # white text can be read on it, and it can be read on `pale`
    bright: str  # an accent; black text can be read on it
    pale: str  # a background for black text


class Theme(NamedTuple):
    name: str
    title: str
    words: tuple[str, ...]
    pictures: tuple[str, ...]  # names of bundled pictures, the most typical first
    palette: Palette


def theme_languages() -> list[str]:
    return sorted(folder.name for folder in _THEMES.glob("*") if folder.is_dir())


def theme_names(lang: str) -> list[str]:
    """The names of a language's themes, in order. No theme is read."""
    return list(_names(get_language(lang).code))


def load_theme(name: str, language: Language) -> WordList:
    """A theme's words, by its name or title, in any case and with or without accents."""
    theme = _read(language.code, _find(name, language))
    entries = list(_entries(theme.name, language))
    return WordList(theme.title, entries, language.code, f"theme {theme.name}", theme=theme.name)


def get_theme(name: str, lang: str) -> Theme | None:
    """The theme with exactly this name, as `WordList.theme` gives it; None if there is none."""
    known = lang in theme_languages() and name in _names(lang)
    return _read(lang, name) if known else None


def all_themes(lang: str) -> list[Theme]:
    code = get_language(lang).code
    return [_read(code, name) for name in _names(code)]


@cache
def _names(code: str) -> tuple[str, ...]:
    names = tuple(sorted(path.stem for path in (_THEMES / code).glob("*.txt")))
    if not names:
        raise WordgenError(
            "no-themes",
            "There are no themes in {language}. Give your own list with {@words}, "
            "or set {@lang} to one of {codes}.",
            field="lang",
            language=get_language(code).name,
            codes=theme_languages(),
        )
    return names


@cache
def _read(code: str, name: str) -> Theme:
    text = (_THEMES / code / f"{name}.txt").read_text(encoding="utf-8")
    title, pictures, colours, *words = text.splitlines()
    return Theme(
        name,
        title.removeprefix("# "),
        tuple(words),
        tuple(pictures.removeprefix("# pictures:").split()),
        Palette(*colours.removeprefix("# colours:").split()),
    )


@cache
def _entries(name: str, language: Language) -> tuple[Entry, ...]:
    familiarity = theme_familiarity(language.code)
    entries: dict[str, Entry] = {}
    for word in _read(language.code, name).words:
        entry = Entry.of(word, language, familiarity=familiarity.get(word))
        entries.setdefault(entry.answer, entry)  # two words can become one when accents are dropped
    return tuple(entries.values())


def _find(asked: str, language: Language) -> str:
    if asked in _names(language.code):
        return asked
    themes = all_themes(language.code)
    known = {_key(theme.title): theme.name for theme in themes}
    known |= {_key(theme.name): theme.name for theme in themes}
    wanted = _key(asked)
    if wanted in known:
        return known[wanted]

    from difflib import get_close_matches

    close = [key for key in known if len(wanted) > 2 and wanted in key]
    close += get_close_matches(wanted, known, n=3)
    if close:
        raise WordgenError(
            "unknown-theme",
            "There is no {language} theme {name!r}. Did you mean {close}?",
            field="theme",
            language=language.name,
            name=asked,
            close=" or ".join(list(dict.fromkeys(known[key] for key in close))[:3]),
        )
    raise WordgenError(
        "unknown-theme",
        "There is no {language} theme {name!r}. The themes are {names}.",
        field="theme",
        language=language.name,
        name=asked,
        names=_names(language.code),
    )


def _key(name: str) -> str:
    return spell(name.replace("&", "and"), "en", "drop")
