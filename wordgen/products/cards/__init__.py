"""Round cards for the Wordsearch board game."""
