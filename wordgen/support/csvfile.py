"""Writing a CSV file in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# Where a spreadsheet would see a formula, even one that splits the line at semicolons.
_FORMULA = r"^(?=\s*[=+\-@]|[\t\r])|(?<=;)(?=[=+\-@])"
_NUMBER_OR_DATE = r"^(?=\d[\d\s.,/:%eE+-]*$)"


def csv_bytes(
    headings: Iterable[str], rows: Iterable[Sequence[str | int | None]], for_merge: bool = False
) -> bytes:
    """An apostrophe goes before text that a spreadsheet would run, or turn into a number or date.

    A data merge would print the apostrophe, so `for_merge` guards against formulas alone.
    """
    unsafe = re.compile(_FORMULA if for_merge else f"{_FORMULA}|{_NUMBER_OR_DATE}")
    writer = csv.writer(text := io.StringIO())
    writer.writerow(headings)
    for row in rows:
        writer.writerow(unsafe.sub("'", cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
