"""Whole products, from word lists to finished files. The commands only wrap these."""
