"""Print-ready word games."""

__version__ = "1.0.0"
