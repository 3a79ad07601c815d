"""The design review: checks, games, findings and the verdict."""
