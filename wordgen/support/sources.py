"""A user's file as the core gets it: a name and bytes. Only a front end knows where files are."""

import re
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from wordgen.support import limits
from wordgen.support.errors import WordgenError

STANDARD_INPUT = "standard input"


class Folder:
    """Where a front end finds the files that a user names. This one holds them in memory."""

    def __init__(self, files: Mapping[str, bytes] | None = None) -> None:
        self.files = files or {}

    def has(self, name: str) -> bool:
        return name in self.files

    def means_file(self, value: str) -> bool:
        """Whether a value that could be either a word or a file's name is the latter."""
        return self.has(value)

    def open(self, name: str, limit: int = limits.FILE_BYTES, folders: bool = False) -> "Source":
        """The file, within a size limit. With `folders`, a folder will do: see `Source.members`."""
        if not self.has(name):
            raise WordgenError(
                "no-file", "the file '{name}' was not included. Add it.", name=name[:200]
            )
        if len(self.files[name]) > limit:
            raise too_large(name, limit)
        return Source(name, self.files[name], self)


NO_FILES = Folder()


class Source(NamedTuple):
    name: str  # as the user knows it
    data: bytes
    folder: Folder = NO_FILES  # holds the files that this one names
    members: tuple[str, ...] | None = None  # if it is itself that folder: the names in it

    @property
    def file_name(self) -> str:
        return "" if self.name == STANDARD_INPUT else re.split(r"[/\\]", self.name)[-1]

    @property
    def stem(self) -> str:
        return PurePosixPath(self.file_name).stem

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.file_name).suffix.lower()

    def attach(self, files: dict[str, bytes]) -> str:
        """Add it to the files that a run stores, and return its name there."""
        mark = f"-{zlib.crc32(self.data):08x}"
        name = self.stem.removesuffix(mark) + mark + PurePosixPath(self.file_name).suffix
        name = name.encode(errors="replace").decode()
        files[name] = self.data
        return name

    def __repr__(self) -> str:
        return f"Source({self.name!r})"


def looks_like_path(value: str) -> bool:
    return bool(re.search(r"[/\\]|\.[a-z]{3,4}$", value))


def too_large(name: str, limit: int) -> WordgenError:
    return WordgenError(
        "file-too-large",
        "larger than the limit of {megabytes} MB. Check that it is the right file, or split it.",
        source=name,
        megabytes=limit // 2**20,
    )
