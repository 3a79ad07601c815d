"""Proofreading a puzzle that was made elsewhere."""
