"""Reading a user's file within a size limit."""

import zlib
from collections.abc import Callable
from pathlib import Path

from wordgen.support import limits
from wordgen.support.errors import WordgenError


def read_past(read: Callable[[int], bytes], limit: int) -> bytes:
    """All that `read` gives, or else a little over `limit`, for the caller to refuse."""
    # In pieces: a pipe has no size to ask for, and read(limit) reserves it all.
    data = bytearray()
    while len(data) <= limit and (piece := read(2**16)):
        data += piece
    return bytes(data)


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    """The whole file, or an error that says why not."""
    try:
        with path.open("rb") as file:
            data = read_past(file.read, limit)
    except FileNotFoundError:
        raise WordgenError(f"{path}: no such file. Check the name and the folder.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise WordgenError(
            f"{path}: cannot be read ({cause}). Name a file that you can open."
        ) from None
    if len(data) > limit:
        raise WordgenError(
            f"{path}: larger than the limit of {limit // 2**20} MB. "
            "Check that it is the right file, or split it."
        )
    return data


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    """A settings file as text: UTF-8, or UTF-16 or UTF-32 with a byte-order mark."""
    data = read_bytes(path, limit)
    if data.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        encoding = "utf-32"
    else:
        encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise WordgenError(
            f"{path}, line {line}: not UTF-8 text. Save the file again as UTF-8."
        ) from None


def attach(path: Path, files: dict[str, bytes]) -> str:
    """Add a font or picture to a run's `files`, and return a name that holds no folder."""
    data = read_bytes(path)
    name = f"{path.stem}-{zlib.crc32(data):08x}{path.suffix}"
    files[name] = data
    return name
