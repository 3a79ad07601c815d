"""Taking a puzzle's words from a list, for worksheets and books."""

from wordgen.products.job import Job
from wordgen.support import limits
from wordgen.support.errors import WordgenError
from wordgen.words.entries import Entry, WordList
from wordgen.wordsearch.draw import Drawer, Level


def usable_words(
    word_list: WordList, pick: int | None, bank: str, job: Job
) -> tuple[list[Entry], int]:
    """A list's words, and how many of them to draw for each puzzle (0 for all)."""
    entries, source = job.pool(word_list), word_list.source
    if not entries:
        raise WordgenError(f"{source}: no word is left to use. Give another list.")
    if pick and pick > len(entries):
        job.warnings.append(
            f"{source}: --pick {pick} is more than its {len(entries)} words, so all are used."
        )
    pick = pick if pick and pick < len(entries) else 0
    if (pick or len(entries)) > limits.PUZZLE_WORDS:
        raise WordgenError(
            f"{source}: {pick or len(entries):,} words are past the limit of {limits.PUZZLE_WORDS} "
            "for one puzzle. Use --pick 20 to draw some."
        )
    job.review(word_list, whole=not pick)
    if bank == "clues" and (bare := [e.text for e in entries if not e.clue]):
        if len(bare) == len(entries):
            raise WordgenError(
                f"{source}: it has no clues. Write `word: clue`, or use --bank words."
            )
        job.warnings.append(
            f"{source}: a first letter stands in for the clue of {', '.join(bare[:10])}."
        )
    return entries, pick


def draw_words(
    drawer: Drawer, word_list: WordList, pool: list[Entry], pick: int, level: Level | None
) -> list[Entry]:
    """Exactly `pick` words of the pool."""
    entries = drawer.draw(pool, pick, word_list.lang, level.familiar if level else 0)
    if len(entries) < pick:
        raise WordgenError(
            f"{word_list.source}: too many of its words lie inside each other to draw "
            f"{pick}. Use --pick {len(entries)}, or leave it out."
        )
    return entries
