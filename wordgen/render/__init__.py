"""Pages as plain shapes, and a writer for each format. It knows no game."""
