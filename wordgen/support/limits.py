"""Sizes past which input is refused, each well above what a real job brings."""

FILE_BYTES = 64 * 2**20
UNPACKED_BYTES = 64 * 2**20
RUN_FILE_BYTES = 256 * 2**20
PDF_BYTES = 1024 * 2**20
YAML_BYTES = 2 * 2**20
YAML_DEPTH = 20
YAML_VALUES = 200_000  # counted with aliases expanded
LIST_ENTRIES = 100_000
DICTIONARY_ENTRIES = 2_000_000
ENTRY_CHARACTERS = 200
LINE_CHARACTERS = 1_000_000
TABLE_CELLS = 10_000_000
GRID_SIDE = 60
PUZZLE_WORDS = 400
PUZZLES = 20_000
GAMES = 1_000_000
IMAGE_PIXELS = 25_000_000
JOBS = 61  # the most processes that Windows can wait on
