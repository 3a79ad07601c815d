# Large bold print for adults, with nothing of the schoolroom.
version: 1
least_size: 18
font: bold
name_and_date: false
difficulty: easy
theme_words: 12
