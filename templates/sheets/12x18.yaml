# A press sheet. Copy this file, enter your printer's figures, and give it to --sheet.
# Lengths need a unit: mm, cm, in or pt.
version: 1
name: 12x18 in      # for the slug line
width: 12 in
height: 18 in
margin: 0.375 in    # left unprinted along every edge, for the grippers
gutter: 0.125 in    # between one card's bleed and the next
flip: long-edge     # the edge that the sheet turns on for its back; or short-edge
