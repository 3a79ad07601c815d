"""Choosing a book's themes, and readying each list for its puzzles."""

import re
from dataclasses import replace
from pathlib import PurePosixPath

from wordgen.products.book.grids import Pool
from wordgen.products.book.spec import BookSpec
from wordgen.products.pools import usable_words
from wordgen.products.supply import Supply
from wordgen.products.word_pictures import with_named_pictures
from wordgen.words.entries import WordList
from wordgen.words.language import get_language
from wordgen.words.pictures import picture_emoji, pictures_for
from wordgen.words.themes import get_theme, theme_names

_WHOLE_LIST = 40  # words; a longer list is spread over several puzzles
_LEAST_THEME = 12  # words
_FEWEST_PICTURES = 4  # in a theme, for a list that is pictures alone
_FAVOURITE = 6.0  # a familiarity that puts a word with a picture ahead of the others
# Themes that suit only some readers come into a book unasked only when the others have run out.
_OF_ONE_FAITH = ("christmas", "diwali", "easter", "eid", "hanukkah", "world-religions")
_GROWN_UP = (
    *("afternoon-tea", "citizenship", "fractions", "golf", "good-old-days", "grammar"),
    *("herbs-and-spices", "office", "sewing", "valentines", "weddings", "card-games", "drinks"),
    *("electricity", "forces", "materials", "measuring", "money", "victorians"),
)


def unasked_themes(count: int, spec: BookSpec, supply: Supply) -> list[WordList]:
    """Up to `count` different ones, for a book that is given no lists."""
    last = {*_OF_ONE_FAITH, *(_GROWN_UP if spec.children else ())}
    enough = 8 if spec.bank == "pictures" else 3 if _names_pictures(spec) else 0
    most = len(theme_names(supply.language().code)) if enough else count + len(last)

    def rank(theme: WordList) -> tuple[bool, int]:
        names = pictures_for([entry.text for entry in theme.entries], theme.lang) if enough else []
        return theme.theme in last, -min(len(set(filter(None, names))), enough)

    themes = supply.any_themes(most, spec.pick or _LEAST_THEME)
    if spec.bank == "pictures":
        themes = [theme for theme in themes if rank(theme)[1] <= -_FEWEST_PICTURES] or themes
    chosen = sorted(themes, key=rank)[:count]
    # Those that earlier volumes used least come first, and the hard puzzles need the most words.
    return chosen[::-1] if supply.avoid else chosen


def pool_of(word_list: WordList, spec: BookSpec, supply: Supply) -> Pool:
    word_list, named = with_theme_picture(word_list), _names_pictures(spec)
    if spec.pick is not None or not (word_list.theme or len(word_list.entries) > _WHOLE_LIST):
        return Pool(word_list, *usable_words(word_list, spec.pick, spec.bank, supply, named))
    entries = usable_words(word_list, 1, spec.bank, supply)[0]
    if named:
        entries = with_named_pictures(entries, word_list.lang)
        first = {entry.picture: entry for entry in reversed(entries) if entry.picture}
        entries = [
            entry._replace(familiarity=_FAVOURITE) if first.get(entry.picture) is entry else entry
            for entry in entries
        ]
    return Pool(word_list, entries, None)


def with_theme_picture(word_list: WordList) -> WordList:
    """A run keeps the picture itself, so that it prints the same if the theme changes."""
    theme = get_theme(word_list.theme, word_list.lang) if word_list.theme else None
    return replace(word_list, picture=picture_emoji(theme.pictures[0])) if theme else word_list


def file_title(word_list: WordList) -> str:
    """Its file's name as a title: "02-sea_birds.csv" gives "Sea birds"."""
    if word_list.theme:
        return word_list.title
    name = PurePosixPath(
        re.split(r", (?:sheet )?['\"]", word_list.source.replace("\\", "/"))[0]
    ).stem
    words = re.sub(r"^\d+[\s._-]+", "", name).replace("_", " ").replace("-", " ")
    return get_language(word_list.lang).first_capital(words or name)


def _names_pictures(spec: BookSpec) -> bool:
    return spec.wants_pictures or spec.word_pictures == "line"
