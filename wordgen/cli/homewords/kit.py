"""`wordgen homewords kit`."""

from pathlib import Path
from typing import Any

import click

from wordgen.cli import console, options
from wordgen.cli.homewords import common
from wordgen.homewords.check_tiles import require_playable
from wordgen.products.homewords.pages.kit import Kit, board_pages, cutting, tile_pages
from wordgen.products.homewords.pages.rulesheet import rules_page
from wordgen.render.cutting import cutting_dxf, cutting_svg
from wordgen.render.pdf.document import write_pdf
from wordgen.render.units import millimetres, paper_named
from wordgen.support import output
from wordgen.support.wording import counted


@click.command("kit")
@common.inputs
@options.length("--space", "27mm", "Width of a space on the board, which sets every size.")
@options.kerf
@common.font
@options.paper
@common.unused_seed_and_jobs
@options.output
def command(
    space: float,
    kerf: float,
    font: str | None,
    paper: str | None,
    out: Path,
    force: bool,
    **inputs: Any,
) -> None:
    """Print the rules, board and tiles, with files for a laser cutter.

    Writes homewords-kit.pdf, .svg and .dxf. You supply a die.

    \b
    Examples:
      wordgen homewords kit --paper a3
      wordgen homewords kit --tiles output/homewords-tiles.yaml --kerf 0.15mm
    """
    sheet = paper_named(paper)
    given = common.Inputs(**inputs)
    # The dictionary gives only the rules' example word, so a set in any language needs none.
    lexicon = given.read_aloud() if given.dictionary else given.read()
    require_playable(lexicon, given.tiles, need_words=bool(given.dictionary))
    kit = Kit(lexicon.tile_set, space, font or "heavy")
    board, tiles, parts = board_pages(kit, sheet), tile_pages(kit, sheet), cutting(kit)
    example = lexicon.example_word() if lexicon.dictionary.lang == kit.tile_set.lang else ""
    pdf = write_pdf([rules_page(kit, sheet, example, given.extended), *board, *tiles], "HomeWords")
    files = [(".pdf", pdf), (".svg", cutting_svg(parts, kerf)), (".dxf", cutting_dxf(parts, kerf))]
    paths = output.save(out, "homewords-kit", files, force)
    if not example:
        console.note("The rules' last diagram has no word. Give --dictionary to show one.")
    console.say(
        f"Rules, a board of {' by '.join(map(millimetres, kit.board_size))} on "
        f"{counted(len(board), 'sheet')}, and tiles on {counted(len(tiles), 'sheet')}. "
        f"The cutter needs {millimetres(parts.width)} by {millimetres(parts.height)}. Wrote:"
    )
    console.say_files(paths)
