# For younger players. Keys that are left out come from the template that it extends.
version: 1
extends: default
description: 12 words in fewer, bigger letters; fits A4 and Letter
markers: 50
field: {cells: 11, pitch: 12 mm, letter_size: 22 pt}
rim: {slots: 12, word_size: 16 pt, min_word_size: 12 pt}
