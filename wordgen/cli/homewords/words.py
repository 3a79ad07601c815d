"""`wordgen homewords words`."""

from pathlib import Path
from typing import Any

import click

from wordgen.cli import console, options
from wordgen.cli.homewords import common
from wordgen.homewords.check_dictionary import unrated_finding
from wordgen.products.homewords.pages.wordlist import word_pages
from wordgen.render.pdf.document import write_pdf
from wordgen.render.units import paper_named
from wordgen.support import output
from wordgen.support.errors import WordgenError
from wordgen.support.wording import counted


@click.command("words")
@common.inputs
@click.option("--include-offensive", is_flag=True, help="Print blocklisted words too.")
@click.option("--familiar", is_flag=True, help="Only the words that a child would probably know.")
@click.option(
    "--text", is_flag=True, help="Also write a .txt list, to edit and use as --dictionary."
)
@click.option("--large-print", is_flag=True, help="Set the words at 16 points, not 9.")
@common.font
@options.paper
@common.unused_seed_and_jobs
@options.output
def command(
    include_offensive: bool,
    familiar: bool,
    text: bool,
    large_print: bool,
    font: str | None,
    paper: str | None,
    out: Path,
    force: bool,
    **inputs: Any,
) -> None:
    """Print the words that can win, to settle arguments at the table.

    Writes homewords-words.pdf, leaving out offensive words.

    \b
    Examples:
      wordgen homewords words
      wordgen homewords words --familiar --large-print --text
    """
    sheet = paper_named(paper)
    lexicon = common.Inputs(**inputs).read_aloud()
    chosen = lexicon.familiar if familiar else lexicon.playable
    words = [word for word in chosen if include_offensive or word not in lexicon.blocklist]
    if not words:
        raise WordgenError(
            f"{lexicon.dictionary.name}: no {'familiar' if familiar else 'inoffensive'} word can "
            "win with these tiles, so there is nothing to print. "
            "`wordgen homewords validate` shows why."
        )
    if not lexicon.rated:
        finding = unrated_finding(lexicon)
        console.note(f"{finding.message} {finding.remedy}")
    pages = word_pages(lexicon, words, sheet, 16 if large_print else 9, font or "regular")
    files = [(".pdf", write_pdf(pages, "HomeWords: winning words"))]
    if text:
        files.append((".txt", "".join(f"{word}\n" for word in words).encode()))
    paths = output.save(out, "homewords-words", files, force)
    hidden = len(chosen) - len(words)
    left_out = f"; {counted(hidden, 'offensive word')} left out" if hidden else ""
    console.say(f"{counted(len(words), 'word')} on {counted(len(pages), 'page')}{left_out}. Wrote:")
    console.say_files(paths)
