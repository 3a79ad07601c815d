"""The record of a build: its files with their checksums, its seeds, and what made it."""

import hashlib
import json
import sys
from contextlib import suppress
from importlib.metadata import version
from typing import Any

from wordgen import __version__

MANIFEST = "manifest.json"
_FORMAT = "wordgen-manifest"
# Those that decide a file's bytes.
_LIBRARIES = (
    "ezdxf",
    "fonttools",
    "openpyxl",
    "pillow",
    "pypdfium2",
    "python-docx",
    "uharfbuzz",
    "wordfreq",
)


def describe_file(path: str, content: bytes) -> dict[str, Any]:
    return {"path": path, "bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}


def encode_manifest(
    seed: int, products: list[dict[str, Any]], files: list[dict[str, Any]]
) -> bytes:
    """It holds no date and no path of the machine, so it too repeats byte for byte."""
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    manifest = {
        "format": _FORMAT,
        "version": 1,
        "versions": {"wordgen": __version__, "python": python}
        | {name: version(name) for name in _LIBRARIES},
        "seed": seed,
        "products": products,
        "files": files,
    }
    return (json.dumps(manifest, indent=1, ensure_ascii=False) + "\n").encode()


def listed_paths(manifest: bytes) -> set[str]:
    """The files of an earlier build; none if this is not its manifest."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        if (data := json.loads(manifest))["format"] == _FORMAT:
            return {file["path"] for file in data["files"]}
    return set()
