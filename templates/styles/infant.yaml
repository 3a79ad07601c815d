# For children who are learning to read.
version: 1
least_size: 18
lowercase: true
font: school
cell_lines: true
pictures: colour
supports: [example, apart]
difficulty: easy
theme_words: 8
