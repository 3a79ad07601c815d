"""A paperback of puzzles."""
