"""A package, so that the stray `tests` that word-search-generator installs cannot hide it."""
