"""The forms that lists are saved in: text, tables, workbooks, YAML and JSON."""
