"""Is reading linear? CPU time and memory for a large file of each kind, and for one ten times it.

Run `python -m benchmarks.reading`. A ratio near 10 is linear.
"""

import io
import json
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from itertools import islice

import openpyxl

from wordgen.support.sources import Source
from wordgen.words.dictionary import bundled_words
from wordgen.words.options import ReadOptions
from wordgen.words.reader import read_lists

USUAL = 10_880  # words; ten times this is a real publisher's pool
Rows = list[tuple[str, str, str]]  # theme, word, clue


def rows_of(count: int) -> Rows:
    words = (word + end for end in ("", "x", "q") for word in bundled_words() if word.isascii())
    numbered = enumerate(islice(words, count))
    return [(f"Theme {at // 40}", word, f"what {word} means") for at, word in numbered]


def workbook(rows: Rows) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in [("Theme", "Word", "Clue"), *rows]:
        sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def text(lines: Iterable[str]) -> bytes:
    return "\n".join(lines).encode()


KINDS: dict[str, Callable[[Rows], bytes]] = {
    "plain.txt": lambda rows: text(word for _, word, _ in rows),
    "clues.txt": lambda rows: text(f"- {word}: {clue}" for _, word, clue in rows),
    "themes.csv": lambda rows: text(["Theme,Word,Clue", *map(",".join, rows)]),
    "records.json": lambda rows: text([json.dumps([{"word": w, "clue": c} for _, w, c in rows])]),
    "themes.xlsx": workbook,
}


def used() -> tuple[float, float]:
    """This process's CPU seconds, and the most megabytes that it has held (on Linux)."""
    return time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure(name: str) -> None:
    rows = rows_of(10 * USUAL)
    tiny, small, large = (Source(name, KINDS[name](rows[:n])) for n in (50, USUAL, 10 * USUAL))
    marks = []
    for file in tiny, small, large:  # the first loads the libraries
        read_lists([file], ReadOptions())
        marks.append(used())
    (start, before), (middle, _), (end, after) = marks
    ratio = (end - middle) / (middle - start)
    print(f"{name:14}{end - middle:5.1f} s, {ratio:4.1f} times; {after - before:4.0f} MB more")


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(sys.argv[1])
    else:  # a process each, since the most memory held never falls
        print(f"{10 * USUAL:,} words against {USUAL:,}", flush=True)
        for kind in KINDS:
            subprocess.run([sys.executable, "-m", "benchmarks.reading", kind], check=True)
