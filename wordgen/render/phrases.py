"""The fixed text of pages, by language."""

import tomllib
from functools import cache

from wordgen.support.resources import TEMPLATES


def is_translated(lang: str, topic: str = "puzzles") -> bool:
    return (TEMPLATES / "text" / topic / f"{lang}.toml").is_file()


@cache
def phrases(lang: str, topic: str = "puzzles") -> dict[str, str]:
    """English stands in for whatever has no translation."""
    english = {} if lang == "en" else phrases("en", topic)
    if not is_translated(lang, topic):
        return english
    path = TEMPLATES / "text" / topic / f"{lang}.toml"
    return english | tomllib.loads(path.read_text(encoding="utf-8"))
