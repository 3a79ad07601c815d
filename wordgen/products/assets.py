"""Each puzzle and answer as the grid alone, with a table, for a page made in another program."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from wordgen.products.bank_items import bank_items
from wordgen.products.grids import LETTER_SHARE, letter_scale, shown_rows, solution
from wordgen.products.job import Job
from wordgen.products.runfile import Run
from wordgen.render.colours import WHITE
from wordgen.render.look import Look
from wordgen.render.shapes import Letters, Page, Shape
from wordgen.render.units import MM
from wordgen.support.kinds import Flag
from wordgen.support.output import File
from wordgen.support.parallel import ordered_map
from wordgen.support.spec import Spec, option
from wordgen.wordsearch.puzzle import Puzzle

_PITCH = 12 * MM
_LONGEST_SIDE = 280 * MM  # of a large grid, whose cells are then smaller
_DPI = 300
_FOLDER = "-assets/"


class Assets(Spec, group="Output"):
    assets: bool = option(
        Flag(),
        False,
        "Also write each grid and answer alone, as SVG and PNG, with a CSV for a data merge.",
        stored=False,
    )


def asset_files(run: Run[Any], job: Job, look: Look, lowercase: bool = False) -> Iterator[File]:
    """The folder of assets. Letters are in the look's text colour, on a transparent ground."""
    count = len(run.puzzles)
    numbers = [f"{number:0{max(3, len(str(count)))}}" for number in range(1, count + 1)]
    drawn = ordered_map(partial(_pictures, look, lowercase), run.puzzles, job.jobs)
    for files, number in zip(job.progress(drawn, count, "Drawing grids"), numbers, strict=True):
        yield from ((f"{_FOLDER}{number}-{name}", data) for name, data in files)
    yield f"{_FOLDER}puzzles.csv", _table(run, numbers)


def _pictures(look: Look, lowercase: bool, puzzle: Puzzle) -> list[File]:
    from wordgen.render.png import write_png
    from wordgen.render.svg import write_svg

    rows, font = (
        shown_rows(puzzle, lowercase),
        look.fonts.lowercase if lowercase else look.fonts.letters,
    )
    pitch = min(_PITCH, _LONGEST_SIDE / max(len(rows), len(rows[0])))
    size = pitch * letter_scale(rows)
    grids: dict[str, list[Shape]] = {
        "puzzle": [Letters(0, 0, pitch, rows, LETTER_SHARE * size, font, look.text_on(WHITE))],
        "answer": solution(puzzle, rows, 0, 0, pitch, 0.56 * size, font, look=look),
    }
    files = []
    for name, shapes in grids.items():
        page = Page(len(rows[0]) * pitch, len(rows) * pitch, shapes, lang=puzzle.lang)
        # Outlined, because layout programs pass over the fonts inside an SVG.
        files.append(
            (f"{name}.svg", write_svg(page, puzzle.title, transparent=True, outlined=True))
        )
        files.append((f"{name}.png", write_png(page, _DPI, transparent=True)))
    return files


def _table(run: Run[Any], numbers: Sequence[str]) -> bytes:
    """A row a puzzle. InDesign takes a column whose heading starts with @ to name pictures."""
    from wordgen.support.csvfile import csv_bytes

    most = max(len(puzzle.words) for puzzle in run.puzzles)
    has_clues = any(word.clue for puzzle in run.puzzles for word in puzzle.words)
    rows: list[dict[str, str | int]] = []
    for index, (puzzle, number) in enumerate(zip(run.puzzles, numbers, strict=True)):
        texts = [word.text for word in puzzle.words]
        in_bank = [item.text for item in bank_items(puzzle, "words")]
        row = {"number": index + 1, **run.product.position(index), "title": puzzle.title}
        row |= {"@puzzle": f"{number}-puzzle.png", "@answer": f"{number}-answer.png"}
        row |= {"puzzle_svg": f"{number}-puzzle.svg", "answer_svg": f"{number}-answer.svg"}
        row |= {"level": puzzle.difficulty, "name": puzzle.name, "message": puzzle.message}
        row |= {"fact": puzzle.fact, "words": ", ".join(in_bank)}
        clues = [word.clue or "" for word in puzzle.words]
        for heading, cells in {"word": texts, "clue": clues}.items():
            if heading == "word" or has_clues:
                row |= {
                    f"{heading}_{at + 1}": cells[at] if at < len(cells) else ""
                    for at in range(most)
                }
        rows.append(row)
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    # A merge cannot read a line break inside a cell.
    lines = ([" ".join(str(row.get(one, "")).split()) for one in headings] for row in rows)
    return csv_bytes(headings, lines, for_merge=True)
