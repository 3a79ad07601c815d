"""From a user's file to word lists, in five steps.

1. `files` makes tables of cells from any kind of file.
2. `outline` finds a table's header, headings and remarks. `lines` first parts its lines into cells.
3. `guess` completes the reading that the user stated, or raises `Doubt` with the likely ones.
4. `roles` applies a reading, which gives drafts.
5. `gate` lets into a list only what may be hidden in a grid.

`choices` runs these steps, and turns a doubt into a question.
"""
