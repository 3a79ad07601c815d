"""Checking a finished PDF by reading back what it prints."""
