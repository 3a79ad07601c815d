"""Which of a run's files a PDF is, and where its run file is."""

from pathlib import Path
from typing import Literal

from wordgen.support.errors import WordgenError

Part = Literal["main", "answers", "imposed", "imposed-die", "die"]
# Each but the first is how a file's name ends. The longer of two that end alike comes first.
_TITLE_ENDINGS: dict[Part, str] = {
    "answers": ": answers",
    "imposed": ": imposed sheets",
    "imposed-die": ": imposed die lines",
    "die": ": die line",
}


def part_of(path: Path, title: str) -> Part:
    """By the file's name, or for a file that was renamed, by its title."""
    if path.with_suffix(".json").is_file():
        return "main"
    named = (part for part in _TITLE_ENDINGS if path.stem.endswith(f"-{part}"))
    titled = (part for part, ending in _TITLE_ENDINGS.items() if title.endswith(ending))
    return next(named, None) or next(titled, "main")


def run_file_beside(path: Path) -> Path | None:
    stems = [path.stem, *(path.stem.removesuffix(f"-{part}") for part in _TITLE_ENDINGS)]
    files = (path.parent / f"{stem}.json" for stem in stems)
    return next((file for file in files if file.is_file()), None)


def sort_files(paths: list[Path]) -> tuple[Path | None, list[Path]]:
    """The run file, if there is one among `paths`, and the PDFs."""
    pdfs = [path for path in paths if _is_pdf(path)]
    others = [path for path in paths if path not in pdfs]
    if len(others) > 1:
        raise WordgenError(
            f"{others[0]} and {others[1]}: neither is a PDF. Give one run file, its PDFs, or both."
        )
    return (others[0] if others else None), pdfs


def _is_pdf(path: Path) -> bool:
    if path.suffix.lower() in (".pdf", ".json"):
        return path.suffix.lower() == ".pdf"
    try:
        if not path.is_file():  # looking into a pipe would use it up
            return False
        with path.open("rb") as file:
            return file.read(5) == b"%PDF-"
    except OSError:
        return False
