"""Sizes past which a HomeWords request is refused, each well above what a real game brings."""

TILES = 200
TILE_LETTERS = 3
BOARD_ROWS = 21
ROW_SPACES = 21
NAME_CHARACTERS = 80
TURNS = 100_000
RECORDED_GAMES = 20_000
RECORD_BYTES = 256 * 2**20
OPTIMIZER_STEPS = 10_000_000
ALPHABET = 200
