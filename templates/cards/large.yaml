# The default card, enlarged. Keys that are left out come from the template that it extends.
version: 1
extends: default
description: 20 words; for A3 and Tabloid
diameter: 264 mm
field: {cells: 15, pitch: 12.5 mm, letter_size: 22 pt}
title: {radius: 105.3 mm, size: 24 pt}
rim: {slots: 20, inner_radius: 112.3 mm, outer_radius: 128.5 mm, word_size: 17 pt, min_word_size: 12 pt}
holes:
  - {radius: 105.3 mm, angle: 62, diameter: 6 mm}
  - {radius: 105.3 mm, angle: 298, diameter: 6 mm}
  - {radius: 105.3 mm, angle: 126, diameter: 6 mm}
  - {radius: 105.3 mm, angle: 234, diameter: 6 mm}
