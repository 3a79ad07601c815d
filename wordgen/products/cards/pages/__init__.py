"""The round cards of the board game, and their answer booklet."""
