# Larger, widely spaced type on cream. Set `tint: none` to print on coloured paper instead.
version: 1
least_size: 14
lowercase: true
font: school
wide_spacing: true
tint: "#FFF6DC"
cell_lines: true
difficulty: easy
theme_words: 12
