"""The action that shows lists as they were understood, a row for each word."""

from functools import lru_cache
from typing import Any

from wordgen.products.job import Job
from wordgen.products.list_check import Checked, CheckSpec, checked_lists
from wordgen.products.supply import Supply, WordOptions
from wordgen.render.drawings import drawing
from wordgen.render.shapes import Page
from wordgen.render.svg import write_svg
from wordgen.studio.forms import Form, changes_for
from wordgen.studio.voice import sentence
from wordgen.support.sources import Source
from wordgen.words.frequency import has_frequencies
from wordgen.words.language import get_language
from wordgen.words.pictures import emoji_picture, pictures_for

_MOST_ROWS = 600  # a longer list is shown in part, and is edited in its own file


def review_words(request: Form, job: Job) -> dict[str, Any]:
    """Only the options for reading words count, so a mistake in another does not hide the table."""
    values = {name: value for name, value in request.values.items() if name in WordOptions.options}
    spec = WordOptions().changed(changes_for(WordOptions(), values), request.folder)
    found = checked_lists(spec.words, CheckSpec.of(spec))
    found += (Checked(theme, []) for theme in Supply.of(spec, job).themes(spec.theme))
    lists, room = [], _MOST_ROWS
    for one in found:
        if room > 0:
            lists.append(_list(one, room))
            room -= len(one.words.entries)
    drawn = {row["drawing"] for one in lists for row in one["rows"]} - {""}
    return {
        "lists": lists,
        "count": sum(len(one.words.entries) for one in found),
        "drawings": {name: picture_svg(name) for name in drawn},
        "spellchecked": has_frequencies("en"),
    }


def _list(checked: Checked, most: int) -> dict[str, Any]:
    words, flags = checked
    entries = words.entries[:most]
    matched = pictures_for([entry.hidden or entry.text for entry in entries], words.lang)
    rows = [
        {
            "text": entry.text,
            "answer": entry.answer,
            "clue": entry.clue or "",
            "fact": entry.fact,
            "picture": _name(entry.picture),
            "drawing": (emoji_picture(_name(entry.picture)) if entry.picture else name) or "",
            "warnings": [
                {"text": sentence(flag.message), "meant": flag.message.values.get("meant", "")}
                for flag in flags
                if flag.text and flag.text in (entry.text, entry.clue, entry.fact)
            ],
        }
        for entry, name in zip(entries, matched, strict=True)
    ]
    return {
        "title": words.title,
        "fact": words.fact,
        "chapter": words.chapter,
        "lang": words.lang,
        "language": get_language(words.lang).name,
        "rows": rows,
    }


def _name(picture: str | Source) -> str:
    return picture if isinstance(picture, str) else picture.name


@lru_cache(maxsize=256)
def picture_svg(name: str) -> str:
    """A bundled picture on its own."""
    return write_svg(Page(32, 32, [drawing(name, 0, 0, 32)]), "", transparent=True).decode()
