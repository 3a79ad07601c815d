"""A whole product line, made from one file into one folder."""
