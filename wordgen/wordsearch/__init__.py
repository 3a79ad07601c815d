"""Wordsearch puzzles: placing, filling, certifying, ordering and storing them."""
