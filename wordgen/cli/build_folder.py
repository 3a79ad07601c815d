"""Saving a build as one folder, which appears whole or not at all."""

import itertools
import os
from collections.abc import Iterable
from pathlib import Path

from wordgen.products.build.manifest import MANIFEST, listed_paths
from wordgen.support.disk import Disk
from wordgen.support.errors import WordgenError
from wordgen.support.output import File, staging, write_new

_CLUTTER = (".DS_Store", "Thumbs.db", "desktop.ini")  # left by looking at a folder


def save_folder(out: Path, name: str, files: Iterable[File], force: bool = False) -> Path:
    """Write `files` into the first free folder (name, name-2, ...) of `out`, and return it."""
    with staging(out) as stage:
        if force:
            _check_replaceable(out / name)
        for path, content in files:
            (target := stage / "new" / path).parent.mkdir(parents=True, exist_ok=True)
            write_new(target, content)
        if force and os.path.lexists(out / name):
            return _replace(out / name, stage)
        return _add(out, name, stage / "new")


def _add(out: Path, name: str, new: Path) -> Path:
    numbers = itertools.count(2)
    target = out / name
    while True:
        try:
            if not os.path.lexists(target):
                return new.rename(target)
        except OSError:
            if not os.path.lexists(target):  # otherwise another build took the name first
                raise
        target = out / f"{name}-{next(numbers)}"


def _replace(target: Path, stage: Path) -> Path:
    """The whole folder goes, so that no file of the earlier build can reach the printer."""
    _check_replaceable(target)
    old = stage / "old"
    try:
        target.rename(old)
        return (stage / "new").rename(target)
    finally:
        if old.exists() and not target.exists():
            old.rename(target)


def _check_replaceable(folder: Path) -> None:
    if not os.path.lexists(folder):
        return
    disk = Disk(folder)
    ours = listed_paths(disk.open(MANIFEST).data) if disk.has(MANIFEST) else set()
    paths = [folder] if folder.is_symlink() or not folder.is_dir() else sorted(folder.rglob("*"))
    for path in paths:
        name = path.relative_to(folder).as_posix()
        known = name in ours or (ours and name == MANIFEST) or path.name in _CLUTTER
        if not known and (path.is_symlink() or not path.is_dir()):
            raise WordgenError(
                "not-ours",
                "{@force} would delete {path}, which no build wrote. "
                "Move it, or leave {@force} out.",
                path=str(path),
            )
