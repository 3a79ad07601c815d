# Every key of a sheet style, at its default. Copy this file, and keep the keys that you change.
version: 1
based_on: plain       # or infant, dyslexia, care-home, photocopier
instruction: ""       # in place of the usual one
objective: ""         # a bold line above it
name_and_date: true
order: alphabetical   # or list, to keep the list's own
answer_lines: true    # beside clues and under pictures
cell_lines: false
least_size: 7         # in points; nothing is printed smaller
font: ""              # one font throughout: regular, bold, school, or a font file
lowercase: false
wide_spacing: false   # between letters and between lines
tint: none            # a pale colour behind the page, such as "#FFF6DC"
black_only: false     # no colour and no shading
pictures: ""          # beside the words: colour, line or none
decoration: true      # a theme's pictures and colours
supports: []          # any of first-letters, example and apart
difficulty: ""        # easy, medium or hard
theme_words: 15       # how many a theme gives
