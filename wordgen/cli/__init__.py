"""One module a command: options in, messages out."""
