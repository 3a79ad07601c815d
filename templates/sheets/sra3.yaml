# A press sheet. Copy this file, enter your printer's figures, and give it to --sheet.
# Lengths need a unit: mm, cm, in or pt.
version: 1
name: SRA3          # for the slug line
width: 320 mm
height: 450 mm
margin: 10 mm       # left unprinted along every edge, for the grippers
gutter: 4 mm        # between one card's bleed and the next
flip: long-edge     # the edge that the sheet turns on for its back; or short-edge
