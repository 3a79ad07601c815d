"""The files that the HomeWords products write."""

from collections.abc import Sequence
from typing import Any

import msgspec

from wordgen.products.product import Pages
from wordgen.render.pdf.document import write_pdf


def json_file(data: Any) -> bytes:
    return msgspec.json.format(msgspec.json.encode(data), indent=1) + b"\n"


def pdf_file(documents: Sequence[Pages], lang: str = "en") -> bytes:
    (pages,) = documents
    return write_pdf([*map(pages.draw, range(pages.length))], pages.title, lang=lang)


def lines_file(lines: list[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()
