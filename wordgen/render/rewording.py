"""Reading a brand's changes to the fixed text, and checking them against the bundled phrases."""

from collections.abc import Iterator
from string import Formatter
from typing import Any

from wordgen.render.look import Rewording
from wordgen.render.phrases import PLURAL_FORMS, Plural, phrases, topics
from wordgen.support.errors import WordgenError
from wordgen.support.schema import suggest
from wordgen.words.language import language_codes


def read_rewordings(written: Any) -> list[Rewording]:
    """A key changes the phrase of that name wherever there is one. It may be put under a topic, a
    language or both, by nesting or with dots: `fr.book.answers`. The more exact key wins."""
    found = sorted(_flattened(written, ()), key=lambda pair: len(pair[0]))
    return [one for path, text in found for one in _rewordings(path, text)]


def _flattened(written: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(written, dict) and not (path and written and written.keys() <= {*PLURAL_FORMS}):
        for key, value in written.items():
            yield from _flattened(value, (*path, *str(key).split(".")))
    elif path and all(isinstance(text, str) for text in _forms(written)):
        # YAML's block styles end lines that no page asked for.
        forms = [" ".join(filter(None, text.split("\n"))) for text in _forms(written)]
        yield (
            path,
            dict(zip(written, forms, strict=True)) if isinstance(written, dict) else forms[0],
        )
    else:
        raise WordgenError(
            "bad-text",
            "`{key}` needs {wanted}. Put quotes round text that starts with a bracket.",
            key=".".join(("text", *path)),
            wanted="one piece of text" if path else "keys, each with its text",
        )


def _rewordings(path: tuple[str, ...], text: Any) -> Iterator[Rewording]:
    *scopes, key = path
    name, lang, wanted = ".".join(("text", *path)), "", topics()
    for scope in scopes:
        if scope in wanted:
            wanted = [scope]
        elif scope in language_codes():
            lang = scope
        else:
            raise _unknown(name, scope, [*topics(), *language_codes()])
    originals = {one: phrases("en", one)[key] for one in wanted if key in phrases("en", one)}
    if not originals:
        raise _unknown(name, key, sorted({key for one in wanted for key in phrases("en", one)}))
    offered = {topic: _blanks(original) for topic, original in originals.items()}
    try:
        used = {blank for form in _forms(text) for blank in _blanks(form, strict=True)}
    except ValueError:
        used = {"?"}
    if isinstance(text, dict):
        used.add("count")
        if "other" not in text:
            raise WordgenError("bad-text", "`{key}` needs the form `other`. Add it.", key=name)
    if not (fitting := [topic for topic, blanks in offered.items() if used <= blanks]):
        blanks = max(map(sorted, offered.values()), key=len)
        raise WordgenError(
            "bad-text",
            "`{key}` has a blank that wordgen cannot fill. The blanks that it may have: {blanks}.",
            key=name,
            blanks=[f"{{{blank}}}" for blank in blanks] or "none",
        )
    for topic in fitting:
        yield Rewording(topic, key, lang, tuple(text.items()) if isinstance(text, dict) else text)


def _forms(text: Any) -> list[Any]:
    return list(text.values()) if isinstance(text, dict) else [text]


def _blanks(text: str, strict: bool = False) -> set[str]:
    """The names in braces. With `strict`, a blank must be a name and no more."""
    fields = [field for field in Formatter().parse(text) if field[1] is not None]
    if strict and any(spec or conversion for _, _, spec, conversion in fields):
        raise ValueError
    return {str(field[1]) for field in fields} | ({"count"} if isinstance(text, Plural) else set())


def _unknown(name: str, part: str, known: list[str]) -> WordgenError:
    return WordgenError(
        "unknown-text", "unknown key `{key}`. {hint}", key=name, hint=suggest(part, known)
    )
