"""Page layouts as plain shapes, and the writers that turn shapes into files."""
