"""From a user's file to word lists, in five steps.

1. `files` makes tables of cells from any kind of file.
2. `outline` parts typed lines into cells (`lines`), and finds the header and headings (`titles`).
3. `guess` completes the reading that the user stated, by headings or by content (`columns`),
   or raises `Doubt` with the likely readings.
4. `roles` applies a reading, which gives drafts.
5. `gate` lets into a list only what may be hidden in a grid.

`choices` runs these steps, and turns a doubt into a question.
"""
