"""Turning a file's bytes into text."""

from collections.abc import Sequence

from wordgen.support.errors import WordgenError
from wordgen.support.messages import Message
from wordgen.support.sources import Source

_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"
_USUAL = "cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp932 cp949 gb18030 big5 "
_USUAL += "mac_roman koi8_u"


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
    data, name = source.data, encoding
    if not name and data.isascii() and b"\0" not in data:
        return data.decode()  # which spares most runs the time that chardet takes to start
    if not name:
        from chardet import detect

        expected = [*_UNICODE.split(), *(pages or _USUAL.split())]
        found = detect(
            data,
            max_bytes=len(data),
            include_encodings=expected,
            no_match_encoding="utf-8",
            compat_names=False,
        )
        name = found["encoding"] or "utf-8"
    try:
        text = data.decode(name).removeprefix("\ufeff")
    except (LookupError, ValueError):
        problem = (
            "cannot be read as {name}. Save it as UTF-8, or give an {@encoding} such as cp1252."
        )
        raise WordgenError(
            "wrong-encoding", problem, field="encoding", source=source.name, name=name
        ) from None
    if notes is not None and not encoding and name not in _UNICODE.split():
        word = next((word[:40] for word in text.split() if not word.isascii()), "")
        note = (
            "not UTF-8, so read as {name}, giving {word!r}. If wrong, give {@lang} or {@encoding}."
        )
        notes.append(Message("legacy-encoding", note, source=source.name, name=name, word=word))
    return text
