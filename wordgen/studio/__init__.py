"""The web front end: one request handler, run by a local server or inside the browser."""
