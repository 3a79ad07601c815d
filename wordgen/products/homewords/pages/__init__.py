"""The printed side of HomeWords: the report, the word list and the kit."""
