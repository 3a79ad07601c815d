"""The interior of a paperback."""
