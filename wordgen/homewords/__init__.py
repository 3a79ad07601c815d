"""HomeWords: its rules, players, validation and tile optimiser."""
