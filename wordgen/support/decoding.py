"""Turning a file's bytes into text."""

import chardet

from wordgen.support.sources import Source


def decode(source: Source) -> str:
    return source.data.decode(chardet.detect(source.data)["encoding"] or "utf-8", "replace")
