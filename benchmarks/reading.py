"""Is reading linear? CPU time and memory for a large file of each kind, and for one ten times it.

Run `python -m benchmarks.reading`. A ratio near 10 is linear.
"""

import io
import json
import time
import tracemalloc
from collections.abc import Callable, Iterator
from itertools import islice

import openpyxl

from wordgen.support.sources import Source
from wordgen.words.dictionary import bundled_words, read_dictionary
from wordgen.words.options import ReadOptions
from wordgen.words.reader import read_lists

USUAL = 10_880  # words; ten times this is a real publisher's pool
Rows = list[tuple[str, str, str]]  # theme, word, clue


def rows_of(count: int) -> Rows:
    words = (word + end for end in ("", "x", "q") for word in bundled_words() if word.isascii())
    numbered = enumerate(islice(words, count))
    return [(f"Theme {at // 40}", word, f"what {word} means, in short") for at, word in numbered]


def workbook(rows: Rows) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in [("Theme", "Word", "Clue"), *rows]:
        sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def files(rows: Rows) -> Iterator[Source]:
    texts = {
        "plain.txt": (word for _, word, _ in rows),
        "clues.txt": (f"{at}. {word} - {clue}" for at, (_, word, clue) in enumerate(rows, 1)),
        "headed.txt": (f"\n{t}:\n{w}" if at % 40 == 0 else w for at, (t, w, _) in enumerate(rows)),
        "themes.csv": ["Theme,Word,Clue", *(f'{t},{w},"{clue}"' for t, w, clue in rows)],
        "records.json": [json.dumps([{"word": word, "clue": clue} for _, word, clue in rows])],
        "dictionary": (word for _, word, _ in rows),
    }
    yield from (Source(name, "\n".join(lines).encode()) for name, lines in texts.items())
    yield Source("themes.xlsx", workbook(rows))


def read(file: Source) -> object:
    if file.name == "dictionary":
        return read_dictionary(file, ReadOptions())
    return read_lists([file], ReadOptions())


def measure(action: Callable[[Source], object], file: Source) -> tuple[float, float]:
    """Seconds and megabytes, from separate runs, since tracing memory is slow."""
    start = time.process_time()
    action(file)
    seconds = time.process_time() - start
    tracemalloc.start()
    action(file)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak / 2**20


def main() -> None:
    print(f"{'':14}{10 * USUAL:,} words     against {USUAL:,}")
    for small, large in zip(files(rows_of(USUAL)), files(rows_of(10 * USUAL)), strict=True):
        read(small)  # loads the libraries
        (time_1, size_1), (time_10, size_10) = measure(read, small), measure(read, large)
        ratios = f"time {time_10 / time_1:4.1f}x, memory {size_10 / size_1:4.1f}x"
        print(f"{small.name:14}{time_10:4.1f} s {size_10:4.0f} MB    {ratios}", flush=True)


if __name__ == "__main__":
    main()
