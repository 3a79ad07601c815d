"""Flowing text: say what a document holds in `blocks`, and a `Typesetter` makes its pages."""
