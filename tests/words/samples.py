"""Short ways to write and compare lists."""

import io

import openpyxl


def shown(word_list):
    """`cat=purrs|dog` for a cat with a clue and a dog without."""
    return "|".join(e.text + (f"={e.clue}" if e.clue else "") for e in word_list.entries)


def answers(word_list):
    return [entry.answer for entry in word_list.entries]


def noted(word_list, *parts):
    return any(all(part in note for part in parts) for note in word_list.notes)


def workbook(change=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
