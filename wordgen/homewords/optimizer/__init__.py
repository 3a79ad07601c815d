"""Proposing a better tile set."""
