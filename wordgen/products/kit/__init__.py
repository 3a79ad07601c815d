"""The rest of the Wordsearch box."""
