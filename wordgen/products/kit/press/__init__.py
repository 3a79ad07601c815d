"""The boxed game, as files for a factory."""
