"""The PDF writer, and the only code that imports ReportLab."""
