"""Saving a run's files: all of them whole or none, and never over earlier ones unasked."""

import itertools
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordgen.support.errors import WordgenError

File = tuple[str, bytes]  # what follows the stem in the name (".pdf", "-png/01.png"), the content


def check_writable(folder: Path) -> None:
    """Fail before a long run rather than after it. Creates nothing."""
    try:
        nearest = next(p for p in (folder, *folder.absolute().parents) if os.path.lexists(p))
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise cannot_write(folder, error) from None


def save(folder: Path, stem: str, files: Iterable[File], force: bool = False) -> list[Path]:
    """Write `files` under the first free stem (cards, cards-2, ...), and return their paths."""
    with staging(folder) as stage:
        suffixes: list[str] = []
        for suffix, content in files:
            write_new(stage / str(len(suffixes)), content)
            suffixes.append(suffix)
        for number in itertools.count(1):
            name = stem if number == 1 else f"{stem}-{number}"
            tops = {name + suffix.split("/")[0] for suffix in suffixes}
            if force or not any(os.path.lexists(folder / top) for top in tops):
                targets = [folder / (name + suffix) for suffix in suffixes]
                if _publish(stage, targets, force):
                    break
        return targets


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """A hidden folder in `folder` to write in. After a failure, no new folder is left either."""
    new = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    stage = folder / f".wordgen-{os.urandom(8).hex()}"
    try:
        stage.mkdir(parents=True)  # not mkdtemp: on Windows, its files would stay owner-only
        yield stage
    except OSError as error:
        raise cannot_write(folder, error) from None
    finally:
        shutil.rmtree(stage, ignore_errors=True)
        for path in new:
            with suppress(OSError):  # it holds the files
                path.rmdir()


def write_new(path: Path, content: bytes) -> None:
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())  # a full disk may only show here


def _publish(stage: Path, targets: list[Path], force: bool) -> bool:
    """Move the staged files into place. False if another run took one of the names first."""
    placed: list[Path] = []
    set_aside: dict[Path, Path] = {}
    new_folders: list[Path] = []
    try:
        for index, target in enumerate(targets):
            for parent in reversed(target.parents):
                if not parent.is_dir():
                    parent.mkdir(exist_ok=True)
                    new_folders.append(parent)
            if force and target.is_dir():
                raise IsADirectoryError(0, f"{target.name} is a folder")
            if force and os.path.lexists(target):
                set_aside[target] = stage / f"old-{index}"
                with suppress(FileNotFoundError):  # another forced run may have moved it
                    target.replace(set_aside[target])
            _place(stage / str(index), target, force)
            placed.append(target)
    except BaseException as error:
        for target in placed:
            target.unlink(missing_ok=True)
        for target, old in set_aside.items():
            with suppress(FileNotFoundError):
                old.replace(target)
        for parent in reversed(new_folders):
            with suppress(OSError):
                parent.rmdir()
        if isinstance(error, FileExistsError) and not force:
            return False
        raise
    return True


def _place(source: Path, target: Path, force: bool) -> None:
    if force:
        source.replace(target)
        return
    try:
        os.link(source, target)  # atomic, and fails rather than overwrite
    except FileExistsError:
        raise
    except OSError:  # no hard links, as on a memory stick: reserve the name, then fill it
        target.touch(exist_ok=False)
        try:
            shutil.copyfile(source, spare := source.with_suffix(".copy"))
            spare.replace(target)
        except BaseException:
            target.unlink()
            raise


def cannot_write(folder: Path, error: OSError) -> WordgenError:
    return WordgenError(
        "cannot-write",
        "cannot write to {folder} ({cause}). Nothing was saved. "
        "Give {@out} a folder that you can write to and that has room.",
        field="out",
        folder=str(folder),
        cause=error.strerror or str(error),
    )
