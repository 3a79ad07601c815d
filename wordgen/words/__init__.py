"""Word lists: reading them, their alphabets, frequencies, blocklists and themes."""
