# A product line: `wordgen build examples/product-line.yaml`. See docs/build.md.
# Files are named relative to this one.
version: 1
seed: 2026

# These apply to every product that can use them.
title: Word Wheel
copyright: © 2026 Your Company
brand: product-line/brand.yaml
paper: a4

products:
  starter:
    kind: cards
    count: 4                       # games; a full deck has 20
    words: product-line/lists      # a folder: each file is one game's list
    theme: [ocean, space]
    press: {sheet: sra3, copies: 5000}
    edits:                         # corrections from the proof; nothing else moves
      - replace: {scone: muffin}

  expansion:
    kind: cards
    title: Word Wheel 2
    count: 4
    difficulty: hard
    avoid: starter                 # or the .json file of an earlier run
    press: {sheet: sra3, copies: 2000}

  junior-es:
    kind: cards
    title: Rueda de palabras
    lang: es
    template: junior
    difficulty: easy
    count: 2

  box:
    kind: kit
    deck: starter
    press: true                    # the box, boards and leaflet, for a factory

  paperback:
    kind: book
    title: The Word Wheel Puzzle Book
    count: 18
    trim: 6x9
    chapters: levels
    front_matter: product-line/welcome.md
    cover: true
    blurb: From gentle to fiendish, with a different theme on every page and every answer checked.

  samplers:
    kind: sheets
    words: product-line/lists
    assets: true                   # each grid alone, for a catalogue
