"""word-search-generator as a program: `peer.py LISTS OUT [--grids]`.

For each list in the folder it writes a PDF with answers, or with --grids one line of JSON.
"""

import json
import sys
from pathlib import Path

from word_search_generator import WordSearch

lists, out = Path(sys.argv[1]), Path(sys.argv[2])
out.mkdir(exist_ok=True)
lines = []
for path in sorted(lists.iterdir()):
    puzzle = WordSearch(path.read_text(), level=3, size=15)  # level 3 is all 8 directions
    if "--grids" in sys.argv:
        homes = {word.text: word.coordinates for word in puzzle.placed_words}
        lines.append(json.dumps([puzzle.puzzle, homes]))
    else:
        puzzle.save(out / f"{path.stem}.pdf", solution=True)
(out / "grids").write_text("\n".join(lines))
