"""The record of a product that has press files and no puzzles: what `verify` checks them against.

It is saved as `<stem>.json`, beside the folder `<stem>-press`.
"""

import json
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from wordgen.products.product import PRODUCTS, find_product
from wordgen.products.runfile import MADE_BY, Heading
from wordgen.support.errors import WordgenError, about
from wordgen.support.schema import bad_keys
from wordgen.support.sources import Folder, Source
from wordgen.support.spec import Spec

FORMAT = "wordgen-record"
VERSION = 1
PRESS_FOLDER = "-press"


class Record(NamedTuple):
    kind: str  # its product's name
    spec: Spec
    revision: str  # as its slugs give it


class _Stored(Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    kind: str
    made_by: str = ""
    revision: str
    options: dict[str, Any]
    files: dict[str, bytes] = {}  # by the names that the options use


def revision_of(spec: Spec, *more: Any) -> str:
    """Eight characters that change with any stored option, and with `more`."""
    files: dict[str, bytes] = {}
    content = msgspec.json.encode([spec.stored(files), files, more], order="sorted")
    return sha256(content).hexdigest()[:8].upper()


def encode_record(record: Record) -> bytes:
    files: dict[str, bytes] = {}
    stored = _Stored(
        kind=record.kind,
        made_by=MADE_BY,
        revision=record.revision,
        options=record.spec.stored(files),
        files=files,
    )
    return msgspec.json.format(msgspec.json.encode(stored), indent=1) + b"\n"


def decode_record(source: Source) -> Record | None:
    """None if the file is something else, such as a run file."""
    try:
        text = source.data.decode(json.detect_encoding(source.data))
        heading = msgspec.json.decode(text, type=Heading)
    except (UnicodeError, msgspec.DecodeError, RecursionError):
        return None
    if heading.format != FORMAT:
        return None
    with about(source.name):
        if heading.version != VERSION:
            raise WordgenError(
                "newer-format",
                "its format `version` is {found}, and this wordgen reads {known}. Upgrade wordgen.",
                found=str(heading.version),
                known=VERSION,
            )
        try:
            stored = msgspec.json.decode(text, type=_Stored)
        except msgspec.ValidationError as error:
            raise bad_keys(error, _Stored, "") from None
        if stored.kind not in PRODUCTS:
            raise no_checks(stored.kind)
        spec = find_product(stored.kind).spec().changed(stored.options, Folder(stored.files))
    return Record(stored.kind, spec, stored.revision)


def no_checks(kind: str) -> WordgenError:
    text = "this wordgen keeps no record of `kind` '{kind}'. Correct it, or upgrade wordgen."
    return WordgenError("bad-kind", text, kind=kind)
