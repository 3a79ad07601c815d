"""Checking a finished PDF by reading it, with none of the code that lays pages out."""
