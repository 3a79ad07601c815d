"""HomeWords reports, word lists and kits."""
