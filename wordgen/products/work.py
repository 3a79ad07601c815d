"""Making puzzles and pages on all cores, with the same result as on one."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from wordgen.products.job import Job
from wordgen.render.pdf.content import EncodedPage, encode_page
from wordgen.render.shapes import Page
from wordgen.support.parallel import ordered_map
from wordgen.wordsearch.generate import Request, generate
from wordgen.wordsearch.puzzle import Puzzle

Drawn = TypeVar("Drawn")
_Group = tuple[int, Sequence[Request]]
_RETRIES = 25


def make_puzzles(requests: Sequence[Request], job: Job) -> list[Puzzle]:
    """A certified puzzle for each request, no two with the same grid."""
    return [group[0] for group, _ in make_and_draw(requests, job, 1, _nothing)]


def make_and_draw(
    requests: Sequence[Request], job: Job, size: int, draw: Callable[[int, list[Puzzle]], Drawn]
) -> Iterator[tuple[list[Puzzle], Drawn]]:
    """Groups of `size` puzzles, each with `draw(first index, puzzles)` done in the same process."""
    groups = [(start, requests[start : start + size]) for start in range(0, len(requests), size)]
    seen: set[str] = set()
    repeats = 0
    results = ordered_map(partial(_make_group, draw), groups, job.jobs)
    shown = job.progress(results, len(groups), "Making puzzles")
    for (start, group), (puzzles, keys, drawn) in zip(groups, shown, strict=True):
        for offset, key in enumerate(keys):
            # Only a tiny, full grid ever comes out the same twice; some have few layouts at all.
            for retry in range(_RETRIES if repeats < 3 else 0):
                if key not in seen:
                    break
                request = group[offset]
                puzzles[offset] = generate(replace(request, seed=f"{request.seed} again {retry}"))
                key = "/".join(puzzles[offset].rows)
            repeats += key in seen
            seen.add(key)
            if key != keys[offset]:
                drawn = draw(start, puzzles)
        yield puzzles, drawn
    if repeats:
        job.warnings.append(
            f"{repeats} grids repeat an earlier one. A larger --size has more layouts."
        )


def _make_group(draw: Callable[[int, list[Puzzle]], Any], group: _Group) -> Any:
    puzzles = [generate(request) for request in group[1]]
    return puzzles, ["/".join(puzzle.rows) for puzzle in puzzles], draw(group[0], puzzles)


def _nothing(start: int, puzzles: list[Puzzle]) -> None:
    return None


def encode_pages(
    draw: Callable[[int], Page], count: int, job: Job, press: bool = False
) -> list[EncodedPage]:
    """Pages 0 to `count - 1`, ready for `write_pdf`."""
    jobs = job.jobs if count > 200 else 1  # fewer are done before a worker could start
    pages = ordered_map(partial(_encode, draw, press), range(count), jobs)
    return list(job.progress(pages, count, "Drawing pages"))


def _encode(draw: Callable[[int], Page], press: bool, index: int) -> EncodedPage:
    return encode_page(draw(index), press)


def pictures(
    draw: Callable[[int], Page], count: int, kind: str, dpi: int, job: Job, folder: str = ""
) -> Iterator[tuple[str, bytes]]:
    """A "png" or "svg" file of each page, in a folder of their own."""
    files = ordered_map(partial(_picture, draw, kind, dpi), range(count), job.jobs)
    digits = max(2, len(str(count)))
    for number, data in enumerate(job.progress(files, count, "Drawing pictures"), 1):
        yield f"-{folder or kind}/{number:0{digits}}.{kind}", data


def _picture(draw: Callable[[int], Page], kind: str, dpi: int, index: int) -> bytes:
    from wordgen.render.png import write_png
    from wordgen.render.svg import write_svg

    page = draw(index)
    return write_png(page, dpi) if kind == "png" else write_svg(page, f"Puzzle {index + 1}")
