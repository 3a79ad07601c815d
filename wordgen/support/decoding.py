"""Turning a file's bytes into text."""

from collections.abc import Sequence

from wordgen.support.errors import WordgenError
from wordgen.support.messages import Message
from wordgen.support.sources import Source

_WIDE = tuple(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be"))
_UNICODE = ("ascii", "utf-8", "utf-8-sig", *_WIDE)
_WINDOWS = tuple(f"cp125{page}" for page in range(8))
_USUAL = (*_WINDOWS, "cp932", "cp949", "gb18030", "big5", "mac_roman", "koi8_u")


def decode(
    source: Source,
    encoding: str | None = None,
    pages: Sequence[str] = (),
    notes: list[Message] | None = None,
) -> str:
    """The text, in the user's `encoding`, or else in Unicode or the best fitting of `pages`.

    `pages` are the legacy encodings to expect, if the language is known. Where one is used, it is
    named in `notes`.
    """
    from chardet import detect

    data, expected = source.data, (*_UNICODE, *(pages or _USUAL))
    name = (
        encoding
        or detect(
            data,
            max_bytes=len(data) + 1,
            include_encodings=expected,
            no_match_encoding="utf-8",
            compat_names=False,
        )["encoding"]
        or "utf-8"
    )
    try:
        text = data.decode(name).removeprefix("\ufeff")
    except (LookupError, ValueError):
        problem = "cannot be read as {name}. Save it as UTF-8, or give its {@encoding}, as cp1252."
        raise WordgenError("wrong-encoding", problem, source=source.name, name=name) from None
    if notes is not None and not encoding and name not in _UNICODE:
        word = next((word[:40] for word in text.split() if not word.isascii()), "")
        note = "not UTF-8, so read as {name} ({word!r}). If wrong, give {@lang} or {@encoding}."
        notes.append(Message("legacy-encoding", note, source=source.name, name=name, word=word))
    return text
