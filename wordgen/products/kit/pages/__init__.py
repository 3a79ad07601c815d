"""The rest of the Wordsearch box, matched to a card template."""
